; The rules that depend on the LLVM release, on each side of the change.

; expect: proved --llvm 14
; expect: refuted poison --llvm 13
define i8 @src_ctlz_of_zero() {
  %r = call i8 @llvm.ctlz.i8(i8 0, i1 true)
  ret i8 %r
}
define i8 @tgt_ctlz_of_zero() {
  ret i8 poison
}

; expect: refuted poison --llvm 14
; expect: proved --llvm 13
define i8 @src_ctlz_of_zero_is_undef() {
  ret i8 undef
}
define i8 @tgt_ctlz_of_zero_is_undef() {
  %r = call i8 @llvm.ctlz.i8(i8 0, i1 true)
  ret i8 %r
}

; expect: proved --llvm 14
; expect: refuted poison --llvm 13
define i8 @src_cttz_of_zero() {
  %r = call i8 @llvm.cttz.i8(i8 0, i1 true)
  ret i8 %r
}
define i8 @tgt_cttz_of_zero() {
  ret i8 poison
}

; expect: refuted poison --llvm 14
; expect: proved --llvm 13
define i8 @src_cttz_of_zero_is_undef() {
  ret i8 undef
}
define i8 @tgt_cttz_of_zero_is_undef() {
  %r = call i8 @llvm.cttz.i8(i8 0, i1 true)
  ret i8 %r
}

; expect: proved --llvm 16
; expect: refuted ub --llvm 15
define i8 @src_violated_range(i8 noundef %x) {
  ret i8 0
}
define i8 @tgt_violated_range(i8 noundef %x) {
  %n = call i8 @llvm.ctpop.i8(i8 %x), !range !0
  ret i8 0
}

; expect: proved --llvm 17
; expect: refuted poison --llvm 16
define <2 x i8> @src_undef_mask_lane(<2 x i8> %v) {
  %r = shufflevector <2 x i8> %v, <2 x i8> poison, <2 x i32> <i32 0, i32 undef>
  ret <2 x i8> %r
}
define <2 x i8> @tgt_undef_mask_lane(<2 x i8> %v) {
  ret <2 x i8> %v
}

; expect: refuted poison --llvm 17
; expect: proved --llvm 16
define <2 x i8> @src_undef_mask_lane_for_undef(<2 x i8> %v) {
  %r = insertelement <2 x i8> %v, i8 undef, i32 1
  ret <2 x i8> %r
}
define <2 x i8> @tgt_undef_mask_lane_for_undef(<2 x i8> %v) {
  %r = shufflevector <2 x i8> %v, <2 x i8> poison, <2 x i32> <i32 0, i32 undef>
  ret <2 x i8> %r
}

; expect: refuted value --llvm 21
; expect: proved --llvm 20
define half @src_minnum_of_zeros() {
  %r = call half @llvm.minnum.f16(half 0.0, half -0.0)
  ret half %r
}
define half @tgt_minnum_of_zeros() {
  ret half 0.0
}

; expect: proved --llvm 21
; expect: refuted value --llvm 20
define half @src_maxnum_of_zeros_for_zero() {
  ret half 0.0
}
define half @tgt_maxnum_of_zeros_for_zero() {
  %r = call half @llvm.maxnum.f16(half -0.0, half 0.0)
  ret half %r
}

; expect: proved --llvm 21
; expect: refuted value --llvm 20
define half @src_minnum_of_signalling_nan() {
  %r = call half @llvm.minnum.f16(half 0xH7C01, half 1.0)
  ret half %r
}
define half @tgt_minnum_of_signalling_nan() {
  ret half 0xH7E01
}

!0 = !{i8 0, i8 4}
