; Pairs on single paths through the target.
declare void @tick()
declare i1 @poll()
declare void @use(i8)
declare void @together() convergent
declare void @fail(i8) noreturn
@text = constant [2 x i8] c"ab"

; expect: proved paths
define i8 @src_flag_that_holds_on_its_path(i8 %x) {
entry:
  %low = icmp ult i8 %x, 10
  br i1 %low, label %small, label %large
small:
  %a = add i8 %x, 1
  br label %done
large:
  %b = udiv i8 %x, 3
  br label %done
done:
  %r = phi i8 [ %a, %small ], [ %b, %large ]
  ret i8 %r
}
define i8 @tgt_flag_that_holds_on_its_path(i8 %x) {
entry:
  %low = icmp ult i8 %x, 10
  br i1 %low, label %small, label %large
small:
  %a = add nuw i8 %x, 1
  br label %done
large:
  %b = udiv i8 %x, 3
  br label %done
done:
  %r = phi i8 [ %a, %small ], [ %b, %large ]
  ret i8 %r
}

; expect: refuted value paths scouted
define i8 @src_fault_on_first_path(i8 %x) {
entry:
  %low = icmp ult i8 %x, 10
  br i1 %low, label %small, label %large
small:
  %a = add i8 %x, 1
  br label %done
large:
  %b = udiv i8 %x, 3
  br label %done
done:
  %r = phi i8 [ %a, %small ], [ %b, %large ]
  ret i8 %r
}
define i8 @tgt_fault_on_first_path(i8 %x) {
entry:
  %low = icmp ult i8 %x, 10
  br i1 %low, label %small, label %large
small:
  %a = add i8 %x, 2
  br label %done
large:
  %b = udiv i8 %x, 3
  br label %done
done:
  %r = phi i8 [ %a, %small ], [ %b, %large ]
  ret i8 %r
}

; expect: refuted poison paths scouted
define i8 @src_fault_on_last_path(i8 %x) {
entry:
  %low = icmp ult i8 %x, 10
  br i1 %low, label %small, label %large
small:
  %a = add i8 %x, 1
  br label %done
large:
  %b = udiv i8 %x, 3
  br label %done
done:
  %r = phi i8 [ %a, %small ], [ %b, %large ]
  ret i8 %r
}
define i8 @tgt_fault_on_last_path(i8 %x) {
entry:
  %low = icmp ult i8 %x, 10
  br i1 %low, label %small, label %large
small:
  %a = add i8 %x, 1
  br label %done
large:
  %b = udiv exact i8 %x, 3
  br label %done
done:
  %r = phi i8 [ %a, %small ], [ %b, %large ]
  ret i8 %r
}

; expect: refuted value paths
define i8 @src_source_parts_from_the_path(i8 %x) {
entry:
  %low = icmp ult i8 %x, 10
  br i1 %low, label %small, label %large
small:
  %a = add i8 %x, 1
  br label %done
large:
  %b = udiv i8 %x, 3
  br label %done
done:
  %r = phi i8 [ %a, %small ], [ %b, %large ]
  ret i8 %r
}
define i8 @tgt_source_parts_from_the_path(i8 %x) {
entry:
  %low = icmp ult i8 %x, 11
  br i1 %low, label %small, label %large
small:
  %a = add i8 %x, 1
  br label %done
large:
  %b = udiv i8 %x, 3
  br label %done
done:
  %r = phi i8 [ %a, %small ], [ %b, %large ]
  ret i8 %r
}

; expect: proved paths
define i8 @src_cases_of_a_switch(i8 %x) {
entry:
  switch i8 %x, label %other [ i8 1, label %one  i8 2, label %two ]
one:
  ret i8 %x
two:
  ret i8 %x
other:
  ret i8 0
}
define i8 @tgt_cases_of_a_switch(i8 %x) {
entry:
  switch i8 %x, label %other [ i8 1, label %one  i8 2, label %two ]
one:
  ret i8 %x
two:
  ret i8 2
other:
  ret i8 0
}

; expect: refuted value paths scouted
define i8 @src_fault_in_a_case(i8 %x) {
entry:
  switch i8 %x, label %other [ i8 1, label %one  i8 2, label %two ]
one:
  ret i8 %x
two:
  ret i8 %x
other:
  ret i8 0
}
define i8 @tgt_fault_in_a_case(i8 %x) {
entry:
  switch i8 %x, label %other [ i8 1, label %one  i8 2, label %two ]
one:
  ret i8 %x
two:
  ret i8 1
other:
  ret i8 0
}

; expect: refuted value paths scouted
define i8 @src_fault_in_the_default(i8 %x) {
entry:
  switch i8 %x, label %other [ i8 1, label %one  i8 2, label %two ]
one:
  ret i8 %x
two:
  ret i8 %x
other:
  ret i8 0
}
define i8 @tgt_fault_in_the_default(i8 %x) {
entry:
  switch i8 %x, label %other [ i8 1, label %one  i8 2, label %two ]
one:
  ret i8 %x
two:
  ret i8 %x
other:
  ret i8 %x
}

; expect: proved paths
define i8 @src_all_laps_are_certain() {
entry:
  br label %loop
loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %sum = phi i8 [ 0, %entry ], [ %more, %loop ]
  %more = add i8 %sum, %i
  %next = add i8 %i, 1
  %again = icmp ult i8 %next, 5
  br i1 %again, label %loop, label %done
done:
  ret i8 %more
}
define i8 @tgt_all_laps_are_certain() {
entry:
  br label %loop
loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %sum = phi i8 [ 0, %entry ], [ %more, %loop ]
  %more = add nuw i8 %sum, %i
  %next = add i8 %i, 1
  %again = icmp ult i8 %next, 5
  br i1 %again, label %loop, label %done
done:
  ret i8 %more
}

; The paths within the bound are right, which is no proof.
; expect: refuted poison
define i8 @src_fault_past_the_bound(i8 %n) {
entry:
  br label %loop
loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %sum = phi i8 [ 0, %entry ], [ %more, %loop ]
  %more = add i8 %sum, %i
  %next = add i8 %i, 1
  %again = icmp ult i8 %next, %n
  br i1 %again, label %loop, label %done
done:
  ret i8 %more
}
define i8 @tgt_fault_past_the_bound(i8 %n) {
entry:
  br label %loop
loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %sum = phi i8 [ 0, %entry ], [ %more, %loop ]
  %more = add nuw i8 %sum, %i
  %next = add i8 %i, 1
  %again = icmp ult i8 %next, %n
  br i1 %again, label %loop, label %done
done:
  ret i8 %more
}

; expect: refuted poison|value paths
define i8 @src_fault_in_the_second_lap(i8 %n) {
entry:
  br label %loop
loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %sum = phi i8 [ 0, %entry ], [ %more, %loop ]
  %more = add i8 %sum, 1
  %next = add i8 %i, 1
  %again = icmp ult i8 %next, %n
  br i1 %again, label %loop, label %done
done:
  ret i8 %more
}
define i8 @tgt_fault_in_the_second_lap(i8 %n) {
entry:
  br label %loop
loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %sum = phi i8 [ 0, %entry ], [ %more, %loop ]
  %more = or disjoint i8 %sum, 1
  %next = add i8 %i, 1
  %again = icmp ult i8 %next, %n
  br i1 %again, label %loop, label %done
done:
  ret i8 %more
}

; expect: refuted ub scouted
define void @src_condition_of_the_goal_comes_early(ptr %p) {
entry:
  %wanted = icmp ne ptr %p, null
  br i1 %wanted, label %clear, label %work
clear:
  store i32 0, ptr %p
  br label %work
work:
  call void @tick()
  br i1 %wanted, label %report, label %done
report:
  store i32 1, ptr %p, align 4
  br label %done
done:
  ret void
}
define void @tgt_condition_of_the_goal_comes_early(ptr %p) {
entry:
  %wanted = icmp ne ptr %p, null
  br i1 %wanted, label %clear, label %work
clear:
  store i32 0, ptr %p
  br label %work
work:
  call void @tick()
  br i1 %wanted, label %report, label %done
report:
  store i32 1, ptr %p, align 8
  br label %done
done:
  ret void
}

; expect: refuted call scouted
define void @src_function_that_never_returns() {
entry:
  br label %loop
loop:
  %c = call i1 @poll()
  br i1 %c, label %act, label %loop
act:
  call void @use(i8 1)
  br label %loop
}
define void @tgt_function_that_never_returns() {
entry:
  br label %loop
loop:
  %c = call i1 @poll()
  br i1 %c, label %act, label %loop
act:
  call void @use(i8 2)
  br label %loop
}

; Each of the choices of the target has its paths.
; expect: refuted value paths
define i8 @src_frozen_condition(i1 %c) {
  %r = add i8 0, 1
  ret i8 %r
}
define i8 @tgt_frozen_condition(i1 %c) {
entry:
  %f = freeze i1 %c
  br i1 %f, label %yes, label %no
yes:
  ret i8 1
no:
  ret i8 0
}

; Every path is right by itself.
; expect: unknown
define void @src_convergent_call_leaves_its_branches(i1 noundef %c) convergent {
entry:
  br i1 %c, label %yes, label %no
yes:
  call void @together()
  ret void
no:
  call void @together()
  ret void
}
define void @tgt_convergent_call_leaves_its_branches(i1 noundef %c) convergent {
entry:
  call void @together()
  br i1 %c, label %yes, label %no
yes:
  ret void
no:
  ret void
}

; Only a callee that does not return keeps the source from its misaligned load.
; expect: refuted call
define i32 @src_source_is_undefined_after_the_call() {
  %narrow = alloca [4 x i8], align 1
  call void @tick()
  %v = load i32, ptr %narrow, align 4
  ret i32 %v
}
define i32 @tgt_source_is_undefined_after_the_call() {
  %narrow = alloca [4 x i8], align 4
  ret i32 0
}
