; Constrained arithmetic: opaque in a proof, and computed in a replay. The target of each
; `unknown` pair returns the rightly rounded result, and that of a `refuted` one the nearest.
declare half @llvm.experimental.constrained.fadd.f16(half, half, metadata, metadata)
declare half @llvm.experimental.constrained.fsub.f16(half, half, metadata, metadata)
declare half @llvm.experimental.constrained.fmul.f16(half, half, metadata, metadata)
declare half @llvm.experimental.constrained.fdiv.f16(half, half, metadata, metadata)
declare void @set_rounding()

; expect: unknown
define half @src_sum_up() strictfp {
  %r = call half @llvm.experimental.constrained.fadd.f16(half 0xH3C00, half 0xH0001, metadata !"round.upward", metadata !"fpexcept.ignore") strictfp
  ret half %r
}
define half @tgt_sum_up() strictfp {
  ret half 0xH3C01
}

; expect: refuted value
define half @src_sum_up_to_nearest() strictfp {
  %r = call half @llvm.experimental.constrained.fadd.f16(half 0xH3C00, half 0xH0001, metadata !"round.upward", metadata !"fpexcept.ignore") strictfp
  ret half %r
}
define half @tgt_sum_up_to_nearest() strictfp {
  ret half 0xH3C00
}

; expect: unknown
define half @src_negative_sum_down() strictfp {
  %r = call half @llvm.experimental.constrained.fsub.f16(half 0xHBC00, half 0xH0001, metadata !"round.downward", metadata !"fpexcept.ignore") strictfp
  ret half %r
}
define half @tgt_negative_sum_down() strictfp {
  ret half 0xHBC01
}

; expect: refuted value
define half @src_negative_sum_down_to_nearest() strictfp {
  %r = call half @llvm.experimental.constrained.fsub.f16(half 0xHBC00, half 0xH0001, metadata !"round.downward", metadata !"fpexcept.ignore") strictfp
  ret half %r
}
define half @tgt_negative_sum_down_to_nearest() strictfp {
  ret half 0xHBC00
}

; expect: unknown
define half @src_difference_to_zero() strictfp {
  %r = call half @llvm.experimental.constrained.fsub.f16(half 0xH3C00, half 0xH0001, metadata !"round.towardzero", metadata !"fpexcept.ignore") strictfp
  ret half %r
}
define half @tgt_difference_to_zero() strictfp {
  ret half 0xH3BFF
}

; expect: refuted value
define half @src_difference_to_zero_to_nearest() strictfp {
  %r = call half @llvm.experimental.constrained.fsub.f16(half 0xH3C00, half 0xH0001, metadata !"round.towardzero", metadata !"fpexcept.ignore") strictfp
  ret half %r
}
define half @tgt_difference_to_zero_to_nearest() strictfp {
  ret half 0xH3C00
}

; expect: unknown
define half @src_zero_down() strictfp {
  %r = call half @llvm.experimental.constrained.fsub.f16(half 0xH3C00, half 0xH3C00, metadata !"round.downward", metadata !"fpexcept.ignore") strictfp
  ret half %r
}
define half @tgt_zero_down() strictfp {
  ret half 0xH8000
}

; expect: refuted value
define half @src_zero_down_to_nearest() strictfp {
  %r = call half @llvm.experimental.constrained.fsub.f16(half 0xH3C00, half 0xH3C00, metadata !"round.downward", metadata !"fpexcept.ignore") strictfp
  ret half %r
}
define half @tgt_zero_down_to_nearest() strictfp {
  ret half 0xH0000
}

; expect: unknown
define half @src_overflow_to_zero() strictfp {
  %r = call half @llvm.experimental.constrained.fmul.f16(half 0xH7BFF, half 0xH4000, metadata !"round.towardzero", metadata !"fpexcept.ignore") strictfp
  ret half %r
}
define half @tgt_overflow_to_zero() strictfp {
  ret half 0xH7BFF
}

; expect: refuted value
define half @src_overflow_to_zero_to_nearest() strictfp {
  %r = call half @llvm.experimental.constrained.fmul.f16(half 0xH7BFF, half 0xH4000, metadata !"round.towardzero", metadata !"fpexcept.ignore") strictfp
  ret half %r
}
define half @tgt_overflow_to_zero_to_nearest() strictfp {
  ret half 0xH7C00
}

; expect: unknown
define half @src_underflow_up() strictfp {
  %r = call half @llvm.experimental.constrained.fmul.f16(half 0xH0001, half 0xH0001, metadata !"round.upward", metadata !"fpexcept.ignore") strictfp
  ret half %r
}
define half @tgt_underflow_up() strictfp {
  ret half 0xH0001
}

; expect: refuted value
define half @src_underflow_up_to_nearest() strictfp {
  %r = call half @llvm.experimental.constrained.fmul.f16(half 0xH0001, half 0xH0001, metadata !"round.upward", metadata !"fpexcept.ignore") strictfp
  ret half %r
}
define half @tgt_underflow_up_to_nearest() strictfp {
  ret half 0xH0000
}

; expect: unknown
define half @src_third_up() strictfp {
  %r = call half @llvm.experimental.constrained.fdiv.f16(half 0xH3C00, half 0xH4200, metadata !"round.upward", metadata !"fpexcept.ignore") strictfp
  ret half %r
}
define half @tgt_third_up() strictfp {
  ret half 0xH3556
}

; expect: refuted value
define half @src_third_up_to_nearest() strictfp {
  %r = call half @llvm.experimental.constrained.fdiv.f16(half 0xH3C00, half 0xH4200, metadata !"round.upward", metadata !"fpexcept.ignore") strictfp
  ret half %r
}
define half @tgt_third_up_to_nearest() strictfp {
  ret half 0xH3555
}

; expect: refuted value
define half @src_zero_is_no_identity_downwards(half noundef %x) strictfp {
  %r = call half @llvm.experimental.constrained.fsub.f16(half %x, half 0.0, metadata !"round.downward", metadata !"fpexcept.ignore") strictfp
  ret half %r
}
define half @tgt_zero_is_no_identity_downwards(half noundef %x) strictfp {
  ret half %x
}

; expect: unknown
define half @src_modes_that_exclude_each_other(half noundef %x) strictfp {
  %a = call half @llvm.experimental.constrained.fadd.f16(half %x, half 1.0, metadata !"round.upward", metadata !"fpexcept.ignore") strictfp
  %r = call half @llvm.experimental.constrained.fadd.f16(half %a, half 1.0, metadata !"round.downward", metadata !"fpexcept.ignore") strictfp
  ret half %r
}
define half @tgt_modes_that_exclude_each_other(half noundef %x) strictfp {
  ret half 0.0
}

; expect: unknown
define half @src_callee_may_set_the_mode(half noundef %x) strictfp {
  call void @set_rounding() strictfp
  %r = call half @llvm.experimental.constrained.fadd.f16(half %x, half 1.0, metadata !"round.dynamic", metadata !"fpexcept.ignore") strictfp
  ret half %r
}
define half @tgt_callee_may_set_the_mode(half noundef %x) strictfp {
  call void @set_rounding() strictfp
  ret half 0.0
}
