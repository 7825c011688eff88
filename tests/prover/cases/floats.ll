; NaN payloads, signed zeros, conversions and the float intrinsics.

; Arithmetic may pass a NaN on unchanged, but need not.
; expect: proved
define half @src_times_one(half noundef %x) {
  %r = fmul half %x, 1.0
  ret half %r
}
define half @tgt_times_one(half noundef %x) {
  ret half %x
}

; expect: refuted value
define half @src_times_one_reversed(half noundef %x) {
  ret half %x
}
define half @tgt_times_one_reversed(half noundef %x) {
  %r = fmul half %x, 1.0
  ret half %r
}

; expect: proved
define half @src_plus_negative_zero(half noundef %x) {
  %r = fadd half %x, -0.0
  ret half %r
}
define half @tgt_plus_negative_zero(half noundef %x) {
  ret half %x
}

; expect: refuted value
define half @src_plus_zero(half noundef %x) {
  %r = fadd half %x, 0.0
  ret half %r
}
define half @tgt_plus_zero(half noundef %x) {
  ret half %x
}

; expect: refuted value
define half @src_negation_reversed(half noundef %x) {
  %r = fneg half %x
  ret half %r
}
define half @tgt_negation_reversed(half noundef %x) {
  %r = fsub half -0.0, %x
  ret half %r
}

; expect: refuted value
define half @src_zero_minus(half noundef %x) {
  %r = fsub half 0.0, %x
  ret half %r
}
define half @tgt_zero_minus(half noundef %x) {
  %r = fneg half %x
  ret half %r
}

; expect: proved
define half @src_commuted(half %x, half %y) {
  %r = fadd half %x, %y
  ret half %r
}
define half @tgt_commuted(half %x, half %y) {
  %r = fadd half %y, %x
  ret half %r
}

; expect: proved
define half @src_doubled(half noundef %x) {
  %r = fmul half %x, 2.0
  ret half %r
}
define half @tgt_doubled(half noundef %x) {
  %r = fadd half %x, %x
  ret half %r
}

; expect: proved
define half @src_doubled_reversed(half noundef %x) {
  %r = fadd half %x, %x
  ret half %r
}
define half @tgt_doubled_reversed(half noundef %x) {
  %r = fmul half %x, 2.0
  ret half %r
}

; expect: proved
define half @src_halved(half noundef %x) {
  %r = fdiv half %x, 2.0
  ret half %r
}
define half @tgt_halved(half noundef %x) {
  %r = fmul half %x, 0.5
  ret half %r
}

; expect: proved
define half @src_halved_reversed(half noundef %x) {
  %r = fmul half %x, 0.5
  ret half %r
}
define half @tgt_halved_reversed(half noundef %x) {
  %r = fdiv half %x, 2.0
  ret half %r
}

; expect: refuted value
define half @src_third(half noundef %x) {
  %r = fdiv half %x, 3.0
  ret half %r
}
define half @tgt_third(half noundef %x) {
  %r = fmul half %x, 0xH3555
  ret half %r
}

; expect: refuted value
define half @src_difference_with_itself(half noundef %x) {
  %r = fsub half %x, %x
  ret half %r
}
define half @tgt_difference_with_itself(half noundef %x) {
  ret half 0.0
}

; expect: proved
define half @src_fresh_nan_preferred() {
  %r = fdiv half 0.0, 0.0
  ret half %r
}
define half @tgt_fresh_nan_preferred() {
  ret half 0xH7E00
}

; expect: proved
define half @src_fresh_nan_negative() {
  %r = fdiv half 0.0, 0.0
  ret half %r
}
define half @tgt_fresh_nan_negative() {
  ret half 0xHFE00
}

; expect: refuted value
define half @src_fresh_nan_with_payload() {
  %r = fdiv half 0.0, 0.0
  ret half %r
}
define half @tgt_fresh_nan_with_payload() {
  ret half 0xH7E01
}

; expect: refuted value
define half @src_fresh_nan_signalling() {
  %r = fdiv half 0.0, 0.0
  ret half %r
}
define half @tgt_fresh_nan_signalling() {
  ret half 0xH7C01
}

; expect: proved
define half @src_inherited_nan_preferred() {
  %r = fadd half 0xH7C05, 0xH7E09
  ret half %r
}
define half @tgt_inherited_nan_preferred() {
  ret half 0xH7E00
}

; expect: proved
define half @src_inherited_nan_quietened() {
  %r = fadd half 0xH7C05, 0xH7E09
  ret half %r
}
define half @tgt_inherited_nan_quietened() {
  ret half 0xHFE05
}

; expect: proved
define half @src_inherited_nan_unchanged() {
  %r = fadd half 0xH7C05, 0xH7E09
  ret half %r
}
define half @tgt_inherited_nan_unchanged() {
  ret half 0xH7C05
}

; expect: proved
define half @src_inherited_nan_second() {
  %r = fadd half 0xH7C05, 0xH7E09
  ret half %r
}
define half @tgt_inherited_nan_second() {
  ret half 0xH7E09
}

; expect: refuted value
define half @src_inherited_nan_mixed() {
  %r = fadd half 0xH7C05, 0xH7E09
  ret half %r
}
define half @tgt_inherited_nan_mixed() {
  ret half 0xH7E0D
}

; expect: refuted value
define half @src_inherited_nan_made_signalling() {
  %r = fadd half 0xH7C05, 0xH7E09
  ret half %r
}
define half @tgt_inherited_nan_made_signalling() {
  ret half 0xH7C09
}

; expect: refuted value
define half @src_nan_sign_is_free() {
  ret half 0xH7E00
}
define half @tgt_nan_sign_is_free() {
  %r = fdiv half 0.0, 0.0
  ret half %r
}

; expect: proved
define i16 @src_nan_is_chosen_once(half noundef %x) {
  ret i16 0
}
define i16 @tgt_nan_is_chosen_once(half noundef %x) {
  %n = fadd half %x, 1.0
  %bits = bitcast half %n to i16
  %r = xor i16 %bits, %bits
  ret i16 %r
}

; expect: refuted value
define i16 @src_two_nans_may_differ(half noundef %x) {
  ret i16 0
}
define i16 @tgt_two_nans_may_differ(half noundef %x) {
  %m = fadd half %x, 1.0
  %n = fadd half %x, 1.0
  %a = bitcast half %m to i16
  %b = bitcast half %n to i16
  %r = xor i16 %a, %b
  ret i16 %r
}

; expect: proved
define half @src_fneg(half noundef %x) {
  %r = fneg half %x
  ret half %r
}
define half @tgt_fneg(half noundef %x) {
  %b = bitcast half %x to i16
  %n = xor i16 %b, -32768
  %r = bitcast i16 %n to half
  ret half %r
}

; expect: proved
define half @src_fneg_reversed(half noundef %x) {
  %b = bitcast half %x to i16
  %n = xor i16 %b, -32768
  %r = bitcast i16 %n to half
  ret half %r
}
define half @tgt_fneg_reversed(half noundef %x) {
  %r = fneg half %x
  ret half %r
}

; expect: proved
define half @src_fabs(half noundef %x) {
  %r = call half @llvm.fabs.f16(half %x)
  ret half %r
}
define half @tgt_fabs(half noundef %x) {
  %b = bitcast half %x to i16
  %n = and i16 %b, 32767
  %r = bitcast i16 %n to half
  ret half %r
}

; expect: proved
define half @src_fabs_reversed(half noundef %x) {
  %b = bitcast half %x to i16
  %n = and i16 %b, 32767
  %r = bitcast i16 %n to half
  ret half %r
}
define half @tgt_fabs_reversed(half noundef %x) {
  %r = call half @llvm.fabs.f16(half %x)
  ret half %r
}

; expect: proved
define half @src_copysign(half noundef %x) {
  %r = call half @llvm.copysign.f16(half %x, half -1.0)
  ret half %r
}
define half @tgt_copysign(half noundef %x) {
  %b = bitcast half %x to i16
  %n = or i16 %b, -32768
  %r = bitcast i16 %n to half
  ret half %r
}

; expect: proved
define half @src_copysign_reversed(half noundef %x) {
  %b = bitcast half %x to i16
  %n = or i16 %b, -32768
  %r = bitcast i16 %n to half
  ret half %r
}
define half @tgt_copysign_reversed(half noundef %x) {
  %r = call half @llvm.copysign.f16(half %x, half -1.0)
  ret half %r
}

; expect: refuted value
define half @src_fabs_as_select(half noundef %x) {
  %r = call half @llvm.fabs.f16(half %x)
  ret half %r
}
define half @tgt_fabs_as_select(half noundef %x) {
  %c = fcmp olt half %x, 0.0
  %n = fneg half %x
  %r = select i1 %c, half %n, half %x
  ret half %r
}

; expect: refuted value
define half @src_equal_floats_differ(half noundef %x, half noundef %y) {
  %c = fcmp oeq half %x, %y
  %r = select i1 %c, half %x, half %y
  ret half %r
}
define half @tgt_equal_floats_differ(half noundef %x, half noundef %y) {
  ret half %y
}

; expect: proved
define i1 @src_inverse_of_oeq(half noundef %x, half noundef %y) {
  %c = fcmp oeq half %x, %y
  %r = xor i1 %c, true
  ret i1 %r
}
define i1 @tgt_inverse_of_oeq(half noundef %x, half noundef %y) {
  %r = fcmp une half %x, %y
  ret i1 %r
}

; expect: proved
define i1 @src_inverse_of_ogt(half noundef %x, half noundef %y) {
  %c = fcmp ogt half %x, %y
  %r = xor i1 %c, true
  ret i1 %r
}
define i1 @tgt_inverse_of_ogt(half noundef %x, half noundef %y) {
  %r = fcmp ule half %x, %y
  ret i1 %r
}

; expect: proved
define i1 @src_inverse_of_oge(half noundef %x, half noundef %y) {
  %c = fcmp oge half %x, %y
  %r = xor i1 %c, true
  ret i1 %r
}
define i1 @tgt_inverse_of_oge(half noundef %x, half noundef %y) {
  %r = fcmp ult half %x, %y
  ret i1 %r
}

; expect: proved
define i1 @src_inverse_of_olt(half noundef %x, half noundef %y) {
  %c = fcmp olt half %x, %y
  %r = xor i1 %c, true
  ret i1 %r
}
define i1 @tgt_inverse_of_olt(half noundef %x, half noundef %y) {
  %r = fcmp uge half %x, %y
  ret i1 %r
}

; expect: proved
define i1 @src_inverse_of_ole(half noundef %x, half noundef %y) {
  %c = fcmp ole half %x, %y
  %r = xor i1 %c, true
  ret i1 %r
}
define i1 @tgt_inverse_of_ole(half noundef %x, half noundef %y) {
  %r = fcmp ugt half %x, %y
  ret i1 %r
}

; expect: proved
define i1 @src_inverse_of_one(half noundef %x, half noundef %y) {
  %c = fcmp one half %x, %y
  %r = xor i1 %c, true
  ret i1 %r
}
define i1 @tgt_inverse_of_one(half noundef %x, half noundef %y) {
  %r = fcmp ueq half %x, %y
  ret i1 %r
}

; expect: proved
define i1 @src_inverse_of_ord(half noundef %x, half noundef %y) {
  %c = fcmp ord half %x, %y
  %r = xor i1 %c, true
  ret i1 %r
}
define i1 @tgt_inverse_of_ord(half noundef %x, half noundef %y) {
  %r = fcmp uno half %x, %y
  ret i1 %r
}

; expect: proved
define i1 @src_inverse_of_true(half noundef %x, half noundef %y) {
  %c = fcmp true half %x, %y
  %r = xor i1 %c, true
  ret i1 %r
}
define i1 @tgt_inverse_of_true(half noundef %x, half noundef %y) {
  %r = fcmp false half %x, %y
  ret i1 %r
}

; expect: refuted value
define i1 @src_inverse_ignores_nan(half noundef %x, half noundef %y) {
  %c = fcmp olt half %x, %y
  %r = xor i1 %c, true
  ret i1 %r
}
define i1 @tgt_inverse_ignores_nan(half noundef %x, half noundef %y) {
  %r = fcmp oge half %x, %y
  ret i1 %r
}

; expect: refuted value
define half @src_widened_and_narrowed_reversed(half noundef %x) {
  ret half %x
}
define half @tgt_widened_and_narrowed_reversed(half noundef %x) {
  %w = fpext half %x to float
  %r = fptrunc float %w to half
  ret half %r
}

; expect: refuted value
define float @src_narrowed_and_widened(float noundef %x) {
  %n = fptrunc float %x to half
  %r = fpext half %n to float
  ret float %r
}
define float @tgt_narrowed_and_widened(float noundef %x) {
  ret float %x
}

; expect: refuted value
define half @src_rounded_twice(double noundef %x) {
  %r = fptrunc double %x to half
  ret half %r
}
define half @tgt_rounded_twice(double noundef %x) {
  %n = fptrunc double %x to float
  %r = fptrunc float %n to half
  ret half %r
}

; expect: proved
define i8 @src_small_integer_round_trip(i8 noundef %x) {
  %v = sitofp i8 %x to half
  %r = fptosi half %v to i8
  ret i8 %r
}
define i8 @tgt_small_integer_round_trip(i8 noundef %x) {
  ret i8 %x
}

; expect: proved
define i8 @src_small_integer_round_trip_reversed(i8 noundef %x) {
  ret i8 %x
}
define i8 @tgt_small_integer_round_trip_reversed(i8 noundef %x) {
  %v = sitofp i8 %x to half
  %r = fptosi half %v to i8
  ret i8 %r
}

; expect: refuted value
define i12 @src_large_integer_round_trip(i12 noundef %x) {
  %v = uitofp i12 %x to half
  %w = fptoui half %v to i16
  %r = trunc i16 %w to i12
  ret i12 %r
}
define i12 @tgt_large_integer_round_trip(i12 noundef %x) {
  ret i12 %x
}

; expect: proved
define i8 @src_fptosi_overflow(half noundef %x) {
  %r = fptosi half %x to i8
  ret i8 %r
}
define i8 @tgt_fptosi_overflow(half noundef %x) {
  %r = call i8 @llvm.fptosi.sat.i8.f16(half %x)
  ret i8 %r
}

; expect: refuted poison
define i8 @src_fptosi_overflow_reversed(half noundef %x) {
  %r = call i8 @llvm.fptosi.sat.i8.f16(half %x)
  ret i8 %r
}
define i8 @tgt_fptosi_overflow_reversed(half noundef %x) {
  %r = fptosi half %x to i8
  ret i8 %r
}

; expect: proved
define i8 @src_fptoui_overflow(half noundef %x) {
  %r = fptoui half %x to i8
  ret i8 %r
}
define i8 @tgt_fptoui_overflow(half noundef %x) {
  %r = call i8 @llvm.fptoui.sat.i8.f16(half %x)
  ret i8 %r
}

; expect: refuted poison
define i8 @src_fptoui_overflow_reversed(half noundef %x) {
  %r = call i8 @llvm.fptoui.sat.i8.f16(half %x)
  ret i8 %r
}
define i8 @tgt_fptoui_overflow_reversed(half noundef %x) {
  %r = fptoui half %x to i8
  ret i8 %r
}

; expect: proved
define i8 @src_fptoui_of_small_negative() {
  ret i8 0
}
define i8 @tgt_fptoui_of_small_negative() {
  %r = fptoui half -0.5 to i8
  ret i8 %r
}

; expect: proved
define i8 @src_fptosi_at_the_limit() {
  ret i8 -128
}
define i8 @tgt_fptosi_at_the_limit() {
  %r = fptosi half -128.5 to i8
  ret i8 %r
}

; expect: refuted poison
define i8 @src_fptosi_past_the_limit() {
  ret i8 undef
}
define i8 @tgt_fptosi_past_the_limit() {
  %r = fptosi half 128.0 to i8
  ret i8 %r
}

; expect: proved
define half @src_fmuladd_fused(half noundef %x, half noundef %y, half noundef %z) {
  %r = call half @llvm.fmuladd.f16(half %x, half %y, half %z)
  ret half %r
}
define half @tgt_fmuladd_fused(half noundef %x, half noundef %y, half noundef %z) {
  %r = call half @llvm.fma.f16(half %x, half %y, half %z)
  ret half %r
}

; expect: refuted value
define half @src_fmuladd_fused_reversed(half noundef %x, half noundef %y, half noundef %z) {
  %r = call half @llvm.fma.f16(half %x, half %y, half %z)
  ret half %r
}
define half @tgt_fmuladd_fused_reversed(half noundef %x, half noundef %y, half noundef %z) {
  %r = call half @llvm.fmuladd.f16(half %x, half %y, half %z)
  ret half %r
}

; expect: proved
define half @src_fmuladd_split(half noundef %x, half noundef %y, half noundef %z) {
  %r = call half @llvm.fmuladd.f16(half %x, half %y, half %z)
  ret half %r
}
define half @tgt_fmuladd_split(half noundef %x, half noundef %y, half noundef %z) {
  %p = fmul half %x, %y
  %r = fadd half %p, %z
  ret half %r
}

; expect: refuted value
define half @src_fmuladd_split_reversed(half noundef %x, half noundef %y, half noundef %z) {
  %p = fmul half %x, %y
  %r = fadd half %p, %z
  ret half %r
}
define half @tgt_fmuladd_split_reversed(half noundef %x, half noundef %y, half noundef %z) {
  %r = call half @llvm.fmuladd.f16(half %x, half %y, half %z)
  ret half %r
}

; expect: refuted value
define half @src_fma_split(half noundef %x, half noundef %y, half noundef %z) {
  %r = call half @llvm.fma.f16(half %x, half %y, half %z)
  ret half %r
}
define half @tgt_fma_split(half noundef %x, half noundef %y, half noundef %z) {
  %p = fmul half %x, %y
  %r = fadd half %p, %z
  ret half %r
}

; expect: proved
define half @src_minnum_mirrored(half noundef %x, half noundef %y) {
  %r = call half @llvm.minnum.f16(half %x, half %y)
  ret half %r
}
define half @tgt_minnum_mirrored(half noundef %x, half noundef %y) {
  %a = fneg half %x
  %b = fneg half %y
  %m = call half @llvm.maxnum.f16(half %a, half %b)
  %r = fneg half %m
  ret half %r
}

; expect: proved
define half @src_minnum_orders_zeros() {
  ret half -0.0
}
define half @tgt_minnum_orders_zeros() {
  %r = call half @llvm.minnum.f16(half 0.0, half -0.0)
  ret half %r
}

; expect: proved
define half @src_minnum_of_quiet_nan() {
  ret half 1.0
}
define half @tgt_minnum_of_quiet_nan() {
  %r = call half @llvm.minnum.f16(half 0xH7E00, half 1.0)
  ret half %r
}

; expect: proved
define half @src_minimum_mirrored(half noundef %x, half noundef %y) {
  %r = call half @llvm.minimum.f16(half %x, half %y)
  ret half %r
}
define half @tgt_minimum_mirrored(half noundef %x, half noundef %y) {
  %a = fneg half %x
  %b = fneg half %y
  %m = call half @llvm.maximum.f16(half %a, half %b)
  %r = fneg half %m
  ret half %r
}

; expect: proved
define half @src_minimum_orders_zeros() {
  ret half -0.0
}
define half @tgt_minimum_orders_zeros() {
  %r = call half @llvm.minimum.f16(half 0.0, half -0.0)
  ret half %r
}

; expect: refuted value
define half @src_minimum_of_quiet_nan() {
  ret half 1.0
}
define half @tgt_minimum_of_quiet_nan() {
  %r = call half @llvm.minimum.f16(half 0xH7E00, half 1.0)
  ret half %r
}

; expect: proved
define half @src_minimumnum_mirrored(half noundef %x, half noundef %y) {
  %r = call half @llvm.minimumnum.f16(half %x, half %y)
  ret half %r
}
define half @tgt_minimumnum_mirrored(half noundef %x, half noundef %y) {
  %a = fneg half %x
  %b = fneg half %y
  %m = call half @llvm.maximumnum.f16(half %a, half %b)
  %r = fneg half %m
  ret half %r
}

; expect: proved
define half @src_minimumnum_orders_zeros() {
  ret half -0.0
}
define half @tgt_minimumnum_orders_zeros() {
  %r = call half @llvm.minimumnum.f16(half 0.0, half -0.0)
  ret half %r
}

; expect: proved
define half @src_minimumnum_of_quiet_nan() {
  ret half 1.0
}
define half @tgt_minimumnum_of_quiet_nan() {
  %r = call half @llvm.minimumnum.f16(half 0xH7E00, half 1.0)
  ret half %r
}

; expect: proved
define half @src_minimumnum_of_signalling_nan() {
  ret half 1.0
}
define half @tgt_minimumnum_of_signalling_nan() {
  %r = call half @llvm.minimumnum.f16(half 0xH7C01, half 1.0)
  ret half %r
}

; expect: proved
define half @src_floor_mirrored(half noundef %x) {
  %r = call half @llvm.floor.f16(half %x)
  ret half %r
}
define half @tgt_floor_mirrored(half noundef %x) {
  %a = fneg half %x
  %m = call half @llvm.ceil.f16(half %a)
  %r = fneg half %m
  ret half %r
}

; expect: proved
define half @src_floor_mirrored_reversed(half noundef %x) {
  %a = fneg half %x
  %m = call half @llvm.ceil.f16(half %a)
  %r = fneg half %m
  ret half %r
}
define half @tgt_floor_mirrored_reversed(half noundef %x) {
  %r = call half @llvm.floor.f16(half %x)
  ret half %r
}

; expect: proved
define half @src_rint(half noundef %x) {
  %r = call half @llvm.rint.f16(half %x)
  ret half %r
}
define half @tgt_rint(half noundef %x) {
  %r = call half @llvm.roundeven.f16(half %x)
  ret half %r
}

; expect: proved
define half @src_rint_reversed(half noundef %x) {
  %r = call half @llvm.roundeven.f16(half %x)
  ret half %r
}
define half @tgt_rint_reversed(half noundef %x) {
  %r = call half @llvm.rint.f16(half %x)
  ret half %r
}

; expect: proved
define half @src_nearbyint(half noundef %x) {
  %r = call half @llvm.nearbyint.f16(half %x)
  ret half %r
}
define half @tgt_nearbyint(half noundef %x) {
  %r = call half @llvm.roundeven.f16(half %x)
  ret half %r
}

; expect: proved
define half @src_nearbyint_reversed(half noundef %x) {
  %r = call half @llvm.roundeven.f16(half %x)
  ret half %r
}
define half @tgt_nearbyint_reversed(half noundef %x) {
  %r = call half @llvm.nearbyint.f16(half %x)
  ret half %r
}

; expect: refuted value
define half @src_round_ties_away(half noundef %x) {
  %r = call half @llvm.round.f16(half %x)
  ret half %r
}
define half @tgt_round_ties_away(half noundef %x) {
  %r = call half @llvm.roundeven.f16(half %x)
  ret half %r
}

; expect: proved
define half @src_trunc_keeps_the_sign() {
  ret half -0.0
}
define half @tgt_trunc_keeps_the_sign() {
  %r = call half @llvm.trunc.f16(half -0.5)
  ret half %r
}

; expect: proved
define half @src_sqrt_of_negative_zero() {
  ret half -0.0
}
define half @tgt_sqrt_of_negative_zero() {
  %r = call half @llvm.sqrt.f16(half -0.0)
  ret half %r
}

; expect: refuted value
define half @src_sqrt_squared(half noundef %x) {
  %s = call half @llvm.sqrt.f16(half %x)
  %r = fmul half %s, %s
  ret half %r
}
define half @tgt_sqrt_squared(half noundef %x) {
  ret half %x
}

; expect: proved
define half @src_frem_keeps_the_sign() {
  ret half -0.0
}
define half @tgt_frem_keeps_the_sign() {
  %r = frem half -4.0, 2.0
  ret half %r
}

; expect: proved
define half @src_ldexp(half noundef %x) {
  %r = call half @llvm.ldexp.f16.i32(half %x, i32 -3)
  ret half %r
}
define half @tgt_ldexp(half noundef %x) {
  %r = fmul half %x, 0.125
  ret half %r
}

; expect: proved
define half @src_ldexp_reversed(half noundef %x) {
  %r = fmul half %x, 0.125
  ret half %r
}
define half @tgt_ldexp_reversed(half noundef %x) {
  %r = call half @llvm.ldexp.f16.i32(half %x, i32 -3)
  ret half %r
}

; expect: proved
define { half, i32 } @src_frexp() {
  ret { half, i32 } { half 0.5, i32 4 }
}
define { half, i32 } @tgt_frexp() {
  %r = call { half, i32 } @llvm.frexp.f16.i32(half 8.0)
  ret { half, i32 } %r
}

; expect: proved
define i32 @src_lround() {
  ret i32 -3
}
define i32 @tgt_lround() {
  %r = call i32 @llvm.lround.i32.f32(float -2.5)
  ret i32 %r
}

; expect: refuted poison
define i32 @src_lrint_overflow_is_not_poison() {
  %r = call i32 @llvm.lrint.i32.f32(float 0x7FF0000000000000)
  ret i32 %r
}
define i32 @tgt_lrint_overflow_is_not_poison() {
  ret i32 poison
}

; expect: proved
define i1 @src_is_fpclass(half noundef %x) {
  %r = call i1 @llvm.is.fpclass.f16(half %x, i32 99)
  ret i1 %r
}
define i1 @tgt_is_fpclass(half noundef %x) {
  %r = fcmp ueq half %x, 0.0
  ret i1 %r
}

; expect: proved
define i1 @src_is_fpclass_reversed(half noundef %x) {
  %r = fcmp ueq half %x, 0.0
  ret i1 %r
}
define i1 @tgt_is_fpclass_reversed(half noundef %x) {
  %r = call i1 @llvm.is.fpclass.f16(half %x, i32 99)
  ret i1 %r
}

; expect: refuted value
define half @src_canonicalize_quietens(half noundef %x) {
  %r = call half @llvm.canonicalize.f16(half %x)
  ret half %r
}
define half @tgt_canonicalize_quietens(half noundef %x) {
  ret half %x
}

; expect: proved
define half @src_sine_is_a_function(half noundef %x) {
  %a = call half @llvm.sin.f16(half %x)
  %b = call half @llvm.sin.f16(half %x)
  %r = fadd half %a, %b
  ret half %r
}
define half @tgt_sine_is_a_function(half noundef %x) {
  %a = call half @llvm.sin.f16(half %x)
  %r = fadd half %a, %a
  ret half %r
}

; expect: refuted|unknown
define half @src_sine_is_not_cosine(half noundef %x) {
  %r = call half @llvm.sin.f16(half %x)
  ret half %r
}
define half @tgt_sine_is_not_cosine(half noundef %x) {
  %r = call half @llvm.cos.f16(half %x)
  ret half %r
}

; expect: proved
define half @src_undef_operand_may_be_nan(half %x) {
  %r = fadd half %x, undef
  ret half %r
}
define half @tgt_undef_operand_may_be_nan(half %x) {
  ret half 0xH7E00
}

; expect: refuted value|undef
define half @src_sum_with_undef_is_not_undef(half %x) {
  %r = fadd half %x, undef
  ret half %r
}
define half @tgt_sum_with_undef_is_not_undef(half %x) {
  ret half undef
}

; expect: proved
define bfloat @src_precision_of_bfloat() {
  ret bfloat 256.0
}
define bfloat @tgt_precision_of_bfloat() {
  %r = fadd bfloat 256.0, 1.0
  ret bfloat %r
}

; expect: proved
define float @src_precision_of_float() {
  ret float 16777216.0
}
define float @tgt_precision_of_float() {
  %r = fadd float 16777216.0, 1.0
  ret float %r
}

; expect: proved
define double @src_precision_of_double() {
  ret double 9007199254740992.0
}
define double @tgt_precision_of_double() {
  %r = fadd double 9007199254740992.0, 1.0
  ret double %r
}

; expect: proved
define half @src_negation(half noundef %x) {
  %r = fsub half -0.0, %x
  ret half %r
}
define half @tgt_negation(half noundef %x) {
  %r = fneg half %x
  ret half %r
}

; expect: proved
define half @src_widened_and_narrowed(half noundef %x) {
  %w = fpext half %x to float
  %r = fptrunc float %w to half
  ret half %r
}
define half @tgt_widened_and_narrowed(half noundef %x) {
  ret half %x
}
