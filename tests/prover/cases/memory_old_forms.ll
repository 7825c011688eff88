; The alignment of a fill or a copy as an operand.
declare void @llvm.memset.p0.i32(ptr, i8, i32, i32, i1)
declare void @llvm.memcpy.p0.p0.i32(ptr, ptr, i32, i32, i1)

; expect: proved
define void @src_aligned_fill(ptr %p) {
  call void @llvm.memset.p0.i32(ptr %p, i8 1, i32 4, i32 4, i1 false)
  ret void
}
define void @tgt_aligned_fill(ptr %p) {
  store i32 16843009, ptr %p, align 4
  ret void
}

; expect: refuted ub
define void @src_fill_gains_alignment(ptr %p) {
  call void @llvm.memset.p0.i32(ptr %p, i8 1, i32 4, i32 4, i1 false)
  ret void
}
define void @tgt_fill_gains_alignment(ptr %p) {
  call void @llvm.memset.p0.i32(ptr %p, i8 1, i32 4, i32 8, i1 false)
  ret void
}

; expect: refuted|unknown
define void @src_fill_becomes_volatile(ptr %p) {
  call void @llvm.memset.p0.i32(ptr %p, i8 1, i32 4, i32 4, i1 false)
  ret void
}
define void @tgt_fill_becomes_volatile(ptr %p) {
  call void @llvm.memset.p0.i32(ptr %p, i8 1, i32 4, i32 4, i1 true)
  ret void
}

; expect: proved
define i32 @src_aligned_copy(ptr %p) {
  %a = alloca i32
  call void @llvm.memcpy.p0.p0.i32(ptr %a, ptr %p, i32 4, i32 4, i1 false)
  %v = load i32, ptr %a
  ret i32 %v
}
define i32 @tgt_aligned_copy(ptr %p) {
  %v = load i32, ptr %p, align 4
  ret i32 %v
}
