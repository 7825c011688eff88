; What a function promises about its own parameters and its use of memory.

; expect: proved
define void @src_byval_is_private(ptr byval(i32) %p) {
  store i32 1, ptr %p, align 1
  ret void
}
define void @tgt_byval_is_private(ptr byval(i32) %p) {
  ret void
}

; expect: proved
define void @src_byval_is_private_reversed(ptr byval(i32) %p) {
  ret void
}
define void @tgt_byval_is_private_reversed(ptr byval(i32) %p) {
  store i32 1, ptr %p, align 1
  ret void
}

; expect: refuted
define void @src_byval_dropped(ptr byval(i32) %p) {
  ret void
}
define void @tgt_byval_dropped(ptr %p) {
  ret void
}

; expect: proved
define void @src_sret_is_writable(ptr sret(i32) %p) {
  ret void
}
define void @tgt_sret_is_writable(ptr sret(i32) %p) {
  %v = load i8, ptr %p
  store i8 %v, ptr %p
  ret void
}

; expect: proved
; expect: proved --undef all
define void @src_writable_used(ptr noalias writable dereferenceable(1) %p) {
  ret void
}
define void @tgt_writable_used(ptr noalias writable dereferenceable(1) %p) {
  %v = load i8, ptr %p
  store i8 %v, ptr %p
  ret void
}

; expect: proved
define void @src_writable(ptr writable dereferenceable(1) %p) {
  ret void
}
define void @tgt_writable(ptr dereferenceable(1) %p) {
  ret void
}

; expect: refuted
define void @src_writable_reversed(ptr dereferenceable(1) %p) {
  ret void
}
define void @tgt_writable_reversed(ptr writable dereferenceable(1) %p) {
  ret void
}

; expect: proved
define i8 @src_readonly_inferred(ptr %p) {
  %r = load i8, ptr %p
  ret i8 %r
}
define i8 @tgt_readonly_inferred(ptr readonly captures(none) %p) memory(argmem: read) nofree nosync nounwind willreturn {
  %r = load i8, ptr %p
  ret i8 %r
}

; expect: proved
define i8 @src_readonly_inferred_reversed(ptr readonly captures(none) %p) memory(argmem: read) nofree nosync nounwind willreturn {
  %r = load i8, ptr %p
  ret i8 %r
}
define i8 @tgt_readonly_inferred_reversed(ptr %p) {
  %r = load i8, ptr %p
  ret i8 %r
}

; expect: proved
define void @src_writeonly_inferred(ptr %p) {
  store i32 1, ptr %p
  ret void
}
define void @tgt_writeonly_inferred(ptr writeonly captures(none) initializes((0, 4)) %p) memory(argmem: write) {
  store i32 1, ptr %p
  ret void
}

; expect: proved
define void @src_writeonly_inferred_from_a_callee(ptr %p) {
  call void @fill(ptr %p)
  ret void
}
define void @tgt_writeonly_inferred_from_a_callee(ptr writeonly captures(none) %p) memory(argmem: write) {
  call void @fill(ptr %p)
  ret void
}

; expect: refuted|unknown
define void @src_writeonly_yet_a_callee_reads(ptr %p) {
  call void @lend(ptr %p)
  ret void
}
define void @tgt_writeonly_yet_a_callee_reads(ptr writeonly %p) {
  call void @lend(ptr %p)
  ret void
}

; expect: refuted|unknown
define i32 @src_write_only_function_yet_a_callee_reads() {
  %r = call i32 @peek()
  ret i32 %r
}
define i32 @tgt_write_only_function_yet_a_callee_reads() memory(write) {
  %r = call i32 @peek()
  ret i32 %r
}

; expect: refuted|unknown
define void @src_write_only_arguments_yet_a_callee_reads(ptr %p) {
  call void @lend(ptr %p)
  ret void
}
define void @tgt_write_only_arguments_yet_a_callee_reads(ptr %p) memory(readwrite, argmem: write) {
  call void @lend(ptr %p)
  ret void
}

; expect: refuted|unknown
define void @src_writeonly_yet_a_long_copy_reads(ptr %p, ptr %q, i64 %n) {
  store i8 0, ptr %p
  call void @llvm.memmove.p0.p0.i64(ptr %q, ptr %p, i64 %n, i1 false)
  ret void
}
define void @tgt_writeonly_yet_a_long_copy_reads(ptr writeonly %p, ptr %q, i64 %n) {
  store i8 0, ptr %p
  call void @llvm.memmove.p0.p0.i64(ptr %q, ptr %p, i64 %n, i1 false)
  ret void
}

; expect: refuted|unknown
define i8 @src_written_lane_is_no_poison(ptr writeonly %p) {
  store i8 1, ptr %p
  %v = load <2 x i8>, ptr %p, align 1
  %r = extractelement <2 x i8> %v, i32 0
  ret i8 %r
}
define i8 @tgt_written_lane_is_no_poison(ptr writeonly %p) {
  store i8 1, ptr %p
  ret i8 2
}

; expect: proved
define <2 x i8> @src_written_lanes_are_read_back(ptr initializes((0, 2)) %p) {
  call void @tick()
  store i16 513, ptr %p
  %v = load <2 x i8>, ptr %p, align 1
  ret <2 x i8> %v
}
define <2 x i8> @tgt_written_lanes_are_read_back(ptr initializes((0, 2)) %p) {
  call void @tick()
  store i16 513, ptr %p
  ret <2 x i8> <i8 1, i8 2>
}

; expect: refuted
define void @src_initializes_too_much(ptr initializes((0, 4)) %p) {
  store i32 1, ptr %p
  ret void
}
define void @tgt_initializes_too_much(ptr initializes((0, 5)) %p) {
  store i32 1, ptr %p
  ret void
}

; expect: proved
define void @src_initializes_inferred_before_a_call(ptr %p) {
  store i32 1, ptr %p
  call void @use(ptr %p)
  ret void
}
define void @tgt_initializes_inferred_before_a_call(ptr initializes((0, 4)) %p) {
  store i32 1, ptr %p
  call void @use(ptr %p)
  ret void
}

; expect: proved
define void @src_initializes_inferred_from_a_callee(ptr %p) {
  call void @set_up(ptr %p)
  ret void
}
define void @tgt_initializes_inferred_from_a_callee(ptr initializes((0, 4)) %p) {
  call void @set_up(ptr %p)
  ret void
}

; expect: refuted|unknown
define void @src_initializes_yet_a_callee_reads_first(ptr %p) {
  call void @lend(ptr %p)
  store i32 1, ptr %p
  ret void
}
define void @tgt_initializes_yet_a_callee_reads_first(ptr initializes((0, 4)) %p) {
  call void @lend(ptr %p)
  store i32 1, ptr %p
  ret void
}

; expect: refuted|unknown
define void @src_initializes_yet_a_callee_need_not_write(ptr %p) {
  call void @fill(ptr %p)
  ret void
}
define void @tgt_initializes_yet_a_callee_need_not_write(ptr initializes((0, 4)) %p) {
  call void @fill(ptr %p)
  ret void
}

; expect: proved
define void @src_dead_on_return_used(ptr dead_on_return %p) {
  store i8 1, ptr %p
  ret void
}
define void @tgt_dead_on_return_used(ptr dead_on_return %p) {
  ret void
}

; expect: refuted|unknown
define void @src_dead_on_return_added(ptr %p) {
  ret void
}
define void @tgt_dead_on_return_added(ptr dead_on_return %p) {
  ret void
}

; expect: proved
define void @src_dead_on_unwind_used(ptr noalias dead_on_unwind %p) {
  store i8 1, ptr %p
  call void @tick()
  store i8 2, ptr %p
  ret void
}
define void @tgt_dead_on_unwind_used(ptr noalias dead_on_unwind %p) {
  call void @tick()
  store i8 2, ptr %p
  ret void
}

; expect: refuted|unknown
define void @src_dead_on_unwind_added(ptr %p) {
  store i8 1, ptr %p
  call void @tick()
  ret void
}
define void @tgt_dead_on_unwind_added(ptr dead_on_unwind %p) {
  store i8 1, ptr %p
  call void @tick()
  ret void
}

; expect: refuted|unknown|unsupported
define void @src_readonly_after_an_escape(ptr %p) {
  store ptr %p, ptr @slot
  call void @tick()
  ret void
}
define void @tgt_readonly_after_an_escape(ptr readonly %p) {
  store ptr %p, ptr @slot
  call void @tick()
  ret void
}

; expect: refuted|unknown|unsupported
define void @src_nofree_after_an_escape(ptr %p) {
  store ptr %p, ptr @slot
  call void @tick()
  ret void
}
define void @tgt_nofree_after_an_escape(ptr nofree %p) {
  store ptr %p, ptr @slot
  call void @tick()
  ret void
}

; expect: refuted|unknown|unsupported
define void @src_captures_none_yet_lent_in_a_local(ptr %p) {
  %box = alloca ptr
  store ptr %p, ptr %box
  call void @lend(ptr %box)
  ret void
}
define void @tgt_captures_none_yet_lent_in_a_local(ptr captures(none) %p) {
  %box = alloca ptr
  store ptr %p, ptr %box
  call void @lend(ptr %box)
  ret void
}

; expect: refuted|unknown|unsupported
define i64 @src_captures_none_yet_hashed(ptr %p) {
  %r = call i64 @hash(ptr %p)
  ret i64 %r
}
define i64 @tgt_captures_none_yet_hashed(ptr captures(none) %p) {
  %r = call i64 @hash(ptr %p)
  ret i64 %r
}

; expect: refuted|unknown|unsupported
define ptr @src_captures_none_yet_handed_back(ptr %p) {
  %r = call ptr @adjust(ptr %p)
  ret ptr %r
}
define ptr @tgt_captures_none_yet_handed_back(ptr captures(address) %p) {
  %r = call ptr @adjust(ptr %p)
  ret ptr %r
}

; expect: refuted|unknown|unsupported
define void @src_readonly_yet_handed_back(ptr %p) {
  %r = call ptr @adjust(ptr %p)
  store i8 0, ptr %r
  ret void
}
define void @tgt_readonly_yet_handed_back(ptr readonly %p) {
  %r = call ptr @adjust(ptr %p)
  store i8 0, ptr %r
  ret void
}

; expect: proved
define ptr @src_captures_by_return_inferred(ptr %p) {
  %r = getelementptr i8, ptr %p, i64 1
  ret ptr %r
}
define ptr @tgt_captures_by_return_inferred(ptr captures(ret: address, provenance) %p) {
  %r = getelementptr i8, ptr %p, i64 1
  ret ptr %r
}

; expect: proved
define void @src_hidden_state_inferred() {
  %v = call i8 @advance()
  ret void
}
define void @tgt_hidden_state_inferred() memory(inaccessiblemem: readwrite) {
  %v = call i8 @advance()
  ret void
}

; expect: refuted
define void @src_hidden_state_denied() {
  %v = call i8 @advance()
  ret void
}
define void @tgt_hidden_state_denied() memory(readwrite, inaccessiblemem: none) {
  %v = call i8 @advance()
  ret void
}

; expect: refuted|unknown
define ptr @src_allocator_state_denied() {
  %r = call ptr @malloc(i64 4)
  ret ptr %r
}
define ptr @tgt_allocator_state_denied() memory(none) {
  %r = call ptr @malloc(i64 4)
  ret ptr %r
}

; expect: unsupported
define i8 @src_null_validity_lost() null_pointer_is_valid {
  %r = load i8, ptr null
  ret i8 %r
}
define i8 @tgt_null_validity_lost() {
  %r = load i8, ptr null
  ret i8 %r
}

; expect: refuted|unknown
define void @src_nosync_yet_volatile() {
  %a = alloca i32
  store volatile i32 0, ptr %a
  ret void
}
define void @tgt_nosync_yet_volatile() nosync {
  %a = alloca i32
  store volatile i32 0, ptr %a
  ret void
}

; expect: proved
define void @src_norecurse_inferred() {
  call void @tick() nocallback
  ret void
}
define void @tgt_norecurse_inferred() norecurse {
  call void @tick() nocallback
  ret void
}

; expect: refuted
define void @src_nocallback_from_norecurse() {
  call void @tick() norecurse
  ret void
}
define void @tgt_nocallback_from_norecurse() nocallback {
  call void @tick() norecurse
  ret void
}

; expect: refuted|unknown
define void @src_writeonly_yet_passed_by_value(ptr %p) {
  call void @by_value(ptr byval(i32) %p)
  ret void
}
define void @tgt_writeonly_yet_passed_by_value(ptr writeonly %p) {
  call void @by_value(ptr byval(i32) %p)
  ret void
}

; expect: refuted|unknown
define void @src_allocator_state_denied_by_a_free(ptr %p) {
  call void @free(ptr %p)
  ret void
}
define void @tgt_allocator_state_denied_by_a_free(ptr %p) memory(argmem: readwrite) {
  call void @free(ptr %p)
  ret void
}

; expect: refuted|unknown|unsupported
define void @src_captures_none_yet_copied_out(ptr %p, ptr %q) {
  store ptr %p, ptr %q
  call void @llvm.memcpy.p0.p0.i64(ptr @slot, ptr %q, i64 8, i1 false)
  store ptr null, ptr %q
  ret void
}
define void @tgt_captures_none_yet_copied_out(ptr captures(none) %p, ptr %q) {
  store ptr %p, ptr %q
  call void @llvm.memcpy.p0.p0.i64(ptr @slot, ptr %q, i64 8, i1 false)
  store ptr null, ptr %q
  ret void
}

; expect: refuted|unknown|unsupported
define i32 @src_captures_none_yet_loaded_as_a_number(ptr %p) {
  %b = alloca ptr
  store ptr %p, ptr %b
  %r = load i32, ptr %b
  ret i32 %r
}
define i32 @tgt_captures_none_yet_loaded_as_a_number(ptr captures(none) %p) {
  %b = alloca ptr
  store ptr %p, ptr %b
  %r = load i32, ptr %b
  ret i32 %r
}

; expect: proved
define i1 @src_nullness_tested(ptr %p) {
  %r = icmp eq ptr %p, null
  ret i1 %r
}
define i1 @tgt_nullness_tested(ptr captures(address_is_null) %p) {
  %r = icmp eq ptr %p, null
  ret i1 %r
}

; expect: refuted|unknown|unsupported
define i1 @src_nullness_yet_compared_with_a_global(ptr %p) {
  %r = icmp eq ptr %p, @g
  ret i1 %r
}
define i1 @tgt_nullness_yet_compared_with_a_global(ptr captures(address_is_null) %p) {
  %r = icmp eq ptr %p, @g
  ret i1 %r
}

; expect: refuted|unknown|unsupported
define void @src_readonly_yet_passed_as_a_number(ptr %p) {
  %n = ptrtoint ptr %p to i64
  call void @use_number(i64 %n)
  ret void
}
define void @tgt_readonly_yet_passed_as_a_number(ptr readonly %p) {
  %n = ptrtoint ptr %p to i64
  call void @use_number(i64 %n)
  ret void
}

@g = global i32 0
@slot = global ptr null
declare void @use(ptr)
declare void @use_number(i64)
declare void @lend(ptr captures(none))
declare void @fill(ptr writeonly captures(none)) memory(argmem: write) nounwind willreturn
declare void @set_up(ptr captures(none) initializes((0, 4))) memory(argmem: readwrite) nounwind willreturn
declare void @tick()
declare void @by_value(ptr byval(i32))
declare i64 @hash(ptr) memory(none) nounwind willreturn
declare ptr @adjust(ptr) memory(none) nounwind willreturn
declare i32 @peek() memory(read) nounwind willreturn
declare i8 @advance() memory(inaccessiblemem: readwrite) nounwind willreturn
declare noalias ptr @malloc(i64)
declare void @free(ptr)
