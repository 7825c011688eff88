; Wrong pairs on loops, addresses and what callees promise.

; expect: refuted
define void @src_escape_in_an_earlier_round(ptr %p, ptr %q) {
entry:
  %a = alloca i32
  br label %loop
loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  store i8 1, ptr %a
  call void @tick()
  %v = load i8, ptr %a
  store i8 %v, ptr @g
  call void @use(ptr %a)
  %next = add i8 %i, 1
  %again = icmp ult i8 %next, 2
  br i1 %again, label %loop, label %done
done:
  ret void
}
define void @tgt_escape_in_an_earlier_round(ptr %p, ptr %q) {
entry:
  %a = alloca i32
  br label %loop
loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  store i8 1, ptr %a
  call void @tick()
  store i8 1, ptr @g
  call void @use(ptr %a)
  %next = add i8 %i, 1
  %again = icmp ult i8 %next, 2
  br i1 %again, label %loop, label %done
done:
  ret void
}

; expect: refuted
define void @src_local_of_each_round(ptr %p, ptr %q) {
entry:
  br label %loop
loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %a = alloca i32
  call void @use(ptr %a)
  %next = add i8 %i, 1
  %again = icmp ult i8 %next, 2
  br i1 %again, label %loop, label %done
done:
  ret void
}
define void @tgt_local_of_each_round(ptr %p, ptr %q) {
entry:
  %a = alloca i32
  br label %loop
loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  call void @use(ptr %a)
  %next = add i8 %i, 1
  %again = icmp ult i8 %next, 2
  br i1 %again, label %loop, label %done
done:
  ret void
}

; expect: refuted|unknown
define void @src_heap_of_each_round(ptr %p, ptr %q) {
entry:
  br label %loop
loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %a = call ptr @malloc(i64 4)
  call void @use(ptr %a)
  %next = add i8 %i, 1
  %again = icmp ult i8 %next, 2
  br i1 %again, label %loop, label %done
done:
  ret void
}
define void @tgt_heap_of_each_round(ptr %p, ptr %q) {
entry:
  %a = call ptr @malloc(i64 4)
  br label %loop
loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  call void @use(ptr %a)
  %next = add i8 %i, 1
  %again = icmp ult i8 %next, 2
  br i1 %again, label %loop, label %done
done:
  ret void
}

; expect: refuted
define void @src_load_hoisted(ptr %p, ptr %q) {
entry:
  br label %loop
loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %v = load i8, ptr %p
  %w = add i8 %v, 1
  store i8 %w, ptr %q
  %next = add i8 %i, 1
  %again = icmp ult i8 %next, 2
  br i1 %again, label %loop, label %done
done:
  ret void
}
define void @tgt_load_hoisted(ptr %p, ptr %q) {
entry:
  %v = load i8, ptr %p
  br label %loop
loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %w = add i8 %v, 1
  store i8 %w, ptr %q
  %next = add i8 %i, 1
  %again = icmp ult i8 %next, 2
  br i1 %again, label %loop, label %done
done:
  ret void
}

; expect: refuted
define void @src_one_call_more(ptr %p, i8 noundef %n) {
entry:
  br label %loop
loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  call void @tick()
  %next = add i8 %i, 1
  %again = icmp ult i8 %next, %n
  br i1 %again, label %loop, label %done
done:
  ret void
}
define void @tgt_one_call_more(ptr %p, i8 noundef %n) {
entry:
  br label %loop
loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  call void @tick()
  %next = add i8 %i, 1
  %again = icmp ult i8 %next, %n
  br i1 %again, label %loop, label %done
done:
  call void @tick()
  ret void
}

; expect: refuted|bounded|unknown
define void @src_spin_added(ptr %p, ptr %q) {
  ret void
}
define void @tgt_spin_added(ptr %p, ptr %q) {
entry:
  br label %loop
loop:
  br label %loop
}

; expect: refuted|bounded|unknown
define void @src_spin_dropped(ptr %p, ptr %q) {
entry:
  br label %loop
loop:
  br label %loop
}
define void @tgt_spin_dropped(ptr %p, ptr %q) {
  ret void
}

; expect: refuted|bounded|unknown
define void @src_spin_made_unreachable(ptr %p, ptr %q) {
entry:
  br label %loop
loop:
  br label %loop
}
define void @tgt_spin_made_unreachable(ptr %p, ptr %q) {
  unreachable
}

; expect: refuted|bounded|unknown
define void @src_spin_gains_mustprogress(ptr %p, ptr %q) {
entry:
  br label %loop
loop:
  br label %loop
}
define void @tgt_spin_gains_mustprogress(ptr %p, ptr %q) mustprogress {
entry:
  br label %loop
loop:
  br label %loop
}

; expect: refuted|bounded|unknown
define void @src_spin_gains_willreturn(ptr %p, ptr %q) {
entry:
  br label %loop
loop:
  br label %loop
}
define void @tgt_spin_gains_willreturn(ptr %p, ptr %q) willreturn {
entry:
  br label %loop
loop:
  br label %loop
}

; expect: refuted
define void @src_spin_with_calls_under_mustprogress(ptr %p, ptr %q) mustprogress {
entry:
  br label %loop
loop:
  call void @tick()
  br label %loop
}
define void @tgt_spin_with_calls_under_mustprogress(ptr %p, ptr %q) mustprogress {
  unreachable
}

; expect: refuted|bounded|unknown
define void @src_spin_stops_calling(ptr %p, ptr %q) {
entry:
  br label %loop
loop:
  call void @tick()
  br label %loop
}
define void @tgt_spin_stops_calling(ptr %p, ptr %q) {
entry:
  call void @tick()
  call void @tick()
  call void @tick()
  call void @tick()
  call void @tick()
  call void @tick()
  br label %loop
loop:
  br label %loop
}

; expect: refuted|bounded|unknown
define void @src_spin_after_a_call(ptr %p, ptr %q) {
  call void @tick()
  ret void
}
define void @tgt_spin_after_a_call(ptr %p, ptr %q) {
entry:
  call void @tick()
  br label %loop
loop:
  br label %loop
}

; expect: refuted|bounded|unknown
define void @src_spin_before_a_call(ptr %p, ptr %q) {
entry:
  call void @tick()
  br label %loop
loop:
  br label %loop
}
define void @tgt_spin_before_a_call(ptr %p, ptr %q) {
entry:
  br label %loop
loop:
  br label %loop
}

; expect: refuted|bounded|unknown
define void @src_loop_gains_mustprogress(ptr %p, i8 noundef %n) {
entry:
  br label %loop
loop:
  %c = icmp eq i8 %n, 77
  br i1 %c, label %loop, label %done
done:
  ret void
}
define void @tgt_loop_gains_mustprogress(ptr %p, i8 noundef %n) {
entry:
  br label %loop
loop:
  %c = icmp eq i8 %n, 77
  br i1 %c, label %loop, label %done, !llvm.loop !10
done:
  ret void
}

; expect: refuted|bounded|unknown
define void @src_spin_on_a_freeze(ptr %p, ptr %q) {
  ret void
}
define void @tgt_spin_on_a_freeze(ptr %p, ptr %q) {
entry:
  br label %loop
loop:
  %c = freeze i1 poison
  br i1 %c, label %loop, label %done
done:
  ret void
}

; expect: refuted|unknown
define void @src_call_to_itself(ptr %p, ptr %q) {
  ret void
}
define void @tgt_call_to_itself(ptr %p, ptr %q) {
  call void @tgt_call_to_itself(ptr %p, ptr %q)
  ret void
}

; expect: refuted
define void @src_stores_of_a_long_loop(ptr %p, i8 noundef %n) {
entry:
  br label %loop
loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %e = getelementptr i8, ptr %p, i8 %i
  store i8 0, ptr %e
  %next = add i8 %i, 1
  %again = icmp ult i8 %next, 40
  br i1 %again, label %loop, label %done
done:
  ret void
}
define void @tgt_stores_of_a_long_loop(ptr %p, i8 noundef %n) {
  call void @llvm.memset.p0.i64(ptr %p, i8 0, i64 41, i1 false)
  ret void
}

; expect: refuted
define i64 @src_address_of_a_less_aligned_local() {
  %a = alloca i32
  %n = ptrtoint ptr %a to i64
  %r = and i64 %n, 3
  ret i64 %r
}
define i64 @tgt_address_of_a_less_aligned_local() {
  %a = alloca i32, align 1
  %n = ptrtoint ptr %a to i64
  %r = and i64 %n, 3
  ret i64 %r
}

; expect: refuted|unknown
define i64 @src_address_is_that_of_an_argument(ptr noundef dereferenceable(4) align 4 %p) {
  %a = alloca i32
  %n = ptrtoint ptr %a to i64
  ret i64 %n
}
define i64 @tgt_address_is_that_of_an_argument(ptr noundef dereferenceable(4) align 4 %p) {
  %r = ptrtoint ptr %p to i64
  ret i64 %r
}

; expect: refuted|unknown
define i64 @src_address_is_that_of_a_global() {
  %a = alloca i32
  %n = ptrtoint ptr %a to i64
  ret i64 %n
}
define i64 @tgt_address_is_that_of_a_global() {
  %r = ptrtoint ptr @low to i64
  ret i64 %r
}

; expect: refuted
define i1 @src_addresses_of_two_lives_as_one() {
  ret i1 false
}
define i1 @tgt_addresses_of_two_lives_as_one() {
  %a = alloca i32
  %b = alloca i32
  call void @llvm.lifetime.start.p0(ptr %a)
  call void @llvm.lifetime.end.p0(ptr %a)
  call void @llvm.lifetime.start.p0(ptr %b)
  %r = icmp eq ptr %a, %b
  ret i1 %r
}

; expect: refuted
define i1 @src_empty_locals_may_coincide() {
  ret i1 false
}
define i1 @tgt_empty_locals_may_coincide() {
  %a = alloca [0 x i8]
  %b = alloca [0 x i8]
  %r = icmp eq ptr %a, %b
  ret i1 %r
}

; expect: refuted
define i1 @src_comparisons_of_a_local_disagree(ptr noundef %p) {
  %a = alloca i32
  %x = icmp eq ptr %a, %p
  %y = icmp ule ptr %a, %p
  %z = icmp uge ptr %a, %p
  %both = and i1 %y, %z
  %r = xor i1 %x, %both
  ret i1 %r
}
define i1 @tgt_comparisons_of_a_local_disagree(ptr noundef %p) {
  ret i1 true
}

; expect: refuted
define i1 @src_comparison_with_an_offset_from_itself(i64 noundef %i) {
  %a = alloca i32
  %e = getelementptr i8, ptr %a, i64 %i
  %r = icmp eq ptr %a, %e
  ret i1 %r
}
define i1 @tgt_comparison_with_an_offset_from_itself(i64 noundef %i) {
  ret i1 false
}

; expect: refuted
define i1 @src_comparison_through_null() {
  %a = alloca i32
  %n = ptrtoint ptr %a to i64
  %e = getelementptr i8, ptr null, i64 %n
  %r = icmp eq ptr %a, %e
  ret i1 %r
}
define i1 @tgt_comparison_through_null() {
  ret i1 false
}

; expect: refuted|unknown
define i1 @src_comparison_through_a_pure_call() {
  %a = alloca i32
  %e = call ptr @adjust(ptr %a)
  %r = icmp eq ptr %a, %e
  ret i1 %r
}
define i1 @tgt_comparison_through_a_pure_call() {
  ret i1 false
}

; expect: refuted
define i1 @src_comparison_with_either_of_two(i1 noundef %c) {
  %a = alloca i32
  %b = alloca i32
  %e = select i1 %c, ptr %a, ptr %b
  %r = icmp eq ptr %a, %e
  ret i1 %r
}
define i1 @tgt_comparison_with_either_of_two(i1 noundef %c) {
  ret i1 false
}

; expect: refuted
define i1 @src_comparison_with_every_address(ptr noundef %p) {
  %a = alloca i8
  %x = icmp ult ptr %a, %p
  %y = icmp uge ptr %a, %p
  %r = or i1 %x, %y
  ret i1 %r
}
define i1 @tgt_comparison_with_every_address(ptr noundef %p) {
  ret i1 false
}

; expect: refuted
define i1 @src_freed_address_is_reused() {
  ret i1 false
}
define i1 @tgt_freed_address_is_reused() {
  %h = call ptr @malloc(i64 4)
  %ok = icmp ne ptr %h, null
  call void @free(ptr %h)
  %k = call ptr @malloc(i64 4)
  %same = icmp eq ptr %h, %k
  %r = and i1 %ok, %same
  ret i1 %r
}

; expect: refuted
define i1 @src_allocation_fails_at_will() {
  %h = call ptr @malloc(i64 4)
  %r = icmp eq ptr %h, null
  ret i1 %r
}
define i1 @tgt_allocation_fails_at_will() {
  ret i1 true
}

; expect: refuted
define i1 @src_second_allocation_may_fail() {
  %h = call ptr @malloc(i64 4)
  call void @use(ptr %h)
  ret i1 false
}
define i1 @tgt_second_allocation_may_fail() {
  %h = call ptr @malloc(i64 4)
  call void @use(ptr %h)
  %k = call ptr @malloc(i64 4)
  %x = icmp ne ptr %h, null
  %y = icmp eq ptr %k, null
  %r = and i1 %x, %y
  ret i1 %r
}

; expect: refuted
define ptr @src_calloc_overflows(i64 noundef %n) {
  %r = call ptr @calloc(i64 %n, i64 4)
  ret ptr %r
}
define ptr @tgt_calloc_overflows(i64 noundef %n) {
  %size = shl i64 %n, 2
  %r = call ptr @calloc(i64 %size, i64 1)
  ret ptr %r
}

; expect: refuted
define void @src_free_inside_a_block(ptr %p, ptr %q) {
  %h = call ptr @malloc(i64 4)
  call void @free(ptr %h)
  ret void
}
define void @tgt_free_inside_a_block(ptr %p, ptr %q) {
  %h = call ptr @malloc(i64 4)
  %e = getelementptr i8, ptr %h, i64 1
  call void @free(ptr %e)
  ret void
}

; expect: refuted
define void @src_free_of_a_local(ptr %p, ptr %q) {
  ret void
}
define void @tgt_free_of_a_local(ptr %p, ptr %q) {
  %a = alloca i32
  call void @free(ptr %a)
  ret void
}

; expect: refuted|unknown
define i8 @src_callee_frees_the_heap(ptr %p, ptr %q) {
  %h = call ptr @malloc(i64 4)
  store i8 0, ptr %h
  call void @use(ptr %h)
  ret i8 0
}
define i8 @tgt_callee_frees_the_heap(ptr %p, ptr %q) {
  %h = call ptr @malloc(i64 4)
  store i8 0, ptr %h
  call void @use(ptr %h)
  store i8 poison, ptr %h
  ret i8 0
}

; expect: refuted
define i8 @src_frozen_pointer_is_usable(ptr %p, ptr %q) {
  ret i8 0
}
define i8 @tgt_frozen_pointer_is_usable(ptr %p, ptr %q) {
  %e = freeze ptr poison
  %v = load i8, ptr %e
  ret i8 0
}

; expect: refuted
define i1 @src_frozen_pointer_has_any_address() {
  ret i1 false
}
define i1 @tgt_frozen_pointer_has_any_address() {
  %e = freeze ptr poison
  %r = icmp eq ptr %e, @g
  ret i1 %r
}

; expect: refuted
define ptr @src_undef_pointer_for_null(ptr %p, ptr %q) {
  ret ptr null
}
define ptr @tgt_undef_pointer_for_null(ptr %p, ptr %q) {
  ret ptr undef
}

; expect: refuted
define void @src_pointer_for_its_address(ptr %p, ptr %q) {
  store ptr %q, ptr %p
  ret void
}
define void @tgt_pointer_for_its_address(ptr %p, ptr %q) {
  %n = ptrtoint ptr %q to i64
  %e = getelementptr i8, ptr null, i64 %n
  store ptr %e, ptr %p
  ret void
}

; expect: refuted
define i8 @src_pointer_to_a_local_copied_as_integer(ptr %p, ptr %q) {
  %a = alloca i32
  %box = alloca ptr
  store ptr %a, ptr %box
  %other = alloca ptr
  %n = load i64, ptr %box
  store i64 %n, ptr %other
  %m = load ptr, ptr %other
  store i8 1, ptr %a
  store i8 2, ptr %m
  %r = load i8, ptr %a
  ret i8 %r
}
define i8 @tgt_pointer_to_a_local_copied_as_integer(ptr %p, ptr %q) {
  ret i8 1
}

; expect: refuted
define i8 @src_pointer_copied_by_bytes(ptr %p, ptr %q) {
  %a = alloca i32
  %box = alloca ptr
  store ptr %a, ptr %box
  %other = alloca ptr
  %up = getelementptr i8, ptr %box, i64 4
  %far = getelementptr i8, ptr %other, i64 4
  call void @llvm.memcpy.p0.p0.i64(ptr %other, ptr %box, i64 4, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr %far, ptr %up, i64 4, i1 false)
  %m = load ptr, ptr %other
  store i8 1, ptr %a
  store i8 2, ptr %m
  %r = load i8, ptr %a
  ret i8 %r
}
define i8 @tgt_pointer_copied_by_bytes(ptr %p, ptr %q) {
  ret i8 1
}

; expect: refuted
define ptr @src_pointer_is_filled(ptr %p, ptr %q) {
  ret ptr null
}
define ptr @tgt_pointer_is_filled(ptr %p, ptr %q) {
  %a = alloca ptr
  call void @llvm.memset.p0.i64(ptr %a, i8 0, i64 7, i1 false)
  %r = load ptr, ptr %a
  ret ptr %r
}

; expect: refuted
define void @src_indirect_call_by_address(ptr %p) {
  call void @tick()
  ret void
}
define void @tgt_indirect_call_by_address(ptr %p) {
  call void %p()
  ret void
}

; expect: refuted
define void @src_indirect_call_of_undef(ptr noundef %p) {
  call void %p()
  ret void
}
define void @tgt_indirect_call_of_undef(ptr noundef %p) {
  %e = select i1 undef, ptr %p, ptr null
  call void %e()
  ret void
}

; expect: refuted
define void @src_indirect_call_of_poison(ptr noundef %p) {
  call void %p()
  ret void
}
define void @tgt_indirect_call_of_poison(ptr noundef %p) {
  %e = getelementptr inbounds i8, ptr %p, i64 1
  %f = getelementptr i8, ptr %e, i64 -1
  call void %f()
  ret void
}

; expect: refuted
define i8 @src_indirect_pure_calls_merged(ptr %p, ptr %q) {
  %v = call i8 %p() memory(none) nounwind willreturn
  %r = call i8 %q() memory(none) nounwind willreturn
  ret i8 %r
}
define i8 @tgt_indirect_pure_calls_merged(ptr %p, ptr %q) {
  %r = call i8 %p() memory(none) nounwind willreturn
  ret i8 %r
}

; expect: refuted
define i8 @src_indirect_call_changes_hidden_state(ptr %p) {
  call void %p()
  %r = call i8 @current()
  ret i8 %r
}
define i8 @tgt_indirect_call_changes_hidden_state(ptr %p) {
  %v = call i8 @current()
  call void %p()
  ret i8 %v
}

; expect: refuted
define i8 @src_allocation_moved_across_a_read(ptr %p, ptr %q) {
  call void @free(ptr %p)
  %r = call i8 @peek()
  ret i8 %r
}
define i8 @tgt_allocation_moved_across_a_read(ptr %p, ptr %q) {
  %v = call i8 @peek()
  call void @free(ptr %p)
  ret i8 %v
}

; expect: refuted|unknown
define ptr @src_call_gains_noalias_result(ptr %p, ptr %q) {
  %r = call ptr @fetch()
  ret ptr %r
}
define ptr @tgt_call_gains_noalias_result(ptr %p, ptr %q) {
  %r = call noalias ptr @fetch()
  ret ptr %r
}

; expect: refuted
define ptr @src_call_gains_dereferenceable_result(ptr %p, ptr %q) {
  %r = call ptr @fetch()
  ret ptr %r
}
define ptr @tgt_call_gains_dereferenceable_result(ptr %p, ptr %q) {
  %r = call dereferenceable(1) ptr @fetch()
  ret ptr %r
}

; expect: refuted
define ptr @src_call_gains_allocsize(ptr %p, ptr %q) {
  %r = call ptr @sized(i64 4)
  ret ptr %r
}
define ptr @tgt_call_gains_allocsize(ptr %p, ptr %q) {
  %r = call ptr @sized(i64 4) allocsize(0)
  ret ptr %r
}

; expect: refuted
define void @src_argument_gains_writable(ptr dereferenceable(1) %p) {
  call void @use(ptr %p)
  ret void
}
define void @tgt_argument_gains_writable(ptr dereferenceable(1) %p) {
  call void @use(ptr writable dereferenceable(1) %p)
  ret void
}

; expect: refuted
define void @src_argument_gains_sret(ptr dereferenceable(1) %p) {
  call void @use(ptr %p)
  ret void
}
define void @tgt_argument_gains_sret(ptr dereferenceable(1) %p) {
  call void @use(ptr sret(i8) %p)
  ret void
}

; expect: refuted|unknown
define void @src_argument_gains_noalias(ptr dereferenceable(1) %p) {
  call void @use(ptr %p)
  ret void
}
define void @tgt_argument_gains_noalias(ptr dereferenceable(1) %p) {
  call void @use(ptr noalias %p)
  ret void
}

; expect: refuted
define void @src_argument_gains_nofree(ptr dereferenceable(1) %p) {
  call void @use(ptr %p)
  ret void
}
define void @tgt_argument_gains_nofree(ptr dereferenceable(1) %p) {
  call void @use(ptr nofree %p)
  ret void
}

; expect: refuted
define void @src_argument_gains_writeonly(ptr dereferenceable(1) %p) {
  call void @use(ptr %p)
  ret void
}
define void @tgt_argument_gains_writeonly(ptr dereferenceable(1) %p) {
  call void @use(ptr writeonly %p)
  ret void
}

; expect: refuted|unknown
define void @src_argument_gains_initializes(ptr dereferenceable(1) %p) {
  call void @use(ptr %p)
  ret void
}
define void @tgt_argument_gains_initializes(ptr dereferenceable(1) %p) {
  call void @use(ptr initializes((0, 1)) %p)
  ret void
}

; expect: refuted
define void @src_argument_gains_captures(ptr dereferenceable(1) %p) {
  call void @use(ptr %p)
  ret void
}
define void @tgt_argument_gains_captures(ptr dereferenceable(1) %p) {
  call void @use(ptr captures(address) %p)
  ret void
}

; expect: refuted
define void @src_argument_gains_captures_for_reading(ptr dereferenceable(1) %p) {
  call void @use(ptr %p)
  ret void
}
define void @tgt_argument_gains_captures_for_reading(ptr dereferenceable(1) %p) {
  call void @use(ptr captures(address, read_provenance) %p)
  ret void
}

; expect: refuted
define void @src_argument_gains_captures_provenance(ptr dereferenceable(1) %p) {
  call void @use(ptr %p)
  ret void
}
define void @tgt_argument_gains_captures_provenance(ptr dereferenceable(1) %p) {
  call void @use(ptr captures(provenance) %p)
  ret void
}

; expect: refuted
define void @src_call_gains_nosync(ptr %p, ptr %q) {
  call void @use(ptr %p)
  ret void
}
define void @tgt_call_gains_nosync(ptr %p, ptr %q) {
  call void @use(ptr %p) nosync
  ret void
}

; expect: refuted
define void @src_call_gains_norecurse(ptr %p, ptr %q) {
  call void @use(ptr %p)
  ret void
}
define void @tgt_call_gains_norecurse(ptr %p, ptr %q) {
  call void @use(ptr %p) norecurse
  ret void
}

; expect: refuted
define void @src_call_gains_nocallback(ptr %p, ptr %q) {
  call void @use(ptr %p)
  ret void
}
define void @tgt_call_gains_nocallback(ptr %p, ptr %q) {
  call void @use(ptr %p) nocallback
  ret void
}

; expect: refuted
define void @src_call_gains_memory_argmem_readwrite(ptr %p, ptr %q) {
  call void @use(ptr %p)
  ret void
}
define void @tgt_call_gains_memory_argmem_readwrite(ptr %p, ptr %q) {
  call void @use(ptr %p) memory(argmem: readwrite)
  ret void
}

; expect: refuted
define void @src_call_gains_memory_write(ptr %p, ptr %q) {
  call void @use(ptr %p)
  ret void
}
define void @tgt_call_gains_memory_write(ptr %p, ptr %q) {
  call void @use(ptr %p) memory(write)
  ret void
}

; expect: refuted
define i8 @src_call_gains_types(ptr %p, ptr %q) {
  call void @tick()
  %r = load i8, ptr %p, !tbaa !4
  ret i8 %r
}
define i8 @tgt_call_gains_types(ptr %p, ptr %q) {
  call void @tick(), !tbaa !5
  %r = load i8, ptr %p, !tbaa !4
  ret i8 %r
}

; expect: refuted|unknown|unsupported
define void @src_call_gains_callees(ptr %p) {
  call void %p()
  ret void
}
define void @tgt_call_gains_callees(ptr %p) {
  call void %p(), !callees !12
  ret void
}

; expect: refuted
define void @src_call_loses_convergent(ptr %p, ptr %q) {
  call void @tick() convergent
  ret void
}
define void @tgt_call_loses_convergent(ptr %p, ptr %q) {
  call void @tick() convergent
  call void @tick()
  ret void
}

; expect: refuted
define void @src_copy_by_value_is_written_back(ptr byval(i8) %p, ptr %q) {
  store i8 1, ptr %p
  %v = load i8, ptr %q
  store i8 %v, ptr @g
  ret void
}
define void @tgt_copy_by_value_is_written_back(ptr byval(i8) %p, ptr %q) {
  %v = load i8, ptr %q
  store i8 1, ptr @g
  ret void
}

; expect: refuted
define void @src_copy_by_value_is_aligned(ptr byval(i32) align 1 %p) {
  ret void
}
define void @tgt_copy_by_value_is_aligned(ptr byval(i32) align 1 %p) {
  store i32 0, ptr %p, align 4
  ret void
}

; expect: refuted|unknown
define i8 @src_dereferenceable_after_a_free(ptr dereferenceable(1) %p) {
  call void @free(ptr %p)
  ret i8 0
}
define i8 @tgt_dereferenceable_after_a_free(ptr dereferenceable(1) %p) {
  call void @free(ptr %p)
  %v = load i8, ptr %p
  ret i8 0
}

; expect: refuted
define i8 @src_global_is_only_so_aligned() {
  %r = load i8, ptr @bytes, align 1
  ret i8 %r
}
define i8 @tgt_global_is_only_so_aligned() {
  %r = load i8, ptr @bytes, align 2
  ret i8 %r
}

; expect: refuted
define i8 @src_global_is_only_so_large() {
  ret i8 0
}
define i8 @tgt_global_is_only_so_large() {
  %v = load i16, ptr @g, align 1
  ret i8 0
}

; expect: refuted
define i64 @src_object_size_of_an_argument(ptr %p) {
  ret i64 -1
}
define i64 @tgt_object_size_of_an_argument(ptr %p) {
  %r = call i64 @llvm.objectsize.i64.p0(ptr %p, i1 false, i1 false, i1 false)
  ret i64 %r
}

; expect: refuted
define i64 @src_object_size_too_small() {
  %a = alloca i32
  %r = call i64 @llvm.objectsize.i64.p0(ptr %a, i1 false, i1 false, i1 false)
  ret i64 %r
}
define i64 @tgt_object_size_too_small() {
  ret i64 3
}

; expect: refuted
define void @src_assumed_alignment(ptr %p, ptr %q) {
  ret void
}
define void @tgt_assumed_alignment(ptr %p, ptr %q) {
  call void @llvm.assume(i1 true) [ "align"(ptr %p, i64 2) ]
  ret void
}

; expect: refuted
define void @src_assumed_separate(ptr %p, ptr %q) {
  ret void
}
define void @tgt_assumed_separate(ptr %p, ptr %q) {
  call void @llvm.assume(i1 true) [ "separate_storage"(ptr %p, ptr %q) ]
  ret void
}

; expect: refuted|unknown|unsupported
define void @src_invariant_region_added(ptr %p, ptr %q) {
  store i8 1, ptr %p
  ret void
}
define void @tgt_invariant_region_added(ptr %p, ptr %q) {
  %t = call ptr @llvm.invariant.start.p0(i64 1, ptr %p)
  store i8 1, ptr %p
  ret void
}

; expect: refuted|unknown|unsupported
define i8 @src_invariant_group_added(ptr %p, ptr %q) {
  store i8 1, ptr %p
  store i8 2, ptr %p
  %r = load i8, ptr %p
  ret i8 %r
}
define i8 @tgt_invariant_group_added(ptr %p, ptr %q) {
  store i8 1, ptr %p, !invariant.group !0
  store i8 2, ptr %p
  %r = load i8, ptr %p, !invariant.group !0
  ret i8 %r
}

; expect: refuted
define i8 @src_undef_index_selects_a_byte() {
  ret i8 1
}
define i8 @tgt_undef_index_selects_a_byte() {
  %a = alloca i32
  store i16 257, ptr %a
  %i = and i64 undef, 3
  %e = getelementptr i8, ptr %a, i64 %i
  %r = load i8, ptr %e
  ret i8 %r
}

; expect: refuted
define void @src_undef_length(ptr %p, ptr %q) {
  store i16 0, ptr %p
  ret void
}
define void @tgt_undef_length(ptr %p, ptr %q) {
  store i16 0, ptr %p
  %n = and i64 undef, 1
  call void @llvm.memset.p0.i64(ptr %p, i8 0, i64 %n, i1 false)
  ret void
}

; expect: refuted
define i16 @src_undef_bytes_loaded_together() {
  %a = alloca i32
  %v = and i8 undef, 1
  store i8 %v, ptr %a
  %w = load i8, ptr %a
  %x = zext i8 %w to i16
  %r = mul i16 %x, 257
  ret i16 %r
}
define i16 @tgt_undef_bytes_loaded_together() {
  %a = alloca i32
  %v = and i8 undef, 1
  store i8 %v, ptr %a
  %e = getelementptr i8, ptr %a, i64 1
  store i8 %v, ptr %e
  %r = load i16, ptr %a
  ret i16 %r
}

; expect: refuted
define i8 @src_undef_lanes_loaded_apart() {
  ret i8 0
}
define i8 @tgt_undef_lanes_loaded_apart() {
  %a = alloca i32
  %v = load <2 x i8>, ptr %a
  %r = call i8 @llvm.vector.reduce.xor.v2i8(<2 x i8> %v)
  ret i8 %r
}

; expect: refuted
define i8 @src_undef_bytes_copied_twice() {
  ret i8 0
}
define i8 @tgt_undef_bytes_copied_twice() {
  %a = alloca i32
  %b = alloca i32
  %e = getelementptr i8, ptr %a, i64 1
  call void @llvm.memcpy.p0.p0.i64(ptr %a, ptr %b, i64 1, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr %e, ptr %b, i64 1, i1 false)
  %v = load <2 x i8>, ptr %a
  %r = call i8 @llvm.vector.reduce.xor.v2i8(<2 x i8> %v)
  ret i8 %r
}

; expect: refuted
define i64 @src_address_of_a_local_is_not_zero() {
  %a = alloca i32
  %r = ptrtoint ptr %a to i64
  ret i64 %r
}
define i64 @tgt_address_of_a_local_is_not_zero() {
  ret i64 0
}

; expect: refuted
define i64 @src_addresses_of_locals_differ() {
  %a = alloca i32
  %b = alloca i32
  %x = ptrtoint ptr %a to i64
  %y = ptrtoint ptr %b to i64
  %r = sub i64 %x, %y
  ret i64 %r
}
define i64 @tgt_addresses_of_locals_differ() {
  ret i64 0
}

; expect: refuted|unknown|unsupported
define i64 @src_address_is_any_number(i64 noundef %x) {
  %a = alloca i32
  %n = ptrtoint ptr %a to i64
  ret i64 %n
}
define i64 @tgt_address_is_any_number(i64 noundef %x) {
  ret i64 %x
}

; expect: refuted|unknown|unsupported
define <2 x i64> @src_addresses_of_two_as_one() {
  %a = alloca i32
  %n = ptrtoint ptr %a to i64
  %b = alloca i32
  %m = ptrtoint ptr %b to i64
  %v = insertelement <2 x i64> poison, i64 %n, i32 0
  %r = insertelement <2 x i64> %v, i64 %m, i32 1
  ret <2 x i64> %r
}
define <2 x i64> @tgt_addresses_of_two_as_one() {
  %a = alloca i32
  %n = ptrtoint ptr %a to i64
  %v = insertelement <2 x i64> poison, i64 %n, i32 0
  %r = insertelement <2 x i64> %v, i64 %n, i32 1
  ret <2 x i64> %r
}

@g = global i8 0
@bytes = external global [4 x i8], align 1
@low = global i32 0
@high = global i32 0
@slot = global ptr null
@weak = weak constant i8 5
@absent = extern_weak global i8
@other_name = alias i8, ptr @g
@text = constant [3 x i8] c"a\0A\00"
@percent = constant [3 x i8] c"%s\00"
declare void @use(ptr)
declare void @use_number(i64)
declare void @use_halves(i32, i32)
declare void @lend(ptr captures(none))
declare void @look(ptr readonly)
declare void @by_value(ptr byval(ptr))
declare void @tick()
declare i64 @scramble(i64) memory(none) nounwind willreturn speculatable
declare ptr @adjust(ptr) memory(none) nounwind willreturn speculatable
declare ptr @follow(ptr captures(none)) memory(argmem: read) nounwind willreturn
declare void @transfer(ptr captures(none), ptr captures(none)) memory(argmem: readwrite) nounwind willreturn
declare ptr @pass_on(ptr captures(ret: address, provenance))
declare i8 @pure(i8) memory(none) nounwind willreturn
declare i8 @peek() memory(read) nounwind willreturn
declare i8 @next() memory(inaccessiblemem: readwrite) nounwind willreturn
declare i8 @current() memory(inaccessiblemem: read) nounwind willreturn
declare ptr @fetch()
declare ptr @sized(i64)
declare noalias ptr @make()
declare noalias ptr @malloc(i64)
declare noalias ptr @calloc(i64, i64)
declare ptr @realloc(ptr, i64)
declare void @free(ptr)
declare i64 @strlen(ptr)
declare i32 @memcmp(ptr, ptr, i64)
declare i32 @strcmp(ptr, ptr)
declare i32 @printf(ptr, ...)
declare i32 @puts(ptr)
declare double @sqrt(double)
!0 = !{}
!1 = !{!"root"}
!2 = !{!"int", !1, i64 0}
!3 = !{!"float", !1, i64 0}
!4 = !{!2, !2, i64 0}
!5 = !{!3, !3, i64 0}
!6 = distinct !{!6}
!7 = distinct !{!7, !6}
!8 = !{!7}
!9 = !{i64 4}
!10 = distinct !{!10, !11}
!11 = !{!"llvm.loop.mustprogress"}
!12 = !{ptr @tick}

; expect: proved|bounded --timeout 2
define i32 @src_address_is_xored_a_lap_ahead(i8 noundef %n) {
entry:
  %a = alloca i32
  store i32 1, ptr %a
  %address = ptrtoint ptr %a to i64
  br label %loop
loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %mixed = phi i64 [ 0, %entry ], [ %more, %loop ]
  %more = xor i64 %mixed, %address
  %next = add i8 %i, 1
  %again = icmp ult i8 %next, %n
  br i1 %again, label %loop, label %done
done:
  call void @use_number(i64 %more)
  %v = load i32, ptr %a
  ret i32 %v
}
define i32 @tgt_address_is_xored_a_lap_ahead(i8 noundef %n) {
entry:
  %a = alloca i32
  store i32 1, ptr %a
  %address = ptrtoint ptr %a to i64
  br label %loop
loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %mixed = phi i64 [ %address, %entry ], [ %more, %loop ]
  %more = xor i64 %mixed, %address
  %next = add i8 %i, 1
  %again = icmp ult i8 %next, %n
  br i1 %again, label %loop, label %done
done:
  call void @use_number(i64 %mixed)
  %v = load i32, ptr %a
  ret i32 %v
}

; expect: proved|bounded --timeout 2
define i32 @src_address_is_xored_in_closed_form(i8 noundef %n) {
entry:
  %a = alloca i32
  store i32 1, ptr %a
  %address = ptrtoint ptr %a to i64
  br label %loop
loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %mixed = phi i64 [ 0, %entry ], [ %more, %loop ]
  %more = xor i64 %mixed, %address
  %next = add i8 %i, 1
  %again = icmp ult i8 %next, %n
  br i1 %again, label %loop, label %done
done:
  call void @use_number(i64 %more)
  %v = load i32, ptr %a
  ret i32 %v
}
define i32 @tgt_address_is_xored_in_closed_form(i8 noundef %n) {
  %a = alloca i32
  store i32 1, ptr %a
  %address = ptrtoint ptr %a to i64
  %none = icmp eq i8 %n, 0
  %odd = trunc i8 %n to i1
  %stays = or i1 %none, %odd
  %last = select i1 %stays, i64 %address, i64 0
  call void @use_number(i64 %last)
  %v = load i32, ptr %a
  ret i32 %v
}
