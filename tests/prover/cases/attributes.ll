; Attributes and metadata on values.

; expect: proved
define i8 @src_noundef_parameter(i8 noundef %x) {
  ret i8 0
}
define i8 @tgt_noundef_parameter(i8 %x) {
  ret i8 0
}

; expect: refuted ub
define i8 @src_noundef_parameter_reversed(i8 %x) {
  ret i8 0
}
define i8 @tgt_noundef_parameter_reversed(i8 noundef %x) {
  ret i8 0
}

; expect: proved
define noundef i8 @src_noundef_result(i8 %x) {
  ret i8 %x
}
define i8 @tgt_noundef_result(i8 %x) {
  ret i8 %x
}

; expect: refuted ub
define i8 @src_noundef_result_reversed(i8 %x) {
  ret i8 %x
}
define noundef i8 @tgt_noundef_result_reversed(i8 %x) {
  ret i8 %x
}

; expect: proved
define i8 @src_noundef_result_of_freeze(i8 %x) {
  %r = freeze i8 %x
  ret i8 %r
}
define noundef i8 @tgt_noundef_result_of_freeze(i8 %x) {
  %r = freeze i8 %x
  ret i8 %r
}

; expect: refuted ub
define i8 @src_noundef_result_of_partial_undef(i8 %x) {
  %r = and i8 undef, 1
  ret i8 %r
}
define noundef i8 @tgt_noundef_result_of_partial_undef(i8 %x) {
  %r = and i8 undef, 1
  ret i8 %r
}

; expect: refuted ub
define <2 x i8> @src_noundef_covers_every_lane() {
  ret <2 x i8> <i8 1, i8 poison>
}
define noundef <2 x i8> @tgt_noundef_covers_every_lane() {
  ret <2 x i8> <i8 1, i8 poison>
}

; expect: proved
define i8 @src_noundef_argument(i8 %x) {
  %r = call i8 @llvm.ctpop.i8(i8 noundef %x)
  ret i8 %r
}
define i8 @tgt_noundef_argument(i8 %x) {
  %r = call i8 @llvm.ctpop.i8(i8 %x)
  ret i8 %r
}

; expect: refuted ub
define i8 @src_noundef_argument_reversed(i8 %x) {
  %r = call i8 @llvm.ctpop.i8(i8 %x)
  ret i8 %r
}
define i8 @tgt_noundef_argument_reversed(i8 %x) {
  %r = call i8 @llvm.ctpop.i8(i8 noundef %x)
  ret i8 %r
}

; expect: proved
define i8 @src_noundef_call(i8 %x) {
  %r = call noundef i8 @llvm.ctpop.i8(i8 %x)
  ret i8 %r
}
define i8 @tgt_noundef_call(i8 %x) {
  %r = call i8 @llvm.ctpop.i8(i8 %x)
  ret i8 %r
}

; expect: refuted ub
define i8 @src_noundef_call_reversed(i8 %x) {
  %r = call i8 @llvm.ctpop.i8(i8 %x)
  ret i8 %r
}
define i8 @tgt_noundef_call_reversed(i8 %x) {
  %r = call noundef i8 @llvm.ctpop.i8(i8 %x)
  ret i8 %r
}

; expect: proved
define i8 @src_range_parameter(i8 range(i8 0, 4) %x) {
  ret i8 %x
}
define i8 @tgt_range_parameter(i8 %x) {
  %r = and i8 %x, 3
  ret i8 %r
}

; expect: refuted poison
define i8 @src_range_parameter_reversed(i8 %x) {
  %r = and i8 %x, 3
  ret i8 %r
}
define i8 @tgt_range_parameter_reversed(i8 range(i8 0, 4) %x) {
  ret i8 %x
}

; expect: refuted poison
define i8 @src_range_is_half_open(i8 noundef %x) {
  %r = and i8 %x, 4
  ret i8 %r
}
define range(i8 0, 4) i8 @tgt_range_is_half_open(i8 noundef %x) {
  %r = and i8 %x, 4
  ret i8 %r
}

; expect: proved
define i8 @src_range_result(i8 %x) {
  %r = and i8 %x, 4
  ret i8 %r
}
define range(i8 0, 5) i8 @tgt_range_result(i8 %x) {
  %r = and i8 %x, 4
  ret i8 %r
}

; expect: proved
define range(i8 -2, 2) i8 @src_range_wraps(i8 noundef %x) {
  ret i8 %x
}
define i8 @tgt_range_wraps(i8 noundef %x) {
  %moved = add i8 %x, 2
  %in = icmp ult i8 %moved, 4
  %r = select i1 %in, i8 %x, i8 poison
  ret i8 %r
}

; expect: proved
define i8 @src_range_wraps_reversed(i8 noundef %x) {
  %moved = add i8 %x, 2
  %in = icmp ult i8 %moved, 4
  %r = select i1 %in, i8 %x, i8 poison
  ret i8 %r
}
define range(i8 -2, 2) i8 @tgt_range_wraps_reversed(i8 noundef %x) {
  ret i8 %x
}

; expect: refuted ub
define i8 @src_range_with_noundef(i8 noundef %x) {
  ret i8 0
}
define i8 @tgt_range_with_noundef(i8 noundef range(i8 0, 4) %x) {
  ret i8 0
}

; expect: proved
define i8 @src_unused_range(i8 %x) {
  ret i8 0
}
define i8 @tgt_unused_range(i8 range(i8 0, 4) %x) {
  ret i8 0
}

; expect: proved
define range(i8 0, 4) i8 @src_range_of_undef_may_be_poison() {
  ret i8 undef
}
define i8 @tgt_range_of_undef_may_be_poison() {
  ret i8 poison
}

; expect: proved
define i8 @src_range_call(i8 %x) {
  %r = call range(i8 0, 8) i8 @llvm.ctpop.i8(i8 %x)
  ret i8 %r
}
define i8 @tgt_range_call(i8 %x) {
  %r = call i8 @llvm.ctpop.i8(i8 %x)
  ret i8 %r
}

; expect: refuted poison
define i8 @src_range_call_reversed(i8 %x) {
  %r = call i8 @llvm.ctpop.i8(i8 %x)
  ret i8 %r
}
define i8 @tgt_range_call_reversed(i8 %x) {
  %r = call range(i8 0, 8) i8 @llvm.ctpop.i8(i8 %x)
  ret i8 %r
}

; expect: proved
define i8 @src_range_call_that_holds(i8 %x) {
  %r = call i8 @llvm.ctpop.i8(i8 %x)
  ret i8 %r
}
define i8 @tgt_range_call_that_holds(i8 %x) {
  %r = call range(i8 0, 9) i8 @llvm.ctpop.i8(i8 %x)
  ret i8 %r
}

; expect: proved
define i8 @src_range_argument(i8 %x) {
  %r = call i8 @llvm.ctpop.i8(i8 range(i8 0, 8) %x)
  ret i8 %r
}
define i8 @tgt_range_argument(i8 %x) {
  %r = call i8 @llvm.ctpop.i8(i8 %x)
  ret i8 %r
}

; expect: refuted poison
define i8 @src_range_argument_reversed(i8 %x) {
  %r = call i8 @llvm.ctpop.i8(i8 %x)
  ret i8 %r
}
define i8 @tgt_range_argument_reversed(i8 %x) {
  %r = call i8 @llvm.ctpop.i8(i8 range(i8 0, 8) %x)
  ret i8 %r
}

; expect: proved
define i8 @src_range_metadata(i8 %x) {
  %r = call i8 @llvm.ctpop.i8(i8 %x), !range !0
  ret i8 %r
}
define i8 @tgt_range_metadata(i8 %x) {
  %r = call i8 @llvm.ctpop.i8(i8 %x)
  ret i8 %r
}

; expect: refuted poison
define i8 @src_range_metadata_reversed(i8 %x) {
  %r = call i8 @llvm.ctpop.i8(i8 %x)
  ret i8 %r
}
define i8 @tgt_range_metadata_reversed(i8 %x) {
  %r = call i8 @llvm.ctpop.i8(i8 %x), !range !0
  ret i8 %r
}

; expect: proved
define i8 @src_range_metadata_with_a_hole(i8 noundef %x) {
  %r = call i8 @llvm.ctpop.i8(i8 %x), !range !2
  ret i8 %r
}
define i8 @tgt_range_metadata_with_a_hole(i8 noundef %x) {
  %n = call i8 @llvm.ctpop.i8(i8 %x)
  %two = icmp eq i8 %n, 2
  %r = select i1 %two, i8 poison, i8 %n
  ret i8 %r
}

; expect: proved
define i8 @src_range_metadata_with_a_hole_reversed(i8 noundef %x) {
  %n = call i8 @llvm.ctpop.i8(i8 %x)
  %two = icmp eq i8 %n, 2
  %r = select i1 %two, i8 poison, i8 %n
  ret i8 %r
}
define i8 @tgt_range_metadata_with_a_hole_reversed(i8 noundef %x) {
  %r = call i8 @llvm.ctpop.i8(i8 %x), !range !2
  ret i8 %r
}

; expect: proved
define i8 @src_returned(i8 %x) {
  ret i8 %x
}
define i8 @tgt_returned(i8 returned %x) {
  ret i8 %x
}

; expect: refuted poison|ub
define i8 @src_returned_falsely(i8 noundef %x) {
  %r = add i8 %x, 1
  ret i8 %r
}
define i8 @tgt_returned_falsely(i8 noundef returned %x) {
  %r = add i8 %x, 1
  ret i8 %r
}

; expect: proved
define i8 @src_returned_of_freeze(i8 %x) {
  %r = freeze i8 %x
  ret i8 %r
}
define i8 @tgt_returned_of_freeze(i8 returned %x) {
  %r = freeze i8 %x
  ret i8 %r
}

; expect: refuted ub
define i8 @src_noreturn_added(i8 %x) {
  ret i8 %x
}
define i8 @tgt_noreturn_added(i8 %x) noreturn {
  ret i8 %x
}

; expect: proved vacuous
define i8 @src_noreturn_source(i8 %x) noreturn {
  ret i8 %x
}
define i8 @tgt_noreturn_source(i8 %x) {
  ret i8 0
}

; expect: proved
define i8 @src_true_promises_added(i8 %x) {
  ret i8 %x
}
define i8 @tgt_true_promises_added(i8 %x) nounwind willreturn nofree nosync norecurse mustprogress memory(none) {
  ret i8 %x
}

; expect: proved
define nofpclass(snan) half @src_nofpclass_snan(half noundef %x) {
  ret half %x
}
define half @tgt_nofpclass_snan(half noundef %x) {
  %bad = call i1 @llvm.is.fpclass.f16(half %x, i32 1)
  %r = select i1 %bad, half poison, half %x
  ret half %r
}

; expect: proved
define half @src_nofpclass_snan_reversed(half noundef %x) {
  %bad = call i1 @llvm.is.fpclass.f16(half %x, i32 1)
  %r = select i1 %bad, half poison, half %x
  ret half %r
}
define nofpclass(snan) half @tgt_nofpclass_snan_reversed(half noundef %x) {
  ret half %x
}

; expect: proved
define nofpclass(qnan) half @src_nofpclass_qnan(half noundef %x) {
  ret half %x
}
define half @tgt_nofpclass_qnan(half noundef %x) {
  %bad = call i1 @llvm.is.fpclass.f16(half %x, i32 2)
  %r = select i1 %bad, half poison, half %x
  ret half %r
}

; expect: proved
define half @src_nofpclass_qnan_reversed(half noundef %x) {
  %bad = call i1 @llvm.is.fpclass.f16(half %x, i32 2)
  %r = select i1 %bad, half poison, half %x
  ret half %r
}
define nofpclass(qnan) half @tgt_nofpclass_qnan_reversed(half noundef %x) {
  ret half %x
}

; expect: proved
define nofpclass(nan) half @src_nofpclass_nan(half noundef %x) {
  ret half %x
}
define half @tgt_nofpclass_nan(half noundef %x) {
  %bad = call i1 @llvm.is.fpclass.f16(half %x, i32 3)
  %r = select i1 %bad, half poison, half %x
  ret half %r
}

; expect: proved
define half @src_nofpclass_nan_reversed(half noundef %x) {
  %bad = call i1 @llvm.is.fpclass.f16(half %x, i32 3)
  %r = select i1 %bad, half poison, half %x
  ret half %r
}
define nofpclass(nan) half @tgt_nofpclass_nan_reversed(half noundef %x) {
  ret half %x
}

; expect: proved
define nofpclass(ninf) half @src_nofpclass_ninf(half noundef %x) {
  ret half %x
}
define half @tgt_nofpclass_ninf(half noundef %x) {
  %bad = call i1 @llvm.is.fpclass.f16(half %x, i32 4)
  %r = select i1 %bad, half poison, half %x
  ret half %r
}

; expect: proved
define half @src_nofpclass_ninf_reversed(half noundef %x) {
  %bad = call i1 @llvm.is.fpclass.f16(half %x, i32 4)
  %r = select i1 %bad, half poison, half %x
  ret half %r
}
define nofpclass(ninf) half @tgt_nofpclass_ninf_reversed(half noundef %x) {
  ret half %x
}

; expect: proved
define nofpclass(nnorm) half @src_nofpclass_nnorm(half noundef %x) {
  ret half %x
}
define half @tgt_nofpclass_nnorm(half noundef %x) {
  %bad = call i1 @llvm.is.fpclass.f16(half %x, i32 8)
  %r = select i1 %bad, half poison, half %x
  ret half %r
}

; expect: proved
define half @src_nofpclass_nnorm_reversed(half noundef %x) {
  %bad = call i1 @llvm.is.fpclass.f16(half %x, i32 8)
  %r = select i1 %bad, half poison, half %x
  ret half %r
}
define nofpclass(nnorm) half @tgt_nofpclass_nnorm_reversed(half noundef %x) {
  ret half %x
}

; expect: proved
define nofpclass(nsub) half @src_nofpclass_nsub(half noundef %x) {
  ret half %x
}
define half @tgt_nofpclass_nsub(half noundef %x) {
  %bad = call i1 @llvm.is.fpclass.f16(half %x, i32 16)
  %r = select i1 %bad, half poison, half %x
  ret half %r
}

; expect: proved
define half @src_nofpclass_nsub_reversed(half noundef %x) {
  %bad = call i1 @llvm.is.fpclass.f16(half %x, i32 16)
  %r = select i1 %bad, half poison, half %x
  ret half %r
}
define nofpclass(nsub) half @tgt_nofpclass_nsub_reversed(half noundef %x) {
  ret half %x
}

; expect: proved
define nofpclass(nzero) half @src_nofpclass_nzero(half noundef %x) {
  ret half %x
}
define half @tgt_nofpclass_nzero(half noundef %x) {
  %bad = call i1 @llvm.is.fpclass.f16(half %x, i32 32)
  %r = select i1 %bad, half poison, half %x
  ret half %r
}

; expect: proved
define half @src_nofpclass_nzero_reversed(half noundef %x) {
  %bad = call i1 @llvm.is.fpclass.f16(half %x, i32 32)
  %r = select i1 %bad, half poison, half %x
  ret half %r
}
define nofpclass(nzero) half @tgt_nofpclass_nzero_reversed(half noundef %x) {
  ret half %x
}

; expect: proved
define nofpclass(pzero) half @src_nofpclass_pzero(half noundef %x) {
  ret half %x
}
define half @tgt_nofpclass_pzero(half noundef %x) {
  %bad = call i1 @llvm.is.fpclass.f16(half %x, i32 64)
  %r = select i1 %bad, half poison, half %x
  ret half %r
}

; expect: proved
define half @src_nofpclass_pzero_reversed(half noundef %x) {
  %bad = call i1 @llvm.is.fpclass.f16(half %x, i32 64)
  %r = select i1 %bad, half poison, half %x
  ret half %r
}
define nofpclass(pzero) half @tgt_nofpclass_pzero_reversed(half noundef %x) {
  ret half %x
}

; expect: proved
define nofpclass(psub) half @src_nofpclass_psub(half noundef %x) {
  ret half %x
}
define half @tgt_nofpclass_psub(half noundef %x) {
  %bad = call i1 @llvm.is.fpclass.f16(half %x, i32 128)
  %r = select i1 %bad, half poison, half %x
  ret half %r
}

; expect: proved
define half @src_nofpclass_psub_reversed(half noundef %x) {
  %bad = call i1 @llvm.is.fpclass.f16(half %x, i32 128)
  %r = select i1 %bad, half poison, half %x
  ret half %r
}
define nofpclass(psub) half @tgt_nofpclass_psub_reversed(half noundef %x) {
  ret half %x
}

; expect: proved
define nofpclass(pnorm) half @src_nofpclass_pnorm(half noundef %x) {
  ret half %x
}
define half @tgt_nofpclass_pnorm(half noundef %x) {
  %bad = call i1 @llvm.is.fpclass.f16(half %x, i32 256)
  %r = select i1 %bad, half poison, half %x
  ret half %r
}

; expect: proved
define half @src_nofpclass_pnorm_reversed(half noundef %x) {
  %bad = call i1 @llvm.is.fpclass.f16(half %x, i32 256)
  %r = select i1 %bad, half poison, half %x
  ret half %r
}
define nofpclass(pnorm) half @tgt_nofpclass_pnorm_reversed(half noundef %x) {
  ret half %x
}

; expect: proved
define nofpclass(pinf) half @src_nofpclass_pinf(half noundef %x) {
  ret half %x
}
define half @tgt_nofpclass_pinf(half noundef %x) {
  %bad = call i1 @llvm.is.fpclass.f16(half %x, i32 512)
  %r = select i1 %bad, half poison, half %x
  ret half %r
}

; expect: proved
define half @src_nofpclass_pinf_reversed(half noundef %x) {
  %bad = call i1 @llvm.is.fpclass.f16(half %x, i32 512)
  %r = select i1 %bad, half poison, half %x
  ret half %r
}
define nofpclass(pinf) half @tgt_nofpclass_pinf_reversed(half noundef %x) {
  ret half %x
}

; expect: proved
define nofpclass(inf) half @src_nofpclass_inf(half noundef %x) {
  ret half %x
}
define half @tgt_nofpclass_inf(half noundef %x) {
  %bad = call i1 @llvm.is.fpclass.f16(half %x, i32 516)
  %r = select i1 %bad, half poison, half %x
  ret half %r
}

; expect: proved
define half @src_nofpclass_inf_reversed(half noundef %x) {
  %bad = call i1 @llvm.is.fpclass.f16(half %x, i32 516)
  %r = select i1 %bad, half poison, half %x
  ret half %r
}
define nofpclass(inf) half @tgt_nofpclass_inf_reversed(half noundef %x) {
  ret half %x
}

; expect: proved
define nofpclass(zero) half @src_nofpclass_zero(half noundef %x) {
  ret half %x
}
define half @tgt_nofpclass_zero(half noundef %x) {
  %bad = call i1 @llvm.is.fpclass.f16(half %x, i32 96)
  %r = select i1 %bad, half poison, half %x
  ret half %r
}

; expect: proved
define half @src_nofpclass_zero_reversed(half noundef %x) {
  %bad = call i1 @llvm.is.fpclass.f16(half %x, i32 96)
  %r = select i1 %bad, half poison, half %x
  ret half %r
}
define nofpclass(zero) half @tgt_nofpclass_zero_reversed(half noundef %x) {
  ret half %x
}

; expect: proved
define nofpclass(sub) half @src_nofpclass_sub(half noundef %x) {
  ret half %x
}
define half @tgt_nofpclass_sub(half noundef %x) {
  %bad = call i1 @llvm.is.fpclass.f16(half %x, i32 144)
  %r = select i1 %bad, half poison, half %x
  ret half %r
}

; expect: proved
define half @src_nofpclass_sub_reversed(half noundef %x) {
  %bad = call i1 @llvm.is.fpclass.f16(half %x, i32 144)
  %r = select i1 %bad, half poison, half %x
  ret half %r
}
define nofpclass(sub) half @tgt_nofpclass_sub_reversed(half noundef %x) {
  ret half %x
}

; expect: proved
define nofpclass(norm) half @src_nofpclass_norm(half noundef %x) {
  ret half %x
}
define half @tgt_nofpclass_norm(half noundef %x) {
  %bad = call i1 @llvm.is.fpclass.f16(half %x, i32 264)
  %r = select i1 %bad, half poison, half %x
  ret half %r
}

; expect: proved
define half @src_nofpclass_norm_reversed(half noundef %x) {
  %bad = call i1 @llvm.is.fpclass.f16(half %x, i32 264)
  %r = select i1 %bad, half poison, half %x
  ret half %r
}
define nofpclass(norm) half @tgt_nofpclass_norm_reversed(half noundef %x) {
  ret half %x
}

; expect: proved
define half @src_nofpclass_parameter(half nofpclass(nan) %x) {
  ret half %x
}
define half @tgt_nofpclass_parameter(half %x) {
  ret half %x
}

; expect: refuted poison
define half @src_nofpclass_parameter_reversed(half %x) {
  ret half %x
}
define half @tgt_nofpclass_parameter_reversed(half nofpclass(nan) %x) {
  ret half %x
}

!0 = !{i8 0, i8 4}
!1 = !{}
!2 = !{i8 0, i8 2, i8 3, i8 9}
