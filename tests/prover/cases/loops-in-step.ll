; Loops that keep their shape: right and wrong twins for what scalar passes, LICM and the rewriting of
; induction variables do.

target datalayout = "e-n8:16:32:64"
@g = external global i32
declare void @tick()
declare void @use(i32)

; expect: proved
define i32 @src_simplified(i32 noundef %n, i32 %a) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %sum = phi i32 [ 0, %entry ], [ %sum.next, %loop ]
  %twice = mul i32 %i, 2
  %sum.next = add nsw i32 %sum, %twice
  call void @use(i32 %sum)
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %end
end:
  ret i32 %sum.next
}
define i32 @tgt_simplified(i32 noundef %n, i32 %a) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %sum = phi i32 [ 0, %entry ], [ %sum.next, %loop ]
  %twice = shl i32 %i, 1
  %sum.next = add nsw i32 %sum, %twice
  call void @use(i32 %sum)
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %end
end:
  ret i32 %sum.next
}

; expect: refuted|bounded|unknown --timeout 1
define i32 @src_simplified_with_flag(i32 noundef %n, i32 %a) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %sum = phi i32 [ 0, %entry ], [ %sum.next, %loop ]
  %twice = mul i32 %i, 2
  %sum.next = add nsw i32 %sum, %twice
  call void @use(i32 %sum)
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %end
end:
  ret i32 %sum.next
}
define i32 @tgt_simplified_with_flag(i32 noundef %n, i32 %a) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %sum = phi i32 [ 0, %entry ], [ %sum.next, %loop ]
  %twice = shl nuw i32 %i, 1
  %sum.next = add nsw i32 %sum, %twice
  call void @use(i32 %sum)
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %end
end:
  ret i32 %sum.next
}

; expect: refuted|bounded|unknown --timeout 1
define i32 @src_simplified_lagging(i32 noundef %n, i32 %a) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %sum = phi i32 [ 0, %entry ], [ %sum.next, %loop ]
  %twice = mul i32 %i, 2
  %sum.next = add nsw i32 %sum, %twice
  call void @use(i32 %sum)
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %end
end:
  ret i32 %sum.next
}
define i32 @tgt_simplified_lagging(i32 noundef %n, i32 %a) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %sum = phi i32 [ 0, %entry ], [ %sum.next, %loop ]
  %twice = shl i32 %i, 1
  %sum.next = add nsw i32 %sum, %twice
  call void @use(i32 %sum)
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %end
end:
  ret i32 %sum
}

; expect: proved
define i32 @src_nested(i32 noundef %n, ptr %p) {
entry:
  br label %outer
outer:
  %j = phi i32 [ 0, %entry ], [ %j.next, %latch ]
  %sum = phi i32 [ 0, %entry ], [ %part.next, %latch ]
  br label %loop
loop:
  %i = phi i32 [ 0, %outer ], [ %next, %loop ]
  %part = phi i32 [ %sum, %outer ], [ %part.next, %loop ]
  %at = getelementptr i32, ptr %p, i32 %j
  %x = load i32, ptr %at
  %part.next = xor i32 %part, %x
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %latch
latch:
  %j.next = add i32 %j, 1
  %again = icmp ult i32 %j.next, %n
  br i1 %again, label %outer, label %end
end:
  ret i32 %part.next
}
define i32 @tgt_nested(i32 noundef %n, ptr %p) {
entry:
  br label %outer
outer:
  %j = phi i32 [ 0, %entry ], [ %j.next, %latch ]
  %sum = phi i32 [ 0, %entry ], [ %part.next, %latch ]
  %at = getelementptr i32, ptr %p, i32 %j
  %x = load i32, ptr %at
  br label %loop
loop:
  %i = phi i32 [ 0, %outer ], [ %next, %loop ]
  %part = phi i32 [ %sum, %outer ], [ %part.next, %loop ]
  %part.next = xor i32 %part, %x
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %latch
latch:
  %j.next = add i32 %j, 1
  %again = icmp ult i32 %j.next, %n
  br i1 %again, label %outer, label %end
end:
  ret i32 %part.next
}

; expect: refuted
define i32 @src_nested_restarts(i32 noundef %n, ptr %p) {
entry:
  br label %outer
outer:
  %j = phi i32 [ 0, %entry ], [ %j.next, %latch ]
  %sum = phi i32 [ 0, %entry ], [ %part.next, %latch ]
  br label %loop
loop:
  %i = phi i32 [ 0, %outer ], [ %next, %loop ]
  %part = phi i32 [ %sum, %outer ], [ %part.next, %loop ]
  %at = getelementptr i32, ptr %p, i32 %j
  %x = load i32, ptr %at
  %part.next = xor i32 %part, %x
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %latch
latch:
  %j.next = add i32 %j, 1
  %again = icmp ult i32 %j.next, %n
  br i1 %again, label %outer, label %end
end:
  ret i32 %part.next
}
define i32 @tgt_nested_restarts(i32 noundef %n, ptr %p) {
entry:
  br label %outer
outer:
  %j = phi i32 [ 0, %entry ], [ %j.next, %latch ]
  %sum = phi i32 [ 0, %entry ], [ %part.next, %latch ]
  %at = getelementptr i32, ptr %p, i32 %j
  %x = load i32, ptr %at
  br label %loop
loop:
  %i = phi i32 [ 0, %outer ], [ %next, %loop ]
  %part = phi i32 [ 0, %outer ], [ %part.next, %loop ]
  %part.next = xor i32 %part, %x
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %latch
latch:
  %j.next = add i32 %j, 1
  %again = icmp ult i32 %j.next, %n
  br i1 %again, label %outer, label %end
end:
  ret i32 %part.next
}

; expect: proved
define void @src_promoted(i32 noundef %n, ptr noalias %p) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %old = load i32, ptr @g
  %at = getelementptr i32, ptr %p, i32 %i
  %x = load i32, ptr %at
  %new = add i32 %old, %x
  store i32 %new, ptr @g
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %end
end:
  ret void
}
define void @tgt_promoted(i32 noundef %n, ptr noalias %p) {
entry:
  %first = load i32, ptr @g
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %old = phi i32 [ %first, %entry ], [ %new, %loop ]
  %at = getelementptr i32, ptr %p, i32 %i
  %x = load i32, ptr %at
  %new = add i32 %old, %x
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %end
end:
  store i32 %new, ptr @g
  ret void
}

; expect: refuted
define void @src_promoted_stale(i32 noundef %n, ptr noalias %p) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %old = load i32, ptr @g
  %at = getelementptr i32, ptr %p, i32 %i
  %x = load i32, ptr %at
  %new = add i32 %old, %x
  store i32 %new, ptr @g
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %end
end:
  ret void
}
define void @tgt_promoted_stale(i32 noundef %n, ptr noalias %p) {
entry:
  %first = load i32, ptr @g
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %old = phi i32 [ %first, %entry ], [ %new, %loop ]
  %at = getelementptr i32, ptr %p, i32 %i
  %x = load i32, ptr %at
  %new = add i32 %old, %x
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %end
end:
  store i32 %old, ptr @g
  ret void
}

; expect: refuted|bounded|unknown --timeout 1
define void @src_promoted_despite_alias(i32 noundef %n, ptr %p) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %old = load i32, ptr @g
  %at = getelementptr i32, ptr %p, i32 %i
  %x = load i32, ptr %at
  %new = add i32 %old, %x
  store i32 %new, ptr @g
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %end
end:
  ret void
}
define void @tgt_promoted_despite_alias(i32 noundef %n, ptr %p) {
entry:
  %first = load i32, ptr @g
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %old = phi i32 [ %first, %entry ], [ %new, %loop ]
  %at = getelementptr i32, ptr %p, i32 %i
  %x = load i32, ptr %at
  %new = add i32 %old, %x
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %end
end:
  store i32 %new, ptr @g
  ret void
}

; expect: proved
define void @src_widened(i32 noundef %n, ptr %p) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %wide = sext i32 %i to i64
  %at = getelementptr i32, ptr %p, i64 %wide
  store i32 0, ptr %at
  %next = add nsw i32 %i, 1
  %more = icmp slt i32 %next, %n
  br i1 %more, label %loop, label %end
end:
  ret void
}
define void @tgt_widened(i32 noundef %n, ptr %p) {
entry:
  %bound = sext i32 %n to i64
  br label %loop
loop:
  %wide = phi i64 [ 0, %entry ], [ %next, %loop ]
  %at = getelementptr i32, ptr %p, i64 %wide
  store i32 0, ptr %at
  %next = add nuw nsw i64 %wide, 1
  %more = icmp slt i64 %next, %bound
  br i1 %more, label %loop, label %end
end:
  ret void
}

; expect: refuted
define void @src_widened_unsigned(i32 noundef %n, ptr %p) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %wide = sext i32 %i to i64
  %at = getelementptr i32, ptr %p, i64 %wide
  store i32 0, ptr %at
  %next = add nsw i32 %i, 1
  %more = icmp slt i32 %next, %n
  br i1 %more, label %loop, label %end
end:
  ret void
}
define void @tgt_widened_unsigned(i32 noundef %n, ptr %p) {
entry:
  %bound = zext i32 %n to i64
  br label %loop
loop:
  %wide = phi i64 [ 0, %entry ], [ %next, %loop ]
  %at = getelementptr i32, ptr %p, i64 %wide
  store i32 0, ptr %at
  %next = add nuw nsw i64 %wide, 1
  %more = icmp slt i64 %next, %bound
  br i1 %more, label %loop, label %end
end:
  ret void
}

; expect: refuted
define void @src_widened_though_it_wraps(i8 noundef %n) {
entry:
  br label %loop
loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %wide = sext i8 %i to i32
  call void @use(i32 %wide)
  %next = add i8 %i, 1
  %more = icmp ult i8 %next, %n
  br i1 %more, label %loop, label %end
end:
  ret void
}
define void @tgt_widened_though_it_wraps(i8 noundef %n) {
entry:
  br label %loop
loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %wide = phi i32 [ 0, %entry ], [ %wide.next, %loop ]
  call void @use(i32 %wide)
  %wide.next = add i32 %wide, 1
  %next = add i8 %i, 1
  %more = icmp ult i8 %next, %n
  br i1 %more, label %loop, label %end
end:
  ret void
}

; expect: proved
define void @src_exit_test_rewritten(i32 noundef %n) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  call void @use(i32 %i)
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %end
end:
  ret void
}
define void @tgt_exit_test_rewritten(i32 noundef %n) {
entry:
  %bound = call i32 @llvm.umax.i32(i32 %n, i32 1)
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  call void @use(i32 %i)
  %next = add i32 %i, 1
  %more = icmp ne i32 %next, %bound
  br i1 %more, label %loop, label %end
end:
  ret void
}

; expect: refuted
define void @src_exit_test_rewritten_unguarded(i32 noundef %n) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  call void @use(i32 %i)
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %end
end:
  ret void
}
define void @tgt_exit_test_rewritten_unguarded(i32 noundef %n) {
entry:
  %bound = call i32 @llvm.umax.i32(i32 %n, i32 1)
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  call void @use(i32 %i)
  %next = add i32 %i, 1
  %more = icmp ne i32 %next, %n
  br i1 %more, label %loop, label %end
end:
  ret void
}

; expect: proved
define i32 @src_exit_value(i32 noundef %n, i32 noundef %a) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %x = phi i32 [ %a, %entry ], [ %x.next, %loop ]
  call void @tick()
  %x.next = add i32 %x, 3
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %end
end:
  ret i32 %x.next
}
define i32 @tgt_exit_value(i32 noundef %n, i32 noundef %a) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  call void @tick()
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %end
end:
  %laps = call i32 @llvm.umax.i32(i32 %n, i32 1)
  %gain = mul i32 %laps, 3
  %r = add i32 %a, %gain
  ret i32 %r
}

; expect: refuted
define i32 @src_exit_value_of_no_laps(i32 noundef %n, i32 noundef %a) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %x = phi i32 [ %a, %entry ], [ %x.next, %loop ]
  call void @tick()
  %x.next = add i32 %x, 3
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %end
end:
  ret i32 %x.next
}
define i32 @tgt_exit_value_of_no_laps(i32 noundef %n, i32 noundef %a) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  call void @tick()
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %end
end:
  %laps = call i32 @llvm.umax.i32(i32 %n, i32 1)
  %gain = mul i32 %n, 3
  %r = add i32 %a, %gain
  ret i32 %r
}

; expect: proved
define i8 @src_quadratic_exit_value(i8 noundef %n) {
entry:
  br label %loop
loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %sum = phi i8 [ 0, %entry ], [ %sum.next, %loop ]
  %sum.next = add i8 %sum, %i
  %next = add i8 %i, 1
  %more = icmp ne i8 %i, %n
  br i1 %more, label %loop, label %end
end:
  ret i8 %sum.next
}
define i8 @tgt_quadratic_exit_value(i8 noundef %n) {
  %wide = zext i8 %n to i9
  %after = add i9 %wide, 1
  %product = mul i9 %wide, %after
  %half = lshr i9 %product, 1
  %r = trunc i9 %half to i8
  ret i8 %r
}

; expect: refuted
define i8 @src_quadratic_exit_value_too_narrow(i8 noundef %n) {
entry:
  br label %loop
loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %sum = phi i8 [ 0, %entry ], [ %sum.next, %loop ]
  %sum.next = add i8 %sum, %i
  %next = add i8 %i, 1
  %more = icmp ne i8 %i, %n
  br i1 %more, label %loop, label %end
end:
  ret i8 %sum.next
}
define i8 @tgt_quadratic_exit_value_too_narrow(i8 noundef %n) {
  %after = add i8 %n, 1
  %product = mul i8 %n, %after
  %r = lshr i8 %product, 1
  ret i8 %r
}

; expect: proved
define void @src_strength_reduced(i64 noundef %n, ptr %p) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %offset = mul i64 %i, 12
  %at = getelementptr i8, ptr %p, i64 %offset
  store i8 0, ptr %at
  %next = add i64 %i, 1
  %more = icmp ne i64 %next, %n
  br i1 %more, label %loop, label %end
end:
  ret void
}
define void @tgt_strength_reduced(i64 noundef %n, ptr %p) {
entry:
  br label %loop
loop:
  %left = phi i64 [ %n, %entry ], [ %left.next, %loop ]
  %at = phi ptr [ %p, %entry ], [ %at.next, %loop ]
  store i8 0, ptr %at
  %at.next = getelementptr i8, ptr %at, i64 12
  %left.next = add i64 %left, -1
  %more = icmp ne i64 %left.next, 0
  br i1 %more, label %loop, label %end
end:
  ret void
}

; expect: refuted
define void @src_strength_reduced_short_stride(i64 noundef %n, ptr %p) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %offset = mul i64 %i, 12
  %at = getelementptr i8, ptr %p, i64 %offset
  store i8 0, ptr %at
  %next = add i64 %i, 1
  %more = icmp ne i64 %next, %n
  br i1 %more, label %loop, label %end
end:
  ret void
}
define void @tgt_strength_reduced_short_stride(i64 noundef %n, ptr %p) {
entry:
  br label %loop
loop:
  %left = phi i64 [ %n, %entry ], [ %left.next, %loop ]
  %at = phi ptr [ %p, %entry ], [ %at.next, %loop ]
  store i8 0, ptr %at
  %at.next = getelementptr i8, ptr %at, i64 8
  %left.next = add i64 %left, -1
  %more = icmp ne i64 %left.next, 0
  br i1 %more, label %loop, label %end
end:
  ret void
}

; expect: refuted
define void @src_strength_reduced_one_more(i64 noundef %n, ptr %p) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %offset = mul i64 %i, 12
  %at = getelementptr i8, ptr %p, i64 %offset
  store i8 0, ptr %at
  %next = add i64 %i, 1
  %more = icmp ne i64 %next, %n
  br i1 %more, label %loop, label %end
end:
  ret void
}
define void @tgt_strength_reduced_one_more(i64 noundef %n, ptr %p) {
entry:
  br label %loop
loop:
  %left = phi i64 [ %n, %entry ], [ %left.next, %loop ]
  %at = phi ptr [ %p, %entry ], [ %at.next, %loop ]
  store i8 0, ptr %at
  %at.next = getelementptr i8, ptr %at, i64 12
  %left.next = add i64 %left, -1
  %more = icmp ne i64 %left, 0
  br i1 %more, label %loop, label %end
end:
  ret void
}
