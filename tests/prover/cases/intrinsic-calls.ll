; What a call site may add to an intrinsic.

; expect: refuted poison
define half @src_nofpclass_argument(half %x) {
  %r = call half @llvm.fabs.f16(half %x)
  ret half %r
}
define half @tgt_nofpclass_argument(half %x) {
  %r = call half @llvm.fabs.f16(half nofpclass(nzero) %x)
  ret half %r
}

; expect: refuted poison
define half @src_nofpclass_result(half %x) {
  %r = call half @llvm.fabs.f16(half %x)
  ret half %r
}
define half @tgt_nofpclass_result(half %x) {
  %r = call nofpclass(pzero) half @llvm.fabs.f16(half %x)
  ret half %r
}

; expect: refuted|unknown|unsupported
define i8 @src_noundef_bundle(i8 %x) {
  ret i8 0
}
define i8 @tgt_noundef_bundle(i8 %x) {
  call void @llvm.assume(i1 true) [ "noundef"(i8 %x) ]
  ret i8 0
}

; expect: refuted|unknown|unsupported
define <2 x i8> @src_extract_part_out_of_range(<4 x i8> %v) {
  ret <2 x i8> zeroinitializer
}
define <2 x i8> @tgt_extract_part_out_of_range(<4 x i8> %v) {
  %r = call <2 x i8> @llvm.vector.extract.v2i8.v4i8(<4 x i8> %v, i64 2)
  ret <2 x i8> %r
}

; expect: proved
define <4 x i1> @src_active_lanes_do_not_wrap() {
  ret <4 x i1> zeroinitializer
}
define <4 x i1> @tgt_active_lanes_do_not_wrap() {
  %r = call <4 x i1> @llvm.get.active.lane.mask.v4i1.i8(i8 254, i8 7)
  ret <4 x i1> %r
}

; expect: proved
define <2 x i8> @src_steps_wrap() {
  ret <2 x i8> <i8 0, i8 1>
}
define <2 x i8> @tgt_steps_wrap() {
  %r = call <2 x i8> @llvm.stepvector.v2i8()
  ret <2 x i8> %r
}

; expect: refuted|unknown
define i1 @src_is_constant_repeated(i8 %x) {
  ret i1 true
}
define i1 @tgt_is_constant_repeated(i8 %x) {
  %a = call i1 @llvm.is.constant.i8(i8 %x)
  %b = call i1 @llvm.experimental.widenable.condition()
  %r = or i1 %a, %b
  ret i1 %r
}

; expect: refuted|unknown|unsupported
define i8 @src_trap_added(i8 %x) {
  ret i8 0
}
define i8 @tgt_trap_added(i8 %x) {
  call void @llvm.trap()
  ret i8 0
}

; expect: refuted|unknown|unsupported
define i8 @src_trap_dropped(i8 %x) {
  call void @llvm.trap()
  unreachable
}
define i8 @tgt_trap_dropped(i8 %x) {
  ret i8 0
}

; expect: refuted|unknown|unsupported
define i8 @src_noreturn(i8 %x) {
  %r = call i8 @llvm.ctpop.i8(i8 %x)
  ret i8 %r
}
define i8 @tgt_noreturn(i8 %x) {
  %r = call i8 @llvm.ctpop.i8(i8 %x) noreturn
  ret i8 %r
}

; expect: refuted|unknown|unsupported
define i8 @src_convention(i8 %x) {
  %r = call i8 @llvm.ctpop.i8(i8 %x)
  ret i8 %r
}
define i8 @tgt_convention(i8 %x) {
  %r = call fastcc i8 @llvm.ctpop.i8(i8 %x)
  ret i8 %r
}

; expect: refuted|unknown|unsupported
define i8 @src_returned(i8 %x) {
  %r = call i8 @llvm.ctpop.i8(i8 %x)
  ret i8 %r
}
define i8 @tgt_returned(i8 %x) {
  %r = call i8 @llvm.ctpop.i8(i8 returned %x)
  ret i8 %r
}

; expect: refuted|unknown|unsupported
define i8 @src_no_new_poison(i8 %x) {
  %r = call i8 @llvm.abs.i8(i8 %x, i1 true)
  ret i8 %r
}
define i8 @tgt_no_new_poison(i8 %x) {
  %r = call i8 @llvm.abs.i8(i8 %x, i1 true) nocreateundeforpoison
  ret i8 %r
}

; expect: refuted ub
define i8 @src_fixed_product_overflows(i8 noundef %x, i8 noundef %y) {
  ret i8 0
}
define i8 @tgt_fixed_product_overflows(i8 noundef %x, i8 noundef %y) {
  %unused = call i8 @llvm.smul.fix.i8(i8 %x, i8 %y, i32 1)
  ret i8 0
}

!0 = !{}
