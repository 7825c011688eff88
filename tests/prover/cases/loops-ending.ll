; Whether a loop ends is behaviour, unless something says that it must.

@g = external global i32
declare void @tick()
declare void @use(i32)
declare void @quiet() nounwind willreturn

; expect: proved
define void @src_finite_deleted(i32 noundef %n) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %end
end:
  ret void
}
define void @tgt_finite_deleted(i32 noundef %n) {
  ret void
}

; expect: refuted termination
define void @src_stuck_deleted(i32 noundef %n) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %next = add i32 %i, 0
  %more = icmp ne i32 %next, %n
  br i1 %more, label %loop, label %end
end:
  ret void
}
define void @tgt_stuck_deleted(i32 noundef %n) {
  ret void
}

; An odd %n is never reached, but the state repeats only after 2^31 laps.
; expect: refuted|bounded|unknown --timeout 1
define void @src_wrapping_deleted(i32 noundef %n) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %next = add i32 %i, 2
  %more = icmp ne i32 %next, %n
  br i1 %more, label %loop, label %end
end:
  ret void
}
define void @tgt_wrapping_deleted(i32 noundef %n) {
  ret void
}

; expect: refuted termination
define void @src_wrapping_deleted_in_few_bits(i4 noundef %n) {
entry:
  br label %loop
loop:
  %i = phi i4 [ 0, %entry ], [ %next, %loop ]
  %next = add i4 %i, 2
  %more = icmp ne i4 %next, %n
  br i1 %more, label %loop, label %end
end:
  ret void
}
define void @tgt_wrapping_deleted_in_few_bits(i4 noundef %n) {
  ret void
}

; expect: proved
define void @src_deleted_under_mustprogress(i32 noundef %n) mustprogress {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %next = add i32 %i, 2
  %more = icmp ne i32 %next, %n
  br i1 %more, label %loop, label %end
end:
  ret void
}
define void @tgt_deleted_under_mustprogress(i32 noundef %n) mustprogress {
  ret void
}

; expect: refuted ub
define void @src_stuck_gains_mustprogress(i32 noundef %n) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %next = add i32 %i, 0
  %more = icmp ne i32 %next, %n
  br i1 %more, label %loop, label %end
end:
  ret void
}
define void @tgt_stuck_gains_mustprogress(i32 noundef %n) mustprogress {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %next = add i32 %i, 0
  %more = icmp ne i32 %next, %n
  br i1 %more, label %loop, label %end
end:
  ret void
}

; expect: proved
define void @src_finite_gains_mustprogress(i32 noundef %n) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %end
end:
  ret void
}
define void @tgt_finite_gains_mustprogress(i32 noundef %n) mustprogress {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %end
end:
  ret void
}

; expect: proved
define void @src_deleted_under_willreturn(i32 noundef %n) willreturn {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %next = add i32 %i, 2
  %more = icmp ne i32 %next, %n
  br i1 %more, label %loop, label %end
end:
  ret void
}
define void @tgt_deleted_under_willreturn(i32 noundef %n) willreturn {
  ret void
}

; expect: refuted ub
define void @src_stuck_gains_willreturn(i32 noundef %n) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %next = add i32 %i, 0
  %more = icmp ne i32 %next, %n
  br i1 %more, label %loop, label %end
end:
  ret void
}
define void @tgt_stuck_gains_willreturn(i32 noundef %n) willreturn {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %next = add i32 %i, 0
  %more = icmp ne i32 %next, %n
  br i1 %more, label %loop, label %end
end:
  ret void
}

; expect: proved
define void @src_finite_gains_willreturn(i32 noundef %n) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %end
end:
  ret void
}
define void @tgt_finite_gains_willreturn(i32 noundef %n) willreturn {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %end
end:
  ret void
}

; expect: proved
define void @src_deleted_under_metadata(i32 noundef %n) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %next = add i32 %i, 2
  %more = icmp ne i32 %next, %n
  br i1 %more, label %loop, label %end, !llvm.loop !0
end:
  ret void
}
define void @tgt_deleted_under_metadata(i32 noundef %n) {
  ret void
}

; expect: refuted ub
define void @src_stuck_gains_metadata(i32 noundef %n) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %next = add i32 %i, 0
  %more = icmp ne i32 %next, %n
  br i1 %more, label %loop, label %end
end:
  ret void
}
define void @tgt_stuck_gains_metadata(i32 noundef %n) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %next = add i32 %i, 0
  %more = icmp ne i32 %next, %n
  br i1 %more, label %loop, label %end, !llvm.loop !0
end:
  ret void
}

; expect: refuted|bounded|unknown --timeout 1
define void @src_wrapping_gains_metadata(i32 noundef %n) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %next = add i32 %i, 2
  %more = icmp ne i32 %next, %n
  br i1 %more, label %loop, label %end
end:
  ret void
}
define void @tgt_wrapping_gains_metadata(i32 noundef %n) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %next = add i32 %i, 2
  %more = icmp ne i32 %next, %n
  br i1 %more, label %loop, label %end, !llvm.loop !0
end:
  ret void
}

; expect: proved
define void @src_metadata_dropped(i32 noundef %n) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %next = add i32 %i, 2
  %more = icmp ne i32 %next, %n
  br i1 %more, label %loop, label %end, !llvm.loop !0
end:
  ret void
}
define void @tgt_metadata_dropped(i32 noundef %n) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %next = add i32 %i, 2
  %more = icmp ne i32 %next, %n
  br i1 %more, label %loop, label %end
end:
  ret void
}

; expect: refuted termination
define void @src_spin_added(i32 noundef %n) {
  ret void
}
define void @tgt_spin_added(i32 noundef %n) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %next = add i32 %i, 0
  %more = icmp ne i32 %next, %n
  br i1 %more, label %loop, label %end
end:
  ret void
}

; expect: proved
define void @src_spin_kept(i32 noundef %n) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %next = add i32 %i, 0
  %more = icmp ne i32 %next, %n
  br i1 %more, label %loop, label %end
end:
  ret void
}
define void @tgt_spin_kept(i32 noundef %n) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %next = or i32 %i, 0
  %more = icmp ne i32 %next, %n
  br i1 %more, label %loop, label %end
end:
  ret void
}

; expect: refuted
define void @src_call_is_progress(i32 noundef %n) mustprogress {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  call void @quiet()
  %next = add i32 %i, 0
  %more = icmp ne i32 %next, %n
  br i1 %more, label %loop, label %end
end:
  ret void
}
define void @tgt_call_is_progress(i32 noundef %n) mustprogress {
  ret void
}

; expect: refuted
define void @src_volatile_load_is_progress(i32 noundef %n) mustprogress {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  load volatile i32, ptr @g
  %next = add i32 %i, 0
  %more = icmp ne i32 %next, %n
  br i1 %more, label %loop, label %end
end:
  ret void
}
define void @tgt_volatile_load_is_progress(i32 noundef %n) mustprogress {
  ret void
}

; expect: refuted
define void @src_atomic_load_is_progress(i32 noundef %n) mustprogress {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  load atomic i32, ptr @g monotonic, align 4
  %next = add i32 %i, 0
  %more = icmp ne i32 %next, %n
  br i1 %more, label %loop, label %end
end:
  ret void
}
define void @tgt_atomic_load_is_progress(i32 noundef %n) mustprogress {
  ret void
}

; expect: refuted|bounded|unknown --timeout 1
define void @src_endless_calls_gain_willreturn(i32 noundef %n) mustprogress {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  call void @quiet()
  %next = add i32 %i, 0
  %more = icmp ne i32 %next, %n
  br i1 %more, label %loop, label %end
end:
  ret void
}
define void @tgt_endless_calls_gain_willreturn(i32 noundef %n) mustprogress willreturn {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  call void @quiet()
  %next = add i32 %i, 0
  %more = icmp ne i32 %next, %n
  br i1 %more, label %loop, label %end
end:
  ret void
}

; expect: refuted termination
define void @src_only_the_inner_must_end(i32 noundef %n) {
entry:
  br label %outer
outer:
  br label %inner
inner:
  %one = icmp eq i32 %n, 1
  br i1 %one, label %inner, label %latch, !llvm.loop !0
latch:
  %two = icmp eq i32 %n, 2
  br i1 %two, label %outer, label %end
end:
  ret void
}
define void @tgt_only_the_inner_must_end(i32 noundef %n) {
  ret void
}

; expect: proved
define void @src_the_outer_must_end(i32 noundef %n) {
entry:
  br label %outer
outer:
  br label %inner
inner:
  %one = icmp eq i32 %n, 1
  br i1 %one, label %inner, label %latch
latch:
  %two = icmp eq i32 %n, 2
  br i1 %two, label %outer, label %end, !llvm.loop !0
end:
  ret void
}
define void @tgt_the_outer_must_end(i32 noundef %n) {
  ret void
}

; expect: refuted termination
define void @src_only_one_latch_says_so(i32 noundef %n) {
entry:
  br label %loop
loop:
  %one = icmp eq i32 %n, 1
  br i1 %one, label %loop, label %latch
latch:
  %two = icmp eq i32 %n, 2
  br i1 %two, label %loop, label %end, !llvm.loop !0
end:
  ret void
}
define void @tgt_only_one_latch_says_so(i32 noundef %n) {
  ret void
}

; expect: proved
define void @src_only_last_store_kept(i32 noundef %n) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  store i32 %i, ptr @g
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %end
end:
  ret void
}
define void @tgt_only_last_store_kept(i32 noundef %n) {
  %last = call i32 @llvm.usub.sat.i32(i32 %n, i32 1)
  store i32 %last, ptr @g
  ret void
}

; expect: refuted
define void @src_only_last_store_kept_off_by_one(i32 noundef %n) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  store i32 %i, ptr @g
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %end
end:
  ret void
}
define void @tgt_only_last_store_kept_off_by_one(i32 noundef %n) {
  %last = call i32 @llvm.usub.sat.i32(i32 %n, i32 1)
  store i32 %n, ptr @g
  ret void
}

; expect: refuted memory
define void @src_store_deleted_with_its_loop(i32 noundef %n) mustprogress {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  store i32 %i, ptr @g
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %end
end:
  ret void
}
define void @tgt_store_deleted_with_its_loop(i32 noundef %n) mustprogress {
  ret void
}

!0 = distinct !{!0, !2}
!1 = distinct !{!1, !2}
!2 = !{!"llvm.loop.mustprogress"}
