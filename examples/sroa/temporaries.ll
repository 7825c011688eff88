; Temporaries that SROA takes apart. Each function needs another part of the memory model.
;
;   assay run --passes sroa examples/sroa/temporaries.ll

target datalayout = "e-m:e-i64:64-n8:16:32:64-S128"

%tagged = type { i8, i32 }
%span = type { ptr, i64 }

declare void @llvm.memcpy.p0.p0.i64(ptr, ptr, i64, i1)

; A whole struct is stored and loaded, and has three bytes of padding.
define %tagged @retag(%tagged %value, i8 %tag) {
  %slot = alloca %tagged
  store %tagged %value, ptr %slot
  store i8 %tag, ptr %slot
  %result = load %tagged, ptr %slot
  ret %tagged %result
}

; A field of whichever of two temporaries a select picks.
define i32 @field_of_select(i1 %first, i32 %x, i32 %y) {
  %a = alloca %tagged
  %b = alloca %tagged
  %a.number = getelementptr inbounds %tagged, ptr %a, i32 0, i32 1
  %b.number = getelementptr inbounds %tagged, ptr %b, i32 0, i32 1
  store i32 %x, ptr %a.number
  store i32 %y, ptr %b.number
  %picked = select i1 %first, ptr %a, ptr %b
  %number = getelementptr inbounds %tagged, ptr %picked, i32 0, i32 1
  %result = load i32, ptr %number
  ret i32 %result
}

; The load is moved above the phi, which is safe only because %given is dereferenceable.
define i32 @default_or_given(i1 %has, ptr align 4 dereferenceable(4) %given) {
entry:
  %default = alloca i32
  store i32 42, ptr %default
  br i1 %has, label %join, label %missing
missing:
  br label %join
join:
  %from = phi ptr [ %given, %entry ], [ %default, %missing ]
  %result = load i32, ptr %from
  ret i32 %result
}

; Two stores that overlap in part, and a load across both.
define i32 @overlap(i32 noundef %low, i32 noundef %middle) {
  %bytes = alloca [8 x i8], align 8
  %at1 = getelementptr inbounds i8, ptr %bytes, i64 1
  %at2 = getelementptr inbounds i8, ptr %bytes, i64 2
  store i32 %low, ptr %bytes
  store i32 %middle, ptr %at2, align 2
  %result = load i32, ptr %at1, align 1
  ret i32 %result
}

; A pointer keeps its provenance through a copy from one temporary to another.
define i8 @last_of_copy(ptr %data, i64 %length) {
  %original = alloca %span
  %copy = alloca %span
  %original.length = getelementptr inbounds %span, ptr %original, i32 0, i32 1
  store ptr %data, ptr %original
  store i64 %length, ptr %original.length
  call void @llvm.memcpy.p0.p0.i64(ptr %copy, ptr %original, i64 16, i1 false)
  %copy.length = getelementptr inbounds %span, ptr %copy, i32 0, i32 1
  %start = load ptr, ptr %copy
  %count = load i64, ptr %copy.length
  %end = getelementptr inbounds i8, ptr %start, i64 %count
  %last = getelementptr inbounds i8, ptr %end, i64 -1
  %result = load i8, ptr %last
  ret i8 %result
}
