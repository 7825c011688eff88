; Branches, switches, assumptions, vacuous proofs and loops.

; expect: proved
define i8 @src_branch_to_select(i1 %c, i8 %x, i8 %y) {
  br i1 %c, label %a, label %b
a:
  ret i8 %x
b:
  ret i8 %y
}
define i8 @tgt_branch_to_select(i1 %c, i8 %x, i8 %y) {
  %r = select i1 %c, i8 %x, i8 %y
  ret i8 %r
}

; expect: refuted ub
define i8 @src_branch_to_select_reversed(i1 %c, i8 %x, i8 %y) {
  %r = select i1 %c, i8 %x, i8 %y
  ret i8 %r
}
define i8 @tgt_branch_to_select_reversed(i1 %c, i8 %x, i8 %y) {
  br i1 %c, label %a, label %b
a:
  ret i8 %x
b:
  ret i8 %y
}

; expect: proved
define i8 @src_branch_to_one_place(i1 %c, i8 %x, i8 %y) {
  br i1 %c, label %a, label %a
a:
  ret i8 %x
}
define i8 @tgt_branch_to_one_place(i1 %c, i8 %x, i8 %y) {
  ret i8 %x
}

; expect: refuted ub
define i8 @src_branch_to_one_place_reversed(i1 %c, i8 %x, i8 %y) {
  ret i8 %x
}
define i8 @tgt_branch_to_one_place_reversed(i1 %c, i8 %x, i8 %y) {
  br i1 %c, label %a, label %a
a:
  ret i8 %x
}

; expect: proved
define i8 @src_branch_on_frozen(i1 %c, i8 %x, i8 %y) {
  %r = select i1 %c, i8 %x, i8 %y
  ret i8 %r
}
define i8 @tgt_branch_on_frozen(i1 %c, i8 %x, i8 %y) {
  %d = freeze i1 %c
  br i1 %d, label %a, label %b
a:
  ret i8 %x
b:
  ret i8 %y
}

; expect: refuted ub
define i8 @src_branch_on_partial_undef(i8 %x) {
  ret i8 0
}
define i8 @tgt_branch_on_partial_undef(i8 %x) {
  %bit = and i8 undef, 1
  switch i8 %bit, label %a []
a:
  ret i8 0
}

; expect: proved
define i8 @src_branch_on_masked_undef(i8 %x) {
  ret i8 0
}
define i8 @tgt_branch_on_masked_undef(i8 %x) {
  %bit = and i8 undef, 1
  %c = icmp ult i8 %bit, 2
  br i1 %c, label %a, label %a
a:
  ret i8 0
}

; expect: proved
define i8 @src_switch_to_branch(i8 noundef %x) {
  switch i8 %x, label %b [i8 3, label %a i8 4, label %a]
a:
  ret i8 1
b:
  ret i8 2
}
define i8 @tgt_switch_to_branch(i8 noundef %x) {
  %from = sub i8 %x, 3
  %c = icmp ult i8 %from, 2
  br i1 %c, label %a, label %b
a:
  ret i8 1
b:
  ret i8 2
}

; expect: proved
define i8 @src_switch_to_branch_reversed(i8 noundef %x) {
  %from = sub i8 %x, 3
  %c = icmp ult i8 %from, 2
  br i1 %c, label %a, label %b
a:
  ret i8 1
b:
  ret i8 2
}
define i8 @tgt_switch_to_branch_reversed(i8 noundef %x) {
  switch i8 %x, label %b [i8 3, label %a i8 4, label %a]
a:
  ret i8 1
b:
  ret i8 2
}

; expect: refuted ub
define i8 @src_switch_sees_more_undef(i8 %x) {
  %odd = or i8 %x, 1
  %c = icmp eq i8 %odd, 2
  %d = freeze i1 %c
  br i1 %d, label %a, label %a
a:
  ret i8 0
}
define i8 @tgt_switch_sees_more_undef(i8 %x) {
  %odd = or i8 %x, 1
  switch i8 %odd, label %a [i8 2, label %a]
a:
  ret i8 0
}

; expect: proved
define i8 @src_unreachable_as_assumption(i1 %c, i8 %x, i8 %y) {
  br i1 %c, label %a, label %b
a:
  ret i8 %x
b:
  unreachable
}
define i8 @tgt_unreachable_as_assumption(i1 %c, i8 %x, i8 %y) {
  call void @llvm.assume(i1 %c)
  ret i8 %x
}

; expect: proved
define i8 @src_unreachable_as_assumption_reversed(i1 %c, i8 %x, i8 %y) {
  call void @llvm.assume(i1 %c)
  ret i8 %x
}
define i8 @tgt_unreachable_as_assumption_reversed(i1 %c, i8 %x, i8 %y) {
  br i1 %c, label %a, label %b
a:
  ret i8 %x
b:
  unreachable
}

; expect: proved
define i8 @src_assumption_used(i8 %x) {
  %c = icmp eq i8 %x, 3
  call void @llvm.assume(i1 %c)
  ret i8 %x
}
define i8 @tgt_assumption_used(i8 %x) {
  ret i8 3
}

; expect: refuted ub
define i8 @src_assumption_used_reversed(i8 %x) {
  ret i8 3
}
define i8 @tgt_assumption_used_reversed(i8 %x) {
  %c = icmp eq i8 %x, 3
  call void @llvm.assume(i1 %c)
  ret i8 %x
}

; expect: proved vacuous
define i8 @src_unreachable_source(i8 %x) {
  unreachable
}
define i8 @tgt_unreachable_source(i8 %x) {
  ret i8 %x
}

; expect: proved vacuous
define i8 @src_false_assumption(i8 %x) {
  call void @llvm.assume(i1 false)
  ret i8 0
}
define i8 @tgt_false_assumption(i8 %x) {
  ret i8 1
}

; expect: proved vacuous
define i8 @src_undef_assumption(i8 %x) {
  call void @llvm.assume(i1 undef)
  ret i8 0
}
define i8 @tgt_undef_assumption(i8 %x) {
  ret i8 1
}

; expect: proved vacuous
define i8 @src_contradictory_assumptions(i8 %x) {
  %a = icmp ult i8 %x, 3
  call void @llvm.assume(i1 %a)
  %b = icmp ugt i8 %x, 5
  call void @llvm.assume(i1 %b)
  ret i8 0
}
define i8 @tgt_contradictory_assumptions(i8 %x) {
  unreachable
}

; expect: proved
define i8 @src_poison_is_not_vacuous(i8 %x) {
  ret i8 poison
}
define i8 @tgt_poison_is_not_vacuous(i8 %x) {
  ret i8 1
}

; expect: refuted ub
define i8 @src_poison_to_unreachable(i8 %x) {
  ret i8 poison
}
define i8 @tgt_poison_to_unreachable(i8 %x) {
  unreachable
}

; expect: proved
define i8 @src_dead_block(i8 %x) {
  ret i8 %x
dead:
  %a = add i8 %b, 1
  %b = udiv i8 %a, 0
  br label %dead
}
define i8 @tgt_dead_block(i8 %x) {
  ret i8 %x
}

; expect: proved
define i8 @src_two_iterations(i8 noundef %x) {
entry:
  br label %loop
loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %sum = phi i8 [ 0, %entry ], [ %more, %loop ]
  %more = add i8 %sum, 3
  %next = add i8 %i, 1
  %again = icmp ult i8 %next, 2
  br i1 %again, label %loop, label %done
done:
  ret i8 %more
}
define i8 @tgt_two_iterations(i8 noundef %x) {
  ret i8 6
}

; expect: proved
define i8 @src_two_iterations_reversed(i8 noundef %x) {
  ret i8 6
}
define i8 @tgt_two_iterations_reversed(i8 noundef %x) {
entry:
  br label %loop
loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %sum = phi i8 [ 0, %entry ], [ %more, %loop ]
  %more = add i8 %sum, 3
  %next = add i8 %i, 1
  %again = icmp ult i8 %next, 2
  br i1 %again, label %loop, label %done
done:
  ret i8 %more
}

; expect: refuted value
define i8 @src_two_iterations_miscounted(i8 noundef %x) {
entry:
  br label %loop
loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %sum = phi i8 [ 0, %entry ], [ %more, %loop ]
  %more = add i8 %sum, 3
  %next = add i8 %i, 1
  %again = icmp ult i8 %next, 2
  br i1 %again, label %loop, label %done
done:
  ret i8 %more
}
define i8 @tgt_two_iterations_miscounted(i8 noundef %x) {
  ret i8 9
}

; expect: proved --unroll 8
define i8 @src_five_iterations(i8 noundef %x) {
entry:
  br label %loop
loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %sum = phi i8 [ 0, %entry ], [ %more, %loop ]
  %more = add i8 %sum, 3
  %next = add i8 %i, 1
  %again = icmp ult i8 %next, 5
  br i1 %again, label %loop, label %done
done:
  ret i8 %more
}
define i8 @tgt_five_iterations(i8 noundef %x) {
  ret i8 15
}

; expect: bounded|proved
define i8 @src_any_iterations(i8 noundef %x) {
entry:
  br label %loop
loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %sum = phi i8 [ 0, %entry ], [ %more, %loop ]
  %more = add i8 %sum, 3
  %next = add i8 %i, 1
  %again = icmp ult i8 %next, %x
  br i1 %again, label %loop, label %done
done:
  ret i8 %more
}
define i8 @tgt_any_iterations(i8 noundef %x) {
  %n = call i8 @llvm.umax.i8(i8 %x, i8 1)
  %r = mul i8 %n, 3
  ret i8 %r
}

; expect: bounded|refuted
; expect: refuted value --unroll 12
define i8 @src_wrong_in_a_late_iteration(i8 noundef %x) {
entry:
  br label %loop
loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %sum = phi i8 [ 0, %entry ], [ %more, %loop ]
  %more = add i8 %sum, 3
  %next = add i8 %i, 1
  %again = icmp ult i8 %next, %x
  br i1 %again, label %loop, label %done
done:
  ret i8 %more
}
define i8 @tgt_wrong_in_a_late_iteration(i8 noundef %x) {
entry:
  br label %loop
loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %sum = phi i8 [ 0, %entry ], [ %more, %loop ]
  %late = icmp eq i8 %i, 9
  %step = select i1 %late, i8 4, i8 3
  %more = add i8 %sum, %step
  %next = add i8 %i, 1
  %again = icmp ult i8 %next, %x
  br i1 %again, label %loop, label %done
done:
  ret i8 %more
}

; expect: unknown|refuted --unroll 2
define i8 @src_no_run_within_the_bound(i8 noundef %x) {
entry:
  br label %loop
loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %sum = phi i8 [ 0, %entry ], [ %more, %loop ]
  %more = add i8 %sum, 3
  %next = add i8 %i, 1
  %again = icmp ult i8 %next, 80
  br i1 %again, label %loop, label %done
done:
  ret i8 %more
}
define i8 @tgt_no_run_within_the_bound(i8 noundef %x) {
  ret i8 0
}

; expect: refuted value
define i8 @src_each_iteration_freezes_anew(i8 noundef %x) {
  ret i8 0
}
define i8 @tgt_each_iteration_freezes_anew(i8 noundef %x) {
entry:
  br label %loop
loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %sum = phi i8 [ 0, %entry ], [ %more, %loop ]
  %any = freeze i8 poison
  %more = xor i8 %sum, %any
  %next = add i8 %i, 1
  %again = icmp ult i8 %next, 2
  br i1 %again, label %loop, label %done
done:
  ret i8 %more
}

; expect: proved
define i8 @src_phis_swap_together(i8 noundef %x, i8 noundef %y) {
entry:
  br label %loop
loop:
  %a = phi i8 [ %x, %entry ], [ %b, %loop ]
  %b = phi i8 [ %y, %entry ], [ %a, %loop ]
  %first = phi i1 [ true, %entry ], [ false, %loop ]
  br i1 %first, label %loop, label %done
done:
  ret i8 %b
}
define i8 @tgt_phis_swap_together(i8 noundef %x, i8 noundef %y) {
  ret i8 %x
}

; expect: refuted|unknown|bounded
define i8 @src_target_spins(i8 noundef %x) {
  ret i8 %x
}
define i8 @tgt_target_spins(i8 noundef %x) {
entry:
  br label %loop
loop:
  %c = icmp eq i8 %x, 77
  br i1 %c, label %loop, label %done
done:
  ret i8 %x
}

; expect: refuted|unknown|bounded
define i8 @src_source_spins(i8 noundef %x) {
entry:
  br label %loop
loop:
  %c = icmp eq i8 %x, 77
  br i1 %c, label %loop, label %done
done:
  ret i8 %x
}
define i8 @tgt_source_spins(i8 noundef %x) {
  ret i8 %x
}

; The replay must not follow the loop round a path that no choice takes.
; expect: refuted value --unroll 6
define i1 @src_frozen_trip_count() {
entry:
  %n = freeze i2 poison
  br label %loop
loop:
  %left = phi i2 [ %n, %entry ], [ %less, %loop ]
  %set = phi i1 [ true, %entry ], [ %next, %loop ]
  %next = select i1 undef, i1 false, i1 %set
  %less = call i2 @llvm.usub.sat.i2(i2 %left, i2 1)
  %again = icmp ne i2 %left, 0
  br i1 %again, label %loop, label %done
done:
  ret i1 false
}
define i1 @tgt_frozen_trip_count() {
  ret i1 true
}

; Every run branches on undef before it comes to the loop.
; expect: proved vacuous
define i8 @src_vacuous_before_a_loop(i8 %n) {
entry:
  br i1 undef, label %loop, label %done
loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %next = add i8 %i, 1
  %more = icmp ult i8 %next, %n
  br i1 %more, label %loop, label %done
done:
  ret i8 %n
}

define i8 @tgt_vacuous_before_a_loop(i8 %n) {
entry:
  br i1 undef, label %loop, label %done
loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %next = add nuw i8 %i, 1
  %more = icmp ult i8 %next, %n
  br i1 %more, label %loop, label %done
done:
  ret i8 %n
}

; A vector of one lane is not widened as its scalar would be.
; expect: proved
define <1 x i16> @src_one_lane_in_a_loop(<1 x i8> noundef %x, i8 %n) {
entry:
  br label %loop
loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %next = add i8 %i, 1
  %more = icmp ult i8 %next, %n
  br i1 %more, label %loop, label %done
done:
  %sum = add nuw <1 x i8> %x, <i8 3>
  %wide = zext <1 x i8> %sum to <1 x i16>
  ret <1 x i16> %wide
}

define <1 x i16> @tgt_one_lane_in_a_loop(<1 x i8> noundef %x, i8 %n) {
entry:
  br label %loop
loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %next = add i8 %i, 1
  %more = icmp ult i8 %next, %n
  br i1 %more, label %loop, label %done
done:
  %wide = zext <1 x i8> %x to <1 x i16>
  %sum = add <1 x i16> %wide, <i16 3>
  ret <1 x i16> %sum
}
