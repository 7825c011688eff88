; The x86 intrinsics that come with definitions.

; expect: proved
define <4 x i32> @src_shift(<4 x i32> %x) {
  %r = call <4 x i32> @llvm.x86.sse2.psrli.d(<4 x i32> %x, i32 3)
  ret <4 x i32> %r
}
define <4 x i32> @tgt_shift(<4 x i32> %x) {
  %r = lshr <4 x i32> %x, splat (i32 3)
  ret <4 x i32> %r
}

; expect: proved
define <4 x i32> @src_shift_reversed(<4 x i32> %x) {
  %r = lshr <4 x i32> %x, splat (i32 3)
  ret <4 x i32> %r
}
define <4 x i32> @tgt_shift_reversed(<4 x i32> %x) {
  %r = call <4 x i32> @llvm.x86.sse2.psrli.d(<4 x i32> %x, i32 3)
  ret <4 x i32> %r
}

; expect: refuted poison
define <4 x i32> @src_shift_of_any_count(<4 x i32> %x) {
  %r = call <4 x i32> @llvm.x86.sse2.psrli.d(<4 x i32> %x, i32 32)
  ret <4 x i32> %r
}
define <4 x i32> @tgt_shift_of_any_count(<4 x i32> %x) {
  %r = lshr <4 x i32> %x, splat (i32 32)
  ret <4 x i32> %r
}

; expect: refuted
define <16 x i8> @src_undef_is_read_once() {
  %r = call <16 x i8> @llvm.x86.ssse3.psign.b.128(<16 x i8> splat (i8 1), <16 x i8> undef)
  ret <16 x i8> %r
}
define <16 x i8> @tgt_undef_is_read_once() {
  ret <16 x i8> splat (i8 2)
}

; expect: refuted
define <4 x float> @src_minimum_is_one_of_its_operands(i1 %c) {
  %u = select <4 x i1> undef, <4 x float> splat (float 1.0), <4 x float> splat (float 3.0)
  %r = call <4 x float> @llvm.x86.sse.min.ps(<4 x float> %u, <4 x float> splat (float 2.0))
  ret <4 x float> %r
}
define <4 x float> @tgt_minimum_is_one_of_its_operands(i1 %c) {
  ret <4 x float> splat (float 3.0)
}

; expect: refuted
define <4 x float> @src_minimum_does_not_commute(<4 x float> %a, <4 x float> %b) {
  %r = call <4 x float> @llvm.x86.sse.min.ps(<4 x float> %a, <4 x float> %b)
  ret <4 x float> %r
}
define <4 x float> @tgt_minimum_does_not_commute(<4 x float> %a, <4 x float> %b) {
  %r = call <4 x float> @llvm.x86.sse.min.ps(<4 x float> %b, <4 x float> %a)
  ret <4 x float> %r
}

; expect: proved
define void @src_masked_store(ptr %p, <4 x i32> %x) {
  call void @llvm.x86.avx2.maskstore.d(ptr %p, <4 x i32> <i32 0, i32 -1, i32 0, i32 0>, <4 x i32> %x)
  ret void
}
define void @tgt_masked_store(ptr %p, <4 x i32> %x) {
  %q = getelementptr i8, ptr %p, i64 4
  %v = extractelement <4 x i32> %x, i32 1
  store i32 %v, ptr %q, align 1
  ret void
}

; expect: refuted ub
define void @src_masked_store_said_to_read(ptr %p, <4 x i32> %x) {
  call void @llvm.x86.avx2.maskstore.d(ptr %p, <4 x i32> <i32 0, i32 -1, i32 0, i32 0>, <4 x i32> %x)
  ret void
}
define void @tgt_masked_store_said_to_read(ptr %p, <4 x i32> %x) {
  call void @llvm.x86.avx2.maskstore.d(ptr %p, <4 x i32> <i32 0, i32 -1, i32 0, i32 0>, <4 x i32> %x) memory(read)
  ret void
}

declare <4 x i32> @llvm.x86.sse2.psrli.d(<4 x i32>, i32)
declare <16 x i8> @llvm.x86.ssse3.psign.b.128(<16 x i8>, <16 x i8>)
declare <4 x float> @llvm.x86.sse.min.ps(<4 x float>, <4 x float>)
declare void @llvm.x86.avx2.maskstore.d(ptr, <4 x i32>, <4 x i32>)
