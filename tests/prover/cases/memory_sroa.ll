; What SROA does to locals, and ways to get it wrong.

; expect: proved
define i32 @src_struct_split(i32 %x, i8 %y) {
  %a = alloca { i8, i32 }
  %s = insertvalue { i8, i32 } poison, i8 %y, 0
  %t = insertvalue { i8, i32 } %s, i32 %x, 1
  store { i8, i32 } %t, ptr %a
  %f = getelementptr inbounds i8, ptr %a, i64 4
  %r = load i32, ptr %f
  ret i32 %r
}
define i32 @tgt_struct_split(i32 %x, i8 %y) {
  ret i32 %x
}

; expect: proved
define i32 @src_struct_split_reversed(i32 %x, i8 %y) {
  ret i32 %x
}
define i32 @tgt_struct_split_reversed(i32 %x, i8 %y) {
  %a = alloca { i8, i32 }
  %s = insertvalue { i8, i32 } poison, i8 %y, 0
  %t = insertvalue { i8, i32 } %s, i32 %x, 1
  store { i8, i32 } %t, ptr %a
  %f = getelementptr inbounds i8, ptr %a, i64 4
  %r = load i32, ptr %f
  ret i32 %r
}

; expect: proved
define void @src_aggregate_store_split(ptr %p, { i32, i32 } %s) {
  store { i32, i32 } %s, ptr %p, align 4
  ret void
}
define void @tgt_aggregate_store_split(ptr %p, { i32, i32 } %s) {
  %x = extractvalue { i32, i32 } %s, 0
  %y = extractvalue { i32, i32 } %s, 1
  %f = getelementptr inbounds i8, ptr %p, i64 4
  store i32 %x, ptr %p
  store i32 %y, ptr %f
  ret void
}

; expect: refuted
define void @src_aggregate_store_fields_swapped(ptr %p, { i32, i32 } %s) {
  store { i32, i32 } %s, ptr %p, align 4
  ret void
}
define void @tgt_aggregate_store_fields_swapped(ptr %p, { i32, i32 } %s) {
  %x = extractvalue { i32, i32 } %s, 0
  %y = extractvalue { i32, i32 } %s, 1
  %f = getelementptr inbounds i8, ptr %p, i64 4
  store i32 %y, ptr %p
  store i32 %x, ptr %f
  ret void
}

; expect: proved
; expect: proved --undef all
define [2 x i16] @src_aggregate_load_split(ptr %p) {
  %r = load [2 x i16], ptr %p, align 4
  ret [2 x i16] %r
}
define [2 x i16] @tgt_aggregate_load_split(ptr %p) {
  %f = getelementptr inbounds i8, ptr %p, i64 2
  %x = load i16, ptr %p, align 4
  %y = load i16, ptr %f, align 2
  %s = insertvalue [2 x i16] poison, i16 %x, 0
  %r = insertvalue [2 x i16] %s, i16 %y, 1
  ret [2 x i16] %r
}

; expect: refuted
define i16 @src_field_keeps_the_alignment_of_the_whole(ptr %p) {
  %s = load [2 x i16], ptr %p, align 4
  %r = extractvalue [2 x i16] %s, 1
  ret i16 %r
}
define i16 @tgt_field_keeps_the_alignment_of_the_whole(ptr %p) {
  %f = getelementptr i8, ptr %p, i64 2
  %r = load i16, ptr %f, align 4
  ret i16 %r
}

; expect: proved
; expect: proved --undef all
define i8 @src_padding_left_alone(ptr %p) {
  store { i8, i16 } { i8 1, i16 2 }, ptr %p, align 2
  ret i8 0
}
define i8 @tgt_padding_left_alone(ptr %p) {
  store i8 1, ptr %p, align 2
  %b = getelementptr i8, ptr %p, i64 1
  store i8 0, ptr %b
  %f = getelementptr i8, ptr %p, i64 2
  store i16 2, ptr %f
  ret i8 0
}

; expect: refuted
define i8 @src_padding_left_alone_reversed(ptr %p) {
  store i8 1, ptr %p, align 2
  %b = getelementptr i8, ptr %p, i64 1
  store i8 0, ptr %b
  %f = getelementptr i8, ptr %p, i64 2
  store i16 2, ptr %f
  ret i8 0
}
define i8 @tgt_padding_left_alone_reversed(ptr %p) {
  store { i8, i16 } { i8 1, i16 2 }, ptr %p, align 2
  ret i8 0
}

; expect: proved
define i8 @src_padding_is_undef() {
  %a = alloca i32
  store i32 0, ptr %a
  store { i8, i16 } zeroinitializer, ptr %a
  %b = getelementptr i8, ptr %a, i64 1
  %r = load i8, ptr %b
  ret i8 %r
}
define i8 @tgt_padding_is_undef() {
  ret i8 9
}

; expect: refuted
define i8 @src_padding_is_undef_reversed() {
  ret i8 9
}
define i8 @tgt_padding_is_undef_reversed() {
  %a = alloca i32
  store i32 0, ptr %a
  store { i8, i16 } zeroinitializer, ptr %a
  %b = getelementptr i8, ptr %a, i64 1
  %r = load i8, ptr %b
  ret i8 %r
}

; expect: refuted
define void @src_padding_of_a_copy_dropped(ptr %p, ptr %q) {
  %a = alloca { i8, i16 }
  call void @llvm.memcpy.p0.p0.i64(ptr %a, ptr %q, i64 4, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr %p, ptr %a, i64 4, i1 false)
  ret void
}
define void @tgt_padding_of_a_copy_dropped(ptr %p, ptr %q) {
  %s = load { i8, i16 }, ptr %q, align 1
  store { i8, i16 } %s, ptr %p, align 1
  ret void
}

; expect: proved
define i32 @src_gep_of_a_select(i1 %c, i32 %x, i32 %y) {
  %a = alloca [2 x i32]
  %b = alloca [2 x i32]
  %af = getelementptr i32, ptr %a, i64 1
  %bf = getelementptr i32, ptr %b, i64 1
  store i32 %x, ptr %af
  store i32 %y, ptr %bf
  %s = select i1 %c, ptr %a, ptr %b
  %f = getelementptr inbounds i32, ptr %s, i64 1
  %r = load i32, ptr %f
  ret i32 %r
}
define i32 @tgt_gep_of_a_select(i1 %c, i32 %x, i32 %y) {
  %r = select i1 %c, i32 %x, i32 %y
  ret i32 %r
}

; expect: refuted
define i32 @src_gep_of_a_select_arms_swapped(i1 %c, i32 %x, i32 %y) {
  %a = alloca [2 x i32]
  %b = alloca [2 x i32]
  %af = getelementptr i32, ptr %a, i64 1
  %bf = getelementptr i32, ptr %b, i64 1
  store i32 %x, ptr %af
  store i32 %y, ptr %bf
  %s = select i1 %c, ptr %a, ptr %b
  %f = getelementptr inbounds i32, ptr %s, i64 1
  %r = load i32, ptr %f
  ret i32 %r
}
define i32 @tgt_gep_of_a_select_arms_swapped(i1 %c, i32 %x, i32 %y) {
  %r = select i1 %c, i32 %y, i32 %x
  ret i32 %r
}

; expect: proved
define i8 @src_gep_of_a_phi(i1 %c) {
entry:
  %a = alloca i16
  %b = alloca i16
  store i16 513, ptr %a
  store i16 1027, ptr %b
  br i1 %c, label %then, label %join
then:
  br label %join
join:
  %s = phi ptr [ %a, %then ], [ %b, %entry ]
  %f = getelementptr inbounds i8, ptr %s, i64 1
  %r = load i8, ptr %f
  ret i8 %r
}
define i8 @tgt_gep_of_a_phi(i1 %c) {
entry:
  br i1 %c, label %then, label %join
then:
  br label %join
join:
  %r = phi i8 [ 2, %then ], [ 4, %entry ]
  ret i8 %r
}

; expect: refuted
define i8 @src_gep_of_a_phi_loses_its_offset(i1 %c) {
entry:
  %a = alloca i16
  %b = alloca i16
  store i16 513, ptr %a
  store i16 1027, ptr %b
  br i1 %c, label %then, label %join
then:
  br label %join
join:
  %s = phi ptr [ %a, %then ], [ %b, %entry ]
  %f = getelementptr inbounds i8, ptr %s, i64 1
  %r = load i8, ptr %f
  ret i8 %r
}
define i8 @tgt_gep_of_a_phi_loses_its_offset(i1 %c) {
entry:
  br i1 %c, label %then, label %join
then:
  br label %join
join:
  %r = phi i8 [ 1, %then ], [ 3, %entry ]
  ret i8 %r
}

; expect: proved
define i32 @src_store_through_a_select(i1 %c, i32 %x) {
  %a = alloca i32
  %b = alloca i32
  store i32 1, ptr %a
  %s = select i1 %c, ptr %a, ptr %b
  store i32 %x, ptr %s
  %r = load i32, ptr %a
  ret i32 %r
}
define i32 @tgt_store_through_a_select(i1 %c, i32 %x) {
  %r = select i1 %c, i32 %x, i32 1
  ret i32 %r
}

; expect: proved
; expect: proved --undef all
define i32 @src_load_speculated(i1 %c, ptr align 4 dereferenceable(4) %p) {
  %a = alloca i32
  store i32 1, ptr %a
  %s = select i1 %c, ptr %a, ptr %p
  %r = load i32, ptr %s
  ret i32 %r
}
define i32 @tgt_load_speculated(i1 %c, ptr align 4 dereferenceable(4) %p) {
  %v = load i32, ptr %p
  %r = select i1 %c, i32 1, i32 %v
  ret i32 %r
}

; expect: refuted
define i32 @src_load_speculated_without_alignment(i1 %c, ptr dereferenceable(4) %p) {
  %a = alloca i32
  store i32 1, ptr %a
  %s = select i1 %c, ptr %a, ptr %p
  %r = load i32, ptr %s
  ret i32 %r
}
define i32 @tgt_load_speculated_without_alignment(i1 %c, ptr dereferenceable(4) %p) {
  %v = load i32, ptr %p
  %r = select i1 %c, i32 1, i32 %v
  ret i32 %r
}

; expect: refuted
define i32 @src_load_speculated_past_the_end(i1 %c, ptr align 4 dereferenceable(3) %p) {
  %a = alloca i32
  store i32 1, ptr %a
  %s = select i1 %c, ptr %a, ptr %p
  %r = load i32, ptr %s
  ret i32 %r
}
define i32 @tgt_load_speculated_past_the_end(i1 %c, ptr align 4 dereferenceable(3) %p) {
  %v = load i32, ptr %p
  %r = select i1 %c, i32 1, i32 %v
  ret i32 %r
}

; expect: refuted
define i32 @src_load_speculated_with_noundef(i1 %c, ptr align 4 dereferenceable(4) %p) {
  %a = alloca i32
  store i32 1, ptr %a
  %s = select i1 %c, ptr %a, ptr %p
  %r = load i32, ptr %s, !noundef !0
  ret i32 %r
}
define i32 @tgt_load_speculated_with_noundef(i1 %c, ptr align 4 dereferenceable(4) %p) {
  %v = load i32, ptr %p, !noundef !0
  %r = select i1 %c, i32 1, i32 %v
  ret i32 %r
}

; expect: proved
define i32 @src_partial_overlap(i32 %x, i8 %y) {
  %a = alloca i32
  store i32 %x, ptr %a
  %f = getelementptr i8, ptr %a, i64 1
  store i8 %y, ptr %f
  %r = load i32, ptr %a
  ret i32 %r
}
define i32 @tgt_partial_overlap(i32 %x, i8 %y) {
  %w = zext i8 %y to i32
  %s = shl i32 %w, 8
  %m = and i32 %x, -65281
  %r = or i32 %m, %s
  ret i32 %r
}

; expect: refuted
define i32 @src_partial_overlap_unmasked(i32 %x, i8 %y) {
  %a = alloca i32
  store i32 %x, ptr %a
  %f = getelementptr i8, ptr %a, i64 1
  store i8 %y, ptr %f
  %r = load i32, ptr %a
  ret i32 %r
}
define i32 @tgt_partial_overlap_unmasked(i32 %x, i8 %y) {
  %w = zext i8 %y to i32
  %s = shl i32 %w, 8
  %r = or i32 %x, %s
  ret i32 %r
}

; expect: refuted
define i8 @src_widening_spreads_poison(i8 %x, i8 %y) {
  %a = alloca i16
  %f = getelementptr i8, ptr %a, i64 1
  store i8 %x, ptr %a
  store i8 %y, ptr %f
  %r = load i8, ptr %a
  ret i8 %r
}
define i8 @tgt_widening_spreads_poison(i8 %x, i8 %y) {
  %l = zext i8 %x to i16
  %w = zext i8 %y to i16
  %h = shl i16 %w, 8
  %o = or i16 %l, %h
  %r = trunc i16 %o to i8
  ret i8 %r
}

; expect: proved
define i16 @src_load_straddles_two_stores() {
  %a = alloca i32
  %f = getelementptr i8, ptr %a, i64 2
  %m = getelementptr i8, ptr %a, i64 1
  store i16 513, ptr %a
  store i16 1027, ptr %f
  %r = load i16, ptr %m, align 1
  ret i16 %r
}
define i16 @tgt_load_straddles_two_stores() {
  ret i16 770
}

; expect: proved
define <2 x float> @src_vector_lane_promoted(<2 x float> %v, float %x) {
  %a = alloca <2 x float>
  store <2 x float> %v, ptr %a
  %f = getelementptr float, ptr %a, i64 1
  store float %x, ptr %f
  %r = load <2 x float>, ptr %a
  ret <2 x float> %r
}
define <2 x float> @tgt_vector_lane_promoted(<2 x float> %v, float %x) {
  %r = insertelement <2 x float> %v, float %x, i32 1
  ret <2 x float> %r
}

; expect: proved
define i8 @src_copy_between_locals(i32 %x) {
  %a = alloca i32
  %b = alloca i16
  store i32 %x, ptr %a
  %f = getelementptr i8, ptr %a, i64 1
  call void @llvm.memcpy.p0.p0.i64(ptr %b, ptr %f, i64 2, i1 false)
  %h = getelementptr i8, ptr %b, i64 1
  %r = load i8, ptr %h
  ret i8 %r
}
define i8 @tgt_copy_between_locals(i32 %x) {
  %s = lshr i32 %x, 16
  %r = trunc i32 %s to i8
  ret i8 %r
}

; expect: refuted
define i8 @src_copy_between_locals_loses_its_offset(i32 %x) {
  %a = alloca i32
  %b = alloca i16
  store i32 %x, ptr %a
  %f = getelementptr i8, ptr %a, i64 1
  call void @llvm.memcpy.p0.p0.i64(ptr %b, ptr %f, i64 2, i1 false)
  %h = getelementptr i8, ptr %b, i64 1
  %r = load i8, ptr %h
  ret i8 %r
}
define i8 @tgt_copy_between_locals_loses_its_offset(i32 %x) {
  %s = lshr i32 %x, 8
  %r = trunc i32 %s to i8
  ret i8 %r
}

; expect: refuted
define i32 @src_copy_is_a_snapshot(i32 %x) {
  %a = alloca i32
  %b = alloca i32
  store i32 %x, ptr %a
  call void @llvm.memcpy.p0.p0.i64(ptr %b, ptr %a, i64 4, i1 false)
  store i32 0, ptr %a
  %r = load i32, ptr %b
  ret i32 %r
}
define i32 @tgt_copy_is_a_snapshot(i32 %x) {
  ret i32 0
}

; expect: proved
define ptr @src_copy_carries_a_pointer(ptr %p) {
  %a = alloca ptr
  %b = alloca ptr
  store ptr %p, ptr %a
  call void @llvm.memcpy.p0.p0.i64(ptr %b, ptr %a, i64 8, i1 false)
  %r = load ptr, ptr %b
  ret ptr %r
}
define ptr @tgt_copy_carries_a_pointer(ptr %p) {
  ret ptr %p
}

; expect: proved
define i16 @src_fill_becomes_a_splat(i8 noundef %x) {
  %a = alloca i32
  call void @llvm.memset.p0.i64(ptr %a, i8 %x, i64 4, i1 false)
  %r = load i16, ptr %a
  ret i16 %r
}
define i16 @tgt_fill_becomes_a_splat(i8 noundef %x) {
  %w = zext i8 %x to i16
  %r = mul i16 %w, 257
  ret i16 %r
}

; expect: proved
define i8 @src_empty_types(i8 %x) {
  %a = alloca { {}, [0 x i32], i8 }
  store {} zeroinitializer, ptr %a
  store i8 %x, ptr %a
  %e = load [0 x i32], ptr %a
  %r = load i8, ptr %a
  ret i8 %r
}
define i8 @tgt_empty_types(i8 %x) {
  ret i8 %x
}

!0 = !{}

; expect: proved vacuous
define i32 @src_source_may_misalign_its_local() {
  %a = alloca [4 x i8], align 2
  store i32 1, ptr %a, align 4
  ret i32 1
}
define i32 @tgt_source_may_misalign_its_local() {
  ret i32 2
}

; expect: refuted value
define i32 @src_source_aligns_its_local_enough() {
  %a = alloca [4 x i8], align 4
  store i32 1, ptr %a, align 4
  ret i32 1
}
define i32 @tgt_source_aligns_its_local_enough() {
  ret i32 2
}
