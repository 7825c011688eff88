; Stores that only one side makes, or makes in another place or form.

declare void @observe()
declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)
declare void @llvm.memcpy.p0.p0.i64(ptr, ptr, i64, i1)

; expect: proved lockstep
define void @src_overwritten(ptr noundef %p, ptr noundef %q, i64 noundef %n) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  store i32 1, ptr %p
  store i32 2, ptr %q
  store i32 3, ptr %p
  call void @observe()
  %next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %next, %n
  br i1 %done, label %end, label %loop
end:
  ret void
}
define void @tgt_overwritten(ptr noundef %p, ptr noundef %q, i64 noundef %n) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  store i32 2, ptr %q
  store i32 3, ptr %p
  call void @observe()
  %next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %next, %n
  br i1 %done, label %end, label %loop
end:
  ret void
}

; expect: refuted
define void @src_seen_before_it_is_overwritten(ptr noundef %p, ptr noundef %q, i64 noundef %n) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  store i32 1, ptr %p
  call void @observe()
  store i32 3, ptr %p
  %next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %next, %n
  br i1 %done, label %end, label %loop
end:
  ret void
}
define void @tgt_seen_before_it_is_overwritten(ptr noundef %p, ptr noundef %q, i64 noundef %n) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  call void @observe()
  store i32 3, ptr %p
  %next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %next, %n
  br i1 %done, label %end, label %loop
end:
  ret void
}

; expect: refuted
define void @src_overwritten_in_part(ptr noundef %p, ptr noundef %q, i64 noundef %n) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  store i32 1, ptr %p
  store i16 3, ptr %p
  %next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %next, %n
  br i1 %done, label %end, label %loop
end:
  ret void
}
define void @tgt_overwritten_in_part(ptr noundef %p, ptr noundef %q, i64 noundef %n) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  store i16 3, ptr %p
  %next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %next, %n
  br i1 %done, label %end, label %loop
end:
  ret void
}

; expect: refuted
define void @src_loaded_before_it_is_overwritten(ptr noundef %p, ptr noundef %q, i64 noundef %n) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  store i32 1, ptr %p
  %v = load i32, ptr %q
  store i32 %v, ptr %p
  %next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %next, %n
  br i1 %done, label %end, label %loop
end:
  ret void
}
define void @tgt_loaded_before_it_is_overwritten(ptr noundef %p, ptr noundef %q, i64 noundef %n) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %v = load i32, ptr %q
  store i32 %v, ptr %p
  %next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %next, %n
  br i1 %done, label %end, label %loop
end:
  ret void
}

; expect: refuted
define void @src_swapped_despite_alias(ptr noundef %p, ptr noundef %q, i64 noundef %n) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  store i32 1, ptr %p
  store i32 2, ptr %q
  %next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %next, %n
  br i1 %done, label %end, label %loop
end:
  ret void
}
define void @tgt_swapped_despite_alias(ptr noundef %p, ptr noundef %q, i64 noundef %n) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  store i32 2, ptr %q
  store i32 1, ptr %p
  %next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %next, %n
  br i1 %done, label %end, label %loop
end:
  ret void
}

; expect: refuted
define void @src_target_stores_and_puts_back(ptr noundef %p, ptr noundef %q, i64 noundef %n) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %v = load i32, ptr %p
  %next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %next, %n
  br i1 %done, label %end, label %loop
end:
  ret void
}
define void @tgt_target_stores_and_puts_back(ptr noundef %p, ptr noundef %q, i64 noundef %n) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %v = load i32, ptr %p
  store i32 %v, ptr %p
  %next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %next, %n
  br i1 %done, label %end, label %loop
end:
  ret void
}

; expect: proved lockstep
define void @src_promoted(ptr noalias noundef %p, ptr noundef %q, i64 noundef %n) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %a = getelementptr inbounds i32, ptr %q, i64 %i
  %x = load i32, ptr %a
  %old = load i32, ptr %p
  %new = add i32 %old, %x
  store i32 %new, ptr %p
  %next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %next, %n
  br i1 %done, label %end, label %loop
end:
  ret void
}
define void @tgt_promoted(ptr noalias noundef %p, ptr noundef %q, i64 noundef %n) {
entry:
  %first = load i32, ptr %p
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %old = phi i32 [ %first, %entry ], [ %new, %loop ]
  %a = getelementptr inbounds i32, ptr %q, i64 %i
  %x = load i32, ptr %a
  %new = add i32 %old, %x
  %next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %next, %n
  br i1 %done, label %end, label %loop
end:
  store i32 %new, ptr %p
  ret void
}

; expect: refuted
define void @src_promoted_a_lap_short(ptr noalias noundef %p, ptr noundef %q, i64 noundef %n) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %a = getelementptr inbounds i32, ptr %q, i64 %i
  %x = load i32, ptr %a
  %old = load i32, ptr %p
  %new = add i32 %old, %x
  store i32 %new, ptr %p
  %next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %next, %n
  br i1 %done, label %end, label %loop
end:
  ret void
}
define void @tgt_promoted_a_lap_short(ptr noalias noundef %p, ptr noundef %q, i64 noundef %n) {
entry:
  %first = load i32, ptr %p
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %old = phi i32 [ %first, %entry ], [ %new, %loop ]
  %a = getelementptr inbounds i32, ptr %q, i64 %i
  %x = load i32, ptr %a
  %new = add i32 %old, %x
  %next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %next, %n
  br i1 %done, label %end, label %loop
end:
  store i32 %old, ptr %p
  ret void
}

; expect: refuted
define void @src_promoted_without_noalias(ptr noundef %p, ptr noundef %q, i64 noundef %n) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %a = getelementptr inbounds i32, ptr %q, i64 %i
  %x = load i32, ptr %a
  %old = load i32, ptr %p
  %new = add i32 %old, %x
  store i32 %new, ptr %p
  %next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %next, %n
  br i1 %done, label %end, label %loop
end:
  ret void
}
define void @tgt_promoted_without_noalias(ptr noundef %p, ptr noundef %q, i64 noundef %n) {
entry:
  %first = load i32, ptr %p
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %old = phi i32 [ %first, %entry ], [ %new, %loop ]
  %a = getelementptr inbounds i32, ptr %q, i64 %i
  %x = load i32, ptr %a
  %new = add i32 %old, %x
  %next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %next, %n
  br i1 %done, label %end, label %loop
end:
  store i32 %new, ptr %p
  ret void
}

; expect: proved lockstep
define void @src_lanes(ptr noalias noundef %p, ptr noundef %q, i64 noundef %n) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %q1 = getelementptr inbounds i32, ptr %q, i64 1
  %p1 = getelementptr inbounds i32, ptr %p, i64 1
  %a = load i32, ptr %q
  store i32 %a, ptr %p
  %b = load i32, ptr %q1
  store i32 %b, ptr %p1
  call void @observe()
  %next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %next, %n
  br i1 %done, label %end, label %loop
end:
  ret void
}
define void @tgt_lanes(ptr noalias noundef %p, ptr noundef %q, i64 noundef %n) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %v = load <2 x i32>, ptr %q, align 4
  store <2 x i32> %v, ptr %p, align 4
  call void @observe()
  %next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %next, %n
  br i1 %done, label %end, label %loop
end:
  ret void
}

; expect: refuted
define void @src_lanes_that_overlap(ptr noundef %p, ptr noundef %q, i64 noundef %n) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %q1 = getelementptr inbounds i32, ptr %q, i64 1
  %p1 = getelementptr inbounds i32, ptr %p, i64 1
  %a = load i32, ptr %q
  store i32 %a, ptr %p
  %b = load i32, ptr %q1
  store i32 %b, ptr %p1
  call void @observe()
  %next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %next, %n
  br i1 %done, label %end, label %loop
end:
  ret void
}
define void @tgt_lanes_that_overlap(ptr noundef %p, ptr noundef %q, i64 noundef %n) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %v = load <2 x i32>, ptr %q, align 4
  store <2 x i32> %v, ptr %p, align 4
  call void @observe()
  %next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %next, %n
  br i1 %done, label %end, label %loop
end:
  ret void
}

; expect: refuted
define void @src_lanes_too_aligned(ptr noalias noundef %p, ptr noundef %q, i64 noundef %n) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %q1 = getelementptr inbounds i32, ptr %q, i64 1
  %p1 = getelementptr inbounds i32, ptr %p, i64 1
  %a = load i32, ptr %q
  store i32 %a, ptr %p
  %b = load i32, ptr %q1
  store i32 %b, ptr %p1
  call void @observe()
  %next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %next, %n
  br i1 %done, label %end, label %loop
end:
  ret void
}
define void @tgt_lanes_too_aligned(ptr noalias noundef %p, ptr noundef %q, i64 noundef %n) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %v = load <2 x i32>, ptr %q, align 4
  store <2 x i32> %v, ptr %p, align 8
  call void @observe()
  %next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %next, %n
  br i1 %done, label %end, label %loop
end:
  ret void
}

; expect: refuted
define void @src_lanes_swapped(ptr noalias noundef %p, ptr noundef %q, i64 noundef %n) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %q1 = getelementptr inbounds i32, ptr %q, i64 1
  %p1 = getelementptr inbounds i32, ptr %p, i64 1
  %a = load i32, ptr %q
  store i32 %a, ptr %p
  %b = load i32, ptr %q1
  store i32 %b, ptr %p1
  call void @observe()
  %next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %next, %n
  br i1 %done, label %end, label %loop
end:
  ret void
}
define void @tgt_lanes_swapped(ptr noalias noundef %p, ptr noundef %q, i64 noundef %n) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %v = load <2 x i32>, ptr %q, align 4
  %w = shufflevector <2 x i32> %v, <2 x i32> poison, <2 x i32> <i32 1, i32 0>
  store <2 x i32> %w, ptr %p, align 4
  call void @observe()
  %next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %next, %n
  br i1 %done, label %end, label %loop
end:
  ret void
}

; expect: proved lockstep
define void @src_memset(ptr noundef %p, ptr noundef %q, i64 noundef %n) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %a = getelementptr inbounds i32, ptr %p, i64 %i
  store i32 16843009, ptr %a
  %next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %next, %n
  br i1 %done, label %end, label %loop
end:
  ret void
}
define void @tgt_memset(ptr noundef %p, ptr noundef %q, i64 noundef %n) {
entry:
  %size = shl nuw i64 %n, 2
  call void @llvm.memset.p0.i64(ptr align 4 %p, i8 1, i64 %size, i1 false)
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %next, %n
  br i1 %done, label %end, label %loop
end:
  ret void
}

; expect: refuted
define void @src_memset_of_another_value(ptr noundef %p, ptr noundef %q, i64 noundef %n) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %a = getelementptr inbounds i32, ptr %p, i64 %i
  store i32 1, ptr %a
  %next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %next, %n
  br i1 %done, label %end, label %loop
end:
  ret void
}
define void @tgt_memset_of_another_value(ptr noundef %p, ptr noundef %q, i64 noundef %n) {
entry:
  %size = shl nuw i64 %n, 2
  call void @llvm.memset.p0.i64(ptr align 4 %p, i8 1, i64 %size, i1 false)
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %next, %n
  br i1 %done, label %end, label %loop
end:
  ret void
}

; expect: refuted
define void @src_memset_too_short(ptr noundef %p, ptr noundef %q, i64 noundef %n) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %a = getelementptr inbounds i32, ptr %p, i64 %i
  store i32 16843009, ptr %a
  %next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %next, %n
  br i1 %done, label %end, label %loop
end:
  ret void
}
define void @tgt_memset_too_short(ptr noundef %p, ptr noundef %q, i64 noundef %n) {
entry:
  %size = shl i64 %n, 1
  call void @llvm.memset.p0.i64(ptr align 4 %p, i8 1, i64 %size, i1 false)
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %next, %n
  br i1 %done, label %end, label %loop
end:
  ret void
}

; expect: refuted
define void @src_memset_over_gaps(ptr noundef %p, ptr noundef %q, i64 noundef %n) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %a = getelementptr inbounds i64, ptr %p, i64 %i
  store i32 16843009, ptr %a
  %next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %next, %n
  br i1 %done, label %end, label %loop
end:
  ret void
}
define void @tgt_memset_over_gaps(ptr noundef %p, ptr noundef %q, i64 noundef %n) {
entry:
  %size = shl nuw i64 %n, 2
  call void @llvm.memset.p0.i64(ptr align 4 %p, i8 1, i64 %size, i1 false)
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %next, %n
  br i1 %done, label %end, label %loop
end:
  ret void
}

; expect: refuted
define void @src_memset_too_aligned(ptr noundef %p, ptr noundef %q, i64 noundef %n) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %a = getelementptr inbounds i32, ptr %p, i64 %i
  store i32 16843009, ptr %a
  %next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %next, %n
  br i1 %done, label %end, label %loop
end:
  ret void
}
define void @tgt_memset_too_aligned(ptr noundef %p, ptr noundef %q, i64 noundef %n) {
entry:
  %size = shl nuw i64 %n, 2
  call void @llvm.memset.p0.i64(ptr align 8 %p, i8 1, i64 %size, i1 false)
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %next, %n
  br i1 %done, label %end, label %loop
end:
  ret void
}

; expect: proved lockstep
define void @src_memcpy(ptr noalias noundef %p, ptr noundef %q, i64 noundef %n) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %a = getelementptr inbounds i32, ptr %q, i64 %i
  %v = load i32, ptr %a
  %b = getelementptr inbounds i32, ptr %p, i64 %i
  store i32 %v, ptr %b
  %next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %next, %n
  br i1 %done, label %end, label %loop
end:
  ret void
}
define void @tgt_memcpy(ptr noalias noundef %p, ptr noundef %q, i64 noundef %n) {
entry:
  %size = shl nuw i64 %n, 2
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %p, ptr align 4 %q, i64 %size, i1 false)
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %next, %n
  br i1 %done, label %end, label %loop
end:
  ret void
}

; expect: refuted
define void @src_memcpy_that_overlaps(ptr noundef %p, ptr noundef %q, i64 noundef %n) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %a = getelementptr inbounds i32, ptr %q, i64 %i
  %v = load i32, ptr %a
  %b = getelementptr inbounds i32, ptr %p, i64 %i
  store i32 %v, ptr %b
  %next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %next, %n
  br i1 %done, label %end, label %loop
end:
  ret void
}
define void @tgt_memcpy_that_overlaps(ptr noundef %p, ptr noundef %q, i64 noundef %n) {
entry:
  %size = shl nuw i64 %n, 2
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %p, ptr align 4 %q, i64 %size, i1 false)
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %next = add nuw nsw i64 %i, 1
  %done = icmp eq i64 %next, %n
  br i1 %done, label %end, label %loop
end:
  ret void
}

; expect: proved lockstep
define void @src_widened_product(ptr noundef %p, i32 noundef %k, i32 noundef %m) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %row = mul nsw i32 %i, %k
  %sum = add nsw i32 %row, %m
  %at = sext i32 %sum to i64
  %a = getelementptr i8, ptr %p, i64 %at
  store i8 0, ptr %a
  %next = add nsw i32 %i, 1
  %more = icmp slt i32 %next, 9
  br i1 %more, label %loop, label %end
end:
  ret void
}
define void @tgt_widened_product(ptr noundef %p, i32 noundef %k, i32 noundef %m) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %wk = sext i32 %k to i64
  %wm = sext i32 %m to i64
  %row = mul nsw i64 %i, %wk
  %at = add nsw i64 %row, %wm
  %a = getelementptr i8, ptr %p, i64 %at
  store i8 0, ptr %a
  %next = add nsw i64 %i, 1
  %more = icmp slt i64 %next, 9
  br i1 %more, label %loop, label %end
end:
  ret void
}

; expect: refuted
define void @src_widened_product_that_wraps(ptr noundef %p, i32 noundef %k, i32 noundef %m) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %row = mul i32 %i, %k
  %sum = add nsw i32 %row, %m
  %at = sext i32 %sum to i64
  %a = getelementptr i8, ptr %p, i64 %at
  store i8 0, ptr %a
  %next = add nsw i32 %i, 1
  %more = icmp slt i32 %next, 9
  br i1 %more, label %loop, label %end
end:
  ret void
}
define void @tgt_widened_product_that_wraps(ptr noundef %p, i32 noundef %k, i32 noundef %m) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %wk = sext i32 %k to i64
  %wm = sext i32 %m to i64
  %row = mul nsw i64 %i, %wk
  %at = add nsw i64 %row, %wm
  %a = getelementptr i8, ptr %p, i64 %at
  store i8 0, ptr %a
  %next = add nsw i64 %i, 1
  %more = icmp slt i64 %next, 9
  br i1 %more, label %loop, label %end
end:
  ret void
}

; expect: proved lockstep
define i32 @src_two_entries(i1 noundef %c, i32 noundef %n) {
entry:
  br i1 %c, label %a, label %b
a:
  %x = phi i32 [ 0, %entry ], [ %z, %b ]
  %y = add i32 %x, 1
  br label %b
b:
  %w = phi i32 [ 5, %entry ], [ %y, %a ]
  %z = mul i32 %w, 2
  %more = icmp ult i32 %z, %n
  br i1 %more, label %a, label %end
end:
  ret i32 %z
}
define i32 @tgt_two_entries(i1 noundef %c, i32 noundef %n) {
entry:
  br i1 %c, label %a, label %b
a:
  %x = phi i32 [ 0, %entry ], [ %z, %b ]
  %y = add i32 %x, 1
  br label %b
b:
  %w = phi i32 [ 5, %entry ], [ %y, %a ]
  %z = shl i32 %w, 1
  %more = icmp ult i32 %z, %n
  br i1 %more, label %a, label %end
end:
  ret i32 %z
}

; expect: refuted
define i32 @src_two_entries_wrong(i1 noundef %c, i32 noundef %n) {
entry:
  br i1 %c, label %a, label %b
a:
  %x = phi i32 [ 0, %entry ], [ %z, %b ]
  %y = add i32 %x, 1
  br label %b
b:
  %w = phi i32 [ 5, %entry ], [ %y, %a ]
  %z = mul i32 %w, 2
  %more = icmp ult i32 %z, %n
  br i1 %more, label %a, label %end
end:
  ret i32 %z
}
define i32 @tgt_two_entries_wrong(i1 noundef %c, i32 noundef %n) {
entry:
  br i1 %c, label %a, label %b
a:
  %x = phi i32 [ 0, %entry ], [ %z, %b ]
  %y = add i32 %x, 1
  br label %b
b:
  %w = phi i32 [ 5, %entry ], [ %y, %a ]
  %z = shl i32 %w, 2
  %more = icmp ult i32 %z, %n
  br i1 %more, label %a, label %end
end:
  ret i32 %z
}

; The offset is a selection, and the sum of that and its negation does not fold to zero.
; expect: proved lockstep
define void @src_store_through_selection(i1 noundef %c, i16 %v, i16 %w) {
  %a = alloca [4 x i8]
  %b = alloca [4 x i8]
  %inner = getelementptr i8, ptr %b, i64 2
  %either = select i1 %c, ptr %inner, ptr %a
  store i16 %v, ptr %either, align 1
  store i16 %w, ptr %either, align 1
  store i16 %w, ptr %either, align 1
  ret void
}
define void @tgt_store_through_selection(i1 noundef %c, i16 %v, i16 %w) {
  %a = alloca [4 x i8]
  %b = alloca [4 x i8]
  %inner = getelementptr i8, ptr %b, i64 2
  %either = select i1 %c, ptr %inner, ptr %a
  store i16 %w, ptr %either, align 1
  ret void
}

; On return, the attribute makes undef of poison that has not been overwritten.
; expect: refuted memory
define void @src_initializes_is_lost(ptr initializes((0, 2)) %p) {
  ret void
}
define void @tgt_initializes_is_lost(ptr %p) {
  ret void
}
