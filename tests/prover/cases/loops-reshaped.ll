; Right and wrong twins for rotation, peeling, unswitching, unrolling and vectorising.

@g = external global i32
declare void @tick()
declare void @use(i32)

; expect: proved
define i32 @src_rotated(i32 noundef %n) {
entry:
  br label %test
test:
  %i = phi i32 [ 0, %entry ], [ %next, %body ]
  %more = icmp ult i32 %i, %n
  br i1 %more, label %body, label %end
body:
  call void @use(i32 %i)
  %next = add i32 %i, 1
  br label %test
end:
  ret i32 %i
}
define i32 @tgt_rotated(i32 noundef %n) {
entry:
  %any = icmp ult i32 0, %n
  br i1 %any, label %body, label %end
body:
  %i = phi i32 [ 0, %entry ], [ %next, %body ]
  call void @use(i32 %i)
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %body, label %end
end:
  %r = phi i32 [ 0, %entry ], [ %next, %body ]
  ret i32 %r
}

; expect: refuted
define i32 @src_rotated_unguarded(i32 noundef %n) {
entry:
  br label %test
test:
  %i = phi i32 [ 0, %entry ], [ %next, %body ]
  %more = icmp ult i32 %i, %n
  br i1 %more, label %body, label %end
body:
  call void @use(i32 %i)
  %next = add i32 %i, 1
  br label %test
end:
  ret i32 %i
}
define i32 @tgt_rotated_unguarded(i32 noundef %n) {
entry:
  %any = icmp ule i32 0, %n
  br i1 %any, label %body, label %end
body:
  %i = phi i32 [ 0, %entry ], [ %next, %body ]
  call void @use(i32 %i)
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %body, label %end
end:
  %r = phi i32 [ 0, %entry ], [ %next, %body ]
  ret i32 %r
}

; expect: refuted
define i32 @src_rotated_lagging(i32 noundef %n) {
entry:
  br label %test
test:
  %i = phi i32 [ 0, %entry ], [ %next, %body ]
  %more = icmp ult i32 %i, %n
  br i1 %more, label %body, label %end
body:
  call void @use(i32 %i)
  %next = add i32 %i, 1
  br label %test
end:
  ret i32 %i
}
define i32 @tgt_rotated_lagging(i32 noundef %n) {
entry:
  %any = icmp ult i32 0, %n
  br i1 %any, label %body, label %end
body:
  %i = phi i32 [ 0, %entry ], [ %next, %body ]
  call void @use(i32 %i)
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %body, label %end
end:
  %r = phi i32 [ 0, %entry ], [ %i, %body ]
  ret i32 %r
}

; expect: proved
define void @src_peeled(i32 noundef %n) {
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
define void @tgt_peeled(i32 noundef %n) {
entry:
  call void @use(i32 0)
  %any = icmp ult i32 1, %n
  br i1 %any, label %loop, label %end
loop:
  %i = phi i32 [ 1, %entry ], [ %next, %loop ]
  call void @use(i32 %i)
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %end
end:
  ret void
}

; expect: refuted
define void @src_peeled_and_repeated(i32 noundef %n) {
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
define void @tgt_peeled_and_repeated(i32 noundef %n) {
entry:
  call void @use(i32 0)
  %any = icmp ult i32 1, %n
  br i1 %any, label %loop, label %end
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  call void @use(i32 %i)
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %end
end:
  ret void
}

; expect: proved
define void @src_unrolled(i32 noundef %n) {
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
define void @tgt_unrolled(i32 noundef %n) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %second ]
  call void @use(i32 %i)
  %odd = add i32 %i, 1
  %half = icmp ult i32 %odd, %n
  br i1 %half, label %second, label %end
second:
  call void @use(i32 %odd)
  %next = add i32 %i, 2
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %end
end:
  ret void
}

; expect: refuted
define void @src_unrolled_without_middle_test(i32 noundef %n) {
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
define void @tgt_unrolled_without_middle_test(i32 noundef %n) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %second ]
  call void @use(i32 %i)
  %odd = add i32 %i, 1
  %half = icmp ult i32 %odd, %n
  br i1 true, label %second, label %end
second:
  call void @use(i32 %odd)
  %next = add i32 %i, 2
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %end
end:
  ret void
}

; expect: proved|bounded|unknown --timeout 1
define void @src_unswitched(i32 noundef %n, i1 %c) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  %more = icmp ult i32 %i, %n
  br i1 %more, label %body, label %end
body:
  br i1 %c, label %then, label %latch
then:
  call void @use(i32 %i)
  br label %latch
latch:
  %next = add i32 %i, 1
  br label %loop
end:
  ret void
}
define void @tgt_unswitched(i32 noundef %n, i1 %c) {
entry:
  %frozen = freeze i1 %c
  br i1 %frozen, label %loop.us, label %loop
loop.us:
  %i.us = phi i32 [ 0, %entry ], [ %next.us, %then ]
  %more.us = icmp ult i32 %i.us, %n
  br i1 %more.us, label %then, label %end
then:
  call void @use(i32 %i.us)
  %next.us = add i32 %i.us, 1
  br label %loop.us
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  %more = icmp ult i32 %i, %n
  br i1 %more, label %latch, label %end
latch:
  %next = add i32 %i, 1
  br label %loop
end:
  ret void
}

; expect: refuted
define void @src_unswitched_unfrozen(i32 noundef %n, i1 %c) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  %more = icmp ult i32 %i, %n
  br i1 %more, label %body, label %end
body:
  br i1 %c, label %then, label %latch
then:
  call void @use(i32 %i)
  br label %latch
latch:
  %next = add i32 %i, 1
  br label %loop
end:
  ret void
}
define void @tgt_unswitched_unfrozen(i32 noundef %n, i1 %c) {
entry:
  %frozen = freeze i1 %c
  br i1 %c, label %loop.us, label %loop
loop.us:
  %i.us = phi i32 [ 0, %entry ], [ %next.us, %then ]
  %more.us = icmp ult i32 %i.us, %n
  br i1 %more.us, label %then, label %end
then:
  call void @use(i32 %i.us)
  %next.us = add i32 %i.us, 1
  br label %loop.us
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  %more = icmp ult i32 %i, %n
  br i1 %more, label %latch, label %end
latch:
  %next = add i32 %i, 1
  br label %loop
end:
  ret void
}

; expect: refuted
define void @src_unswitched_crosswise(i32 noundef %n, i1 %c) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  %more = icmp ult i32 %i, %n
  br i1 %more, label %body, label %end
body:
  br i1 %c, label %then, label %latch
then:
  call void @use(i32 %i)
  br label %latch
latch:
  %next = add i32 %i, 1
  br label %loop
end:
  ret void
}
define void @tgt_unswitched_crosswise(i32 noundef %n, i1 %c) {
entry:
  %frozen = freeze i1 %c
  br i1 %frozen, label %loop, label %loop.us
loop.us:
  %i.us = phi i32 [ 0, %entry ], [ %next.us, %then ]
  %more.us = icmp ult i32 %i.us, %n
  br i1 %more.us, label %then, label %end
then:
  call void @use(i32 %i.us)
  %next.us = add i32 %i.us, 1
  br label %loop.us
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  %more = icmp ult i32 %i, %n
  br i1 %more, label %latch, label %end
latch:
  %next = add i32 %i, 1
  br label %loop
end:
  ret void
}

; expect: proved|bounded|unknown --timeout 1
define void @src_vectorised(i64 noundef %n, ptr %p) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %at = getelementptr inbounds i8, ptr %p, i64 %i
  %x = load i8, ptr %at
  %y = add i8 %x, 1
  store i8 %y, ptr %at
  %next = add i64 %i, 1
  %more = icmp ne i64 %next, %n
  br i1 %more, label %loop, label %end
end:
  ret void
}
define void @tgt_vectorised(i64 noundef %n, ptr %p) {
entry:
  %few = icmp ult i64 %n, 2
  br i1 %few, label %rest, label %start
start:
  %whole = and i64 %n, -2
  br label %vector
vector:
  %index = phi i64 [ 0, %start ], [ %index.next, %vector ]
  %pair = getelementptr inbounds i8, ptr %p, i64 %index
  %xs = load <2 x i8>, ptr %pair, align 1
  %ys = add <2 x i8> %xs, splat (i8 1)
  store <2 x i8> %ys, ptr %pair, align 1
  %index.next = add i64 %index, 2
  %done = icmp eq i64 %index.next, %whole
  br i1 %done, label %middle, label %vector
middle:
  %all = icmp eq i64 %whole, %n
  br i1 %all, label %end, label %rest
rest:
  %from = phi i64 [ 0, %entry ], [ %whole, %middle ]
  br label %loop
loop:
  %i = phi i64 [ %from, %rest ], [ %next, %loop ]
  %at = getelementptr inbounds i8, ptr %p, i64 %i
  %x = load i8, ptr %at
  %y = add i8 %x, 1
  store i8 %y, ptr %at
  %next = add i64 %i, 1
  %more = icmp ne i64 %next, %n
  br i1 %more, label %loop, label %end
end:
  ret void
}

; expect: refuted
define void @src_vectorised_without_remainder(i64 noundef %n, ptr %p) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %at = getelementptr inbounds i8, ptr %p, i64 %i
  %x = load i8, ptr %at
  %y = add i8 %x, 1
  store i8 %y, ptr %at
  %next = add i64 %i, 1
  %more = icmp ne i64 %next, %n
  br i1 %more, label %loop, label %end
end:
  ret void
}
define void @tgt_vectorised_without_remainder(i64 noundef %n, ptr %p) {
entry:
  %few = icmp ult i64 %n, 2
  br i1 %few, label %rest, label %start
start:
  %whole = and i64 %n, -2
  br label %vector
vector:
  %index = phi i64 [ 0, %start ], [ %index.next, %vector ]
  %pair = getelementptr inbounds i8, ptr %p, i64 %index
  %xs = load <2 x i8>, ptr %pair, align 1
  %ys = add <2 x i8> %xs, splat (i8 1)
  store <2 x i8> %ys, ptr %pair, align 1
  %index.next = add i64 %index, 2
  %done = icmp eq i64 %index.next, %whole
  br i1 %done, label %middle, label %vector
middle:
  %all = icmp eq i64 %whole, %n
  br i1 true, label %end, label %rest
rest:
  %from = phi i64 [ 0, %entry ], [ %whole, %middle ]
  br label %loop
loop:
  %i = phi i64 [ %from, %rest ], [ %next, %loop ]
  %at = getelementptr inbounds i8, ptr %p, i64 %i
  %x = load i8, ptr %at
  %y = add i8 %x, 1
  store i8 %y, ptr %at
  %next = add i64 %i, 1
  %more = icmp ne i64 %next, %n
  br i1 %more, label %loop, label %end
end:
  ret void
}

; expect: refuted
define void @src_vectorised_overaligned(i64 noundef %n, ptr %p) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %at = getelementptr inbounds i8, ptr %p, i64 %i
  %x = load i8, ptr %at
  %y = add i8 %x, 1
  store i8 %y, ptr %at
  %next = add i64 %i, 1
  %more = icmp ne i64 %next, %n
  br i1 %more, label %loop, label %end
end:
  ret void
}
define void @tgt_vectorised_overaligned(i64 noundef %n, ptr %p) {
entry:
  %few = icmp ult i64 %n, 2
  br i1 %few, label %rest, label %start
start:
  %whole = and i64 %n, -2
  br label %vector
vector:
  %index = phi i64 [ 0, %start ], [ %index.next, %vector ]
  %pair = getelementptr inbounds i8, ptr %p, i64 %index
  %xs = load <2 x i8>, ptr %pair, align 2
  %ys = add <2 x i8> %xs, splat (i8 1)
  store <2 x i8> %ys, ptr %pair, align 1
  %index.next = add i64 %index, 2
  %done = icmp eq i64 %index.next, %whole
  br i1 %done, label %middle, label %vector
middle:
  %all = icmp eq i64 %whole, %n
  br i1 %all, label %end, label %rest
rest:
  %from = phi i64 [ 0, %entry ], [ %whole, %middle ]
  br label %loop
loop:
  %i = phi i64 [ %from, %rest ], [ %next, %loop ]
  %at = getelementptr inbounds i8, ptr %p, i64 %i
  %x = load i8, ptr %at
  %y = add i8 %x, 1
  store i8 %y, ptr %at
  %next = add i64 %i, 1
  %more = icmp ne i64 %next, %n
  br i1 %more, label %loop, label %end
end:
  ret void
}

; expect: refuted
define void @src_vectorised_despite_dependence(i64 noundef %n, ptr %p) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %at = getelementptr inbounds i8, ptr %p, i64 %i
  %x = load i8, ptr %at
  %y = add i8 %x, 1
  %to = getelementptr i8, ptr %at, i64 1
  store i8 %y, ptr %to
  %next = add i64 %i, 1
  %more = icmp ne i64 %next, %n
  br i1 %more, label %loop, label %end
end:
  ret void
}
define void @tgt_vectorised_despite_dependence(i64 noundef %n, ptr %p) {
entry:
  %few = icmp ult i64 %n, 2
  br i1 %few, label %rest, label %start
start:
  %whole = and i64 %n, -2
  br label %vector
vector:
  %index = phi i64 [ 0, %start ], [ %index.next, %vector ]
  %pair = getelementptr inbounds i8, ptr %p, i64 %index
  %xs = load <2 x i8>, ptr %pair, align 1
  %ys = add <2 x i8> %xs, splat (i8 1)
  %tos = getelementptr i8, ptr %pair, i64 1
  store <2 x i8> %ys, ptr %tos, align 1
  %index.next = add i64 %index, 2
  %done = icmp eq i64 %index.next, %whole
  br i1 %done, label %middle, label %vector
middle:
  %all = icmp eq i64 %whole, %n
  br i1 %all, label %end, label %rest
rest:
  %from = phi i64 [ 0, %entry ], [ %whole, %middle ]
  br label %loop
loop:
  %i = phi i64 [ %from, %rest ], [ %next, %loop ]
  %at = getelementptr inbounds i8, ptr %p, i64 %i
  %x = load i8, ptr %at
  %y = add i8 %x, 1
  %to = getelementptr i8, ptr %at, i64 1
  store i8 %y, ptr %to
  %next = add i64 %i, 1
  %more = icmp ne i64 %next, %n
  br i1 %more, label %loop, label %end
end:
  ret void
}

; expect: proved|bounded|unknown --timeout 1
define i8 @src_reduction(i64 noundef %n, ptr %p) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %sum = phi i8 [ 0, %entry ], [ %sum.next, %loop ]
  %at = getelementptr inbounds i8, ptr %p, i64 %i
  %x = load i8, ptr %at
  %sum.next = add i8 %sum, %x
  %next = add i64 %i, 1
  %more = icmp ne i64 %next, %n
  br i1 %more, label %loop, label %end
end:
  ret i8 %sum.next
}
define i8 @tgt_reduction(i64 noundef %n, ptr %p) {
entry:
  %few = icmp ult i64 %n, 2
  br i1 %few, label %rest, label %start
start:
  %whole = and i64 %n, -2
  br label %vector
vector:
  %index = phi i64 [ 0, %start ], [ %index.next, %vector ]
  %sums = phi <2 x i8> [ zeroinitializer, %start ], [ %sums.next, %vector ]
  %pair = getelementptr inbounds i8, ptr %p, i64 %index
  %xs = load <2 x i8>, ptr %pair, align 1
  %sums.next = add <2 x i8> %sums, %xs
  %index.next = add i64 %index, 2
  %done = icmp eq i64 %index.next, %whole
  br i1 %done, label %middle, label %vector
middle:
  %folded = call i8 @llvm.vector.reduce.add.v2i8(<2 x i8> %sums.next)
  %all = icmp eq i64 %whole, %n
  br i1 %all, label %end, label %rest
rest:
  %from = phi i64 [ 0, %entry ], [ %whole, %middle ]
  %so.far = phi i8 [ 0, %entry ], [ %folded, %middle ]
  br label %loop
loop:
  %i = phi i64 [ %from, %rest ], [ %next, %loop ]
  %sum = phi i8 [ %so.far, %rest ], [ %sum.next, %loop ]
  %at = getelementptr inbounds i8, ptr %p, i64 %i
  %x = load i8, ptr %at
  %sum.next = add i8 %sum, %x
  %next = add i64 %i, 1
  %more = icmp ne i64 %next, %n
  br i1 %more, label %loop, label %end
end:
  %r = phi i8 [ %folded, %middle ], [ %sum.next, %loop ]
  ret i8 %r
}

; expect: refuted
define i8 @src_reduction_folded_by_xor(i64 noundef %n, ptr %p) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %sum = phi i8 [ 0, %entry ], [ %sum.next, %loop ]
  %at = getelementptr inbounds i8, ptr %p, i64 %i
  %x = load i8, ptr %at
  %sum.next = add i8 %sum, %x
  %next = add i64 %i, 1
  %more = icmp ne i64 %next, %n
  br i1 %more, label %loop, label %end
end:
  ret i8 %sum.next
}
define i8 @tgt_reduction_folded_by_xor(i64 noundef %n, ptr %p) {
entry:
  %few = icmp ult i64 %n, 2
  br i1 %few, label %rest, label %start
start:
  %whole = and i64 %n, -2
  br label %vector
vector:
  %index = phi i64 [ 0, %start ], [ %index.next, %vector ]
  %sums = phi <2 x i8> [ zeroinitializer, %start ], [ %sums.next, %vector ]
  %pair = getelementptr inbounds i8, ptr %p, i64 %index
  %xs = load <2 x i8>, ptr %pair, align 1
  %sums.next = add <2 x i8> %sums, %xs
  %index.next = add i64 %index, 2
  %done = icmp eq i64 %index.next, %whole
  br i1 %done, label %middle, label %vector
middle:
  %folded = call i8 @llvm.vector.reduce.xor.v2i8(<2 x i8> %sums.next)
  %all = icmp eq i64 %whole, %n
  br i1 %all, label %end, label %rest
rest:
  %from = phi i64 [ 0, %entry ], [ %whole, %middle ]
  %so.far = phi i8 [ 0, %entry ], [ %folded, %middle ]
  br label %loop
loop:
  %i = phi i64 [ %from, %rest ], [ %next, %loop ]
  %sum = phi i8 [ %so.far, %rest ], [ %sum.next, %loop ]
  %at = getelementptr inbounds i8, ptr %p, i64 %i
  %x = load i8, ptr %at
  %sum.next = add i8 %sum, %x
  %next = add i64 %i, 1
  %more = icmp ne i64 %next, %n
  br i1 %more, label %loop, label %end
end:
  %r = phi i8 [ %folded, %middle ], [ %sum.next, %loop ]
  ret i8 %r
}

; expect: refuted
define i8 @src_reduction_forgotten(i64 noundef %n, ptr %p) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %sum = phi i8 [ 0, %entry ], [ %sum.next, %loop ]
  %at = getelementptr inbounds i8, ptr %p, i64 %i
  %x = load i8, ptr %at
  %sum.next = add i8 %sum, %x
  %next = add i64 %i, 1
  %more = icmp ne i64 %next, %n
  br i1 %more, label %loop, label %end
end:
  ret i8 %sum.next
}
define i8 @tgt_reduction_forgotten(i64 noundef %n, ptr %p) {
entry:
  %few = icmp ult i64 %n, 2
  br i1 %few, label %rest, label %start
start:
  %whole = and i64 %n, -2
  br label %vector
vector:
  %index = phi i64 [ 0, %start ], [ %index.next, %vector ]
  %sums = phi <2 x i8> [ zeroinitializer, %start ], [ %sums.next, %vector ]
  %pair = getelementptr inbounds i8, ptr %p, i64 %index
  %xs = load <2 x i8>, ptr %pair, align 1
  %sums.next = add <2 x i8> %sums, %xs
  %index.next = add i64 %index, 2
  %done = icmp eq i64 %index.next, %whole
  br i1 %done, label %middle, label %vector
middle:
  %folded = call i8 @llvm.vector.reduce.add.v2i8(<2 x i8> %sums.next)
  %all = icmp eq i64 %whole, %n
  br i1 %all, label %end, label %rest
rest:
  %from = phi i64 [ 0, %entry ], [ %whole, %middle ]
  %so.far = phi i8 [ 0, %entry ], [ %folded, %middle ]
  br label %loop
loop:
  %i = phi i64 [ %from, %rest ], [ %next, %loop ]
  %sum = phi i8 [ 0, %rest ], [ %sum.next, %loop ]
  %at = getelementptr inbounds i8, ptr %p, i64 %i
  %x = load i8, ptr %at
  %sum.next = add i8 %sum, %x
  %next = add i64 %i, 1
  %more = icmp ne i64 %next, %n
  br i1 %more, label %loop, label %end
end:
  %r = phi i8 [ %folded, %middle ], [ %sum.next, %loop ]
  ret i8 %r
}

; expect: refuted|bounded|unknown --timeout 1
define i8 @src_reduction_keeps_flag(i64 noundef %n, ptr %p) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %sum = phi i8 [ 0, %entry ], [ %sum.next, %loop ]
  %at = getelementptr inbounds i8, ptr %p, i64 %i
  %x = load i8, ptr %at
  %sum.next = add nsw i8 %sum, %x
  %next = add i64 %i, 1
  %more = icmp ne i64 %next, %n
  br i1 %more, label %loop, label %end
end:
  ret i8 %sum.next
}
define i8 @tgt_reduction_keeps_flag(i64 noundef %n, ptr %p) {
entry:
  %few = icmp ult i64 %n, 2
  br i1 %few, label %rest, label %start
start:
  %whole = and i64 %n, -2
  br label %vector
vector:
  %index = phi i64 [ 0, %start ], [ %index.next, %vector ]
  %sums = phi <2 x i8> [ zeroinitializer, %start ], [ %sums.next, %vector ]
  %pair = getelementptr inbounds i8, ptr %p, i64 %index
  %xs = load <2 x i8>, ptr %pair, align 1
  %sums.next = add nsw <2 x i8> %sums, %xs
  %index.next = add i64 %index, 2
  %done = icmp eq i64 %index.next, %whole
  br i1 %done, label %middle, label %vector
middle:
  %folded = call i8 @llvm.vector.reduce.add.v2i8(<2 x i8> %sums.next)
  %all = icmp eq i64 %whole, %n
  br i1 %all, label %end, label %rest
rest:
  %from = phi i64 [ 0, %entry ], [ %whole, %middle ]
  %so.far = phi i8 [ 0, %entry ], [ %folded, %middle ]
  br label %loop
loop:
  %i = phi i64 [ %from, %rest ], [ %next, %loop ]
  %sum = phi i8 [ %so.far, %rest ], [ %sum.next, %loop ]
  %at = getelementptr inbounds i8, ptr %p, i64 %i
  %x = load i8, ptr %at
  %sum.next = add i8 %sum, %x
  %next = add i64 %i, 1
  %more = icmp ne i64 %next, %n
  br i1 %more, label %loop, label %end
end:
  %r = phi i8 [ %folded, %middle ], [ %sum.next, %loop ]
  ret i8 %r
}
