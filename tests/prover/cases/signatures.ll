; Pairs that cannot be compared, or that hold something without semantics.

; expect: refuted signature
define i8 @src_result_type(i8 %x) {
  ret i8 0
}
define i16 @tgt_result_type(i8 %x) {
  ret i16 0
}

; expect: refuted signature
define i8 @src_parameter_type(i8 %x) {
  ret i8 0
}
define i8 @tgt_parameter_type(i16 %x) {
  ret i8 0
}

; expect: refuted signature
define i8 @src_parameter_count(i8 %x) {
  ret i8 0
}
define i8 @tgt_parameter_count(i8 %x, i8 %y) {
  ret i8 0
}

; expect: refuted signature
define i8 @src_variadic(i8 %x) {
  ret i8 0
}
define i8 @tgt_variadic(i8 %x, ...) {
  ret i8 0
}

; expect: refuted signature
define i8 @src_float_of_equal_width(half %x) {
  ret i8 0
}
define i8 @tgt_float_of_equal_width(bfloat %x) {
  ret i8 0
}

; expect: refuted signature
define i8 @src_calling_convention(i8 %x) {
  ret i8 0
}
define fastcc i8 @tgt_calling_convention(i8 %x) {
  ret i8 0
}

; expect: refuted signature
define i8 @src_extension_changed(i8 zeroext %x) {
  ret i8 0
}
define i8 @tgt_extension_changed(i8 signext %x) {
  ret i8 0
}

; expect: refuted signature
define zeroext i8 @src_result_extension_dropped(i8 %x) {
  ret i8 0
}
define i8 @tgt_result_extension_dropped(i8 %x) {
  ret i8 0
}

; expect: refuted value
define i8 @src_parameters_renamed(i8 noundef %x, i8 noundef %y) {
  ret i8 %x
}
define i8 @tgt_parameters_renamed(i8 noundef %y, i8 noundef %x) {
  ret i8 %x
}

; expect: unsupported|refuted
define i8 @src_speculatable_added(i8 %x, i8 %y) {
  %r = udiv i8 %x, %y
  ret i8 %r
}
define i8 @tgt_speculatable_added(i8 %x, i8 %y) speculatable {
  %r = udiv i8 %x, %y
  ret i8 %r
}

; expect: unknown
define i8 @src_unknown_intrinsic(i8 %x) {
  %unused = call i8 @llvm.from.a.fork.i8(i8 %x)
  ret i8 0
}
define i8 @tgt_unknown_intrinsic(i8 %x) {
  ret i8 0
}

; expect: unknown
define i8 @src_unknown_intrinsic_reversed(i8 %x) {
  ret i8 0
}
define i8 @tgt_unknown_intrinsic_reversed(i8 %x) {
  %unused = call i8 @llvm.from.a.fork.i8(i8 %x)
  ret i8 0
}

; expect: unsupported
define i8 @src_unknown_instruction(i8 %x) {
  %unused = frobnicate i8 %x
  ret i8 0
}
define i8 @tgt_unknown_instruction(i8 %x) {
  ret i8 0
}

; expect: unsupported
define i8 @src_unknown_instruction_reversed(i8 %x) {
  ret i8 0
}
define i8 @tgt_unknown_instruction_reversed(i8 %x) {
  %unused = frobnicate i8 %x
  ret i8 0
}

; expect: unsupported
define i8 @src_unknown_attribute(i8 %x) {
  ret i8 0
}
define i8 @tgt_unknown_attribute(i8 frobnicated %x) {
  ret i8 0
}

; expect: unsupported
define i8 @src_unknown_flag(i8 %x) {
  %r = add i8 %x, 1
  ret i8 %r
}
define i8 @tgt_unknown_flag(i8 %x) {
  %r = add frobnicated i8 %x, 1
  ret i8 %r
}

; expect: unsupported
define i8 @src_unknown_metadata(i8 %x) {
  %r = add i8 %x, 1
  ret i8 %r
}
define i8 @tgt_unknown_metadata(i8 %x) {
  %r = add i8 %x, 1, !frobnicated !0
  ret i8 %r
}

; expect: unknown
define i8 @src_inline_assembly(i8 %x) {
  ret i8 0
}
define i8 @tgt_inline_assembly(i8 %x) {
  call void asm sideeffect "nop", ""()
  ret i8 0
}

; expect: unsupported
define ppc_fp128 @src_double_double(ppc_fp128 %x) {
  %r = fadd ppc_fp128 %x, %x
  ret ppc_fp128 %r
}
define ppc_fp128 @tgt_double_double(ppc_fp128 %x) {
  ret ppc_fp128 %x
}

; expect: unsupported|refuted
define <vscale x 2 x i8> @src_scalable_vector(<vscale x 2 x i8> %x) {
  %r = add <vscale x 2 x i8> %x, %x
  ret <vscale x 2 x i8> %r
}
define <vscale x 2 x i8> @tgt_scalable_vector(<vscale x 2 x i8> %x) {
  ret <vscale x 2 x i8> %x
}

; expect: unknown
define half @src_strict_floats(half %x) strictfp {
  %r = call half @llvm.experimental.constrained.fadd.f16(half %x, half -0.0, metadata !"round.dynamic", metadata !"fpexcept.strict")
  ret half %r
}
define half @tgt_strict_floats(half %x) strictfp {
  ret half %x
}

declare i8 @llvm.from.a.fork.i8(i8)
!0 = !{}
