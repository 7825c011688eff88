; Denormal modes: inputs must be flushed, outputs may be.

; expect: refuted value
define half @src_ieee_output() "denormal-fp-math"="ieee,ieee" {
  %r = fmul half 0xH8400, 0.5
  ret half %r
}
define half @tgt_ieee_output() "denormal-fp-math"="ieee,ieee" {
  ret half -0.0
}

; expect: proved
define half @src_output_flushed() "denormal-fp-math"="preserve-sign,ieee" {
  %r = fmul half 0xH8400, 0.5
  ret half %r
}
define half @tgt_output_flushed() "denormal-fp-math"="preserve-sign,ieee" {
  ret half -0.0
}

; expect: proved
define half @src_output_kept() "denormal-fp-math"="preserve-sign,ieee" {
  %r = fmul half 0xH8400, 0.5
  ret half %r
}
define half @tgt_output_kept() "denormal-fp-math"="preserve-sign,ieee" {
  ret half 0xH8200
}

; expect: refuted value
define half @src_output_loses_its_sign() "denormal-fp-math"="preserve-sign,ieee" {
  %r = fmul half 0xH8400, 0.5
  ret half %r
}
define half @tgt_output_loses_its_sign() "denormal-fp-math"="preserve-sign,ieee" {
  ret half 0.0
}

; expect: proved
define half @src_output_flushed_to_positive() "denormal-fp-math"="positive-zero,ieee" {
  %r = fmul half 0xH8400, 0.5
  ret half %r
}
define half @tgt_output_flushed_to_positive() "denormal-fp-math"="positive-zero,ieee" {
  ret half 0.0
}

; expect: refuted value
define half @src_output_keeps_its_sign() "denormal-fp-math"="positive-zero,ieee" {
  %r = fmul half 0xH8400, 0.5
  ret half %r
}
define half @tgt_output_keeps_its_sign() "denormal-fp-math"="positive-zero,ieee" {
  ret half -0.0
}

; expect: refuted value
define half @src_dynamic_output() "denormal-fp-math"="dynamic,ieee" {
  %r = fmul half 0xH8400, 0.5
  ret half %r
}
define half @tgt_dynamic_output() "denormal-fp-math"="dynamic,ieee" {
  ret half -0.0
}

; expect: refuted value
define half @src_input_mode_spares_output() "denormal-fp-math"="ieee,preserve-sign" {
  %r = fmul half 0xH8400, 0.5
  ret half %r
}
define half @tgt_input_mode_spares_output() "denormal-fp-math"="ieee,preserve-sign" {
  ret half -0.0
}

; expect: refuted value
define half @src_target_may_flush() "denormal-fp-math"="preserve-sign,ieee" {
  ret half 0xH8200
}
define half @tgt_target_may_flush() "denormal-fp-math"="preserve-sign,ieee" {
  %r = fmul half 0xH8400, 0.5
  ret half %r
}

; expect: proved
define half @src_input_flushed() "denormal-fp-math"="ieee,preserve-sign" {
  %r = fmul half 0xH8200, 2.0
  ret half %r
}
define half @tgt_input_flushed() "denormal-fp-math"="ieee,preserve-sign" {
  ret half -0.0
}

; expect: refuted value
define half @src_input_kept() "denormal-fp-math"="ieee,preserve-sign" {
  %r = fmul half 0xH8200, 2.0
  ret half %r
}
define half @tgt_input_kept() "denormal-fp-math"="ieee,preserve-sign" {
  ret half 0xH8400
}

; expect: proved
define half @src_input_flushed_to_positive() "denormal-fp-math"="ieee,positive-zero" {
  %r = fmul half 0xH8200, 2.0
  ret half %r
}
define half @tgt_input_flushed_to_positive() "denormal-fp-math"="ieee,positive-zero" {
  ret half 0.0
}

; expect: proved
define half @src_one_mode_for_both() "denormal-fp-math"="preserve-sign" {
  %r = fmul half 0xH8200, 2.0
  ret half %r
}
define half @tgt_one_mode_for_both() "denormal-fp-math"="preserve-sign" {
  ret half -0.0
}

; expect: refuted value
define half @src_dynamic_input_kept() "denormal-fp-math"="ieee,dynamic" {
  %r = fmul half 0xH8200, 2.0
  ret half %r
}
define half @tgt_dynamic_input_kept() "denormal-fp-math"="ieee,dynamic" {
  ret half 0xH8400
}

; expect: refuted value
define half @src_dynamic_input_flushed() "denormal-fp-math"="ieee,dynamic" {
  %r = fmul half 0xH8200, 2.0
  ret half %r
}
define half @tgt_dynamic_input_flushed() "denormal-fp-math"="ieee,dynamic" {
  ret half -0.0
}

; expect: proved
define i1 @src_comparison_flushes(half noundef %x) "denormal-fp-math"="ieee,preserve-sign" {
  %r = fcmp oeq half %x, 0.0
  ret i1 %r
}
define i1 @tgt_comparison_flushes(half noundef %x) "denormal-fp-math"="ieee,preserve-sign" {
  %r = call i1 @llvm.is.fpclass.f16(half %x, i32 240)
  ret i1 %r
}

; expect: refuted value
define i1 @src_class_test_does_not_flush(half noundef %x) "denormal-fp-math"="ieee,preserve-sign" {
  %r = call i1 @llvm.is.fpclass.f16(half %x, i32 96)
  ret i1 %r
}
define i1 @tgt_class_test_does_not_flush(half noundef %x) "denormal-fp-math"="ieee,preserve-sign" {
  %r = fcmp oeq half %x, 0.0
  ret i1 %r
}

; expect: proved
define half @src_fneg_does_not_flush() "denormal-fp-math"="preserve-sign" {
  ret half 0xH8200
}
define half @tgt_fneg_does_not_flush() "denormal-fp-math"="preserve-sign" {
  %r = fneg half 0xH0200
  ret half %r
}

; expect: refuted value
define half @src_f32_mode_spares_half() "denormal-fp-math-f32"="preserve-sign" {
  %r = fmul half 0xH8200, 2.0
  ret half %r
}
define half @tgt_f32_mode_spares_half() "denormal-fp-math-f32"="preserve-sign" {
  ret half -0.0
}

; expect: proved
define i1 @src_f32_mode() "denormal-fp-math-f32"="preserve-sign" {
  %r = fcmp oeq float 0x36A0000000000000, 0.0
  ret i1 %r
}
define i1 @tgt_f32_mode() "denormal-fp-math-f32"="preserve-sign" {
  ret i1 true
}

; expect: refuted
define half @src_mode_added(half noundef %x) {
  %r = fmul half %x, 2.0
  ret half %r
}
define half @tgt_mode_added(half noundef %x) "denormal-fp-math"="preserve-sign" {
  %r = fmul half %x, 2.0
  ret half %r
}
