; The bytes of one stored value come from one reading of undef, wherever they go.

; expect: refuted
define void @src_copied(ptr %p) {
  %a = alloca i32
  %v = select i1 undef, i16 0, i16 257
  store i16 %v, ptr %a
  call void @llvm.memcpy.p0.p0.i64(ptr %p, ptr %a, i64 2, i1 false)
  ret void
}
define void @tgt_copied(ptr %p) {
  store i16 1, ptr %p, align 1
  ret void
}

; expect: proved
define void @src_copy_forwarded(ptr %p, i16 %x) {
  %v = and i16 %x, 257
  %a = alloca i32
  store i16 %v, ptr %a
  call void @llvm.memcpy.p0.p0.i64(ptr %p, ptr %a, i64 2, i1 false)
  ret void
}
define void @tgt_copy_forwarded(ptr %p, i16 %x) {
  %v = and i16 %x, 257
  store i16 %v, ptr %p, align 1
  ret void
}

; expect: proved
define void @src_copy_forwarded_reversed(ptr %p, i16 %x) {
  %v = and i16 %x, 257
  store i16 %v, ptr %p, align 1
  ret void
}
define void @tgt_copy_forwarded_reversed(ptr %p, i16 %x) {
  %v = and i16 %x, 257
  %a = alloca i32
  store i16 %v, ptr %a
  call void @llvm.memcpy.p0.p0.i64(ptr %p, ptr %a, i64 2, i1 false)
  ret void
}

; expect: refuted
define void @src_partly_overwritten(ptr %p) {
  %v = select i1 undef, i32 0, i32 16843009
  store i32 %v, ptr %p
  store i8 0, ptr %p
  ret void
}
define void @tgt_partly_overwritten(ptr %p) {
  store i32 256, ptr %p
  ret void
}

; expect: proved
define void @src_partly_overwritten_alike(ptr %p) {
  %v = select i1 undef, i32 0, i32 16843009
  store i32 %v, ptr %p
  store i8 0, ptr %p
  ret void
}
define void @tgt_partly_overwritten_alike(ptr %p) {
  store i32 16843008, ptr %p
  ret void
}

; expect: refuted
define void @src_passed_by_value() {
  %a = alloca i32
  %v = select i1 undef, i16 0, i16 257
  store i16 %v, ptr %a
  call void @by_value(ptr byval(i32) %a)
  ret void
}
define void @tgt_passed_by_value() {
  %a = alloca i32
  store i16 1, ptr %a
  call void @by_value(ptr byval(i32) %a)
  ret void
}

; expect: proved
define void @src_passed_by_value_alike() {
  %a = alloca i32
  %v = select i1 undef, i16 0, i16 257
  store i16 %v, ptr %a
  call void @by_value(ptr byval(i32) %a)
  ret void
}
define void @tgt_passed_by_value_alike() {
  %a = alloca i32
  store i16 257, ptr %a
  call void @by_value(ptr byval(i32) %a)
  ret void
}

declare void @by_value(ptr byval(i32))
