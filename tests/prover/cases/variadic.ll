; Variable argument lists, and llvm.invariant.start.
target triple = "x86_64-unknown-linux-gnu"

; expect: proved
define i32 @src_unused_list(...) {
  %ap = alloca [24 x i8], align 8
  call void @llvm.va_start.p0(ptr %ap)
  call void @llvm.va_end.p0(ptr %ap)
  ret i32 0
}
define i32 @tgt_unused_list(...) {
  ret i32 0
}

; expect: refuted
define i32 @src_second_argument_for_the_first(...) {
  %ap = alloca [24 x i8], align 8
  call void @llvm.va_start.p0(ptr %ap)
  %a = va_arg ptr %ap, i32
  %b = va_arg ptr %ap, i32
  call void @llvm.va_end.p0(ptr %ap)
  ret i32 %b
}
define i32 @tgt_second_argument_for_the_first(...) {
  %ap = alloca [24 x i8], align 8
  call void @llvm.va_start.p0(ptr %ap)
  %a = va_arg ptr %ap, i32
  %b = va_arg ptr %ap, i32
  call void @llvm.va_end.p0(ptr %ap)
  ret i32 %a
}

; expect: refuted ub
define i32 @src_argument_too_many(...) {
  %ap = alloca [24 x i8], align 8
  call void @llvm.va_start.p0(ptr %ap)
  %a = va_arg ptr %ap, i32
  call void @llvm.va_end.p0(ptr %ap)
  ret i32 %a
}
define i32 @tgt_argument_too_many(...) {
  %ap = alloca [24 x i8], align 8
  call void @llvm.va_start.p0(ptr %ap)
  %a = va_arg ptr %ap, i32
  %b = va_arg ptr %ap, i32
  call void @llvm.va_end.p0(ptr %ap)
  ret i32 %a
}

; expect: proved
define i32 @src_argument_too_many_reversed(...) {
  %ap = alloca [24 x i8], align 8
  call void @llvm.va_start.p0(ptr %ap)
  %a = va_arg ptr %ap, i32
  %b = va_arg ptr %ap, i32
  call void @llvm.va_end.p0(ptr %ap)
  ret i32 %a
}
define i32 @tgt_argument_too_many_reversed(...) {
  %ap = alloca [24 x i8], align 8
  call void @llvm.va_start.p0(ptr %ap)
  %a = va_arg ptr %ap, i32
  call void @llvm.va_end.p0(ptr %ap)
  ret i32 %a
}

; expect: refuted
define i32 @src_skipped_as_another_type(...) {
  %ap = alloca [24 x i8], align 8
  call void @llvm.va_start.p0(ptr %ap)
  %a = va_arg ptr %ap, i32
  %b = va_arg ptr %ap, i32
  call void @llvm.va_end.p0(ptr %ap)
  ret i32 %b
}
define i32 @tgt_skipped_as_another_type(...) {
  %ap = alloca [24 x i8], align 8
  call void @llvm.va_start.p0(ptr %ap)
  %a = va_arg ptr %ap, double
  %b = va_arg ptr %ap, i32
  call void @llvm.va_end.p0(ptr %ap)
  ret i32 %b
}

; expect: proved
define i32 @src_copy_gives_the_same(...) {
  %ap = alloca [24 x i8], align 8
  call void @llvm.va_start.p0(ptr %ap)
  %aq = alloca [24 x i8], align 8
  call void @llvm.va_copy.p0(ptr %aq, ptr %ap)
  %a = va_arg ptr %ap, i32
  %b = va_arg ptr %aq, i32
  ret i32 %b
}
define i32 @tgt_copy_gives_the_same(...) {
  %ap = alloca [24 x i8], align 8
  call void @llvm.va_start.p0(ptr %ap)
  %a = va_arg ptr %ap, i32
  ret i32 %a
}

; expect: refuted
define i32 @src_expanded_from_another_area(...) {
  %ap = alloca [24 x i8], align 8
  call void @llvm.va_start.p0(ptr %ap)
  %area = getelementptr i8, ptr %ap, i64 8
  %p = load ptr, ptr %area
  %v = load i32, ptr %p
  call void @llvm.va_end.p0(ptr %ap)
  ret i32 %v
}
define i32 @tgt_expanded_from_another_area(...) {
  %ap = alloca [24 x i8], align 8
  call void @llvm.va_start.p0(ptr %ap)
  %area = getelementptr i8, ptr %ap, i64 16
  %p = load ptr, ptr %area
  %v = load i32, ptr %p
  call void @llvm.va_end.p0(ptr %ap)
  ret i32 %v
}

; expect: refuted
define void @src_start_dropped(...) {
  %ap = alloca [24 x i8], align 8
  call void @llvm.va_start.p0(ptr %ap)
  call void @consume(ptr %ap)
  call void @llvm.va_end.p0(ptr %ap)
  ret void
}
define void @tgt_start_dropped(...) {
  %ap = alloca [24 x i8], align 8
  call void @consume(ptr %ap)
  call void @llvm.va_end.p0(ptr %ap)
  ret void
}

; expect: refuted
define void @src_ended_early(...) {
  %ap = alloca [24 x i8], align 8
  call void @llvm.va_start.p0(ptr %ap)
  call void @consume(ptr %ap)
  call void @llvm.va_end.p0(ptr %ap)
  ret void
}
define void @tgt_ended_early(...) {
  %ap = alloca [24 x i8], align 8
  call void @llvm.va_start.p0(ptr %ap)
  call void @llvm.va_end.p0(ptr %ap)
  call void @consume(ptr %ap)
  ret void
}

; expect: proved
define void @src_invariant_dropped(ptr %p) {
  store i8 1, ptr %p
  %i = call ptr @llvm.invariant.start.p0(i64 1, ptr %p)
  ret void
}
define void @tgt_invariant_dropped(ptr %p) {
  store i8 1, ptr %p
  ret void
}

; expect: unknown
define void @src_invariant_dropped_reversed(ptr %p) {
  store i8 1, ptr %p
  ret void
}
define void @tgt_invariant_dropped_reversed(ptr %p) {
  store i8 1, ptr %p
  %i = call ptr @llvm.invariant.start.p0(i64 1, ptr %p)
  ret void
}

; expect: unknown
define void @src_store_sunk_into_an_invariant(ptr %p) {
  store i8 1, ptr %p
  %i = call ptr @llvm.invariant.start.p0(i64 1, ptr %p)
  ret void
}
define void @tgt_store_sunk_into_an_invariant(ptr %p) {
  %i = call ptr @llvm.invariant.start.p0(i64 1, ptr %p)
  store i8 1, ptr %p
  ret void
}

; expect: unknown
define void @src_invariant_never_ended(ptr %p) {
  %i = call ptr @llvm.invariant.start.p0(i64 1, ptr %p)
  call void @llvm.invariant.end.p0(ptr %i, i64 1, ptr %p)
  ret void
}
define void @tgt_invariant_never_ended(ptr %p) {
  %i = call ptr @llvm.invariant.start.p0(i64 1, ptr %p)
  ret void
}

declare void @consume(ptr)
declare void @llvm.va_start.p0(ptr)
declare void @llvm.va_copy.p0(ptr, ptr)
declare void @llvm.va_end.p0(ptr)
declare ptr @llvm.invariant.start.p0(i64, ptr)
declare void @llvm.invariant.end.p0(ptr, i64, ptr)
