; What a callee may see, change and keep.

; expect: refuted
define void @src_call_dropped(ptr %p, i8 %x) {
  call void @tick()
  ret void
}
define void @tgt_call_dropped(ptr %p, i8 %x) {
  ret void
}

; expect: refuted
define void @src_call_dropped_reversed(ptr %p, i8 %x) {
  ret void
}
define void @tgt_call_dropped_reversed(ptr %p, i8 %x) {
  call void @tick()
  ret void
}

; expect: refuted
define void @src_calls_swapped(ptr %p, i8 %x) {
  call void @tick()
  call void @tock()
  ret void
}
define void @tgt_calls_swapped(ptr %p, i8 %x) {
  call void @tock()
  call void @tick()
  ret void
}

; expect: proved
define void @src_argument_frozen(ptr %p, i8 %x) {
  call void @emit(i8 %x)
  ret void
}
define void @tgt_argument_frozen(ptr %p, i8 %x) {
  %y = freeze i8 %x
  call void @emit(i8 %y)
  ret void
}

; expect: refuted
define void @src_argument_frozen_reversed(ptr %p, i8 %x) {
  %y = freeze i8 %x
  call void @emit(i8 %y)
  ret void
}
define void @tgt_argument_frozen_reversed(ptr %p, i8 %x) {
  call void @emit(i8 %x)
  ret void
}

; expect: refuted
define i8 @src_results_merged(ptr %p, i8 %x) {
  %a = call i8 @get()
  %r = call i8 @get()
  ret i8 %r
}
define i8 @tgt_results_merged(ptr %p, i8 %x) {
  %a = call i8 @get()
  %b = call i8 @get()
  ret i8 %a
}

; expect: proved
define i8 @src_division_sunk(ptr %p, i8 %x) {
  %q = udiv i8 1, %x
  call void @tick()
  ret i8 %q
}
define i8 @tgt_division_sunk(ptr %p, i8 %x) {
  call void @tick()
  %r = udiv i8 1, %x
  ret i8 %r
}

; expect: refuted ub
define i8 @src_division_sunk_reversed(ptr %p, i8 %x) {
  call void @tick()
  %r = udiv i8 1, %x
  ret i8 %r
}
define i8 @tgt_division_sunk_reversed(ptr %p, i8 %x) {
  %q = udiv i8 1, %x
  call void @tick()
  ret i8 %q
}

; expect: refuted ub
define void @src_unreachable_after_a_call(ptr %p, i8 %x) {
  call void @tick()
  unreachable
}
define void @tgt_unreachable_after_a_call(ptr %p, i8 %x) {
  unreachable
}

; expect: refuted
define void @src_store_sunk(ptr %p, i8 %x) {
  store i8 1, ptr @g
  call void @tick()
  store i8 2, ptr @g
  ret void
}
define void @tgt_store_sunk(ptr %p, i8 %x) {
  call void @tick()
  store i8 2, ptr @g
  ret void
}

; expect: refuted ub
define i8 @src_callee_may_free(ptr %p, i8 %x) {
  %v = load i8, ptr %p
  call void @tick()
  ret i8 %v
}
define i8 @tgt_callee_may_free(ptr %p, i8 %x) {
  %v = load i8, ptr %p
  call void @tick()
  %w = load i8, ptr %p
  ret i8 %v
}

; expect: proved
define i8 @src_private_local(ptr %p, i8 %x) {
  %a = alloca i32
  store i8 1, ptr %a
  call void @tick()
  %r = load i8, ptr %a
  ret i8 %r
}
define i8 @tgt_private_local(ptr %p, i8 %x) {
  call void @tick()
  ret i8 1
}

; expect: proved
define i8 @src_escapes_later(ptr %p, i8 %x) {
  %a = alloca i32
  store i8 1, ptr %a
  call void @tick()
  %v = load i8, ptr %a
  call void @use(ptr %a)
  ret i8 %v
}
define i8 @tgt_escapes_later(ptr %p, i8 %x) {
  %a = alloca i32
  call void @tick()
  store i8 1, ptr %a
  call void @use(ptr %a)
  ret i8 1
}

; expect: refuted
define i8 @src_escapes_as_argument(ptr %p, i8 %x) {
  %a = alloca i32
  call void @use(ptr %a)
  store i8 1, ptr %a
  call void @tick()
  %r = load i8, ptr %a
  ret i8 %r
}
define i8 @tgt_escapes_as_argument(ptr %p, i8 %x) {
  %a = alloca i32
  call void @use(ptr %a)
  store i8 1, ptr %a
  call void @tick()
  ret i8 1
}

; expect: refuted
define i8 @src_escapes_through_a_global(ptr %p, i8 %x) {
  %a = alloca i32
  store ptr %a, ptr @slot
  store i8 1, ptr %a
  call void @tick()
  %r = load i8, ptr %a
  ret i8 %r
}
define i8 @tgt_escapes_through_a_global(ptr %p, i8 %x) {
  %a = alloca i32
  store ptr %a, ptr @slot
  store i8 1, ptr %a
  call void @tick()
  ret i8 1
}

; expect: refuted
define i8 @src_escapes_through_an_argument(ptr %p, i8 %x) {
  %a = alloca i32
  store ptr %a, ptr %p
  store i8 1, ptr %a
  call void @tick()
  %r = load i8, ptr %a
  ret i8 %r
}
define i8 @tgt_escapes_through_an_argument(ptr %p, i8 %x) {
  %a = alloca i32
  store ptr %a, ptr %p
  store i8 1, ptr %a
  call void @tick()
  ret i8 1
}

; expect: refuted
define i8 @src_escapes_through_a_local(ptr %p, i8 %x) {
  %a = alloca i32
  %box = alloca ptr
  store ptr %a, ptr %box
  call void @use(ptr %box)
  store i8 1, ptr %a
  call void @tick()
  %r = load i8, ptr %a
  ret i8 %r
}
define i8 @tgt_escapes_through_a_local(ptr %p, i8 %x) {
  %a = alloca i32
  %box = alloca ptr
  store ptr %a, ptr %box
  call void @use(ptr %box)
  store i8 1, ptr %a
  call void @tick()
  ret i8 1
}

; expect: refuted
define i8 @src_escapes_through_a_lent_local(ptr %p, i8 %x) {
  %a = alloca i32
  %box = alloca ptr
  store ptr %a, ptr %box
  call void @lend(ptr %box)
  store i8 1, ptr %a
  call void @tick()
  %r = load i8, ptr %a
  ret i8 %r
}
define i8 @tgt_escapes_through_a_lent_local(ptr %p, i8 %x) {
  %a = alloca i32
  %box = alloca ptr
  store ptr %a, ptr %box
  call void @lend(ptr %box)
  store i8 1, ptr %a
  call void @tick()
  ret i8 1
}

; expect: refuted
define i8 @src_escapes_through_a_copy(ptr %p, i8 %x) {
  %a = alloca i32
  %box = alloca ptr
  store ptr %a, ptr %box
  call void @llvm.memcpy.p0.p0.i64(ptr @slot, ptr %box, i64 8, i1 false)
  store i8 1, ptr %a
  call void @tick()
  %r = load i8, ptr %a
  ret i8 %r
}
define i8 @tgt_escapes_through_a_copy(ptr %p, i8 %x) {
  %a = alloca i32
  %box = alloca ptr
  store ptr %a, ptr %box
  call void @llvm.memcpy.p0.p0.i64(ptr @slot, ptr %box, i64 8, i1 false)
  store i8 1, ptr %a
  call void @tick()
  ret i8 1
}

; expect: refuted
define i8 @src_escapes_as_an_integer(ptr %p, i8 %x) {
  %a = alloca i32
  %n = ptrtoint ptr %a to i64
  store i64 %n, ptr @slot
  store i8 1, ptr %a
  call void @tick()
  %r = load i8, ptr %a
  ret i8 %r
}
define i8 @tgt_escapes_as_an_integer(ptr %p, i8 %x) {
  %a = alloca i32
  %n = ptrtoint ptr %a to i64
  store i64 %n, ptr @slot
  store i8 1, ptr %a
  call void @tick()
  ret i8 1
}

; expect: refuted
define i8 @src_escapes_in_a_vector(ptr %p, i8 %x) {
  %a = alloca i32
  %both = insertelement <2 x ptr> zeroinitializer, ptr %a, i32 1
  store <2 x ptr> %both, ptr %p
  store i8 1, ptr %a
  call void @tick()
  %r = load i8, ptr %a
  ret i8 %r
}
define i8 @tgt_escapes_in_a_vector(ptr %p, i8 %x) {
  %a = alloca i32
  %both = insertelement <2 x ptr> zeroinitializer, ptr %a, i32 1
  store <2 x ptr> %both, ptr %p
  store i8 1, ptr %a
  call void @tick()
  ret i8 1
}

; expect: refuted
define i8 @src_escapes_out_of_bounds(ptr %p, i8 %x) {
  %a = alloca i32
  %far = getelementptr i8, ptr %a, i64 99
  call void @use(ptr %far)
  store i8 1, ptr %a
  call void @tick()
  %r = load i8, ptr %a
  ret i8 %r
}
define i8 @tgt_escapes_out_of_bounds(ptr %p, i8 %x) {
  %a = alloca i32
  %far = getelementptr i8, ptr %a, i64 99
  call void @use(ptr %far)
  store i8 1, ptr %a
  call void @tick()
  ret i8 1
}

; expect: refuted
define i8 @src_escapes_on_one_path(ptr %p, i8 %x) {
  %a = alloca i32
  %c = icmp eq i8 %x, 7
  %either = select i1 %c, ptr %a, ptr null
  call void @use(ptr %either)
  store i8 1, ptr %a
  call void @tick()
  %r = load i8, ptr %a
  ret i8 %r
}
define i8 @tgt_escapes_on_one_path(ptr %p, i8 %x) {
  %a = alloca i32
  %c = icmp eq i8 %x, 7
  %either = select i1 %c, ptr %a, ptr null
  call void @use(ptr %either)
  store i8 1, ptr %a
  call void @tick()
  ret i8 1
}

; expect: proved
define i8 @src_lent_local(ptr %p, i8 %x) {
  %a = alloca i32
  call void @lend(ptr %a)
  store i8 1, ptr %a
  call void @tick()
  %r = load i8, ptr %a
  ret i8 %r
}
define i8 @tgt_lent_local(ptr %p, i8 %x) {
  %a = alloca i32
  call void @lend(ptr %a)
  call void @tick()
  ret i8 1
}

; expect: refuted
define i8 @src_escaped_local_comes_back(ptr %p, i8 %x) {
  %a = alloca i32
  call void @use(ptr %a)
  %q = call ptr @fetch()
  store i8 1, ptr %a
  store i8 2, ptr %q
  %r = load i8, ptr %a
  ret i8 %r
}
define i8 @tgt_escaped_local_comes_back(ptr %p, i8 %x) {
  %a = alloca i32
  call void @use(ptr %a)
  %q = call ptr @fetch()
  store i8 1, ptr %a
  store i8 2, ptr %q
  ret i8 1
}

; expect: refuted
define i8 @src_escaped_local_comes_back_in_memory(ptr %p, i8 %x) {
  %a = alloca i32
  call void @use(ptr %a)
  %q = load ptr, ptr @slot
  store i8 1, ptr %a
  store i8 2, ptr %q
  %r = load i8, ptr %a
  ret i8 %r
}
define i8 @tgt_escaped_local_comes_back_in_memory(ptr %p, i8 %x) {
  %a = alloca i32
  call void @use(ptr %a)
  %q = load ptr, ptr @slot
  store i8 1, ptr %a
  store i8 2, ptr %q
  ret i8 1
}

; expect: refuted
define void @src_two_locals_as_one(ptr %p, i8 %x) {
  %a = alloca i32
  %b = alloca i32
  call void @use(ptr %a)
  call void @use(ptr %b)
  ret void
}
define void @tgt_two_locals_as_one(ptr %p, i8 %x) {
  %a = alloca i32
  call void @use(ptr %a)
  call void @use(ptr %a)
  ret void
}

; expect: refuted
define void @src_two_locals_as_one_reversed(ptr %p, i8 %x) {
  %a = alloca i32
  call void @use(ptr %a)
  call void @use(ptr %a)
  ret void
}
define void @tgt_two_locals_as_one_reversed(ptr %p, i8 %x) {
  %a = alloca i32
  %b = alloca i32
  call void @use(ptr %a)
  call void @use(ptr %b)
  ret void
}

; expect: proved
define void @src_escaped_local_grown(ptr %p, i8 %x) {
  %a = alloca i16, align 4
  call void @use(ptr %a)
  ret void
}
define void @tgt_escaped_local_grown(ptr %p, i8 %x) {
  %a = alloca i32
  call void @use(ptr %a)
  ret void
}

; expect: refuted
define void @src_escaped_local_grown_reversed(ptr %p, i8 %x) {
  %a = alloca i32
  call void @use(ptr %a)
  ret void
}
define void @tgt_escaped_local_grown_reversed(ptr %p, i8 %x) {
  %a = alloca i16, align 4
  call void @use(ptr %a)
  ret void
}

; expect: refuted
define void @src_escaped_local_less_aligned(ptr %p, i8 %x) {
  %a = alloca i32
  call void @use(ptr %a)
  ret void
}
define void @tgt_escaped_local_less_aligned(ptr %p, i8 %x) {
  %a = alloca i32, align 1
  call void @use(ptr %a)
  ret void
}

; expect: refuted
define void @src_escaped_local_dies_early(ptr %p, i8 %x) {
  %a = alloca i32
  call void @use(ptr %a)
  call void @tick()
  ret void
}
define void @tgt_escaped_local_dies_early(ptr %p, i8 %x) {
  %a = alloca i32
  call void @use(ptr %a)
  call void @llvm.lifetime.end.p0(ptr %a)
  call void @tick()
  ret void
}

; expect: refuted
define void @src_tail_call_sees_a_local(ptr %p, i8 %x) {
  %a = alloca i32
  call void @use(ptr %a)
  ret void
}
define void @tgt_tail_call_sees_a_local(ptr %p, i8 %x) {
  %a = alloca i32
  tail call void @use(ptr %a)
  ret void
}

; expect: proved
define i8 @src_unused_read_dropped(ptr %p, i8 %x) {
  %v = call i8 @peek(ptr %p)
  ret i8 0
}
define i8 @tgt_unused_read_dropped(ptr %p, i8 %x) {
  ret i8 0
}

; expect: refuted|unknown
define i8 @src_reads_merged_past_a_store(ptr %p, i8 %x) {
  %v = call i8 @peek(ptr %p)
  store i8 1, ptr @g
  %r = call i8 @peek(ptr %p)
  ret i8 %r
}
define i8 @tgt_reads_merged_past_a_store(ptr %p, i8 %x) {
  %v = call i8 @peek(ptr %p)
  store i8 1, ptr @g
  ret i8 %v
}

; expect: refuted|unknown
define i8 @src_read_sees_a_local(ptr %p, i8 %x) {
  %a = alloca i32
  store i8 1, ptr %a
  %r = call i8 @peek(ptr %a)
  ret i8 %r
}
define i8 @tgt_read_sees_a_local(ptr %p, i8 %x) {
  %a = alloca i32
  store i8 2, ptr %a
  %r = call i8 @peek(ptr %a)
  ret i8 %r
}

; expect: refuted|unknown
define i8 @src_spinning_call_dropped(ptr %p, i8 %x) {
  %v = call i8 @may_spin(i8 %x)
  ret i8 0
}
define i8 @tgt_spinning_call_dropped(ptr %p, i8 %x) {
  ret i8 0
}

; expect: refuted
define void @src_store_sunk_past_a_throw(ptr %p, i8 %x) {
  store i8 1, ptr @g
  %v = call i8 @may_throw(i8 %x)
  ret void
}
define void @tgt_store_sunk_past_a_throw(ptr %p, i8 %x) {
  %v = call i8 @may_throw(i8 %x)
  store i8 1, ptr @g
  ret void
}

; expect: refuted
define i8 @src_writer_may_leave_bytes(ptr %p, i8 %x) {
  %a = alloca i32
  store i8 1, ptr %a
  call void @fill(ptr %a)
  %r = load i8, ptr %a
  ret i8 %r
}
define i8 @tgt_writer_may_leave_bytes(ptr %p, i8 %x) {
  %a = alloca i32
  call void @fill(ptr %a)
  %r = load i8, ptr %a
  ret i8 %r
}

; expect: refuted
define void @src_writer_dropped(ptr %p, i8 %x) {
  call void @fill(ptr %p)
  ret void
}
define void @tgt_writer_dropped(ptr %p, i8 %x) {
  ret void
}

; expect: proved
define void @src_nounwind_call(ptr %p, i8 %x) {
  call void @tick() nounwind
  ret void
}
define void @tgt_nounwind_call(ptr %p, i8 %x) {
  call void @tick()
  ret void
}

; expect: refuted
define void @src_nounwind_call_reversed(ptr %p, i8 %x) {
  call void @tick()
  ret void
}
define void @tgt_nounwind_call_reversed(ptr %p, i8 %x) {
  call void @tick() nounwind
  ret void
}

; expect: refuted
define void @src_nounwind_function(ptr %p, i8 %x) {
  call void @tick()
  ret void
}
define void @tgt_nounwind_function(ptr %p, i8 %x) nounwind {
  call void @tick()
  ret void
}

; expect: proved
define void @src_willreturn_call(ptr %p, i8 %x) {
  call void @tick() willreturn
  ret void
}
define void @tgt_willreturn_call(ptr %p, i8 %x) {
  call void @tick()
  ret void
}

; expect: refuted
define void @src_willreturn_call_reversed(ptr %p, i8 %x) {
  call void @tick()
  ret void
}
define void @tgt_willreturn_call_reversed(ptr %p, i8 %x) {
  call void @tick() willreturn
  ret void
}

; expect: refuted
define void @src_willreturn_function(ptr %p, i8 %x) {
  call void @tick()
  ret void
}
define void @tgt_willreturn_function(ptr %p, i8 %x) willreturn {
  call void @tick()
  ret void
}

; expect: refuted
define void @src_noreturn_call(ptr %p, i8 %x) {
  call void @tick()
  ret void
}
define void @tgt_noreturn_call(ptr %p, i8 %x) {
  call void @tick() noreturn
  ret void
}

; expect: refuted
define void @src_noreturn_function(ptr %p, i8 %x) {
  call void @tick()
  ret void
}
define void @tgt_noreturn_function(ptr %p, i8 %x) noreturn {
  call void @tick()
  ret void
}

; expect: proved
define void @src_nofree_call(ptr %p, i8 %x) {
  call void @tick() nofree
  ret void
}
define void @tgt_nofree_call(ptr %p, i8 %x) {
  call void @tick()
  ret void
}

; expect: refuted
define void @src_nofree_call_reversed(ptr %p, i8 %x) {
  call void @tick()
  ret void
}
define void @tgt_nofree_call_reversed(ptr %p, i8 %x) {
  call void @tick() nofree
  ret void
}

; expect: refuted
define void @src_nofree_function(ptr %p, i8 %x) {
  call void @tick()
  ret void
}
define void @tgt_nofree_function(ptr %p, i8 %x) nofree {
  call void @tick()
  ret void
}

; expect: proved
define void @src_memory_read_call(ptr %p, i8 %x) {
  call void @tick() memory(read)
  ret void
}
define void @tgt_memory_read_call(ptr %p, i8 %x) {
  call void @tick()
  ret void
}

; expect: refuted
define void @src_memory_read_call_reversed(ptr %p, i8 %x) {
  call void @tick()
  ret void
}
define void @tgt_memory_read_call_reversed(ptr %p, i8 %x) {
  call void @tick() memory(read)
  ret void
}

; expect: refuted
define void @src_memory_read_function(ptr %p, i8 %x) {
  call void @tick()
  ret void
}
define void @tgt_memory_read_function(ptr %p, i8 %x) memory(read) {
  call void @tick()
  ret void
}

; expect: proved
define void @src_nonnull_argument(ptr %p, i8 %x) {
  call void @use(ptr nonnull %p)
  ret void
}
define void @tgt_nonnull_argument(ptr %p, i8 %x) {
  call void @use(ptr %p)
  ret void
}

; expect: refuted
define void @src_nonnull_argument_reversed(ptr %p, i8 %x) {
  call void @use(ptr %p)
  ret void
}
define void @tgt_nonnull_argument_reversed(ptr %p, i8 %x) {
  call void @use(ptr nonnull %p)
  ret void
}

; expect: proved
define void @src_noundef_argument(ptr %p, i8 %x) {
  call void @use(ptr noundef %p)
  ret void
}
define void @tgt_noundef_argument(ptr %p, i8 %x) {
  call void @use(ptr %p)
  ret void
}

; expect: refuted
define void @src_noundef_argument_reversed(ptr %p, i8 %x) {
  call void @use(ptr %p)
  ret void
}
define void @tgt_noundef_argument_reversed(ptr %p, i8 %x) {
  call void @use(ptr noundef %p)
  ret void
}

; expect: proved
define void @src_align_argument(ptr %p, i8 %x) {
  call void @use(ptr align 4 %p)
  ret void
}
define void @tgt_align_argument(ptr %p, i8 %x) {
  call void @use(ptr %p)
  ret void
}

; expect: refuted
define void @src_align_argument_reversed(ptr %p, i8 %x) {
  call void @use(ptr %p)
  ret void
}
define void @tgt_align_argument_reversed(ptr %p, i8 %x) {
  call void @use(ptr align 4 %p)
  ret void
}

; expect: proved
define void @src_dereferenceable_argument(ptr %p, i8 %x) {
  call void @use(ptr dereferenceable(1) %p)
  ret void
}
define void @tgt_dereferenceable_argument(ptr %p, i8 %x) {
  call void @use(ptr %p)
  ret void
}

; expect: refuted
define void @src_dereferenceable_argument_reversed(ptr %p, i8 %x) {
  call void @use(ptr %p)
  ret void
}
define void @tgt_dereferenceable_argument_reversed(ptr %p, i8 %x) {
  call void @use(ptr dereferenceable(1) %p)
  ret void
}

; expect: proved
define void @src_readonly_argument(ptr %p, i8 %x) {
  call void @use(ptr readonly %p)
  ret void
}
define void @tgt_readonly_argument(ptr %p, i8 %x) {
  call void @use(ptr %p)
  ret void
}

; expect: refuted
define void @src_readonly_argument_reversed(ptr %p, i8 %x) {
  call void @use(ptr %p)
  ret void
}
define void @tgt_readonly_argument_reversed(ptr %p, i8 %x) {
  call void @use(ptr readonly %p)
  ret void
}

; expect: proved
define void @src_captures_argument(ptr %p, i8 %x) {
  call void @use(ptr captures(none) %p)
  ret void
}
define void @tgt_captures_argument(ptr %p, i8 %x) {
  call void @use(ptr %p)
  ret void
}

; expect: refuted
define void @src_captures_argument_reversed(ptr %p, i8 %x) {
  call void @use(ptr %p)
  ret void
}
define void @tgt_captures_argument_reversed(ptr %p, i8 %x) {
  call void @use(ptr captures(none) %p)
  ret void
}

; expect: refuted
define void @src_indirect_callee_changed(ptr %p, ptr %q) {
  call void %p()
  ret void
}
define void @tgt_indirect_callee_changed(ptr %p, ptr %q) {
  call void %q()
  ret void
}

; Threads that differ in %c no longer make the call together.
; expect: unknown
define void @src_convergent_call_split(i1 noundef %c) {
  call void @barrier()
  ret void
}
define void @tgt_convergent_call_split(i1 noundef %c) {
  br i1 %c, label %t, label %e
t:
  call void @barrier()
  ret void
e:
  call void @barrier()
  ret void
}

declare void @barrier() convergent
@g = global i8 0
@slot = global ptr null
declare void @use(ptr)
declare void @lend(ptr captures(none))
declare void @tick()
declare void @tock()
declare void @emit(i8)
declare i8 @get()
declare ptr @fetch()
declare i8 @peek(ptr) memory(read) nounwind willreturn
declare i8 @may_spin(i8) memory(none) nounwind
declare i8 @may_throw(i8) memory(none) willreturn
declare void @fill(ptr) memory(argmem: write) nounwind willreturn

declare i8 @gives_back(i8 returned)
declare i8 @gives_anything(i8)

; expect: proved
define i8 @src_promoted_callee_returns_its_argument(ptr %f, i8 %x) {
  %v = call i8 %f(i8 %x)
  ret i8 %v
}
define i8 @tgt_promoted_callee_returns_its_argument(ptr %f, i8 %x) {
entry:
  %is_it = icmp eq ptr %f, @gives_back
  br i1 %is_it, label %direct, label %indirect
direct:
  %v = call i8 @gives_back(i8 %x)
  ret i8 %x
indirect:
  %w = call i8 %f(i8 %x)
  ret i8 %w
}

; expect: refuted value|poison
define i8 @src_promoted_callee_returns_anything(ptr %f, i8 %x) {
  %v = call i8 %f(i8 %x)
  ret i8 %v
}
define i8 @tgt_promoted_callee_returns_anything(ptr %f, i8 %x) {
entry:
  %is_it = icmp eq ptr %f, @gives_anything
  br i1 %is_it, label %direct, label %indirect
direct:
  %v = call i8 @gives_anything(i8 %x)
  ret i8 %x
indirect:
  %w = call i8 %f(i8 %x)
  ret i8 %w
}
