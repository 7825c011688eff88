; Vectors, structs and arrays as values.

; expect: proved
define <2 x i8> @src_poison_by_lane() {
  ret <2 x i8> <i8 1, i8 poison>
}
define <2 x i8> @tgt_poison_by_lane() {
  ret <2 x i8> <i8 1, i8 2>
}

; expect: refuted poison
define <2 x i8> @src_poison_by_lane_reversed() {
  ret <2 x i8> <i8 1, i8 2>
}
define <2 x i8> @tgt_poison_by_lane_reversed() {
  ret <2 x i8> <i8 1, i8 poison>
}

; expect: proved
define i8 @src_extract_past_the_end(<2 x i8> noundef %v, i8 noundef %i) {
  %r = extractelement <2 x i8> %v, i8 %i
  ret i8 %r
}
define i8 @tgt_extract_past_the_end(<2 x i8> noundef %v, i8 noundef %i) {
  %m = and i8 %i, 1
  %r = extractelement <2 x i8> %v, i8 %m
  ret i8 %r
}

; expect: refuted poison
define i8 @src_extract_past_the_end_reversed(<2 x i8> noundef %v, i8 noundef %i) {
  %m = and i8 %i, 1
  %r = extractelement <2 x i8> %v, i8 %m
  ret i8 %r
}
define i8 @tgt_extract_past_the_end_reversed(<2 x i8> noundef %v, i8 noundef %i) {
  %r = extractelement <2 x i8> %v, i8 %i
  ret i8 %r
}

; expect: proved
define i8 @src_extract_at_wide_index(<2 x i8> %v) {
  %r = extractelement <2 x i8> %v, i128 18446744073709551616
  ret i8 %r
}
define i8 @tgt_extract_at_wide_index(<2 x i8> %v) {
  ret i8 poison
}

; expect: proved
define i8 @src_extract_at_narrow_index(<4 x i8> %v) {
  %r = extractelement <4 x i8> %v, i1 true
  ret i8 %r
}
define i8 @tgt_extract_at_narrow_index(<4 x i8> %v) {
  %r = extractelement <4 x i8> %v, i32 1
  ret i8 %r
}

; expect: proved
define <2 x i8> @src_insert_past_the_end(<2 x i8> %v) {
  %r = insertelement <2 x i8> %v, i8 0, i32 2
  ret <2 x i8> %r
}
define <2 x i8> @tgt_insert_past_the_end(<2 x i8> %v) {
  ret <2 x i8> poison
}

; expect: proved
define <2 x i8> @src_insert_at_poison(i1 %i) {
  %r = insertelement <2 x i8> zeroinitializer, i8 0, i1 %i
  ret <2 x i8> %r
}
define <2 x i8> @tgt_insert_at_poison(i1 %i) {
  ret <2 x i8> zeroinitializer
}

; expect: refuted poison
define <2 x i8> @src_insert_at_poison_reversed(i1 %i) {
  ret <2 x i8> zeroinitializer
}
define <2 x i8> @tgt_insert_at_poison_reversed(i1 %i) {
  %r = insertelement <2 x i8> zeroinitializer, i8 0, i1 %i
  ret <2 x i8> %r
}

; expect: proved
define <2 x i8> @src_select_as_shuffle(<2 x i8> %v, <2 x i8> %w) {
  %r = select <2 x i1> <i1 true, i1 false>, <2 x i8> %v, <2 x i8> %w
  ret <2 x i8> %r
}
define <2 x i8> @tgt_select_as_shuffle(<2 x i8> %v, <2 x i8> %w) {
  %r = shufflevector <2 x i8> %v, <2 x i8> %w, <2 x i32> <i32 0, i32 3>
  ret <2 x i8> %r
}

; expect: proved
define <2 x i8> @src_select_as_shuffle_reversed(<2 x i8> %v, <2 x i8> %w) {
  %r = shufflevector <2 x i8> %v, <2 x i8> %w, <2 x i32> <i32 0, i32 3>
  ret <2 x i8> %r
}
define <2 x i8> @tgt_select_as_shuffle_reversed(<2 x i8> %v, <2 x i8> %w) {
  %r = select <2 x i1> <i1 true, i1 false>, <2 x i8> %v, <2 x i8> %w
  ret <2 x i8> %r
}

; expect: proved
define <2 x i8> @src_bitcast_spreads_poison(<2 x i8> %v) {
  %n = bitcast <2 x i8> %v to i16
  %r = bitcast i16 %n to <2 x i8>
  ret <2 x i8> %r
}
define <2 x i8> @tgt_bitcast_spreads_poison(<2 x i8> %v) {
  ret <2 x i8> %v
}

; expect: refuted poison
define <2 x i8> @src_bitcast_spreads_poison_reversed(<2 x i8> %v) {
  ret <2 x i8> %v
}
define <2 x i8> @tgt_bitcast_spreads_poison_reversed(<2 x i8> %v) {
  %n = bitcast <2 x i8> %v to i16
  %r = bitcast i16 %n to <2 x i8>
  ret <2 x i8> %r
}

; expect: proved
define i8 @src_bitcast_is_little_endian(i16 %n) {
  %v = bitcast i16 %n to <2 x i8>
  %r = extractelement <2 x i8> %v, i32 0
  ret i8 %r
}
define i8 @tgt_bitcast_is_little_endian(i16 %n) {
  %r = trunc i16 %n to i8
  ret i8 %r
}

; expect: proved
define i8 @src_bitcast_is_little_endian_reversed(i16 %n) {
  %r = trunc i16 %n to i8
  ret i8 %r
}
define i8 @tgt_bitcast_is_little_endian_reversed(i16 %n) {
  %v = bitcast i16 %n to <2 x i8>
  %r = extractelement <2 x i8> %v, i32 0
  ret i8 %r
}

; expect: proved
define i4 @src_bitcast_of_bits() {
  %r = bitcast <4 x i1> <i1 1, i1 1, i1 0, i1 1> to i4
  ret i4 %r
}
define i4 @tgt_bitcast_of_bits() {
  ret i4 -5
}

; expect: proved
define i4 @src_bitcast_of_bits_reversed() {
  ret i4 -5
}
define i4 @tgt_bitcast_of_bits_reversed() {
  %r = bitcast <4 x i1> <i1 1, i1 1, i1 0, i1 1> to i4
  ret i4 %r
}

; expect: proved
define i8 @src_reduce_add(<2 x i8> %v) {
  %r = call i8 @llvm.vector.reduce.add.v2i8(<2 x i8> %v)
  ret i8 %r
}
define i8 @tgt_reduce_add(<2 x i8> %v) {
  %a = extractelement <2 x i8> %v, i32 0
  %b = extractelement <2 x i8> %v, i32 1
  %r = add i8 %a, %b
  ret i8 %r
}

; expect: proved
define i8 @src_reduce_add_reversed(<2 x i8> %v) {
  %a = extractelement <2 x i8> %v, i32 0
  %b = extractelement <2 x i8> %v, i32 1
  %r = add i8 %a, %b
  ret i8 %r
}
define i8 @tgt_reduce_add_reversed(<2 x i8> %v) {
  %r = call i8 @llvm.vector.reduce.add.v2i8(<2 x i8> %v)
  ret i8 %r
}

; expect: proved
define i8 @src_reduce_mul(<2 x i8> %v) {
  %r = call i8 @llvm.vector.reduce.mul.v2i8(<2 x i8> %v)
  ret i8 %r
}
define i8 @tgt_reduce_mul(<2 x i8> %v) {
  %a = extractelement <2 x i8> %v, i32 0
  %b = extractelement <2 x i8> %v, i32 1
  %r = mul i8 %a, %b
  ret i8 %r
}

; expect: proved
define i8 @src_reduce_mul_reversed(<2 x i8> %v) {
  %a = extractelement <2 x i8> %v, i32 0
  %b = extractelement <2 x i8> %v, i32 1
  %r = mul i8 %a, %b
  ret i8 %r
}
define i8 @tgt_reduce_mul_reversed(<2 x i8> %v) {
  %r = call i8 @llvm.vector.reduce.mul.v2i8(<2 x i8> %v)
  ret i8 %r
}

; expect: proved
define i8 @src_reduce_and(<2 x i8> %v) {
  %r = call i8 @llvm.vector.reduce.and.v2i8(<2 x i8> %v)
  ret i8 %r
}
define i8 @tgt_reduce_and(<2 x i8> %v) {
  %a = extractelement <2 x i8> %v, i32 0
  %b = extractelement <2 x i8> %v, i32 1
  %r = and i8 %a, %b
  ret i8 %r
}

; expect: proved
define i8 @src_reduce_and_reversed(<2 x i8> %v) {
  %a = extractelement <2 x i8> %v, i32 0
  %b = extractelement <2 x i8> %v, i32 1
  %r = and i8 %a, %b
  ret i8 %r
}
define i8 @tgt_reduce_and_reversed(<2 x i8> %v) {
  %r = call i8 @llvm.vector.reduce.and.v2i8(<2 x i8> %v)
  ret i8 %r
}

; expect: proved
define i8 @src_reduce_or(<2 x i8> %v) {
  %r = call i8 @llvm.vector.reduce.or.v2i8(<2 x i8> %v)
  ret i8 %r
}
define i8 @tgt_reduce_or(<2 x i8> %v) {
  %a = extractelement <2 x i8> %v, i32 0
  %b = extractelement <2 x i8> %v, i32 1
  %r = or i8 %a, %b
  ret i8 %r
}

; expect: proved
define i8 @src_reduce_or_reversed(<2 x i8> %v) {
  %a = extractelement <2 x i8> %v, i32 0
  %b = extractelement <2 x i8> %v, i32 1
  %r = or i8 %a, %b
  ret i8 %r
}
define i8 @tgt_reduce_or_reversed(<2 x i8> %v) {
  %r = call i8 @llvm.vector.reduce.or.v2i8(<2 x i8> %v)
  ret i8 %r
}

; expect: proved
define i8 @src_reduce_xor(<2 x i8> %v) {
  %r = call i8 @llvm.vector.reduce.xor.v2i8(<2 x i8> %v)
  ret i8 %r
}
define i8 @tgt_reduce_xor(<2 x i8> %v) {
  %a = extractelement <2 x i8> %v, i32 0
  %b = extractelement <2 x i8> %v, i32 1
  %r = xor i8 %a, %b
  ret i8 %r
}

; expect: proved
define i8 @src_reduce_xor_reversed(<2 x i8> %v) {
  %a = extractelement <2 x i8> %v, i32 0
  %b = extractelement <2 x i8> %v, i32 1
  %r = xor i8 %a, %b
  ret i8 %r
}
define i8 @tgt_reduce_xor_reversed(<2 x i8> %v) {
  %r = call i8 @llvm.vector.reduce.xor.v2i8(<2 x i8> %v)
  ret i8 %r
}

; expect: proved
define i8 @src_reduce_smax(<2 x i8> %v) {
  %r = call i8 @llvm.vector.reduce.smax.v2i8(<2 x i8> %v)
  ret i8 %r
}
define i8 @tgt_reduce_smax(<2 x i8> %v) {
  %a = extractelement <2 x i8> %v, i32 0
  %b = extractelement <2 x i8> %v, i32 1
  %r = call i8 @llvm.smax.i8(i8 %a, i8 %b)
  ret i8 %r
}

; expect: proved
define i8 @src_reduce_smax_reversed(<2 x i8> %v) {
  %a = extractelement <2 x i8> %v, i32 0
  %b = extractelement <2 x i8> %v, i32 1
  %r = call i8 @llvm.smax.i8(i8 %a, i8 %b)
  ret i8 %r
}
define i8 @tgt_reduce_smax_reversed(<2 x i8> %v) {
  %r = call i8 @llvm.vector.reduce.smax.v2i8(<2 x i8> %v)
  ret i8 %r
}

; expect: proved
define i8 @src_reduce_smin(<2 x i8> %v) {
  %r = call i8 @llvm.vector.reduce.smin.v2i8(<2 x i8> %v)
  ret i8 %r
}
define i8 @tgt_reduce_smin(<2 x i8> %v) {
  %a = extractelement <2 x i8> %v, i32 0
  %b = extractelement <2 x i8> %v, i32 1
  %r = call i8 @llvm.smin.i8(i8 %a, i8 %b)
  ret i8 %r
}

; expect: proved
define i8 @src_reduce_smin_reversed(<2 x i8> %v) {
  %a = extractelement <2 x i8> %v, i32 0
  %b = extractelement <2 x i8> %v, i32 1
  %r = call i8 @llvm.smin.i8(i8 %a, i8 %b)
  ret i8 %r
}
define i8 @tgt_reduce_smin_reversed(<2 x i8> %v) {
  %r = call i8 @llvm.vector.reduce.smin.v2i8(<2 x i8> %v)
  ret i8 %r
}

; expect: proved
define i8 @src_reduce_umax(<2 x i8> %v) {
  %r = call i8 @llvm.vector.reduce.umax.v2i8(<2 x i8> %v)
  ret i8 %r
}
define i8 @tgt_reduce_umax(<2 x i8> %v) {
  %a = extractelement <2 x i8> %v, i32 0
  %b = extractelement <2 x i8> %v, i32 1
  %r = call i8 @llvm.umax.i8(i8 %a, i8 %b)
  ret i8 %r
}

; expect: proved
define i8 @src_reduce_umax_reversed(<2 x i8> %v) {
  %a = extractelement <2 x i8> %v, i32 0
  %b = extractelement <2 x i8> %v, i32 1
  %r = call i8 @llvm.umax.i8(i8 %a, i8 %b)
  ret i8 %r
}
define i8 @tgt_reduce_umax_reversed(<2 x i8> %v) {
  %r = call i8 @llvm.vector.reduce.umax.v2i8(<2 x i8> %v)
  ret i8 %r
}

; expect: proved
define i8 @src_reduce_umin(<2 x i8> %v) {
  %r = call i8 @llvm.vector.reduce.umin.v2i8(<2 x i8> %v)
  ret i8 %r
}
define i8 @tgt_reduce_umin(<2 x i8> %v) {
  %a = extractelement <2 x i8> %v, i32 0
  %b = extractelement <2 x i8> %v, i32 1
  %r = call i8 @llvm.umin.i8(i8 %a, i8 %b)
  ret i8 %r
}

; expect: proved
define i8 @src_reduce_umin_reversed(<2 x i8> %v) {
  %a = extractelement <2 x i8> %v, i32 0
  %b = extractelement <2 x i8> %v, i32 1
  %r = call i8 @llvm.umin.i8(i8 %a, i8 %b)
  ret i8 %r
}
define i8 @tgt_reduce_umin_reversed(<2 x i8> %v) {
  %r = call i8 @llvm.vector.reduce.umin.v2i8(<2 x i8> %v)
  ret i8 %r
}

; expect: proved
define half @src_reduce_fadd(half noundef %s, <2 x half> noundef %v) {
  %r = call half @llvm.vector.reduce.fadd.v2f16(half %s, <2 x half> %v)
  ret half %r
}
define half @tgt_reduce_fadd(half noundef %s, <2 x half> noundef %v) {
  %a = extractelement <2 x half> %v, i32 0
  %b = extractelement <2 x half> %v, i32 1
  %first = fadd half %s, %a
  %r = fadd half %first, %b
  ret half %r
}

; expect: proved
define half @src_reduce_fadd_reversed(half noundef %s, <2 x half> noundef %v) {
  %a = extractelement <2 x half> %v, i32 0
  %b = extractelement <2 x half> %v, i32 1
  %first = fadd half %s, %a
  %r = fadd half %first, %b
  ret half %r
}
define half @tgt_reduce_fadd_reversed(half noundef %s, <2 x half> noundef %v) {
  %r = call half @llvm.vector.reduce.fadd.v2f16(half %s, <2 x half> %v)
  ret half %r
}

; expect: proved
define half @src_reduce_fmul(half noundef %s, <2 x half> noundef %v) {
  %r = call half @llvm.vector.reduce.fmul.v2f16(half %s, <2 x half> %v)
  ret half %r
}
define half @tgt_reduce_fmul(half noundef %s, <2 x half> noundef %v) {
  %a = extractelement <2 x half> %v, i32 0
  %b = extractelement <2 x half> %v, i32 1
  %first = fmul half %s, %a
  %r = fmul half %first, %b
  ret half %r
}

; expect: proved
define half @src_reduce_fmul_reversed(half noundef %s, <2 x half> noundef %v) {
  %a = extractelement <2 x half> %v, i32 0
  %b = extractelement <2 x half> %v, i32 1
  %first = fmul half %s, %a
  %r = fmul half %first, %b
  ret half %r
}
define half @tgt_reduce_fmul_reversed(half noundef %s, <2 x half> noundef %v) {
  %r = call half @llvm.vector.reduce.fmul.v2f16(half %s, <2 x half> %v)
  ret half %r
}

; expect: refuted value
define half @src_reduce_fadd_is_ordered(half noundef %s, <2 x half> noundef %v) {
  %r = call half @llvm.vector.reduce.fadd.v2f16(half %s, <2 x half> %v)
  ret half %r
}
define half @tgt_reduce_fadd_is_ordered(half noundef %s, <2 x half> noundef %v) {
  %a = extractelement <2 x half> %v, i32 0
  %b = extractelement <2 x half> %v, i32 1
  %first = fadd half %a, %b
  %r = fadd half %s, %first
  ret half %r
}

; expect: proved
define half @src_reduce_fmin(half noundef %s, <2 x half> noundef %v) {
  %r = call half @llvm.vector.reduce.fmin.v2f16(<2 x half> %v)
  ret half %r
}
define half @tgt_reduce_fmin(half noundef %s, <2 x half> noundef %v) {
  %a = extractelement <2 x half> %v, i32 0
  %b = extractelement <2 x half> %v, i32 1
  %r = call half @llvm.minnum.f16(half %a, half %b)
  ret half %r
}

; expect: proved
define half @src_reduce_fmin_reversed(half noundef %s, <2 x half> noundef %v) {
  %a = extractelement <2 x half> %v, i32 0
  %b = extractelement <2 x half> %v, i32 1
  %r = call half @llvm.minnum.f16(half %a, half %b)
  ret half %r
}
define half @tgt_reduce_fmin_reversed(half noundef %s, <2 x half> noundef %v) {
  %r = call half @llvm.vector.reduce.fmin.v2f16(<2 x half> %v)
  ret half %r
}

; expect: proved
define half @src_reduce_fmax(half noundef %s, <2 x half> noundef %v) {
  %r = call half @llvm.vector.reduce.fmax.v2f16(<2 x half> %v)
  ret half %r
}
define half @tgt_reduce_fmax(half noundef %s, <2 x half> noundef %v) {
  %a = extractelement <2 x half> %v, i32 0
  %b = extractelement <2 x half> %v, i32 1
  %r = call half @llvm.maxnum.f16(half %a, half %b)
  ret half %r
}

; expect: proved
define half @src_reduce_fmax_reversed(half noundef %s, <2 x half> noundef %v) {
  %a = extractelement <2 x half> %v, i32 0
  %b = extractelement <2 x half> %v, i32 1
  %r = call half @llvm.maxnum.f16(half %a, half %b)
  ret half %r
}
define half @tgt_reduce_fmax_reversed(half noundef %s, <2 x half> noundef %v) {
  %r = call half @llvm.vector.reduce.fmax.v2f16(<2 x half> %v)
  ret half %r
}

; expect: proved
define half @src_reduce_fminimum(half noundef %s, <2 x half> noundef %v) {
  %r = call half @llvm.vector.reduce.fminimum.v2f16(<2 x half> %v)
  ret half %r
}
define half @tgt_reduce_fminimum(half noundef %s, <2 x half> noundef %v) {
  %a = extractelement <2 x half> %v, i32 0
  %b = extractelement <2 x half> %v, i32 1
  %r = call half @llvm.minimum.f16(half %a, half %b)
  ret half %r
}

; expect: proved
define half @src_reduce_fminimum_reversed(half noundef %s, <2 x half> noundef %v) {
  %a = extractelement <2 x half> %v, i32 0
  %b = extractelement <2 x half> %v, i32 1
  %r = call half @llvm.minimum.f16(half %a, half %b)
  ret half %r
}
define half @tgt_reduce_fminimum_reversed(half noundef %s, <2 x half> noundef %v) {
  %r = call half @llvm.vector.reduce.fminimum.v2f16(<2 x half> %v)
  ret half %r
}

; expect: proved
define half @src_reduce_fmaximum(half noundef %s, <2 x half> noundef %v) {
  %r = call half @llvm.vector.reduce.fmaximum.v2f16(<2 x half> %v)
  ret half %r
}
define half @tgt_reduce_fmaximum(half noundef %s, <2 x half> noundef %v) {
  %a = extractelement <2 x half> %v, i32 0
  %b = extractelement <2 x half> %v, i32 1
  %r = call half @llvm.maximum.f16(half %a, half %b)
  ret half %r
}

; expect: proved
define half @src_reduce_fmaximum_reversed(half noundef %s, <2 x half> noundef %v) {
  %a = extractelement <2 x half> %v, i32 0
  %b = extractelement <2 x half> %v, i32 1
  %r = call half @llvm.maximum.f16(half %a, half %b)
  ret half %r
}
define half @tgt_reduce_fmaximum_reversed(half noundef %s, <2 x half> noundef %v) {
  %r = call half @llvm.vector.reduce.fmaximum.v2f16(<2 x half> %v)
  ret half %r
}

; expect: proved
define <4 x i8> @src_reverse(<4 x i8> %v, <4 x i8> %w) {
  %r = call <4 x i8> @llvm.vector.reverse.v4i8(<4 x i8> %v)
  ret <4 x i8> %r
}
define <4 x i8> @tgt_reverse(<4 x i8> %v, <4 x i8> %w) {
  %r = shufflevector <4 x i8> %v, <4 x i8> poison, <4 x i32> <i32 3, i32 2, i32 1, i32 0>
  ret <4 x i8> %r
}

; expect: proved
define <4 x i8> @src_reverse_reversed(<4 x i8> %v, <4 x i8> %w) {
  %r = shufflevector <4 x i8> %v, <4 x i8> poison, <4 x i32> <i32 3, i32 2, i32 1, i32 0>
  ret <4 x i8> %r
}
define <4 x i8> @tgt_reverse_reversed(<4 x i8> %v, <4 x i8> %w) {
  %r = call <4 x i8> @llvm.vector.reverse.v4i8(<4 x i8> %v)
  ret <4 x i8> %r
}

; expect: proved
define <4 x i8> @src_splice(<4 x i8> %v, <4 x i8> %w) {
  %r = call <4 x i8> @llvm.vector.splice.v4i8(<4 x i8> %v, <4 x i8> %w, i32 -1)
  ret <4 x i8> %r
}
define <4 x i8> @tgt_splice(<4 x i8> %v, <4 x i8> %w) {
  %r = shufflevector <4 x i8> %v, <4 x i8> %w, <4 x i32> <i32 3, i32 4, i32 5, i32 6>
  ret <4 x i8> %r
}

; expect: proved
define <4 x i8> @src_splice_reversed(<4 x i8> %v, <4 x i8> %w) {
  %r = shufflevector <4 x i8> %v, <4 x i8> %w, <4 x i32> <i32 3, i32 4, i32 5, i32 6>
  ret <4 x i8> %r
}
define <4 x i8> @tgt_splice_reversed(<4 x i8> %v, <4 x i8> %w) {
  %r = call <4 x i8> @llvm.vector.splice.v4i8(<4 x i8> %v, <4 x i8> %w, i32 -1)
  ret <4 x i8> %r
}

; expect: proved
define <4 x i8> @src_interleave(<2 x i8> %v, <2 x i8> %w) {
  %r = call <4 x i8> @llvm.vector.interleave2.v4i8(<2 x i8> %v, <2 x i8> %w)
  ret <4 x i8> %r
}
define <4 x i8> @tgt_interleave(<2 x i8> %v, <2 x i8> %w) {
  %r = shufflevector <2 x i8> %v, <2 x i8> %w, <4 x i32> <i32 0, i32 2, i32 1, i32 3>
  ret <4 x i8> %r
}

; expect: proved
define <4 x i8> @src_interleave_reversed(<2 x i8> %v, <2 x i8> %w) {
  %r = shufflevector <2 x i8> %v, <2 x i8> %w, <4 x i32> <i32 0, i32 2, i32 1, i32 3>
  ret <4 x i8> %r
}
define <4 x i8> @tgt_interleave_reversed(<2 x i8> %v, <2 x i8> %w) {
  %r = call <4 x i8> @llvm.vector.interleave2.v4i8(<2 x i8> %v, <2 x i8> %w)
  ret <4 x i8> %r
}

; expect: proved
define <2 x i8> @src_deinterleave(<4 x i8> %v) {
  %both = call { <2 x i8>, <2 x i8> } @llvm.vector.deinterleave2.v4i8(<4 x i8> %v)
  %r = extractvalue { <2 x i8>, <2 x i8> } %both, 1
  ret <2 x i8> %r
}
define <2 x i8> @tgt_deinterleave(<4 x i8> %v) {
  %r = shufflevector <4 x i8> %v, <4 x i8> poison, <2 x i32> <i32 1, i32 3>
  ret <2 x i8> %r
}

; expect: proved
define <2 x i8> @src_deinterleave_reversed(<4 x i8> %v) {
  %r = shufflevector <4 x i8> %v, <4 x i8> poison, <2 x i32> <i32 1, i32 3>
  ret <2 x i8> %r
}
define <2 x i8> @tgt_deinterleave_reversed(<4 x i8> %v) {
  %both = call { <2 x i8>, <2 x i8> } @llvm.vector.deinterleave2.v4i8(<4 x i8> %v)
  %r = extractvalue { <2 x i8>, <2 x i8> } %both, 1
  ret <2 x i8> %r
}

; expect: proved
define <2 x i8> @src_extract_part(<4 x i8> %v) {
  %r = call <2 x i8> @llvm.vector.extract.v2i8.v4i8(<4 x i8> %v, i64 2)
  ret <2 x i8> %r
}
define <2 x i8> @tgt_extract_part(<4 x i8> %v) {
  %r = shufflevector <4 x i8> %v, <4 x i8> poison, <2 x i32> <i32 2, i32 3>
  ret <2 x i8> %r
}

; expect: proved
define <2 x i8> @src_extract_part_reversed(<4 x i8> %v) {
  %r = shufflevector <4 x i8> %v, <4 x i8> poison, <2 x i32> <i32 2, i32 3>
  ret <2 x i8> %r
}
define <2 x i8> @tgt_extract_part_reversed(<4 x i8> %v) {
  %r = call <2 x i8> @llvm.vector.extract.v2i8.v4i8(<4 x i8> %v, i64 2)
  ret <2 x i8> %r
}

; expect: proved
define <4 x i8> @src_insert_part(<4 x i8> %v) {
  %r = call <4 x i8> @llvm.vector.insert.v4i8.v2i8(<4 x i8> %v, <2 x i8> zeroinitializer, i64 2)
  ret <4 x i8> %r
}
define <4 x i8> @tgt_insert_part(<4 x i8> %v) {
  %r = shufflevector <4 x i8> %v, <4 x i8> zeroinitializer, <4 x i32> <i32 0, i32 1, i32 4, i32 4>
  ret <4 x i8> %r
}

; expect: proved
define <4 x i8> @src_insert_part_reversed(<4 x i8> %v) {
  %r = shufflevector <4 x i8> %v, <4 x i8> zeroinitializer, <4 x i32> <i32 0, i32 1, i32 4, i32 4>
  ret <4 x i8> %r
}
define <4 x i8> @tgt_insert_part_reversed(<4 x i8> %v) {
  %r = call <4 x i8> @llvm.vector.insert.v4i8.v2i8(<4 x i8> %v, <2 x i8> zeroinitializer, i64 2)
  ret <4 x i8> %r
}

; expect: proved
define <4 x i8> @src_steps() {
  %r = call <4 x i8> @llvm.stepvector.v4i8()
  ret <4 x i8> %r
}
define <4 x i8> @tgt_steps() {
  ret <4 x i8> <i8 0, i8 1, i8 2, i8 3>
}

; expect: proved
define <4 x i8> @src_steps_reversed() {
  ret <4 x i8> <i8 0, i8 1, i8 2, i8 3>
}
define <4 x i8> @tgt_steps_reversed() {
  %r = call <4 x i8> @llvm.stepvector.v4i8()
  ret <4 x i8> %r
}

; expect: proved
define <4 x i1> @src_active_lanes() {
  %r = call <4 x i1> @llvm.get.active.lane.mask.v4i1.i8(i8 5, i8 7)
  ret <4 x i1> %r
}
define <4 x i1> @tgt_active_lanes() {
  ret <4 x i1> <i1 1, i1 1, i1 0, i1 0>
}

; expect: proved
define <4 x i1> @src_active_lanes_reversed() {
  ret <4 x i1> <i1 1, i1 1, i1 0, i1 0>
}
define <4 x i1> @tgt_active_lanes_reversed() {
  %r = call <4 x i1> @llvm.get.active.lane.mask.v4i1.i8(i8 5, i8 7)
  ret <4 x i1> %r
}

; expect: proved
define i4 @src_nested_member({ i8, [2 x i4] } %s, i4 %x) {
  %t = insertvalue { i8, [2 x i4] } %s, i4 %x, 1, 1
  %inner = extractvalue { i8, [2 x i4] } %t, 1
  %r = extractvalue [2 x i4] %inner, 1
  ret i4 %r
}
define i4 @tgt_nested_member({ i8, [2 x i4] } %s, i4 %x) {
  ret i4 %x
}

; expect: proved
define i4 @src_nested_member_reversed({ i8, [2 x i4] } %s, i4 %x) {
  ret i4 %x
}
define i4 @tgt_nested_member_reversed({ i8, [2 x i4] } %s, i4 %x) {
  %t = insertvalue { i8, [2 x i4] } %s, i4 %x, 1, 1
  %inner = extractvalue { i8, [2 x i4] } %t, 1
  %r = extractvalue [2 x i4] %inner, 1
  ret i4 %r
}

; expect: proved
define { i8, [2 x i4] } @src_poison_by_field({ i8, [2 x i4] } %s) {
  %r = insertvalue { i8, [2 x i4] } %s, i4 poison, 1, 0
  ret { i8, [2 x i4] } %r
}
define { i8, [2 x i4] } @tgt_poison_by_field({ i8, [2 x i4] } %s) {
  ret { i8, [2 x i4] } %s
}

; expect: refuted poison
define { i8, [2 x i4] } @src_poison_by_field_reversed({ i8, [2 x i4] } %s) {
  ret { i8, [2 x i4] } %s
}
define { i8, [2 x i4] } @tgt_poison_by_field_reversed({ i8, [2 x i4] } %s) {
  %r = insertvalue { i8, [2 x i4] } %s, i4 poison, 1, 0
  ret { i8, [2 x i4] } %r
}
