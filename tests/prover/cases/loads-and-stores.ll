; Loads, stores, addresses and blocks.

; expect: proved
define i8 @src_forwarded(ptr %p, ptr %q) {
  store i8 1, ptr %p
  %r = load i8, ptr %p
  ret i8 %r
}
define i8 @tgt_forwarded(ptr %p, ptr %q) {
  store i8 1, ptr %p
  ret i8 1
}

; expect: refuted value
define i8 @src_forwarded_past_an_alias(ptr %p, ptr %q) {
  store i8 1, ptr %p
  store i8 2, ptr %q
  %r = load i8, ptr %p
  ret i8 %r
}
define i8 @tgt_forwarded_past_an_alias(ptr %p, ptr %q) {
  store i8 1, ptr %p
  store i8 2, ptr %q
  ret i8 1
}

; expect: refuted value
define i8 @src_forwarded_past_a_global(ptr %p, ptr %q) {
  store i8 1, ptr %p
  store i32 2, ptr @g
  %r = load i8, ptr %p
  ret i8 %r
}
define i8 @tgt_forwarded_past_a_global(ptr %p, ptr %q) {
  store i8 1, ptr %p
  store i32 2, ptr @g
  ret i8 1
}

; expect: proved
define i8 @src_argument_is_no_local(ptr %p, ptr %q) {
  %a = alloca i32
  store i8 1, ptr %a
  store i8 2, ptr %p
  %r = load i8, ptr %a
  ret i8 %r
}
define i8 @tgt_argument_is_no_local(ptr %p, ptr %q) {
  store i8 2, ptr %p
  ret i8 1
}

; expect: refuted memory
define void @src_stores_swapped(ptr %p, ptr %q) {
  store i8 1, ptr %p
  store i8 2, ptr %q
  ret void
}
define void @tgt_stores_swapped(ptr %p, ptr %q) {
  store i8 2, ptr %q
  store i8 1, ptr %p
  ret void
}

; expect: proved
define i8 @src_load_dropped(ptr %p, ptr %q) {
  %v = load i8, ptr %p
  ret i8 0
}
define i8 @tgt_load_dropped(ptr %p, ptr %q) {
  ret i8 0
}

; expect: refuted ub
define i8 @src_load_dropped_reversed(ptr %p, ptr %q) {
  ret i8 0
}
define i8 @tgt_load_dropped_reversed(ptr %p, ptr %q) {
  %v = load i8, ptr %p
  ret i8 0
}

; expect: refuted ub|poison
define i8 @src_load_widened(ptr %p, ptr %q) {
  %r = load i8, ptr %p
  ret i8 %r
}
define i8 @tgt_load_widened(ptr %p, ptr %q) {
  %w = load i16, ptr %p, align 1
  %r = trunc i16 %w to i8
  ret i8 %r
}

; expect: proved
define i8 @src_load_narrowed(ptr %p, ptr %q) {
  %w = load i16, ptr %p
  %r = trunc i16 %w to i8
  ret i8 %r
}
define i8 @tgt_load_narrowed(ptr %p, ptr %q) {
  %r = load i8, ptr %p
  ret i8 %r
}

; expect: refuted ub|poison
define i8 @src_load_narrowed_reversed(ptr %p, ptr %q) {
  %r = load i8, ptr %p
  ret i8 %r
}
define i8 @tgt_load_narrowed_reversed(ptr %p, ptr %q) {
  %w = load i16, ptr %p
  %r = trunc i16 %w to i8
  ret i8 %r
}

; expect: proved
define i16 @src_alignment_lowered(ptr %p) {
  %r = load i16, ptr %p, align 2
  ret i16 %r
}
define i16 @tgt_alignment_lowered(ptr %p) {
  %r = load i16, ptr %p, align 1
  ret i16 %r
}

; expect: refuted ub
define i16 @src_alignment_lowered_reversed(ptr %p) {
  %r = load i16, ptr %p, align 1
  ret i16 %r
}
define i16 @tgt_alignment_lowered_reversed(ptr %p) {
  %r = load i16, ptr %p, align 2
  ret i16 %r
}

; expect: refuted ub
define i8 @src_local_is_only_so_aligned() {
  %a = alloca i32, align 1
  store i32 0, ptr %a, align 1
  ret i8 0
}
define i8 @tgt_local_is_only_so_aligned() {
  %a = alloca i32, align 1
  store i32 0, ptr %a, align 4
  ret i8 0
}

; The caller may pass memory that is read-only.
; expect: proved
define void @src_stored_back(ptr %p, ptr %q) {
  %v = load i8, ptr %p
  store i8 %v, ptr %p
  ret void
}
define void @tgt_stored_back(ptr %p, ptr %q) {
  %v = load i8, ptr %p
  ret void
}

; expect: refuted ub
define void @src_stored_back_reversed(ptr %p, ptr %q) {
  %v = load i8, ptr %p
  ret void
}
define void @tgt_stored_back_reversed(ptr %p, ptr %q) {
  %v = load i8, ptr %p
  store i8 %v, ptr %p
  ret void
}

; expect: refuted memory|poison
define void @src_copy_as_integer_spreads_poison(ptr %p, ptr %q) {
  call void @llvm.memmove.p0.p0.i64(ptr %p, ptr %q, i64 2, i1 false)
  ret void
}
define void @tgt_copy_as_integer_spreads_poison(ptr %p, ptr %q) {
  %v = load i16, ptr %q, align 1
  store i16 %v, ptr %p, align 1
  ret void
}

; expect: proved
define void @src_copy_may_not_overlap(ptr %p, ptr %q) {
  call void @llvm.memcpy.p0.p0.i64(ptr %p, ptr %q, i64 2, i1 false)
  ret void
}
define void @tgt_copy_may_not_overlap(ptr %p, ptr %q) {
  call void @llvm.memmove.p0.p0.i64(ptr %p, ptr %q, i64 2, i1 false)
  ret void
}

; expect: refuted ub
define void @src_copy_may_not_overlap_reversed(ptr %p, ptr %q) {
  call void @llvm.memmove.p0.p0.i64(ptr %p, ptr %q, i64 2, i1 false)
  ret void
}
define void @tgt_copy_may_not_overlap_reversed(ptr %p, ptr %q) {
  call void @llvm.memcpy.p0.p0.i64(ptr %p, ptr %q, i64 2, i1 false)
  ret void
}

; expect: proved
define void @src_copy_onto_itself(ptr %p, ptr %q) {
  store i16 0, ptr %p
  ret void
}
define void @tgt_copy_onto_itself(ptr %p, ptr %q) {
  store i16 0, ptr %p
  call void @llvm.memcpy.p0.p0.i64(ptr %p, ptr %p, i64 2, i1 false)
  ret void
}

; expect: proved
define void @src_empty_copy(ptr %p, ptr %q) {
  ret void
}
define void @tgt_empty_copy(ptr %p, ptr %q) {
  call void @llvm.memcpy.p0.p0.i64(ptr %p, ptr %q, i64 0, i1 false)
  ret void
}

; expect: proved
define void @src_fill(ptr %p, ptr %q) {
  call void @llvm.memset.p0.i64(ptr %p, i8 1, i64 2, i1 false)
  ret void
}
define void @tgt_fill(ptr %p, ptr %q) {
  store i16 257, ptr %p, align 1
  ret void
}

; expect: proved
define void @src_fill_reversed(ptr %p, ptr %q) {
  store i16 257, ptr %p, align 1
  ret void
}
define void @tgt_fill_reversed(ptr %p, ptr %q) {
  call void @llvm.memset.p0.i64(ptr %p, i8 1, i64 2, i1 false)
  ret void
}

; expect: refuted memory
define void @src_long_fill_falls_short(ptr %p, ptr %q) {
  call void @llvm.memset.p0.i64(ptr %p, i8 1, i64 100000, i1 false)
  ret void
}
define void @tgt_long_fill_falls_short(ptr %p, ptr %q) {
  call void @llvm.memset.p0.i64(ptr %p, i8 1, i64 99999, i1 false)
  ret void
}

; expect: proved
define i8 @src_fresh_memory_is_undef() {
  %a = alloca i32
  %r = load i8, ptr %a
  ret i8 %r
}
define i8 @tgt_fresh_memory_is_undef() {
  ret i8 undef
}

; expect: proved
define i8 @src_fresh_memory_is_undef_reversed() {
  ret i8 undef
}
define i8 @tgt_fresh_memory_is_undef_reversed() {
  %a = alloca i32
  %r = load i8, ptr %a
  ret i8 %r
}

; expect: refuted poison
define i8 @src_fresh_memory_is_not_poison() {
  %a = alloca i32
  %r = load i8, ptr %a
  ret i8 %r
}
define i8 @tgt_fresh_memory_is_not_poison() {
  ret i8 poison
}

; expect: refuted value|undef
define i8 @src_stored_undef_stays_undef() {
  ret i8 0
}
define i8 @tgt_stored_undef_stays_undef() {
  %a = alloca i32
  store i8 undef, ptr %a
  %v = load i8, ptr %a
  %r = xor i8 %v, %v
  ret i8 %r
}

; expect: refuted
define void @src_bytes_of_one_value_agree(ptr %p, ptr %q) {
  %v = select i1 undef, i16 0, i16 257
  store i16 %v, ptr %p
  ret void
}
define void @tgt_bytes_of_one_value_agree(ptr %p, ptr %q) {
  store i16 1, ptr %p
  ret void
}

; expect: refuted
define i8 @src_one_freeze_serves_memory_and_result(ptr %p, ptr %q) {
  %v = freeze i8 poison
  store i8 %v, ptr %p
  ret i8 %v
}
define i8 @tgt_one_freeze_serves_memory_and_result(ptr %p, ptr %q) {
  store i8 0, ptr %p
  ret i8 1
}

; The old byte may be poison.
; expect: refuted memory|poison
define void @src_store_of_undef_dropped(ptr %p, ptr %q) {
  store i8 undef, ptr %p
  ret void
}
define void @tgt_store_of_undef_dropped(ptr %p, ptr %q) {
  ret void
}

; expect: proved
define void @src_store_of_poison_dropped(ptr %p, ptr %q) {
  store i8 poison, ptr %p
  ret void
}
define void @tgt_store_of_poison_dropped(ptr %p, ptr %q) {
  ret void
}

; expect: proved
; expect: refuted --undef all
define i8 @src_load_repeated(ptr %p, ptr %q) {
  %v = load i8, ptr %p
  %r = shl i8 %v, 1
  ret i8 %r
}
define i8 @tgt_load_repeated(ptr %p, ptr %q) {
  %v = load i8, ptr %p
  %r = add i8 %v, %v
  ret i8 %r
}

; expect: refuted ub
define i8 @src_store_to_a_constant() {
  ret i8 0
}
define i8 @tgt_store_to_a_constant() {
  store i8 5, ptr @table
  ret i8 0
}

; expect: proved
define i8 @src_constant_table(i1 noundef %c) {
  %i = zext i1 %c to i64
  %e = getelementptr i8, ptr @table, i64 %i
  %r = load i8, ptr %e
  ret i8 %r
}
define i8 @tgt_constant_table(i1 noundef %c) {
  %r = select i1 %c, i8 6, i8 5
  ret i8 %r
}

; expect: proved
define i8 @src_constant_table_reversed(i1 noundef %c) {
  %r = select i1 %c, i8 6, i8 5
  ret i8 %r
}
define i8 @tgt_constant_table_reversed(i1 noundef %c) {
  %i = zext i1 %c to i64
  %e = getelementptr i8, ptr @table, i64 %i
  %r = load i8, ptr %e
  ret i8 %r
}

; expect: refuted
define i32 @src_variable_may_have_changed() {
  %r = load i32, ptr @g
  ret i32 %r
}
define i32 @tgt_variable_may_have_changed() {
  ret i32 0
}

; expect: proved vacuous
define i8 @src_null_is_not_loadable() {
  %r = load i8, ptr null
  ret i8 %r
}
define i8 @tgt_null_is_not_loadable() {
  ret i8 1
}

; expect: refuted
define i8 @src_null_may_be_valid() null_pointer_is_valid {
  %r = load i8, ptr null
  ret i8 %r
}
define i8 @tgt_null_may_be_valid() null_pointer_is_valid {
  ret i8 1
}

; expect: proved
define ptr @src_inbounds_dropped(ptr %p) {
  %r = getelementptr inbounds i8, ptr %p, i64 1
  ret ptr %r
}
define ptr @tgt_inbounds_dropped(ptr %p) {
  %r = getelementptr i8, ptr %p, i64 1
  ret ptr %r
}

; expect: refuted poison
define ptr @src_inbounds_dropped_reversed(ptr %p) {
  %r = getelementptr i8, ptr %p, i64 1
  ret ptr %r
}
define ptr @tgt_inbounds_dropped_reversed(ptr %p) {
  %r = getelementptr inbounds i8, ptr %p, i64 1
  ret ptr %r
}

; expect: proved
define ptr @src_nuw_dropped(ptr %p) {
  %r = getelementptr nuw i8, ptr %p, i64 1
  ret ptr %r
}
define ptr @tgt_nuw_dropped(ptr %p) {
  %r = getelementptr i8, ptr %p, i64 1
  ret ptr %r
}

; expect: refuted poison
define ptr @src_nuw_dropped_reversed(ptr %p) {
  %r = getelementptr i8, ptr %p, i64 1
  ret ptr %r
}
define ptr @tgt_nuw_dropped_reversed(ptr %p) {
  %r = getelementptr nuw i8, ptr %p, i64 1
  ret ptr %r
}

; expect: proved
define ptr @src_zero_offset_is_in_bounds(ptr %p) {
  ret ptr %p
}
define ptr @tgt_zero_offset_is_in_bounds(ptr %p) {
  %r = getelementptr inbounds i8, ptr %p, i64 0
  ret ptr %r
}

; expect: refuted poison
define ptr @src_out_and_back(ptr %p) {
  ret ptr %p
}
define ptr @tgt_out_and_back(ptr %p) {
  %out = getelementptr inbounds i8, ptr %p, i64 1
  %r = getelementptr inbounds i8, ptr %out, i64 -1
  ret ptr %r
}

; expect: refuted
define ptr @src_equal_pointers_differ(ptr noundef %p, ptr noundef %q) {
  %c = icmp eq ptr %p, %q
  %r = select i1 %c, ptr %p, ptr %q
  ret ptr %r
}
define ptr @tgt_equal_pointers_differ(ptr noundef %p, ptr noundef %q) {
  ret ptr %q
}

; expect: refuted
define i8 @src_difference_keeps_provenance(ptr noundef %p, ptr noundef %q) {
  %r = load i8, ptr %q
  ret i8 %r
}
define i8 @tgt_difference_keeps_provenance(ptr noundef %p, ptr noundef %q) {
  %x = ptrtoint ptr %p to i64
  %y = ptrtoint ptr %q to i64
  %d = sub i64 %y, %x
  %e = getelementptr i8, ptr %p, i64 %d
  %r = load i8, ptr %e
  ret i8 %r
}

; expect: proved
define i1 @src_locals_are_apart() {
  %a = alloca i32
  %b = alloca i32
  %r = icmp eq ptr %a, %b
  ret i1 %r
}
define i1 @tgt_locals_are_apart() {
  ret i1 false
}

; expect: proved
define i1 @src_locals_are_apart_reversed() {
  ret i1 false
}
define i1 @tgt_locals_are_apart_reversed() {
  %a = alloca i32
  %b = alloca i32
  %r = icmp eq ptr %a, %b
  ret i1 %r
}

; expect: refuted
define i1 @src_end_may_touch_a_neighbour() {
  ret i1 false
}
define i1 @tgt_end_may_touch_a_neighbour() {
  %a = alloca i32
  %b = alloca i32
  %end = getelementptr i8, ptr %a, i64 4
  %r = icmp eq ptr %end, %b
  ret i1 %r
}

; expect: refuted
define i64 @src_address_of_a_local_is_aligned() {
  %a = alloca i32
  %r = ptrtoint ptr %a to i64
  ret i64 %r
}
define i64 @tgt_address_of_a_local_is_aligned() {
  ret i64 4097
}

; expect: refuted ub
define i8 @src_store_after_end_of_life() {
  ret i8 0
}
define i8 @tgt_store_after_end_of_life() {
  %a = alloca i32
  call void @llvm.lifetime.start.p0(ptr %a)
  call void @llvm.lifetime.end.p0(ptr %a)
  store i8 0, ptr %a
  ret i8 0
}

; expect: refuted|unknown|unsupported
define i8 @src_volatile_load_dropped(ptr %p, ptr %q) {
  %v = load volatile i8, ptr %p
  ret i8 0
}
define i8 @tgt_volatile_load_dropped(ptr %p, ptr %q) {
  ret i8 0
}

; expect: refuted|unknown|unsupported
define i8 @src_volatile_loads_merged(ptr %p, ptr %q) {
  %v = load volatile i8, ptr %p
  %r = load volatile i8, ptr %p
  ret i8 %r
}
define i8 @tgt_volatile_loads_merged(ptr %p, ptr %q) {
  %r = load volatile i8, ptr %p
  ret i8 %r
}

; expect: proved
define i8 @src_noundef_load(ptr %p, ptr %q) {
  %r = load i8, ptr %p, !noundef !0
  ret i8 %r
}
define i8 @tgt_noundef_load(ptr %p, ptr %q) {
  %r = load i8, ptr %p
  ret i8 %r
}

; expect: refuted ub
define i8 @src_noundef_load_reversed(ptr %p, ptr %q) {
  %r = load i8, ptr %p
  ret i8 %r
}
define i8 @tgt_noundef_load_reversed(ptr %p, ptr %q) {
  %r = load i8, ptr %p, !noundef !0
  ret i8 %r
}

; expect: proved
define ptr @src_nonnull_load(ptr %p) {
  %r = load ptr, ptr %p, !nonnull !0
  ret ptr %r
}
define ptr @tgt_nonnull_load(ptr %p) {
  %r = load ptr, ptr %p
  ret ptr %r
}

; expect: refuted poison
define ptr @src_nonnull_load_reversed(ptr %p) {
  %r = load ptr, ptr %p
  ret ptr %r
}
define ptr @tgt_nonnull_load_reversed(ptr %p) {
  %r = load ptr, ptr %p, !nonnull !0
  ret ptr %r
}

; expect: refuted|unsupported|unknown
define i8 @src_invariant_load_added(ptr %p, ptr %q) {
  store i8 1, ptr %p
  %v = load i8, ptr %p
  store i8 2, ptr %p
  ret i8 %v
}
define i8 @tgt_invariant_load_added(ptr %p, ptr %q) {
  store i8 1, ptr %p
  %v = load i8, ptr %p, !invariant.load !0
  store i8 2, ptr %p
  ret i8 %v
}

; expect: proved
define i8 @src_dereferenceable_used(ptr dereferenceable(2) %p) {
  ret i8 0
}
define i8 @tgt_dereferenceable_used(ptr dereferenceable(2) %p) {
  %v = load i16, ptr %p, align 1
  ret i8 0
}

; expect: refuted ub
define i8 @src_dereferenceable_exceeded(ptr dereferenceable(2) %p) {
  ret i8 0
}
define i8 @tgt_dereferenceable_exceeded(ptr dereferenceable(2) %p) {
  %v = load i32, ptr %p, align 1
  ret i8 0
}

; expect: refuted ub
define i8 @src_dereferenceable_is_not_writable(ptr dereferenceable(1) %p) {
  ret i8 0
}
define i8 @tgt_dereferenceable_is_not_writable(ptr dereferenceable(1) %p) {
  %v = load i8, ptr %p
  store i8 %v, ptr %p
  ret i8 0
}

; expect: proved
define i8 @src_noalias_used(ptr noalias %p, ptr %q) {
  store i8 1, ptr %p
  store i8 2, ptr %q
  %r = load i8, ptr %p
  ret i8 %r
}
define i8 @tgt_noalias_used(ptr noalias %p, ptr %q) {
  store i8 1, ptr %p
  store i8 2, ptr %q
  ret i8 1
}

; expect: refuted|unknown
define i1 @src_noalias_allows_shared_reads(ptr noalias noundef %p, ptr noundef %q) {
  %v = load i8, ptr %p
  %w = load i8, ptr %q
  %r = icmp eq ptr %p, %q
  ret i1 %r
}
define i1 @tgt_noalias_allows_shared_reads(ptr noalias noundef %p, ptr noundef %q) {
  ret i1 false
}

; expect: refuted
define void @src_readonly_added(ptr %p, ptr %q) {
  store i8 1, ptr %p
  ret void
}
define void @tgt_readonly_added(ptr readonly %p, ptr %q) {
  store i8 1, ptr %p
  ret void
}

; expect: refuted
define i8 @src_memory_none_added(ptr %p, ptr %q) {
  %r = load i8, ptr %p
  ret i8 %r
}
define i8 @tgt_memory_none_added(ptr %p, ptr %q) memory(none) {
  %r = load i8, ptr %p
  ret i8 %r
}

; expect: refuted
define i32 @src_argument_memory_added() {
  %r = load i32, ptr @g
  ret i32 %r
}
define i32 @tgt_argument_memory_added() memory(argmem: read) {
  %r = load i32, ptr @g
  ret i32 %r
}

; expect: refuted
define void @src_captures_none_added(ptr %p, ptr %q) {
  store ptr %p, ptr %q
  ret void
}
define void @tgt_captures_none_added(ptr captures(none) %p, ptr %q) {
  store ptr %p, ptr %q
  ret void
}

; The reference goes by the indices, not by the offset that they give.
; expect: refuted poison
define ptr @src_inbounds_gained_on_empty_elements(ptr %p) {
  %q = getelementptr {}, ptr %p, i64 1
  ret ptr %q
}
define ptr @tgt_inbounds_gained_on_empty_elements(ptr %p) {
  %q = getelementptr inbounds {}, ptr %p, i64 1
  ret ptr %q
}

@g = global i32 0
@table = constant [2 x i8] [i8 5, i8 6]
!0 = !{}

; expect: refuted poison
define ptr @src_end_is_in_bounds() {
  %end = getelementptr inbounds i8, ptr @four_bytes, i64 4
  ret ptr %end
}
define ptr @tgt_end_is_in_bounds() {
  ret ptr poison
}

; expect: refuted poison
define i16 @src_second_byte_is_poison(ptr %p) {
  %second = getelementptr i8, ptr %p, i64 1
  store i8 0, ptr %p
  store i8 poison, ptr %second
  %both = load i16, ptr %p, align 1
  %frozen = freeze i16 %both
  ret i16 %frozen
}
define i16 @tgt_second_byte_is_poison(ptr %p) {
  %second = getelementptr i8, ptr %p, i64 1
  store i8 0, ptr %p
  store i8 poison, ptr %second
  %both = load i16, ptr %p, align 1
  ret i16 %both
}

@four_bytes = global i32 0
