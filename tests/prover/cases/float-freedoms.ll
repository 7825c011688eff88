; The freedoms of floats where they meet undef, poison and each other. All these pairs are wrong.

; expect: refuted|unknown
define half @src_rewrite_reads_poison(half noundef %x, half noundef %y, half %z) {
  %r = fadd reassoc nsz half %x, %y
  ret half %r
}
define half @tgt_rewrite_reads_poison(half noundef %x, half noundef %y, half %z) {
  %a = fadd reassoc nsz half %x, %z
  %b = fsub reassoc nsz half %y, %z
  %r = fadd reassoc nsz half %a, %b
  ret half %r
}

; expect: refuted|unknown
define half @src_rewrite_reads_undef_twice(half noundef %x, half noundef %y) {
  %r = fadd reassoc nsz half %x, %y
  ret half %r
}
define half @tgt_rewrite_reads_undef_twice(half noundef %x, half noundef %y) {
  %a = fadd reassoc nsz half %x, undef
  %b = fsub reassoc nsz half %y, undef
  %r = fadd reassoc nsz half %a, %b
  ret half %r
}

; expect: refuted|unknown
define half @src_rewrite_cancels_two_undefs(half noundef %x, i1 %c) {
  %r = fadd reassoc nsz half %x, 1.0
  ret half %r
}
define half @tgt_rewrite_cancels_two_undefs(half noundef %x, i1 %c) {
  %u = select i1 %c, half 1.0, half 3.0
  %v = select i1 %c, half 1.0, half 3.0
  %a = fadd reassoc nsz half %x, %u
  %b = fsub reassoc nsz half 1.0, %v
  %r = fadd reassoc nsz half %a, %b
  ret half %r
}

; expect: refuted|unknown
define half @src_rewrite_divides_by_anything(half noundef %x, half noundef %y, half noundef %z) {
  %r = fmul reassoc arcp half %x, %y
  ret half %r
}
define half @tgt_rewrite_divides_by_anything(half noundef %x, half noundef %y, half noundef %z) {
  %a = fmul reassoc arcp half %x, %z
  %b = fdiv reassoc arcp half %y, %z
  %r = fmul reassoc arcp half %a, %b
  ret half %r
}

; For an infinite %z the target gives a NaN, and no order of the source does.
; expect: refuted|unknown
define half @src_rewrite_adds_anything(half noundef %x, half noundef %y, half noundef %z) {
  %r = fadd reassoc nsz half %x, %y
  ret half %r
}
define half @tgt_rewrite_adds_anything(half noundef %x, half noundef %y, half noundef %z) {
  %a = fadd reassoc nsz half %x, %z
  %b = fsub reassoc nsz half %y, %z
  %r = fadd reassoc nsz half %a, %b
  ret half %r
}

; expect: refuted|unknown
define half @src_rewrite_adds_infinity(half noundef %x, half noundef %y) {
  %r = fadd reassoc nsz half %x, %y
  ret half %r
}
define half @tgt_rewrite_adds_infinity(half noundef %x, half noundef %y) {
  %a = fadd reassoc nsz half %x, 0xH7C00
  %b = fsub reassoc nsz half %y, 0xH7C00
  %r = fadd reassoc nsz half %a, %b
  ret half %r
}

; expect: refuted|unknown
define half @src_rewrite_gains_a_flag(half noundef %x, half noundef %y, half noundef %z) {
  %t = fmul reassoc nsz half %x, %y
  %r = fmul reassoc nsz half %t, %z
  ret half %r
}
define half @tgt_rewrite_gains_a_flag(half noundef %x, half noundef %y, half noundef %z) {
  %t = fmul reassoc nsz arcp contract half %y, %z
  %r = fmul reassoc nsz arcp contract half %x, %t
  ret half %r
}

; expect: refuted|unknown
define <2 x half> @src_rewrite_serves_an_exact_use(half noundef %x, half noundef %y, half noundef %z) {
  %t = fadd half %x, %y
  %s = fadd half %t, %z
  %u = fadd reassoc nsz half %x, %y
  %w = fadd reassoc nsz half %u, %z
  %v = insertelement <2 x half> poison, half %s, i32 0
  %r = insertelement <2 x half> %v, half %w, i32 1
  ret <2 x half> %r
}
define <2 x half> @tgt_rewrite_serves_an_exact_use(half noundef %x, half noundef %y, half noundef %z) {
  %u = fadd reassoc nsz half %y, %z
  %w = fadd reassoc nsz half %x, %u
  %v = insertelement <2 x half> poison, half %w, i32 0
  %r = insertelement <2 x half> %v, half %w, i32 1
  ret <2 x half> %r
}

; expect: refuted|unknown
define half @src_reciprocal_does_not_reassociate(half noundef %x, half noundef %y, half noundef %z) {
  %t = fmul arcp half %x, %y
  %r = fmul arcp half %t, %z
  ret half %r
}
define half @tgt_reciprocal_does_not_reassociate(half noundef %x, half noundef %y, half noundef %z) {
  %t = fmul arcp half %y, %z
  %r = fmul arcp half %x, %t
  ret half %r
}

; expect: refuted|unknown
define half @src_reciprocal_does_not_cancel(half noundef %x) {
  %r = fdiv arcp half %x, %x
  ret half %r
}
define half @tgt_reciprocal_does_not_cancel(half noundef %x) {
  ret half 1.0
}

; expect: refuted|unknown
define half @src_contract_does_not_distribute(half noundef %x, half noundef %y, half noundef %z) {
  %t = fadd contract half %x, %y
  %r = fmul contract half %t, %z
  ret half %r
}
define half @tgt_contract_does_not_distribute(half noundef %x, half noundef %y, half noundef %z) {
  %a = fmul contract half %x, %z
  %b = fmul contract half %y, %z
  %r = fadd contract half %a, %b
  ret half %r
}

; expect: refuted|unknown
define i16 @src_flagged_operation_repeated(half noundef %x, half noundef %y) {
  %t = fmul nsz half %x, %y
  %a = bitcast half %t to i16
  %r = xor i16 %a, %a
  ret i16 %r
}
define i16 @tgt_flagged_operation_repeated(half noundef %x, half noundef %y) {
  %t = fmul nsz half %x, %y
  %u = fmul nsz half %x, %y
  %a = bitcast half %t to i16
  %b = bitcast half %u to i16
  %r = xor i16 %a, %b
  ret i16 %r
}

; expect: refuted|unknown
define i1 @src_fmuladd_repeated(half noundef %x, half noundef %y, half noundef %z) {
  %t = call half @llvm.fmuladd.f16(half %x, half %y, half %z)
  %r = fcmp ueq half %t, %t
  ret i1 %r
}
define i1 @tgt_fmuladd_repeated(half noundef %x, half noundef %y, half noundef %z) {
  %t = call half @llvm.fmuladd.f16(half %x, half %y, half %z)
  %u = call half @llvm.fmuladd.f16(half %x, half %y, half %z)
  %r = fcmp ueq half %t, %u
  ret i1 %r
}

; expect: refuted
define half @src_nan_for_undef() {
  %r = fdiv half 0.0, 0.0
  ret half %r
}
define half @tgt_nan_for_undef() {
  %r = select i1 undef, half 0xH7E00, half 0xHFE00
  ret half %r
}

; expect: refuted
define half @src_nan_of_another_operand(half noundef %x, half noundef %y) {
  %r = fadd half %x, 1.0
  ret half %r
}
define half @tgt_nan_of_another_operand(half noundef %x, half noundef %y) {
  %nan = fcmp uno half %x, %x
  %sum = fadd half %x, %y
  %plain = fadd half %x, 1.0
  %r = select i1 %nan, half %sum, half %plain
  ret half %r
}

; expect: refuted
define float @src_nan_through_a_narrow_type(float noundef %x) {
  %nan = fcmp uno float %x, %x
  call void @llvm.assume(i1 %nan)
  %r = fadd float %x, 1.0
  ret float %r
}
define float @tgt_nan_through_a_narrow_type(float noundef %x) {
  %n = fptrunc float %x to half
  %r = fpext half %n to float
  ret float %r
}

; expect: refuted
define half @src_sign_of_nan_read(half noundef %x) {
  %r = call half @llvm.copysign.f16(half 1.0, half %x)
  ret half %r
}
define half @tgt_sign_of_nan_read(half noundef %x) {
  %y = fmul half %x, 1.0
  %r = call half @llvm.copysign.f16(half 1.0, half %y)
  ret half %r
}

; expect: refuted
define half @src_sign_of_squared_nan(half noundef %x) {
  %y = fmul half %x, %x
  %r = call half @llvm.fabs.f16(half %y)
  ret half %r
}
define half @tgt_sign_of_squared_nan(half noundef %x) {
  %r = fmul half %x, %x
  ret half %r
}

; expect: refuted|unknown
define float @src_accuracy_lowered(float noundef %x, float noundef %y) {
  %r = fdiv float %x, %y
  ret float %r
}
define float @tgt_accuracy_lowered(float noundef %x, float noundef %y) {
  %r = fdiv float %x, %y, !fpmath !0
  ret float %r
}

; expect: refuted|unknown
define half @src_reduction_reordered(<4 x half> noundef %v) {
  %r = call half @llvm.vector.reduce.fadd.v4f16(half -0.0, <4 x half> %v)
  ret half %r
}
define half @tgt_reduction_reordered(<4 x half> noundef %v) {
  %r = call reassoc half @llvm.vector.reduce.fadd.v4f16(half -0.0, <4 x half> %v)
  ret half %r
}

; expect: refuted
define half @src_mode_dropped(half noundef %x) "denormal-fp-math"="preserve-sign" {
  %r = fmul half %x, 2.0
  ret half %r
}
define half @tgt_mode_dropped(half noundef %x) {
  %r = fmul half %x, 2.0
  ret half %r
}

; expect: refuted|unknown
define half @src_powi_is_not_pow(half noundef %x) {
  %r = call half @llvm.pow.f16(half %x, half 5.0)
  ret half %r
}
define half @tgt_powi_is_not_pow(half noundef %x) {
  %r = call half @llvm.powi.f16.i32(half %x, i32 5)
  ret half %r
}

; expect: refuted|unknown
define half @src_pow_is_not_sqrt(half noundef %x) {
  %r = call half @llvm.pow.f16(half %x, half 0.5)
  ret half %r
}
define half @tgt_pow_is_not_sqrt(half noundef %x) {
  %r = call half @llvm.sqrt.f16(half %x)
  ret half %r
}

; expect: refuted|unknown
define half @src_exp_of_log(half noundef %x) {
  %l = call half @llvm.log.f16(half %x)
  %r = call half @llvm.exp.f16(half %l)
  ret half %r
}
define half @tgt_exp_of_log(half noundef %x) {
  ret half %x
}

; expect: refuted|unknown
define half @src_sine_is_not_even(half noundef %x) {
  %n = fneg half %x
  %r = call half @llvm.sin.f16(half %n)
  ret half %r
}
define half @tgt_sine_is_not_even(half noundef %x) {
  %r = call half @llvm.sin.f16(half %x)
  ret half %r
}

; expect: refuted|unknown
define i32 @src_exponent_of_infinity() {
  ret i32 0
}
define i32 @tgt_exponent_of_infinity() {
  %both = call { half, i32 } @llvm.frexp.f16.i32(half 0xH7C00)
  %r = extractvalue { half, i32 } %both, 1
  ret i32 %r
}

; expect: refuted|unknown
define half @src_rewrite_repeats_undef(i1 %c) {
  %x = select i1 %c, half 1.0, half 3.0
  %r = fmul reassoc nsz half %x, 2.0
  ret half %r
}
define half @tgt_rewrite_repeats_undef(i1 %c) {
  %x = select i1 %c, half 1.0, half 3.0
  %r = fadd reassoc nsz half %x, %x
  ret half %r
}

; expect: refuted|unknown|unsupported
define half @src_rewrite_crosses_a_fence(half noundef %x, half noundef %y, half noundef %z) {
  %t = fadd reassoc nsz half %x, %y
  %u = call half @llvm.arithmetic.fence.f16(half %t)
  %r = fadd reassoc nsz half %u, %z
  ret half %r
}
define half @tgt_rewrite_crosses_a_fence(half noundef %x, half noundef %y, half noundef %z) {
  %t = fadd reassoc nsz half %y, %z
  %r = fadd reassoc nsz half %x, %t
  ret half %r
}

; expect: refuted|unknown|unsupported
define half @src_function_gains_no_nans(half noundef %x) {
  %r = fadd half %x, 1.0
  ret half %r
}
define half @tgt_function_gains_no_nans(half noundef %x) "no-nans-fp-math"="true" {
  %r = fadd half %x, 1.0
  ret half %r
}

; expect: refuted|unknown|unsupported
define half @src_function_gains_no_signed_zeros(half noundef %x) {
  %r = fadd half %x, 0.0
  ret half %r
}
define half @tgt_function_gains_no_signed_zeros(half noundef %x) "no-signed-zeros-fp-math"="true" {
  %r = fadd half %x, 0.0
  ret half %r
}

; expect: unknown
define float @src_error_bound_loosened(float noundef %x, float noundef %y) {
  %r = fdiv float %x, %y, !fpmath !0
  ret float %r
}
define float @tgt_error_bound_loosened(float noundef %x, float noundef %y) {
  %r = fdiv float %x, %y, !fpmath !1
  ret float %r
}

; expect: proved
define float @src_error_bound_tightened(float noundef %x, float noundef %y) {
  %r = fdiv float %x, %y, !fpmath !1
  ret float %r
}
define float @tgt_error_bound_tightened(float noundef %x, float noundef %y) {
  %r = fdiv float %x, %y, !fpmath !0
  ret float %r
}

; expect: unknown
define float @src_error_bound_lifted(float noundef %x, float noundef %y) {
  %r = fdiv float %x, %y, !fpmath !0
  ret float %r
}
define float @tgt_error_bound_lifted(float noundef %x, float noundef %y) {
  %r = fdiv afn float %x, %y
  ret float %r
}

; expect: proved
define float @src_error_bound_imposed(float noundef %x, float noundef %y) {
  %r = fdiv afn float %x, %y
  ret float %r
}
define float @tgt_error_bound_imposed(float noundef %x, float noundef %y) {
  %r = fdiv float %x, %y, !fpmath !0
  ret float %r
}

!0 = !{float 2.5}
!1 = !{float 8.0}

; expect: proved --timeout 1
define double @src_negation_passes_its_nan_on(double %x, double %y, double %z) {
  %n = fsub double -0.0, %x
  %q = fdiv double %y, %n
  %r = fadd double %q, %z
  ret double %r
}
define double @tgt_negation_passes_its_nan_on(double %x, double %y, double %z) {
  %q = fdiv double %y, %x
  %r = fsub double %z, %q
  ret double %r
}

; expect: refuted
define half @src_negation_gains_a_choice_of_nan(half noundef %x) {
  %n = fneg half %x
  ret half %n
}
define half @tgt_negation_gains_a_choice_of_nan(half noundef %x) {
  %n = fsub half -0.0, %x
  ret half %n
}
