; Attributes on calls of unknown functions: dropped, added and used.

; expect: proved
define void @src_address_beyond_its_nullness(ptr dereferenceable(1) %p) {
  call void @use(ptr captures(address_is_null, provenance) %p)
  ret void
}
define void @tgt_address_beyond_its_nullness(ptr dereferenceable(1) %p) {
  call void @use(ptr %p)
  ret void
}

; expect: refuted
define void @src_address_beyond_its_nullness_reversed(ptr dereferenceable(1) %p) {
  call void @use(ptr %p)
  ret void
}
define void @tgt_address_beyond_its_nullness_reversed(ptr dereferenceable(1) %p) {
  call void @use(ptr captures(address_is_null, provenance) %p)
  ret void
}

; expect: proved
define ptr @src_returned_address(ptr %p) {
  %r = call ptr @adjust(ptr captures(ret: provenance) %p)
  ret ptr %r
}
define ptr @tgt_returned_address(ptr %p) {
  %r = call ptr @adjust(ptr captures(ret: address, provenance) %p)
  ret ptr %r
}

; expect: refuted
define ptr @src_returned_address_reversed(ptr %p) {
  %r = call ptr @adjust(ptr captures(ret: address, provenance) %p)
  ret ptr %r
}
define ptr @tgt_returned_address_reversed(ptr %p) {
  %r = call ptr @adjust(ptr captures(ret: provenance) %p)
  ret ptr %r
}

; expect: proved
define void @src_no_errno() {
  call void @tick() memory(readwrite, errnomem: none)
  ret void
}
define void @tgt_no_errno() {
  call void @tick()
  ret void
}

; expect: refuted
define void @src_no_errno_reversed() {
  call void @tick()
  ret void
}
define void @tgt_no_errno_reversed() {
  call void @tick() memory(readwrite, errnomem: none)
  ret void
}

; expect: proved
define void @src_hidden_state_only_read() {
  call void @tick() memory(readwrite, inaccessiblemem: read)
  ret void
}
define void @tgt_hidden_state_only_read() {
  call void @tick()
  ret void
}

; expect: refuted
define void @src_hidden_state_only_read_reversed() {
  call void @tick()
  ret void
}
define void @tgt_hidden_state_only_read_reversed() {
  call void @tick() memory(readwrite, inaccessiblemem: read)
  ret void
}

; expect: proved
define void @src_writeonly_argument(ptr dereferenceable(1) %p) {
  call void @use(ptr writeonly %p)
  ret void
}
define void @tgt_writeonly_argument(ptr dereferenceable(1) %p) {
  call void @use(ptr %p)
  ret void
}

; expect: refuted
define void @src_writeonly_argument_reversed(ptr dereferenceable(1) %p) {
  call void @use(ptr %p)
  ret void
}
define void @tgt_writeonly_argument_reversed(ptr dereferenceable(1) %p) {
  call void @use(ptr writeonly %p)
  ret void
}

; expect: proved
define void @src_writeonly_argument_used() {
  %a = alloca i32
  store i32 1, ptr %a
  call void @fill(ptr %a)
  ret void
}
define void @tgt_writeonly_argument_used() {
  %a = alloca i32
  call void @fill(ptr %a)
  ret void
}

; expect: proved
define i32 @src_initializes_used() {
  %a = alloca i32
  store i32 1, ptr %a
  call void @set_up(ptr %a)
  %r = load i32, ptr %a
  ret i32 %r
}
define i32 @tgt_initializes_used() {
  %a = alloca i32
  call void @set_up(ptr %a)
  %r = load i32, ptr %a
  ret i32 %r
}

; expect: refuted|unknown
define void @src_initializes_exceeded() {
  %a = alloca i64
  store i64 1, ptr %a
  call void @set_up(ptr %a)
  call void @use(ptr %a)
  ret void
}
define void @tgt_initializes_exceeded() {
  %a = alloca i64
  call void @set_up(ptr %a)
  call void @use(ptr %a)
  ret void
}

; expect: refuted
define i32 @src_sret_result_is_written() {
  %a = alloca i32
  store i32 1, ptr %a
  call void @build(ptr sret(i32) %a)
  %r = load i32, ptr %a
  ret i32 %r
}
define i32 @tgt_sret_result_is_written() {
  %a = alloca i32
  store i32 1, ptr %a
  call void @build(ptr sret(i32) %a)
  ret i32 1
}

; expect: proved
define i32 @src_byval_leaves_the_original() {
  %a = alloca i32
  store i32 1, ptr %a
  call void @by_value(ptr byval(i32) %a)
  %r = load i32, ptr %a
  ret i32 %r
}
define i32 @tgt_byval_leaves_the_original() {
  %a = alloca i32
  store i32 1, ptr %a
  call void @by_value(ptr byval(i32) %a)
  ret i32 1
}

; expect: refuted|unknown
define i32 @src_byval_of_a_pure_call_changed() {
  %a = alloca i32
  store i32 1, ptr %a
  %r = call i32 @digest(ptr byval(i32) %a)
  ret i32 %r
}
define i32 @tgt_byval_of_a_pure_call_changed() {
  %a = alloca i32
  store i32 2, ptr %a
  %r = call i32 @digest(ptr byval(i32) %a)
  ret i32 %r
}

; expect: proved
define i32 @src_byval_of_a_pure_call_forwarded(ptr align 4 %p) {
  %a = alloca i32
  call void @llvm.memcpy.p0.p0.i64(ptr %a, ptr %p, i64 4, i1 false)
  %r = call i32 @digest(ptr byval(i32) %a)
  ret i32 %r
}
define i32 @tgt_byval_of_a_pure_call_forwarded(ptr align 4 %p) {
  %r = call i32 @digest(ptr byval(i32) %p)
  ret i32 %r
}

; expect: refuted|unknown
define i32 @src_byval_pure_calls_merged_past_a_store(ptr %p) {
  %v = call i32 @digest(ptr byval(i32) %p)
  store i32 1, ptr %p
  %r = call i32 @digest(ptr byval(i32) %p)
  ret i32 %r
}
define i32 @tgt_byval_pure_calls_merged_past_a_store(ptr %p) {
  %v = call i32 @digest(ptr byval(i32) %p)
  store i32 1, ptr %p
  ret i32 %v
}

; expect: refuted
define i32 @src_pure_call_passes_otherwise(i32 %x) {
  %r = call i32 @pure(i32 %x)
  ret i32 %r
}
define i32 @tgt_pure_call_passes_otherwise(i32 %x) {
  %r = call i32 @pure(i32 inreg %x)
  ret i32 %r
}

; expect: refuted
define void @src_pure_call_added(i32 %x) {
  ret void
}
define void @tgt_pure_call_added(i32 %x) {
  %r = call i32 @pure(i32 %x)
  ret void
}

; expect: proved
define void @src_pure_call_added_reversed(i32 %x) {
  %r = call i32 @pure(i32 %x)
  ret void
}
define void @tgt_pure_call_added_reversed(i32 %x) {
  ret void
}

; expect: proved
define void @src_speculatable_call_added(i32 %x) {
  ret void
}
define void @tgt_speculatable_call_added(i32 %x) {
  %r = call i32 @harmless(i32 %x)
  ret void
}

; expect: proved
define void @src_speculatable_call_added_reversed(i32 %x) {
  %r = call i32 @harmless(i32 %x)
  ret void
}
define void @tgt_speculatable_call_added_reversed(i32 %x) {
  ret void
}

; expect: proved
define ptr @src_allocsize_used() {
  %r = call noundef nonnull ptr @sized(i64 4)
  ret ptr %r
}
define ptr @tgt_allocsize_used() {
  %r = call noundef nonnull ptr @sized(i64 4)
  %v = load i32, ptr %r, align 1
  ret ptr %r
}

; expect: refuted
define ptr @src_allocsize_exceeded() {
  %r = call noundef nonnull ptr @sized(i64 3)
  ret ptr %r
}
define ptr @tgt_allocsize_exceeded() {
  %r = call noundef nonnull ptr @sized(i64 3)
  %v = load i32, ptr %r, align 1
  ret ptr %r
}

; expect: proved
define i32 @src_noreturn_used() {
  call void @stop()
  ret i32 1
}
define i32 @tgt_noreturn_used() {
  call void @stop()
  unreachable
}

; expect: proved
define i32 @src_noreturn_used_reversed() {
  call void @stop()
  unreachable
}
define i32 @tgt_noreturn_used_reversed() {
  call void @stop()
  ret i32 1
}

; expect: proved
define void @src_tail_added(ptr %p) {
  %a = alloca i32
  store i32 0, ptr %a
  call void @use(ptr %p)
  ret void
}
define void @tgt_tail_added(ptr %p) {
  %a = alloca i32
  store i32 0, ptr %a
  tail call void @use(ptr %p)
  ret void
}

; expect: proved
define void @src_tail_added_reversed(ptr %p) {
  %a = alloca i32
  store i32 0, ptr %a
  tail call void @use(ptr %p)
  ret void
}
define void @tgt_tail_added_reversed(ptr %p) {
  %a = alloca i32
  store i32 0, ptr %a
  call void @use(ptr %p)
  ret void
}

; expect: refuted
define void @src_tail_added_after_an_escape() {
  %a = alloca i32
  call void @use(ptr %a)
  call void @tick()
  ret void
}
define void @tgt_tail_added_after_an_escape() {
  %a = alloca i32
  call void @use(ptr %a)
  tail call void @tick()
  ret void
}

; expect: proved
define void @src_tail_added_after_an_escape_reversed() {
  %a = alloca i32
  call void @use(ptr %a)
  tail call void @tick()
  ret void
}
define void @tgt_tail_added_after_an_escape_reversed() {
  %a = alloca i32
  call void @use(ptr %a)
  call void @tick()
  ret void
}

; expect: refuted|unknown
define void @src_musttail_sees_a_local(ptr %p) {
  %a = alloca i32
  call void @use(ptr %a)
  ret void
}
define void @tgt_musttail_sees_a_local(ptr %p) {
  %a = alloca i32
  musttail call void @use(ptr %a)
  ret void
}

; expect: proved
; expect: refuted --undef all
define i32 @src_result_doubled() {
  %v = call i32 @next()
  %r = mul i32 %v, 2
  ret i32 %r
}
define i32 @tgt_result_doubled() {
  %v = call i32 @next()
  %r = add i32 %v, %v
  ret i32 %r
}

; expect: proved
; expect: proved --undef all
define i32 @src_noundef_result() {
  %r = call noundef i32 @next()
  ret i32 %r
}
define i32 @tgt_noundef_result() {
  %r = call i32 @next()
  ret i32 %r
}

; expect: refuted
define i32 @src_noundef_result_reversed() {
  %r = call i32 @next()
  ret i32 %r
}
define i32 @tgt_noundef_result_reversed() {
  %r = call noundef i32 @next()
  ret i32 %r
}

; expect: proved
; expect: proved --undef all
define ptr @src_nonnull_result() {
  %r = call nonnull ptr @fetch()
  ret ptr %r
}
define ptr @tgt_nonnull_result() {
  %r = call ptr @fetch()
  ret ptr %r
}

; expect: refuted
define ptr @src_nonnull_result_reversed() {
  %r = call ptr @fetch()
  ret ptr %r
}
define ptr @tgt_nonnull_result_reversed() {
  %r = call nonnull ptr @fetch()
  ret ptr %r
}

; expect: refuted
define void @src_trap_gains_willreturn() {
  call void @llvm.trap()
  unreachable
}
define void @tgt_trap_gains_willreturn() {
  call void @llvm.trap() willreturn
  unreachable
}

; expect: unsupported
define i32 @src_returned_on_an_intrinsic(i32 %x) {
  ret i32 %x
}
define i32 @tgt_returned_on_an_intrinsic(i32 %x) {
  %r = call i32 @llvm.ctpop.i32(i32 returned %x)
  ret i32 %r
}

; expect: refuted|unknown
define void @src_byval_less_aligned(ptr %p) {
  call void @by_value(ptr byval(i32) align 4 %p)
  ret void
}
define void @tgt_byval_less_aligned(ptr %p) {
  call void @by_value(ptr byval(i32) align 1 %p)
  ret void
}

; expect: refuted
define void @src_byval_of_a_dead_local() {
  %a = alloca i32
  call void @llvm.lifetime.start.p0(ptr %a)
  store i32 1, ptr %a
  call void @by_value(ptr byval(i32) %a)
  ret void
}
define void @tgt_byval_of_a_dead_local() {
  %a = alloca i32
  call void @llvm.lifetime.start.p0(ptr %a)
  store i32 1, ptr %a
  call void @llvm.lifetime.end.p0(ptr %a)
  call void @by_value(ptr byval(i32) %a)
  ret void
}

; expect: refuted|unknown
define i32 @src_byval_of_a_dead_local_to_a_pure_call() {
  %a = alloca i32
  call void @llvm.lifetime.start.p0(ptr %a)
  store i32 1, ptr %a
  %r = call i32 @digest(ptr byval(i32) %a)
  ret i32 %r
}
define i32 @tgt_byval_of_a_dead_local_to_a_pure_call() {
  %a = alloca i32
  call void @llvm.lifetime.start.p0(ptr %a)
  store i32 1, ptr %a
  call void @llvm.lifetime.end.p0(ptr %a)
  %r = call i32 @digest(ptr byval(i32) %a)
  ret i32 %r
}

; expect: refuted|unknown
define void @src_musttail(ptr %p) {
  musttail call void @use(ptr %p)
  ret void
}
define void @tgt_musttail(ptr %p) {
  call void @use(ptr %p)
  ret void
}

; expect: refuted|unknown
define void @src_musttail_reversed(ptr %p) {
  call void @use(ptr %p)
  ret void
}
define void @tgt_musttail_reversed(ptr %p) {
  musttail call void @use(ptr %p)
  ret void
}

; expect: proved
define void @src_musttail_kept(ptr %p) {
  %a = alloca i32
  store i32 1, ptr %a
  musttail call void @use(ptr %p)
  ret void
}
define void @tgt_musttail_kept(ptr %p) {
  musttail call void @use(ptr %p)
  ret void
}

; expect: refuted|unknown
define void @src_notail_becomes_tail(ptr %p) {
  notail call void @use(ptr %p)
  ret void
}
define void @tgt_notail_becomes_tail(ptr %p) {
  tail call void @use(ptr %p)
  ret void
}

; expect: unsupported
define i32 @src_invariant_call() {
  %r = call i32 @peek()
  ret i32 %r
}
define i32 @tgt_invariant_call() {
  %r = call i32 @peek(), !invariant.load !0
  ret i32 %r
}

declare void @use(ptr)
declare void @fill(ptr writeonly captures(none)) memory(argmem: write) nounwind willreturn
declare void @set_up(ptr captures(none) initializes((0, 4))) memory(argmem: readwrite) nounwind willreturn
declare void @tick()
declare i32 @next()
declare ptr @fetch()
declare ptr @sized(i64) allocsize(0)
declare void @by_value(ptr byval(i32))
declare i32 @digest(ptr byval(i32)) memory(argmem: read) nounwind willreturn
declare void @build(ptr sret(i32))
declare i32 @pure(i32) memory(none) nounwind willreturn
declare i32 @harmless(i32) memory(none) nounwind willreturn speculatable
declare ptr @adjust(ptr) memory(none) nounwind willreturn
declare i32 @peek() memory(read) nounwind willreturn
declare void @stop() noreturn
!0 = !{}

declare void @may_spin() memory(none) nounwind

; expect: refuted|unknown
define void @src_gains_mustprogress() {
  call void @may_spin()
  ret void
}
define void @tgt_gains_mustprogress() mustprogress {
  call void @may_spin()
  ret void
}

; expect: proved
define void @src_infers_mustprogress() willreturn {
  call void @may_spin()
  ret void
}
define void @tgt_infers_mustprogress() mustprogress willreturn {
  call void @may_spin()
  ret void
}

; expect: proved|unknown
define i32 @src_initializes_is_dropped_over_a_pointer() {
  %holder = alloca ptr
  %held = alloca i32
  store ptr %held, ptr %holder
  store i32 1, ptr %held
  call void @use(ptr initializes((0, 8)) %holder)
  %v = load i32, ptr %held
  ret i32 %v
}
define i32 @tgt_initializes_is_dropped_over_a_pointer() {
  %holder = alloca ptr
  %held = alloca i32
  store ptr %held, ptr %holder
  store i32 1, ptr %held
  call void @use(ptr %holder)
  %v = load i32, ptr %held
  ret i32 %v
}
