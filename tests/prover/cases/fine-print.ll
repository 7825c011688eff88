; Fine print of the Language Reference: promises whose breach no plain run shows.

declare void @frees_nothing() nofree
declare void @keeps_to_itself() nofree nosync
declare void @touch(ptr captures(none)) memory(argmem: readwrite)
declare void @anything()
declare void @use(ptr)
declare i8 @peek(ptr) memory(read)
declare void @barrier() noduplicate
@g = global i32 0
@h = global i32 0
@slot = global ptr null

!0 = distinct !{!0}
!1 = distinct !{!1, !0}
!2 = distinct !{!2, !0}
!3 = !{!1}
!4 = !{!2}
!5 = distinct !{}
!6 = distinct !{!6, !7}
!7 = !{!"llvm.loop.parallel_accesses", !5}

; expect: unknown
define void @src_freed_by_another_thread(ptr %p) {
  %v = load i32, ptr %p
  call void @frees_nothing()
  ret void
}
define void @tgt_freed_by_another_thread(ptr %p) {
  call void @frees_nothing()
  %w = load i32, ptr %p
  ret void
}

; expect: proved
define void @src_freed_by_no_thread(ptr %p) {
  %v = load i32, ptr %p
  call void @keeps_to_itself()
  ret void
}
define void @tgt_freed_by_no_thread(ptr %p) {
  call void @keeps_to_itself()
  %w = load i32, ptr %p
  ret void
}

; expect: refuted memory
define void @src_padding_is_not_stored_back(ptr %p) {
  %v = load { i8, i32 }, ptr %p
  store { i8, i32 } %v, ptr %p
  ret void
}
define void @tgt_padding_is_not_stored_back(ptr %p) {
  ret void
}

; expect: refuted
define i32 @src_address_exposes_nothing() {
  %a = alloca i32
  store i32 1, ptr %a
  %i = ptrtoint ptr %a to i64
  %p = inttoptr i64 %i to ptr
  %v = load i32, ptr %p
  ret i32 %v
}
define i32 @tgt_address_exposes_nothing() {
  %a = alloca i32
  store i32 1, ptr %a
  %i = ptrtoaddr ptr %a to i64
  %p = inttoptr i64 %i to ptr
  %v = load i32, ptr %p
  ret i32 %v
}

; expect: proved
define void @src_initialised_plainly(ptr %p) {
  store i32 1, ptr %p
  ret void
}
define void @tgt_initialised_plainly(ptr initializes((0, 4)) %p) {
  store i32 1, ptr %p
  ret void
}

; expect: unknown
define void @src_initialised_atomically(ptr %p) {
  store atomic i32 1, ptr %p unordered, align 4
  ret void
}
define void @tgt_initialised_atomically(ptr initializes((0, 4)) %p) {
  store atomic i32 1, ptr %p unordered, align 4
  ret void
}

; expect: unknown|refuted
define void @src_initialised_with_release(ptr %p) {
  store atomic i32 1, ptr %p release, align 4
  ret void
}
define void @tgt_initialised_with_release(ptr initializes((0, 4)) %p) {
  store atomic i32 1, ptr %p release, align 4
  ret void
}

; expect: refuted memory
define void @src_initialised_through_another(ptr %p, ptr %q) {
  %same = icmp eq ptr %p, %q
  call void @llvm.assume(i1 %same)
  %v = load i32, ptr %p
  store i32 1, ptr %q
  ret void
}
define void @tgt_initialised_through_another(ptr initializes((0, 4)) %p, ptr %q) {
  %same = icmp eq ptr %p, %q
  call void @llvm.assume(i1 %same)
  %v = load i32, ptr %p
  store i32 1, ptr %q
  ret void
}

; expect: proved|unknown lockstep
define void @src_pointer_no_longer_poison(ptr align 2 %p) {
  call void @touch(ptr %p)
  ret void
}
define void @tgt_pointer_no_longer_poison(ptr %p) {
  call void @touch(ptr %p)
  ret void
}

; expect: unknown
define void @src_calls_set_apart() {
  call void @anything(), !alias.scope !3
  call void @anything(), !noalias !4
  ret void
}
define void @tgt_calls_set_apart() {
  call void @anything(), !alias.scope !3
  call void @anything(), !noalias !3
  ret void
}

; expect: proved
define void @src_calls_stay_apart() {
  call void @anything(), !alias.scope !3
  call void @anything(), !noalias !3
  ret void
}
define void @tgt_calls_stay_apart() {
  call void @anything(), !alias.scope !4
  call void @anything(), !noalias !4
  ret void
}

; expect: unknown
define void @src_call_duplicated(i1 noundef %c) {
  call void @barrier()
  ret void
}
define void @tgt_call_duplicated(i1 noundef %c) {
  br i1 %c, label %a, label %b
a:
  call void @barrier()
  ret void
b:
  call void @barrier()
  ret void
}

; expect: unknown --timeout 1
define void @src_accesses_join_a_parallel_loop(ptr %p, i32 noundef %n) {
entry:
  br label %lap
lap:
  %i = phi i32 [ 0, %entry ], [ %j, %lap ]
  %v = load i32, ptr %p
  %w = add i32 %v, 1
  store i32 %w, ptr %p
  %j = add i32 %i, 1
  %c = icmp ult i32 %j, %n
  br i1 %c, label %lap, label %end, !llvm.loop !6
end:
  ret void
}
define void @tgt_accesses_join_a_parallel_loop(ptr %p, i32 noundef %n) {
entry:
  br label %lap
lap:
  %i = phi i32 [ 0, %entry ], [ %j, %lap ]
  %v = load i32, ptr %p, !llvm.access.group !5
  %w = add i32 %v, 1
  store i32 %w, ptr %p, !llvm.access.group !5
  %j = add i32 %i, 1
  %c = icmp ult i32 %j, %n
  br i1 %c, label %lap, label %end, !llvm.loop !6
end:
  ret void
}

; expect: unknown --timeout 1
define void @src_store_back_after_a_loop(i32 noundef %n) {
entry:
  br label %lap
lap:
  %i = phi i32 [ 0, %entry ], [ %j, %lap ]
  store i32 %i, ptr @h
  %j = add i32 %i, 1
  %c = icmp ult i32 %j, %n
  br i1 %c, label %lap, label %end
end:
  ret void
}
define void @tgt_store_back_after_a_loop(i32 noundef %n) {
entry:
  br label %lap
lap:
  %i = phi i32 [ 0, %entry ], [ %j, %lap ]
  store i32 %i, ptr @h
  %j = add i32 %i, 1
  %c = icmp ult i32 %j, %n
  br i1 %c, label %lap, label %end
end:
  %v = load <4 x i8>, ptr @g
  store <4 x i8> %v, ptr @g
  ret void
}

; A callee that would write through %p is undefined in the source as well.
; expect: proved lockstep
define void @src_readonly_no_longer_poison(ptr readonly %p) {
  call void @use(ptr nonnull %p)
  ret void
}
define void @tgt_readonly_no_longer_poison(ptr readonly %p) {
  call void @use(ptr %p)
  ret void
}

; expect: proved|unknown lockstep
define void @src_freed_through_former_poison(ptr %p) {
  call void @touch(ptr align 2 %p)
  store i8 0, ptr %p
  ret void
}
define void @tgt_freed_through_former_poison(ptr %p) {
  call void @touch(ptr %p)
  store i8 0, ptr %p
  ret void
}

; The source's second call could be either of the target's.
; expect: proved|unknown lockstep
define i8 @src_poison_fits_two_calls(ptr %p, ptr %q) {
  %first = call i8 @peek(ptr %p)
  %second = call i8 @peek(ptr poison)
  ret i8 %second
}
define i8 @tgt_poison_fits_two_calls(ptr %p, ptr %q) {
  %first = call i8 @peek(ptr %p)
  %second = call i8 @peek(ptr %q)
  ret i8 %second
}

; A store through another pointer initialises nothing, on either side.
; expect: proved
define void @src_stored_back_through_another(ptr initializes((0, 1)) %p) {
  %v = load i8, ptr @g
  store i8 %v, ptr @g
  ret void
}
define void @tgt_stored_back_through_another(ptr initializes((0, 1)) %p) {
  ret void
}

; expect: refuted poison
define i8 @src_read_before_initialised(ptr initializes((0, 1)) %p, ptr %q) {
  %same = icmp eq ptr %p, %q
  call void @llvm.assume(i1 %same)
  store i8 1, ptr %q
  %early = load i8, ptr %p
  ret i8 1
}
define i8 @tgt_read_before_initialised(ptr initializes((0, 1)) %p, ptr %q) {
  store i8 1, ptr %q
  %early = load i8, ptr %p
  ret i8 %early
}

; If %q is @slot, six bytes of the pointer are left. The source's %a may lie where either local does.
; expect: proved|unknown
define void @src_part_of_a_pointer_is_left(ptr %q, i1 noundef %c) {
  %a = alloca i32
  store ptr %a, ptr @slot
  store i16 258, ptr %q, align 1
  ret void
}
define void @tgt_part_of_a_pointer_is_left(ptr %q, i1 noundef %c) {
  %a = alloca i32
  %b = alloca i32
  %either = select i1 %c, ptr %b, ptr %a
  store ptr %either, ptr @slot
  store i16 258, ptr %q, align 1
  ret void
}
