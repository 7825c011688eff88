; Proofs in lockstep. Each right pair has wrong twins, which differ from its target in one place.

declare void @use(i32)
declare void @take(ptr)
declare void @may_exit() memory(none)
declare void @look(ptr captures(none))

; expect: proved lockstep
define void @src_rotated(ptr %p, i32 noundef %n) {
entry:
  br label %head
head:
  %i = phi i32 [ 0, %entry ], [ %next, %body ]
  %more = icmp slt i32 %i, %n
  br i1 %more, label %body, label %exit
body:
  store i32 %i, ptr %p
  %next = add nsw i32 %i, 1
  br label %head
exit:
  ret void
}
define void @tgt_rotated(ptr %p, i32 noundef %n) {
entry:
  %any = icmp sgt i32 %n, 0
  br i1 %any, label %body, label %exit
body:
  %j = phi i32 [ 0, %entry ], [ %after, %body ]
  store i32 %j, ptr %p
  %after = add nuw nsw i32 %j, 1
  %again = icmp slt i32 %after, %n
  br i1 %again, label %body, label %exit
exit:
  ret void
}

; expect: refuted
define void @src_rotated_one_lap_more(ptr %p, i32 noundef %n) {
entry:
  br label %head
head:
  %i = phi i32 [ 0, %entry ], [ %next, %body ]
  %more = icmp slt i32 %i, %n
  br i1 %more, label %body, label %exit
body:
  store i32 %i, ptr %p
  %next = add nsw i32 %i, 1
  br label %head
exit:
  ret void
}
define void @tgt_rotated_one_lap_more(ptr %p, i32 noundef %n) {
entry:
  %any = icmp sgt i32 %n, 0
  br i1 %any, label %body, label %exit
body:
  %j = phi i32 [ 0, %entry ], [ %after, %body ]
  store i32 %j, ptr %p
  %after = add nuw nsw i32 %j, 1
  %again = icmp sle i32 %after, %n
  br i1 %again, label %body, label %exit
exit:
  ret void
}

; expect: refuted|unknown|unsupported|bounded
define void @src_rotated_with_a_narrow_counter(ptr %p, i32 noundef %n) {
entry:
  br label %head
head:
  %i = phi i32 [ 0, %entry ], [ %next, %body ]
  %more = icmp slt i32 %i, %n
  br i1 %more, label %body, label %exit
body:
  store i32 %i, ptr %p
  %next = add nsw i32 %i, 1
  br label %head
exit:
  ret void
}
define void @tgt_rotated_with_a_narrow_counter(ptr %p, i32 noundef %n) {
entry:
  %any = icmp sgt i32 %n, 0
  br i1 %any, label %body, label %exit
body:
  %j = phi i32 [ 0, %entry ], [ %after, %body ]
  %low = and i32 %j, 1023
  store i32 %low, ptr %p
  %after = add nuw nsw i32 %j, 1
  %again = icmp slt i32 %after, %n
  br i1 %again, label %body, label %exit
exit:
  ret void
}

; expect: proved lockstep
define void @src_hoisted_load(ptr %p, ptr %q, i32 noundef %n) {
entry:
  br label %body
body:
  %i = phi i32 [ 0, %entry ], [ %next, %body ]
  %v = load i32, ptr %p, !tbaa !1
  %w = trunc i32 %v to i16
  %x = add i16 %w, 1
  store i16 %x, ptr %q, !tbaa !3
  %next = add i32 %i, 1
  %again = icmp ult i32 %next, %n
  br i1 %again, label %body, label %exit
exit:
  ret void
}
define void @tgt_hoisted_load(ptr %p, ptr %q, i32 noundef %n) {
entry:
  %v = load i32, ptr %p, !tbaa !1
  br label %body
body:
  %i = phi i32 [ 0, %entry ], [ %next, %body ]
  %w = trunc i32 %v to i16
  %x = add i16 %w, 1
  store i16 %x, ptr %q, !tbaa !3
  %next = add i32 %i, 1
  %again = icmp ult i32 %next, %n
  br i1 %again, label %body, label %exit
exit:
  ret void
}

; expect: refuted
define void @src_hoisted_load_that_may_be_written(ptr %p, ptr %q, i32 noundef %n) {
entry:
  br label %body
body:
  %i = phi i32 [ 0, %entry ], [ %next, %body ]
  %v = load i32, ptr %p, !tbaa !1
  %w = trunc i32 %v to i16
  %x = add i16 %w, 1
  store i16 %x, ptr %q
  %next = add i32 %i, 1
  %again = icmp ult i32 %next, %n
  br i1 %again, label %body, label %exit
exit:
  ret void
}
define void @tgt_hoisted_load_that_may_be_written(ptr %p, ptr %q, i32 noundef %n) {
entry:
  %v = load i32, ptr %p, !tbaa !1
  br label %body
body:
  %i = phi i32 [ 0, %entry ], [ %next, %body ]
  %w = trunc i32 %v to i16
  %x = add i16 %w, 1
  store i16 %x, ptr %q
  %next = add i32 %i, 1
  %again = icmp ult i32 %next, %n
  br i1 %again, label %body, label %exit
exit:
  ret void
}

; expect: refuted
define void @src_hoisted_load_above_a_call(ptr %p, ptr %q, i32 noundef %n) {
entry:
  br label %body
body:
  %i = phi i32 [ 0, %entry ], [ %next, %body ]
  call void @may_exit()
  %v = load i32, ptr %p, !tbaa !1
  %w = trunc i32 %v to i16
  %x = add i16 %w, 1
  store i16 %x, ptr %q, !tbaa !3
  %next = add i32 %i, 1
  %again = icmp ult i32 %next, %n
  br i1 %again, label %body, label %exit
exit:
  ret void
}
define void @tgt_hoisted_load_above_a_call(ptr %p, ptr %q, i32 noundef %n) {
entry:
  %v = load i32, ptr %p, !tbaa !1
  br label %body
body:
  %i = phi i32 [ 0, %entry ], [ %next, %body ]
  call void @may_exit()
  %w = trunc i32 %v to i16
  %x = add i16 %w, 1
  store i16 %x, ptr %q, !tbaa !3
  %next = add i32 %i, 1
  %again = icmp ult i32 %next, %n
  br i1 %again, label %body, label %exit
exit:
  ret void
}

; expect: proved lockstep
define i32 @src_forwarded_store(ptr %p, i32 %x) {
  %q = getelementptr inbounds { i32, i32 }, ptr %p, i32 0, i32 1
  store i32 %x, ptr %p, align 1
  store i32 7, ptr %q, align 1
  %v = load i32, ptr %p, align 1
  ret i32 %v
}
define i32 @tgt_forwarded_store(ptr %p, i32 %x) {
  %q = getelementptr inbounds { i32, i32 }, ptr %p, i32 0, i32 1
  store i32 %x, ptr %p, align 1
  store i32 7, ptr %q, align 1
  ret i32 %x
}

; expect: refuted
define i32 @src_forwarded_over_an_overlap(ptr %p, i32 %x) {
  %q = getelementptr inbounds <{ [3 x i8], i32 }>, ptr %p, i32 0, i32 1
  store i32 %x, ptr %p, align 1
  store i32 7, ptr %q, align 1
  %v = load i32, ptr %p, align 1
  ret i32 %v
}
define i32 @tgt_forwarded_over_an_overlap(ptr %p, i32 %x) {
  %q = getelementptr inbounds <{ [3 x i8], i32 }>, ptr %p, i32 0, i32 1
  store i32 %x, ptr %p, align 1
  store i32 7, ptr %q, align 1
  ret i32 %x
}

; expect: refuted
define i32 @src_forwarded_over_a_call(ptr %p, i32 %x) {
  %q = getelementptr inbounds { i32, i32 }, ptr %p, i32 0, i32 1
  store i32 %x, ptr %p, align 1
  call void @use(i32 7)
  %v = load i32, ptr %p, align 1
  ret i32 %v
}
define i32 @tgt_forwarded_over_a_call(ptr %p, i32 %x) {
  %q = getelementptr inbounds { i32, i32 }, ptr %p, i32 0, i32 1
  store i32 %x, ptr %p, align 1
  call void @use(i32 7)
  ret i32 %x
}

; expect: refuted
define i32 @src_store_gains_alignment(ptr %p, i32 %x) {
  %q = getelementptr inbounds { i32, i32 }, ptr %p, i32 0, i32 1
  store i32 %x, ptr %p, align 1
  store i32 7, ptr %q, align 1
  %v = load i32, ptr %p, align 1
  ret i32 %v
}
define i32 @tgt_store_gains_alignment(ptr %p, i32 %x) {
  %q = getelementptr inbounds { i32, i32 }, ptr %p, i32 0, i32 1
  store i32 %x, ptr %p, align 1
  store i32 7, ptr %q, align 4
  ret i32 %x
}

; expect: proved lockstep
define i32 @src_private_slot(i32 noundef %x, i1 noundef %c) {
entry:
  %slot = alloca i32
  store i32 1, ptr %slot
  br i1 %c, label %then, label %join
then:
  store i32 %x, ptr %slot
  call void @use(i32 0)
  br label %join
join:
  %v = load i32, ptr %slot
  ret i32 %v
}
define i32 @tgt_private_slot(i32 noundef %x, i1 noundef %c) {
entry:
  br i1 %c, label %then, label %join
then:
  call void @use(i32 0)
  br label %join
join:
  %v = phi i32 [ 1, %entry ], [ %x, %then ]
  ret i32 %v
}

; expect: refuted
define i32 @src_private_slot_with_a_stale_value(i32 noundef %x, i1 noundef %c) {
entry:
  %slot = alloca i32
  store i32 1, ptr %slot
  br i1 %c, label %then, label %join
then:
  store i32 %x, ptr %slot
  call void @use(i32 0)
  br label %join
join:
  %v = load i32, ptr %slot
  ret i32 %v
}
define i32 @tgt_private_slot_with_a_stale_value(i32 noundef %x, i1 noundef %c) {
entry:
  br i1 %c, label %then, label %join
then:
  call void @use(i32 0)
  br label %join
join:
  %v = phi i32 [ 1, %entry ], [ 1, %then ]
  ret i32 %v
}

; expect: proved lockstep
define i32 @src_select_for_branch(i32 %x, i1 %c) {
entry:
  br i1 %c, label %then, label %join
then:
  %y = add i32 %x, 1
  br label %join
join:
  %v = phi i32 [ %x, %entry ], [ %y, %then ]
  call void @use(i32 0)
  ret i32 %v
}
define i32 @tgt_select_for_branch(i32 %x, i1 %c) {
  %y = add i32 %x, 1
  %v = select i1 %c, i32 %y, i32 %x
  call void @use(i32 0)
  ret i32 %v
}

; expect: refuted
define i32 @src_select_with_a_new_flag(i32 %x, i1 %c) {
entry:
  br i1 %c, label %then, label %join
then:
  %y = add i32 %x, 1
  br label %join
join:
  %v = phi i32 [ %x, %entry ], [ %y, %then ]
  call void @use(i32 0)
  ret i32 %v
}
define i32 @tgt_select_with_a_new_flag(i32 %x, i1 %c) {
  %y = add nsw i32 %x, 1
  %v = select i1 %c, i32 %y, i32 %x
  call void @use(i32 0)
  ret i32 %v
}

; expect: refuted
define i32 @src_division_speculated(i32 %x, i1 %c) {
entry:
  br i1 %c, label %then, label %join
then:
  %y = udiv i32 1, %x
  br label %join
join:
  %v = phi i32 [ %x, %entry ], [ %y, %then ]
  call void @use(i32 0)
  ret i32 %v
}
define i32 @tgt_division_speculated(i32 %x, i1 %c) {
  %y = udiv i32 1, %x
  %v = select i1 %c, i32 %y, i32 %x
  call void @use(i32 0)
  ret i32 %v
}

; expect: proved lockstep
define i8 @src_doubled(i8 noundef %x) {
  %y = shl i8 %x, 1
  ret i8 %y
}
define i8 @tgt_doubled(i8 noundef %x) {
  %y = add i8 %x, %x
  ret i8 %y
}

; expect: refuted
define i8 @src_doubled_undef(i8 %x) {
  %y = shl i8 %x, 1
  ret i8 %y
}
define i8 @tgt_doubled_undef(i8 %x) {
  %y = add i8 %x, %x
  ret i8 %y
}

; expect: proved lockstep
define i8 @src_summed(i8 noundef %x) {
  %few = and i8 %x, 2
  %slot = alloca i8
  store i8 %few, ptr %slot
  call void @may_exit()
  %y = load i8, ptr %slot
  ret i8 %y
}
define i8 @tgt_summed(i8 noundef %x) {
  %few = and i8 %x, 2
  %slot = alloca i8
  store i8 %few, ptr %slot
  call void @may_exit()
  %y = load i8, ptr %slot
  %twice = add i8 %y, %y
  %z = sub i8 %twice, %y
  ret i8 %z
}

; expect: refuted
define i8 @src_summed_partly_undef(i8 %x) {
  %few = and i8 %x, 2
  %slot = alloca i8
  store i8 %few, ptr %slot
  call void @may_exit()
  %y = load i8, ptr %slot
  ret i8 %y
}
define i8 @tgt_summed_partly_undef(i8 %x) {
  %few = and i8 %x, 2
  %slot = alloca i8
  store i8 %few, ptr %slot
  call void @may_exit()
  %y = load i8, ptr %slot
  %twice = add i8 %y, %y
  %z = sub i8 %twice, %y
  ret i8 %z
}

; expect: proved lockstep
define i8 @src_frozen_once(i8 %x) {
  %a = freeze i8 %x
  %b = freeze i8 %x
  %d = sub i8 %a, %b
  ret i8 %d
}
define i8 @tgt_frozen_once(i8 %x) {
  %a = freeze i8 %x
  %d = sub i8 %a, %a
  ret i8 %d
}

; expect: refuted
define i8 @src_frozen_twice(i8 %x) {
  %a = freeze i8 %x
  %b = freeze i8 %x
  %d = sub i8 %a, %a
  ret i8 %d
}
define i8 @tgt_frozen_twice(i8 %x) {
  %a = freeze i8 %x
  %b = freeze i8 %x
  %d = sub i8 %a, %b
  ret i8 %d
}

; expect: proved lockstep
define void @src_tail() {
  %slot = alloca i32
  call void @look(ptr %slot)
  call void @use(i32 0)
  ret void
}
define void @tgt_tail() {
  %slot = alloca i32
  call void @look(ptr %slot)
  tail call void @use(i32 0)
  ret void
}

; expect: refuted
define void @src_tail_after_an_escape() {
  %slot = alloca i32
  call void @take(ptr %slot)
  call void @use(i32 0)
  ret void
}
define void @tgt_tail_after_an_escape() {
  %slot = alloca i32
  call void @take(ptr %slot)
  tail call void @use(i32 0)
  ret void
}

; expect: refuted
define void @src_tail_with_the_stack() {
  %slot = alloca i32
  call void @look(ptr %slot)
  call void @use(i32 0)
  ret void
}
define void @tgt_tail_with_the_stack() {
  %slot = alloca i32
  tail call void @look(ptr %slot)
  tail call void @use(i32 0)
  ret void
}

; expect: proved
define void @src_deleted_loop(i8 noundef %x) mustprogress {
entry:
  br label %body
body:
  %i = phi i8 [ 0, %entry ], [ %next, %body ]
  %next = add i8 %i, 2
  %again = icmp ne i8 %i, %x
  br i1 %again, label %body, label %exit
exit:
  ret void
}
define void @tgt_deleted_loop(i8 noundef %x) mustprogress {
  ret void
}

; expect: refuted|unknown|unsupported|bounded
define void @src_deleted_endless_loop(i8 noundef %x) {
entry:
  br label %body
body:
  %i = phi i8 [ 0, %entry ], [ %next, %body ]
  %next = add i8 %i, 2
  %again = icmp ne i8 %i, %x
  br i1 %again, label %body, label %exit
exit:
  ret void
}
define void @tgt_deleted_endless_loop(i8 noundef %x) {
  ret void
}

; expect: proved lockstep
define void @src_marked_loop(i1 noundef %c) {
entry:
  br label %body
body:
  br i1 %c, label %body, label %exit, !llvm.loop !4
exit:
  ret void
}
define void @tgt_marked_loop(i1 noundef %c) {
entry:
  br label %body
body:
  br i1 %c, label %latch, label %exit
latch:
  br label %body, !llvm.loop !4
exit:
  ret void
}

; expect: refuted|unknown|unsupported|bounded
define void @src_loop_gains_the_mark(i1 noundef %c) {
entry:
  br label %body
body:
  br i1 %c, label %body, label %exit
exit:
  ret void
}
define void @tgt_loop_gains_the_mark(i1 noundef %c) {
entry:
  br label %body
body:
  br i1 %c, label %latch, label %exit
latch:
  br label %body, !llvm.loop !4
exit:
  ret void
}

; expect: proved
define i32 @src_attributes(ptr %p, ptr %q, ptr %r) {
entry:
  %none = icmp eq ptr %r, null
  store i32 1, ptr %q
  br i1 %none, label %exit, label %then
then:
  %v = load i32, ptr %p
  store i32 %v, ptr %r
  br label %exit
exit:
  %ok = phi i32 [ 0, %entry ], [ 1, %then ]
  ret i32 %ok
}
define noundef range(i32 0, 2) i32 @tgt_attributes(ptr readonly captures(none) %p, ptr writeonly captures(none) initializes((0, 4)) %q, ptr writeonly captures(address_is_null) %r) nofree norecurse nosync nounwind willreturn memory(argmem: readwrite) {
entry:
  %none = icmp eq ptr %r, null
  store i32 1, ptr %q
  br i1 %none, label %exit, label %then
then:
  %v = load i32, ptr %p
  store i32 %v, ptr %r
  br label %exit
exit:
  %ok = phi i32 [ 0, %entry ], [ 1, %then ]
  ret i32 %ok
}

; expect: refuted
define i32 @src_attributes_range_too_small(ptr %p, ptr %q, ptr %r) {
entry:
  %none = icmp eq ptr %r, null
  store i32 1, ptr %q
  br i1 %none, label %exit, label %then
then:
  %v = load i32, ptr %p
  store i32 %v, ptr %r
  br label %exit
exit:
  %ok = phi i32 [ 0, %entry ], [ 1, %then ]
  ret i32 %ok
}
define noundef range(i32 0, 1) i32 @tgt_attributes_range_too_small(ptr readonly captures(none) %p, ptr writeonly captures(none) initializes((0, 4)) %q, ptr writeonly captures(address_is_null) %r) nofree norecurse nosync nounwind willreturn memory(argmem: readwrite) {
entry:
  %none = icmp eq ptr %r, null
  store i32 1, ptr %q
  br i1 %none, label %exit, label %then
then:
  %v = load i32, ptr %p
  store i32 %v, ptr %r
  br label %exit
exit:
  %ok = phi i32 [ 0, %entry ], [ 1, %then ]
  ret i32 %ok
}

; expect: refuted
define i32 @src_attributes_read_only(ptr %p, ptr %q, ptr %r) {
entry:
  %none = icmp eq ptr %r, null
  store i32 1, ptr %q
  br i1 %none, label %exit, label %then
then:
  %v = load i32, ptr %p
  store i32 %v, ptr %r
  br label %exit
exit:
  %ok = phi i32 [ 0, %entry ], [ 1, %then ]
  ret i32 %ok
}
define noundef range(i32 0, 2) i32 @tgt_attributes_read_only(ptr readonly captures(none) %p, ptr writeonly captures(none) initializes((0, 4)) %q, ptr writeonly captures(address_is_null) %r) nofree norecurse nosync nounwind willreturn memory(argmem: read) {
entry:
  %none = icmp eq ptr %r, null
  store i32 1, ptr %q
  br i1 %none, label %exit, label %then
then:
  %v = load i32, ptr %p
  store i32 %v, ptr %r
  br label %exit
exit:
  %ok = phi i32 [ 0, %entry ], [ 1, %then ]
  ret i32 %ok
}

; expect: refuted
define i32 @src_attributes_too_many_bytes(ptr %p, ptr %q, ptr %r) {
entry:
  %none = icmp eq ptr %r, null
  store i32 1, ptr %q
  br i1 %none, label %exit, label %then
then:
  %v = load i32, ptr %p
  store i32 %v, ptr %r
  br label %exit
exit:
  %ok = phi i32 [ 0, %entry ], [ 1, %then ]
  ret i32 %ok
}
define noundef range(i32 0, 2) i32 @tgt_attributes_too_many_bytes(ptr readonly captures(none) %p, ptr writeonly captures(none) initializes((0, 5)) %q, ptr writeonly captures(address_is_null) %r) nofree norecurse nosync nounwind willreturn memory(argmem: readwrite) {
entry:
  %none = icmp eq ptr %r, null
  store i32 1, ptr %q
  br i1 %none, label %exit, label %then
then:
  %v = load i32, ptr %p
  store i32 %v, ptr %r
  br label %exit
exit:
  %ok = phi i32 [ 0, %entry ], [ 1, %then ]
  ret i32 %ok
}

; expect: refuted|unknown|unsupported|bounded
define i32 @src_attributes_tested_for_null(ptr %p, ptr %q, ptr %r) {
entry:
  %none = icmp eq ptr %r, null
  store i32 1, ptr %q
  br i1 %none, label %exit, label %then
then:
  %v = load i32, ptr %p
  store i32 %v, ptr %r
  br label %exit
exit:
  %ok = phi i32 [ 0, %entry ], [ 1, %then ]
  ret i32 %ok
}
define noundef range(i32 0, 2) i32 @tgt_attributes_tested_for_null(ptr readonly captures(none) %p, ptr writeonly captures(none) initializes((0, 4)) %q, ptr writeonly captures(none) %r) nofree norecurse nosync nounwind willreturn memory(argmem: readwrite) {
entry:
  %none = icmp eq ptr %r, null
  store i32 1, ptr %q
  br i1 %none, label %exit, label %then
then:
  %v = load i32, ptr %p
  store i32 %v, ptr %r
  br label %exit
exit:
  %ok = phi i32 [ 0, %entry ], [ 1, %then ]
  ret i32 %ok
}

; expect: refuted
define i32 @src_attributes_with_a_call(ptr %p, ptr %q, ptr %r) {
entry:
  %none = icmp eq ptr %r, null
  store i32 1, ptr %q
  br i1 %none, label %exit, label %then
then:
  %v = load i32, ptr %p
  call void @may_exit()
  br label %exit
exit:
  %ok = phi i32 [ 0, %entry ], [ 1, %then ]
  ret i32 %ok
}
define noundef range(i32 0, 2) i32 @tgt_attributes_with_a_call(ptr readonly captures(none) %p, ptr writeonly captures(none) initializes((0, 4)) %q, ptr writeonly captures(address_is_null) %r) nofree norecurse nosync nounwind willreturn memory(argmem: readwrite) {
entry:
  %none = icmp eq ptr %r, null
  store i32 1, ptr %q
  br i1 %none, label %exit, label %then
then:
  %v = load i32, ptr %p
  call void @may_exit()
  br label %exit
exit:
  %ok = phi i32 [ 0, %entry ], [ 1, %then ]
  ret i32 %ok
}

; expect: refuted
define i32 @src_attributes_with_a_kept_pointer(ptr %p, ptr %q, ptr %r) {
entry:
  %none = icmp eq ptr %r, null
  store i32 1, ptr %q
  br i1 %none, label %exit, label %then
then:
  %v = load i32, ptr %p
  store ptr %p, ptr %r
  br label %exit
exit:
  %ok = phi i32 [ 0, %entry ], [ 1, %then ]
  ret i32 %ok
}
define noundef range(i32 0, 2) i32 @tgt_attributes_with_a_kept_pointer(ptr readonly captures(none) %p, ptr writeonly captures(none) initializes((0, 4)) %q, ptr writeonly captures(address_is_null) %r) nofree norecurse nosync nounwind willreturn memory(argmem: readwrite) {
entry:
  %none = icmp eq ptr %r, null
  store i32 1, ptr %q
  br i1 %none, label %exit, label %then
then:
  %v = load i32, ptr %p
  store ptr %p, ptr %r
  br label %exit
exit:
  %ok = phi i32 [ 0, %entry ], [ 1, %then ]
  ret i32 %ok
}

; expect: refuted
define i32 @src_attributes_with_a_loaded_pointer(ptr %p, ptr %q, ptr %r) {
entry:
  %none = icmp eq ptr %r, null
  store i32 1, ptr %q
  br i1 %none, label %exit, label %then
then:
  %far = load ptr, ptr %p
  %v = load i32, ptr %far
  store i32 %v, ptr %r
  br label %exit
exit:
  %ok = phi i32 [ 0, %entry ], [ 1, %then ]
  ret i32 %ok
}
define noundef range(i32 0, 2) i32 @tgt_attributes_with_a_loaded_pointer(ptr readonly captures(none) %p, ptr writeonly captures(none) initializes((0, 4)) %q, ptr writeonly captures(address_is_null) %r) nofree norecurse nosync nounwind willreturn memory(argmem: readwrite) {
entry:
  %none = icmp eq ptr %r, null
  store i32 1, ptr %q
  br i1 %none, label %exit, label %then
then:
  %far = load ptr, ptr %p
  %v = load i32, ptr %far
  store i32 %v, ptr %r
  br label %exit
exit:
  %ok = phi i32 [ 0, %entry ], [ 1, %then ]
  ret i32 %ok
}

; expect: refuted
define i32 @src_attributes_with_poison(ptr %p, ptr %q, ptr %r) {
entry:
  %none = icmp eq ptr %r, null
  store i32 1, ptr %q
  br i1 %none, label %exit, label %then
then:
  %v = load i32, ptr %p
  store i32 %v, ptr %r
  br label %exit
exit:
  %ok = phi i32 [ poison, %entry ], [ 1, %then ]
  ret i32 %ok
}
define noundef range(i32 0, 2) i32 @tgt_attributes_with_poison(ptr readonly captures(none) %p, ptr writeonly captures(none) initializes((0, 4)) %q, ptr writeonly captures(address_is_null) %r) nofree norecurse nosync nounwind willreturn memory(argmem: readwrite) {
entry:
  %none = icmp eq ptr %r, null
  store i32 1, ptr %q
  br i1 %none, label %exit, label %then
then:
  %v = load i32, ptr %p
  store i32 %v, ptr %r
  br label %exit
exit:
  %ok = phi i32 [ poison, %entry ], [ 1, %then ]
  ret i32 %ok
}

; expect: proved lockstep
define void @src_pointer_for_poison(ptr %p, ptr %q) {
  store ptr poison, ptr %q
  ret void
}
define void @tgt_pointer_for_poison(ptr %p, ptr %q) {
  store ptr %p, ptr %q
  ret void
}

; expect: refuted
define void @src_pointer_for_poison_is_kept(ptr captures(none) %p, ptr %q) {
  store ptr poison, ptr %q
  ret void
}
define void @tgt_pointer_for_poison_is_kept(ptr captures(none) %p, ptr %q) {
  store ptr %p, ptr %q
  ret void
}

!0 = !{!"int", !6, i64 0}
!1 = !{!0, !0, i64 0}
!2 = !{!"short", !6, i64 0}
!3 = !{!2, !2, i64 0}
!4 = distinct !{!4, !5}
!5 = !{!"llvm.loop.mustprogress"}
!6 = !{!"root"}

; A lifetime.start makes its local dead from the beginning, even if it never runs.
; expect: refuted ub
define void @src_start_on_dead_path() {
  %a = alloca i8
  br i1 false, label %never, label %go
never:
  call void @llvm.lifetime.end.p0(ptr %a)
  br label %go
go:
  store i8 1, ptr %a
  call void @take(ptr %a)
  ret void
}
define void @tgt_start_on_dead_path() {
  %a = alloca i8
  br i1 false, label %never, label %go
never:
  call void @llvm.lifetime.start.p0(ptr %a)
  br label %go
go:
  store i8 1, ptr %a
  call void @take(ptr %a)
  ret void
}

; expect: refuted ub
define void @src_start_of_late_local() {
  br label %make
make:
  %a = alloca i8
  store i8 1, ptr %a
  call void @take(ptr %a)
  ret void
}
define void @tgt_start_of_late_local() {
  br label %make
make:
  %a = alloca i8
  br i1 false, label %never, label %go
never:
  call void @llvm.lifetime.start.p0(ptr %a)
  br label %go
go:
  store i8 1, ptr %a
  call void @take(ptr %a)
  ret void
}

; expect: refuted ub
define void @src_local_after_stacksave() {
  %a = alloca i8
  %top = call ptr @llvm.stacksave.p0()
  call void @llvm.stackrestore.p0(ptr %top)
  store i8 1, ptr %a
  call void @take(ptr %a)
  ret void
}
define void @tgt_local_after_stacksave() {
  %top = call ptr @llvm.stacksave.p0()
  %a = alloca i8
  call void @llvm.stackrestore.p0(ptr %top)
  store i8 1, ptr %a
  call void @take(ptr %a)
  ret void
}

; The other lanes of a mask with undef in it still choose.
; expect: refuted value
define <2 x i8> @src_mask_with_undef(<2 x i8> noundef %v) {
  %r = shufflevector <2 x i8> %v, <2 x i8> poison, <2 x i32> <i32 0, i32 undef>
  ret <2 x i8> %r
}
define <2 x i8> @tgt_mask_with_undef(<2 x i8> noundef %v) {
  ret <2 x i8> zeroinitializer
}

; expect: refuted ub
define void @src_store_before_start() {
  %a = alloca i8
  call void @llvm.lifetime.start.p0(ptr %a)
  store i8 1, ptr %a
  call void @take(ptr %a)
  ret void
}
define void @tgt_store_before_start() {
  %a = alloca i8
  store i8 0, ptr %a
  call void @llvm.lifetime.start.p0(ptr %a)
  store i8 1, ptr %a
  call void @take(ptr %a)
  ret void
}

declare void @copy_of(ptr byval(i8) readnone captures(none))

; The attributes speak of the copy, which is made from the caller's bytes all the same.
; expect: refuted call
define void @src_store_lost_before_byval() {
  %a = alloca i8
  store i8 0, ptr %a
  store i8 1, ptr %a
  call void @copy_of(ptr byval(i8) %a)
  ret void
}
define void @tgt_store_lost_before_byval() {
  %a = alloca i8
  store i8 0, ptr %a
  call void @copy_of(ptr byval(i8) %a)
  ret void
}
