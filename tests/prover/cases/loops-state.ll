; What a proof by induction must carry across the laps that it skips.

@g = external global i32
@slot = external global ptr
@flag = external global i32
declare void @tick()
declare i1 @use(i32)
declare void @keep(ptr)
declare void @take(i64)
declare void @quiet() nounwind willreturn memory(inaccessiblemem: readwrite)
declare noundef i32 @pure(i32) nounwind willreturn memory(none)
declare noundef i32 @peek() nounwind willreturn memory(read)
declare noundef i32 @clock() nounwind willreturn memory(inaccessiblemem: read)
declare void @free(ptr allocptr captures(none)) nounwind willreturn allockind("free") "alloc-family"="malloc"
declare i32 @__gxx_personality_v0(...)

; expect: proved
define i32 @src_freeze_hoisted(i32 noundef %n, i32 %a) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %f = freeze i32 %a
  call i1 @use(i32 %f)
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %end
end:
  ret i32 0
}
define i32 @tgt_freeze_hoisted(i32 noundef %n, i32 %a) {
entry:
  %f = freeze i32 %a
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  call i1 @use(i32 %f)
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %end
end:
  ret i32 0
}

; expect: refuted
define i32 @src_freeze_sunk(i32 noundef %n, i32 %a) {
entry:
  %f = freeze i32 %a
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  call i1 @use(i32 %f)
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %end
end:
  ret i32 0
}
define i32 @tgt_freeze_sunk(i32 noundef %n, i32 %a) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %f = freeze i32 %a
  call i1 @use(i32 %f)
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %end
end:
  ret i32 0
}

; expect: refuted
define i32 @src_carried_freeze_dropped(i32 noundef %n, i32 %a) {
entry:
  %f = freeze i32 %a
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %x = phi i32 [ %f, %entry ], [ %y, %loop ]
  %y = xor i32 %x, %i
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %end
end:
  %r = sub i32 %y, %y
  ret i32 %r
}
define i32 @tgt_carried_freeze_dropped(i32 noundef %n, i32 %a) {
entry:
  %f = add i32 %a, 0
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %x = phi i32 [ %f, %entry ], [ %y, %loop ]
  %y = xor i32 %x, %i
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %end
end:
  %r = sub i32 %y, %y
  ret i32 %r
}

; expect: proved
define i32 @src_undef_from_second_lap(i32 noundef %n) {
entry:
  %bit = and i32 undef, 1
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %x = phi i32 [ 0, %entry ], [ %bit, %loop ]
  %y = shl i32 %x, 1
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %end
end:
  ret i32 %y
}
define i32 @tgt_undef_from_second_lap(i32 noundef %n) {
entry:
  %bit = and i32 undef, 1
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %x = phi i32 [ 0, %entry ], [ %bit, %loop ]
  %y = mul i32 %x, 2
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %end
end:
  ret i32 %y
}

; expect: refuted
define i32 @src_undef_from_second_lap_wrong(i32 noundef %n) {
entry:
  %bit = and i32 undef, 1
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %x = phi i32 [ 0, %entry ], [ %bit, %loop ]
  %y = shl i32 %x, 1
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %end
end:
  ret i32 %y
}
define i32 @tgt_undef_from_second_lap_wrong(i32 noundef %n) {
entry:
  %bit = and i32 undef, 1
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %x = phi i32 [ 0, %entry ], [ %bit, %loop ]
  %y = add i32 %x, %x
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %end
end:
  ret i32 %y
}

; expect: refuted
define i32 @src_undef_through_memory(i32 noundef %n) {
entry:
  %bit = and i32 undef, 1
  store i32 0, ptr @g
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %x = load i32, ptr @g
  store i32 %bit, ptr @g
  %y = shl i32 %x, 1
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %end
end:
  ret i32 %y
}
define i32 @tgt_undef_through_memory(i32 noundef %n) {
entry:
  %bit = and i32 undef, 1
  store i32 0, ptr @g
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %x = load i32, ptr @g
  store i32 %bit, ptr @g
  %y = add i32 %x, %x
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %end
end:
  ret i32 %y
}

; expect: proved
define i8 @src_tied_lanes_kept(i32 noundef %n) {
entry:
  %u = zext i8 undef to i16
  %w = mul i16 %u, 257
  %tied = bitcast i16 %w to <2 x i8>
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %v = phi <2 x i8> [ %tied, %entry ], [ %v.next, %loop ]
  %v.next = add <2 x i8> %v, splat (i8 1)
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %end
end:
  %r = call i8 @llvm.vector.reduce.xor.v2i8(<2 x i8> %v)
  ret i8 %r
}
define i8 @tgt_tied_lanes_kept(i32 noundef %n) {
entry:
  %u = zext i8 undef to i16
  %w = mul i16 %u, 257
  %tied = bitcast i16 %w to <2 x i8>
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %v = phi <2 x i8> [ %tied, %entry ], [ %v.next, %loop ]
  %v.next = sub <2 x i8> %v, splat (i8 -1)
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %end
end:
  %r = call i8 @llvm.vector.reduce.xor.v2i8(<2 x i8> %v)
  ret i8 %r
}

; expect: refuted|bounded|unknown --timeout 1
define i8 @src_tied_bytes_loosened(i32 noundef %n) {
entry:
  %a = alloca i16
  %u = zext i8 undef to i16
  %w = mul i16 %u, 257
  %tied = bitcast i16 %w to <2 x i8>
  store i16 %w, ptr %a
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %x = load i16, ptr %a
  %y = xor i16 %x, 257
  store i16 %y, ptr %a
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %end
end:
  %v = load <2 x i8>, ptr %a
  %r = call i8 @llvm.vector.reduce.xor.v2i8(<2 x i8> %v)
  ret i8 %r
}
define i8 @tgt_tied_bytes_loosened(i32 noundef %n) {
entry:
  %a = alloca i16
  %u = zext i8 undef to i16
  %w = mul i16 %u, 257
  %tied = bitcast i16 %w to <2 x i8>
  store i16 undef, ptr %a
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %x = load i16, ptr %a
  %y = xor i16 %x, 257
  store i16 %y, ptr %a
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %end
end:
  %v = load <2 x i8>, ptr %a
  %r = call i8 @llvm.vector.reduce.xor.v2i8(<2 x i8> %v)
  ret i8 %r
}

; expect: proved
define void @src_pure_call_in_inner_loop(i32 noundef %n) {
entry:
  br label %outer
outer:
  br label %loop
loop:
  %i = phi i32 [ 0, %outer ], [ %next, %loop ]
  %old = phi i32 [ 0, %outer ], [ %new, %loop ]
  %new = call i32 @pure(i32 %i)
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %latch
latch:
  %later = icmp ne i32 %i, 0
  %differs = icmp ne i32 %old, %new
  %both = and i1 %later, %differs
  %shown = zext i1 %both to i32
  %again = call i1 @use(i32 %shown)
  br i1 %again, label %outer, label %end
end:
  ret void
}
define void @tgt_pure_call_in_inner_loop(i32 noundef %n) {
entry:
  br label %outer
outer:
  br label %loop
loop:
  %i = phi i32 [ 0, %outer ], [ %next, %loop ]
  %old = phi i32 [ 0, %outer ], [ %new, %loop ]
  %new = call i32 @pure(i32 %i)
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %latch
latch:
  %later = icmp ne i32 %i, 0
  %differs = icmp ne i32 %new, %old
  %both = and i1 %later, %differs
  %shown = zext i1 %both to i32
  %again = call i1 @use(i32 %shown)
  br i1 %again, label %outer, label %end
end:
  ret void
}

; What the call gives changes from lap to lap.
; expect: refuted
define void @src_pure_call_in_inner_loop_wrong(i32 noundef %n) {
entry:
  br label %outer
outer:
  br label %loop
loop:
  %i = phi i32 [ 0, %outer ], [ %next, %loop ]
  %old = phi i32 [ 0, %outer ], [ %new, %loop ]
  %new = call i32 @pure(i32 %i)
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %latch
latch:
  %later = icmp ne i32 %i, 0
  %differs = icmp ne i32 %old, %new
  %both = and i1 %later, %differs
  %shown = zext i1 %both to i32
  %again = call i1 @use(i32 %shown)
  br i1 %again, label %outer, label %end
end:
  ret void
}
define void @tgt_pure_call_in_inner_loop_wrong(i32 noundef %n) {
entry:
  br label %outer
outer:
  br label %loop
loop:
  %i = phi i32 [ 0, %outer ], [ %next, %loop ]
  %old = phi i32 [ 0, %outer ], [ %new, %loop ]
  %new = call i32 @pure(i32 %i)
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %latch
latch:
  %later = icmp ne i32 %i, 0
  %differs = icmp ne i32 %old, %new
  %both = and i1 %later, %differs
  %shown = zext i1 %both to i32
  %again = call i1 @use(i32 0)
  br i1 %again, label %outer, label %end
end:
  ret void
}

; expect: refuted
define i32 @src_reader_hoisted_past_store(i32 noundef %n) {
entry:
  %before = call i32 @peek()
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %x = call i32 @peek()
  store i32 %i, ptr @g
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %end
end:
  ret i32 %x
}
define i32 @tgt_reader_hoisted_past_store(i32 noundef %n) {
entry:
  %before = call i32 @peek()
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %x = call i32 @peek()
  store i32 %i, ptr @g
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %end
end:
  ret i32 %before
}

; expect: refuted
define i32 @src_reader_hoisted_past_hidden_write(i32 noundef %n) {
entry:
  %before = call i32 @clock()
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %x = call i32 @clock()
  call void @quiet()
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %end
end:
  ret i32 %x
}
define i32 @tgt_reader_hoisted_past_hidden_write(i32 noundef %n) {
entry:
  %before = call i32 @clock()
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %x = call i32 @clock()
  call void @quiet()
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %end
end:
  ret i32 %before
}

; expect: proved
define i32 @src_division_hoisted(i32 noundef %n, i32 noundef %d) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %q = udiv i32 7, %d
  call void @tick()
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %end
end:
  ret i32 %q
}
define i32 @tgt_division_hoisted(i32 noundef %n, i32 noundef %d) {
entry:
  %q = udiv i32 7, %d
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  call void @tick()
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %end
end:
  ret i32 %q
}

; expect: refuted ub
define i32 @src_division_hoisted_past_event(i32 noundef %n, i32 noundef %d) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  call void @tick()
  %q = udiv i32 7, %d
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %end
end:
  ret i32 %q
}
define i32 @tgt_division_hoisted_past_event(i32 noundef %n, i32 noundef %d) {
entry:
  %q = udiv i32 7, %d
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  call void @tick()
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %end
end:
  ret i32 %q
}

; expect: refuted ub
define i32 @src_next_division_past_event(i32 noundef %n, i32 noundef %d) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  call void @tick()
  %e = sub i32 %d, %i
  %q = udiv i32 7, %e
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %end
end:
  ret i32 0
}
define i32 @tgt_next_division_past_event(i32 noundef %n, i32 noundef %d) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  call void @tick()
  %e = sub i32 %d, %i
  %q = udiv i32 7, %e
  %e.next = sub i32 %e, 1
  %q.next = udiv i32 7, %e.next
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %end
end:
  ret i32 0
}

; expect: refuted ub
define i32 @src_division_hoisted_past_spin(i32 noundef %n, i32 noundef %d) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  br label %wait
wait:
  %zero = icmp eq i32 %d, 0
  br i1 %zero, label %wait, label %latch
latch:
  %q = udiv i32 7, %d
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %end
end:
  ret i32 %q
}
define i32 @tgt_division_hoisted_past_spin(i32 noundef %n, i32 noundef %d) {
entry:
  %q = udiv i32 7, %d
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  br label %wait
wait:
  %zero = icmp eq i32 %d, 0
  br i1 %zero, label %wait, label %latch
latch:
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %end
end:
  ret i32 %q
}

; expect: refuted ub
define i32 @src_pure_call_hoisted_past_event(i32 noundef %n) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  call void @tick()
  %x = call i32 @pure(i32 %n)
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %end
end:
  ret i32 %x
}
define i32 @tgt_pure_call_hoisted_past_event(i32 noundef %n) {
entry:
  %x = call i32 @pure(i32 %n)
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  call void @tick()
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %end
end:
  ret i32 %x
}

; expect: refuted
define i32 @src_escape_in_earlier_lap(i32 noundef %n) {
entry:
  %a = alloca i32
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  store i32 1, ptr %a
  call void @tick()
  %x = load i32, ptr %a
  call void @keep(ptr %a)
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %end
end:
  ret i32 %x
}
define i32 @tgt_escape_in_earlier_lap(i32 noundef %n) {
entry:
  %a = alloca i32
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  store i32 1, ptr %a
  call void @tick()
  %x = load i32, ptr %a
  call void @keep(ptr %a)
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %end
end:
  ret i32 1
}

; expect: refuted
define i32 @src_escape_by_store_in_earlier_lap(i32 noundef %n) {
entry:
  %a = alloca i32
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  store i32 1, ptr %a
  call void @tick()
  %x = load i32, ptr %a
  store ptr %a, ptr @slot
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %end
end:
  ret i32 %x
}
define i32 @tgt_escape_by_store_in_earlier_lap(i32 noundef %n) {
entry:
  %a = alloca i32
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  store i32 1, ptr %a
  call void @tick()
  %x = load i32, ptr %a
  store ptr %a, ptr @slot
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %end
end:
  ret i32 1
}

; expect: refuted
define i32 @src_escape_by_phi(i32 noundef %n) {
entry:
  %a = alloca i32
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %p = phi ptr [ null, %entry ], [ %a, %loop ]
  store i32 1, ptr %a
  call void @keep(ptr %p)
  %x = load i32, ptr %a
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %end
end:
  ret i32 %x
}
define i32 @tgt_escape_by_phi(i32 noundef %n) {
entry:
  %a = alloca i32
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %p = phi ptr [ null, %entry ], [ %a, %loop ]
  store i32 1, ptr %a
  call void @keep(ptr %p)
  %x = load i32, ptr %a
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %end
end:
  ret i32 1
}

; expect: refuted
define i32 @src_escape_by_carried_address(i32 noundef %n) {
entry:
  %a = alloca i32
  %address = ptrtoint ptr %a to i64
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %p = phi i64 [ 0, %entry ], [ %q, %loop ]
  store i32 1, ptr %a
  call void @take(i64 %p)
  %x = load i32, ptr %a
  %q = xor i64 %p, %address
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %end
end:
  ret i32 %x
}
define i32 @tgt_escape_by_carried_address(i32 noundef %n) {
entry:
  %a = alloca i32
  %address = ptrtoint ptr %a to i64
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %p = phi i64 [ 0, %entry ], [ %q, %loop ]
  store i32 1, ptr %a
  call void @take(i64 %p)
  %x = load i32, ptr %a
  %q = xor i64 %p, %address
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %end
end:
  ret i32 1
}

; expect: refuted|bounded|unknown --timeout 1
define i32 @src_carried_address_made_a_pointer(i32 noundef %n) {
entry:
  %a = alloca i32
  %address = ptrtoint ptr %a to i64
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %p = phi i64 [ 0, %entry ], [ %q, %loop ]
  %q = xor i64 %p, %address
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %end
end:
  %odd = trunc i32 %i to i1
  br i1 %odd, label %write, label %out
write:
  store i32 1, ptr %a
  %b = inttoptr i64 %p to ptr
  store i32 2, ptr %b
  %x = load i32, ptr %a
  ret i32 %x
out:
  ret i32 0
}
define i32 @tgt_carried_address_made_a_pointer(i32 noundef %n) {
entry:
  %a = alloca i32
  %address = ptrtoint ptr %a to i64
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %p = phi i64 [ 0, %entry ], [ %q, %loop ]
  %q = xor i64 %p, %address
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %end
end:
  %odd = trunc i32 %i to i1
  br i1 %odd, label %write, label %out
write:
  store i32 1, ptr %a
  %b = inttoptr i64 %p to ptr
  store i32 2, ptr %b
  %x = load i32, ptr %a
  ret i32 1
out:
  ret i32 0
}

; expect: refuted
define i32 @src_escape_from_a_list(i32 noundef %n) {
entry:
  %a = alloca i32
  %list = alloca [4 x ptr]
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %first = icmp eq i32 %i, 0
  %v = select i1 %first, ptr %a, ptr null
  %at = getelementptr ptr, ptr %list, i32 %i
  store ptr %v, ptr %at
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, 2
  br i1 %more, label %loop, label %end
end:
  store i32 1, ptr %a
  call void @keep(ptr %list)
  %x = load i32, ptr %a
  ret i32 %x
}
define i32 @tgt_escape_from_a_list(i32 noundef %n) {
entry:
  %a = alloca i32
  %list = alloca [4 x ptr]
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %first = icmp eq i32 %i, 0
  %v = select i1 %first, ptr %a, ptr null
  %at = getelementptr ptr, ptr %list, i32 %i
  store ptr %v, ptr %at
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, 2
  br i1 %more, label %loop, label %end
end:
  store i32 1, ptr %a
  call void @keep(ptr %list)
  %x = load i32, ptr %a
  ret i32 1
}

; expect: refuted|bounded|unknown --timeout 1
define void @src_capture_copied_from_a_list(i32 noundef %n, ptr %p) {
entry:
  %list = alloca [4 x ptr]
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %first = icmp eq i32 %i, 0
  %v = select i1 %first, ptr %p, ptr null
  %at = getelementptr ptr, ptr %list, i32 %i
  store ptr %v, ptr %at
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, 2
  br i1 %more, label %loop, label %end
end:
  call void @llvm.memcpy.p0.p0.i64(ptr @slot, ptr %list, i64 8, i1 false)
  ret void
}
define void @tgt_capture_copied_from_a_list(i32 noundef %n, ptr captures(none) %p) {
entry:
  %list = alloca [4 x ptr]
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %first = icmp eq i32 %i, 0
  %v = select i1 %first, ptr %p, ptr null
  %at = getelementptr ptr, ptr %list, i32 %i
  store ptr %v, ptr %at
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, 2
  br i1 %more, label %loop, label %end
end:
  call void @llvm.memcpy.p0.p0.i64(ptr @slot, ptr %list, i64 8, i1 false)
  ret void
}

; expect: refuted
define void @src_capture_loaded_from_a_list(i32 noundef %n, ptr %p) {
entry:
  %list = alloca [4 x ptr]
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %first = icmp eq i32 %i, 0
  %v = select i1 %first, ptr %p, ptr null
  %at = getelementptr ptr, ptr %list, i32 %i
  store ptr %v, ptr %at
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, 2
  br i1 %more, label %loop, label %end
end:
  %q = load ptr, ptr %list
  store ptr %q, ptr @slot
  ret void
}
define void @tgt_capture_loaded_from_a_list(i32 noundef %n, ptr captures(none) %p) {
entry:
  %list = alloca [4 x ptr]
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %first = icmp eq i32 %i, 0
  %v = select i1 %first, ptr %p, ptr null
  %at = getelementptr ptr, ptr %list, i32 %i
  store ptr %v, ptr %at
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, 2
  br i1 %more, label %loop, label %end
end:
  %q = load ptr, ptr %list
  store ptr %q, ptr @slot
  ret void
}

; expect: refuted
define void @src_write_through_a_list(i32 noundef %n, ptr %p) {
entry:
  %list = alloca [4 x ptr]
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %first = icmp eq i32 %i, 0
  %v = select i1 %first, ptr %p, ptr null
  %at = getelementptr ptr, ptr %list, i32 %i
  store ptr %v, ptr %at
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, 2
  br i1 %more, label %loop, label %end
end:
  %q = load ptr, ptr %list
  store i32 0, ptr %q
  ret void
}
define void @tgt_write_through_a_list(i32 noundef %n, ptr readonly %p) {
entry:
  %list = alloca [4 x ptr]
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %first = icmp eq i32 %i, 0
  %v = select i1 %first, ptr %p, ptr null
  %at = getelementptr ptr, ptr %list, i32 %i
  store ptr %v, ptr %at
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, 2
  br i1 %more, label %loop, label %end
end:
  %q = load ptr, ptr %list
  store i32 0, ptr %q
  ret void
}

; expect: refuted|unsupported
define void @src_address_from_a_list(i32 noundef %n, ptr %p) {
entry:
  %list = alloca [4 x ptr]
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %first = icmp eq i32 %i, 0
  %v = select i1 %first, ptr %p, ptr null
  %at = getelementptr ptr, ptr %list, i32 %i
  store ptr %v, ptr %at
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, 2
  br i1 %more, label %loop, label %end
end:
  %q = load ptr, ptr %list
  %address = ptrtoint ptr %q to i64
  call void @take(i64 %address)
  ret void
}
define void @tgt_address_from_a_list(i32 noundef %n, ptr captures(none) %p) {
entry:
  %list = alloca [4 x ptr]
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %first = icmp eq i32 %i, 0
  %v = select i1 %first, ptr %p, ptr null
  %at = getelementptr ptr, ptr %list, i32 %i
  store ptr %v, ptr %at
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, 2
  br i1 %more, label %loop, label %end
end:
  %q = load ptr, ptr %list
  %address = ptrtoint ptr %q to i64
  call void @take(i64 %address)
  ret void
}

; expect: refuted
define void @src_free_through_a_list(i32 noundef %n, ptr %p) {
entry:
  %list = alloca [4 x ptr]
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %first = icmp eq i32 %i, 0
  %v = select i1 %first, ptr %p, ptr null
  %at = getelementptr ptr, ptr %list, i32 %i
  store ptr %v, ptr %at
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, 2
  br i1 %more, label %loop, label %end
end:
  %q = load ptr, ptr %list
  call void @free(ptr %q)
  ret void
}
define void @tgt_free_through_a_list(i32 noundef %n, ptr nofree %p) {
entry:
  %list = alloca [4 x ptr]
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %first = icmp eq i32 %i, 0
  %v = select i1 %first, ptr %p, ptr null
  %at = getelementptr ptr, ptr %list, i32 %i
  store ptr %v, ptr %at
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, 2
  br i1 %more, label %loop, label %end
end:
  %q = load ptr, ptr %list
  call void @free(ptr %q)
  ret void
}

; expect: refuted|unsupported
define void @src_read_through_a_list(i32 noundef %n, ptr %p) {
entry:
  %list = alloca [4 x ptr]
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %first = icmp eq i32 %i, 0
  %v = select i1 %first, ptr %p, ptr null
  %at = getelementptr ptr, ptr %list, i32 %i
  store ptr %v, ptr %at
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, 2
  br i1 %more, label %loop, label %end
end:
  %q = load ptr, ptr %list
  %x = load i32, ptr %q
  call i1 @use(i32 %x)
  ret void
}
define void @tgt_read_through_a_list(i32 noundef %n, ptr readnone %p) {
entry:
  %list = alloca [4 x ptr]
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %first = icmp eq i32 %i, 0
  %v = select i1 %first, ptr %p, ptr null
  %at = getelementptr ptr, ptr %list, i32 %i
  store ptr %v, ptr %at
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, 2
  br i1 %more, label %loop, label %end
end:
  %q = load ptr, ptr %list
  %x = load i32, ptr %q
  call i1 @use(i32 %x)
  ret void
}

; expect: refuted
define void @src_write_through_a_phi(i32 noundef %n, ptr %p, ptr %q) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %w = phi ptr [ %q, %entry ], [ %p, %loop ]
  store i32 0, ptr %w
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %end
end:
  ret void
}
define void @tgt_write_through_a_phi(i32 noundef %n, ptr readonly %p, ptr %q) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %w = phi ptr [ %q, %entry ], [ %p, %loop ]
  store i32 0, ptr %w
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %end
end:
  ret void
}

; expect: refuted
define void @src_argument_memory_only(i32 noundef %n, ptr %p) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %w = phi ptr [ %p, %entry ], [ @g, %loop ]
  store i32 0, ptr %w
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %end
end:
  ret void
}
define void @tgt_argument_memory_only(i32 noundef %n, ptr %p) memory(argmem: write) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %w = phi ptr [ %p, %entry ], [ @g, %loop ]
  store i32 0, ptr %w
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %end
end:
  ret void
}

; expect: refuted
define i32 @src_write_only_gained(i32 noundef %n, ptr %p) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 1, %entry ], [ %next, %loop ]
  %at = getelementptr i32, ptr %p, i32 %i
  store i32 1, ptr %at
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %end
end:
  %x = load i32, ptr %p
  ret i32 %x
}
define i32 @tgt_write_only_gained(i32 noundef %n, ptr writeonly %p) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 1, %entry ], [ %next, %loop ]
  %at = getelementptr i32, ptr %p, i32 %i
  store i32 1, ptr %at
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %end
end:
  %x = load i32, ptr %p
  ret i32 %x
}

; expect: refuted
define i32 @src_initializes_gained(i32 noundef %n, ptr %p) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 1, %entry ], [ %next, %loop ]
  %at = getelementptr i32, ptr %p, i32 %i
  store i32 1, ptr %at
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %end
end:
  ret i32 0
}
define i32 @tgt_initializes_gained(i32 noundef %n, ptr initializes((0, 4)) %p) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 1, %entry ], [ %next, %loop ]
  %at = getelementptr i32, ptr %p, i32 %i
  store i32 1, ptr %at
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %end
end:
  ret i32 0
}

; expect: refuted|bounded|unknown --timeout 1
define void @src_types_clash_two_laps_apart(i32 noundef %n, ptr %p) {
entry:
  store i32 0, ptr @g, !tbaa !4
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %at = getelementptr i32, ptr %p, i32 %i
  %ahead = getelementptr i32, ptr %at, i32 2
  store i32 0, ptr %at, !tbaa !3
  store i32 0, ptr %ahead, !tbaa !3
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %end
end:
  ret void
}
define void @tgt_types_clash_two_laps_apart(i32 noundef %n, ptr %p) {
entry:
  store i32 0, ptr @g, !tbaa !4
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %at = getelementptr i32, ptr %p, i32 %i
  %ahead = getelementptr i32, ptr %at, i32 2
  store i32 0, ptr %at, !tbaa !3
  store i32 0, ptr %ahead, !tbaa !4
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %end
end:
  ret void
}

; expect: refuted|bounded|unknown --timeout 1
define void @src_scopes_clash_two_laps_apart(i32 noundef %n, ptr %p) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %at = getelementptr i32, ptr %p, i32 %i
  %ahead = getelementptr i32, ptr %at, i32 2
  store i32 0, ptr %at
  store i32 0, ptr %ahead
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %end
end:
  ret void
}
define void @tgt_scopes_clash_two_laps_apart(i32 noundef %n, ptr %p) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %at = getelementptr i32, ptr %p, i32 %i
  %ahead = getelementptr i32, ptr %at, i32 2
  store i32 0, ptr %at, !alias.scope !7
  store i32 0, ptr %ahead, !noalias !7
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %end
end:
  ret void
}

; expect: proved
define void @src_scope_per_lap_kept(i32 noundef %n, ptr %p) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  call void @llvm.experimental.noalias.scope.decl(metadata !7)
  %at = getelementptr i32, ptr %p, i32 %i
  %ahead = getelementptr i32, ptr %at, i32 2
  store i32 0, ptr %at, !alias.scope !7
  store i32 0, ptr %ahead, !noalias !7
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %end
end:
  ret void
}
define void @tgt_scope_per_lap_kept(i32 noundef %n, ptr %p) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  call void @llvm.experimental.noalias.scope.decl(metadata !7)
  %at = getelementptr i32, ptr %p, i32 %i
  %ahead = getelementptr i32, ptr %at, i32 2
  store i32 0, ptr %at, !alias.scope !7
  store i32 0, ptr %ahead, !noalias !7
  %next = add i32 1, %i
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %end
end:
  ret void
}

; expect: refuted|bounded|unknown --timeout 1
define void @src_scope_declared_once(i32 noundef %n, ptr %p) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  call void @llvm.experimental.noalias.scope.decl(metadata !7)
  %at = getelementptr i32, ptr %p, i32 %i
  %ahead = getelementptr i32, ptr %at, i32 2
  store i32 0, ptr %at, !alias.scope !7
  store i32 0, ptr %ahead, !noalias !7
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %end
end:
  ret void
}
define void @tgt_scope_declared_once(i32 noundef %n, ptr %p) {
entry:
  call void @llvm.experimental.noalias.scope.decl(metadata !7)
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %at = getelementptr i32, ptr %p, i32 %i
  %ahead = getelementptr i32, ptr %at, i32 2
  store i32 0, ptr %at, !alias.scope !7
  store i32 0, ptr %ahead, !noalias !7
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %end
end:
  ret void
}

; expect: refuted|bounded|unknown --timeout 1
define void @src_scope_declaration_dropped(i32 noundef %n, ptr %p) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  call void @llvm.experimental.noalias.scope.decl(metadata !7)
  %at = getelementptr i32, ptr %p, i32 %i
  %ahead = getelementptr i32, ptr %at, i32 2
  store i32 0, ptr %at, !alias.scope !7
  store i32 0, ptr %ahead, !noalias !7
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %end
end:
  ret void
}
define void @tgt_scope_declaration_dropped(i32 noundef %n, ptr %p) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %at = getelementptr i32, ptr %p, i32 %i
  %ahead = getelementptr i32, ptr %at, i32 2
  store i32 0, ptr %at, !alias.scope !7
  store i32 0, ptr %ahead, !noalias !7
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %end
end:
  ret void
}

; The caller may use those bytes as the other type.
; expect: refuted|bounded|unknown --timeout 1
define void @src_type_borrowed_from_elsewhere(i32 noundef %n, ptr %p) {
entry:
  store i32 0, ptr @g, !tbaa !4
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %at = getelementptr i32, ptr %p, i32 %i
  store i32 0, ptr %at
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %end
end:
  ret void
}
define void @tgt_type_borrowed_from_elsewhere(i32 noundef %n, ptr %p) {
entry:
  store i32 0, ptr @g, !tbaa !4
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %at = getelementptr i32, ptr %p, i32 %i
  store i32 0, ptr %at, !tbaa !4
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %end
end:
  ret void
}

; expect: proved
define i32 @src_load_hoisted_past_noalias(i32 noundef %n, ptr noalias %p, ptr %q) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %x = load i32, ptr %q
  store i32 %i, ptr %p
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %end
end:
  ret i32 %x
}
define i32 @tgt_load_hoisted_past_noalias(i32 noundef %n, ptr noalias %p, ptr %q) {
entry:
  %x = load i32, ptr %q
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  store i32 %i, ptr %p
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %end
end:
  ret i32 %x
}

; expect: refuted
define i32 @src_load_hoisted_past_alias(i32 noundef %n, ptr %p, ptr %q) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %x = load i32, ptr %q
  store i32 %i, ptr %p
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %end
end:
  ret i32 %x
}
define i32 @tgt_load_hoisted_past_alias(i32 noundef %n, ptr %p, ptr %q) {
entry:
  %x = load i32, ptr %q
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  store i32 %i, ptr %p
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %end
end:
  ret i32 %x
}

; expect: refuted|bounded|unknown --timeout 1
define void @src_write_beside_noalias(i32 noundef %n, ptr noalias %p, ptr %q) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %x = load i32, ptr %p
  %at = getelementptr i32, ptr %q, i32 %i
  %y = load i32, ptr %at
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %end
end:
  ret void
}
define void @tgt_write_beside_noalias(i32 noundef %n, ptr noalias %p, ptr %q) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %x = load i32, ptr %p
  %at = getelementptr i32, ptr %q, i32 %i
  %y = load i32, ptr %at
  store i32 %y, ptr %at
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %end
end:
  ret void
}

; expect: refuted
define i32 @src_load_hoisted_past_acquire(i32 noundef %n) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %x = load i32, ptr @g
  %seen = load atomic i32, ptr @flag acquire, align 4
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %end
end:
  ret i32 %x
}
define i32 @tgt_load_hoisted_past_acquire(i32 noundef %n) {
entry:
  %x = load i32, ptr @g
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %seen = load atomic i32, ptr @flag acquire, align 4
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %end
end:
  ret i32 %x
}

; expect: refuted
define void @src_store_sunk_past_release(i32 noundef %n) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  store i32 %i, ptr @g
  store atomic i32 1, ptr @flag release, align 4
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %end
end:
  ret void
}
define void @tgt_store_sunk_past_release(i32 noundef %n) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  store atomic i32 1, ptr @flag release, align 4
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %end
end:
  store i32 %i, ptr @g
  ret void
}

; expect: refuted
define i32 @src_load_sunk_past_release(i32 noundef %n) {
entry:
  %x = load i32, ptr @g
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %y = load i32, ptr @g
  store atomic i32 1, ptr @flag release, align 4
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %end
end:
  ret i32 %x
}
define i32 @tgt_load_sunk_past_release(i32 noundef %n) {
entry:
  %x = load i32, ptr @g
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %y = load i32, ptr @g
  store atomic i32 1, ptr @flag release, align 4
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %end
end:
  ret i32 %y
}

; expect: refuted
define i32 @src_unordered_load_sunk(i32 noundef %n) {
entry:
  %x = load atomic i32, ptr @g unordered, align 4
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  call i1 @use(i32 %x) nosync memory(inaccessiblemem: readwrite)
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %end
end:
  ret i32 0
}
define i32 @tgt_unordered_load_sunk(i32 noundef %n) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %x = load atomic i32, ptr @g unordered, align 4
  call i1 @use(i32 %x) nosync memory(inaccessiblemem: readwrite)
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %end
end:
  ret i32 0
}

; expect: refuted ub
define i32 @src_load_after_earlier_free(i32 noundef %n, ptr %p) {
entry:
  %x = load i32, ptr %p
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  call void @tick() memory(argmem: readwrite, inaccessiblemem: readwrite)
  %first = icmp eq i32 %i, 0
  %v = select i1 %first, ptr %p, ptr null
  call void @free(ptr %v)
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, 2
  br i1 %more, label %loop, label %end
end:
  ret i32 0
}
define i32 @tgt_load_after_earlier_free(i32 noundef %n, ptr %p) {
entry:
  %x = load i32, ptr %p
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  call void @tick() memory(argmem: readwrite, inaccessiblemem: readwrite)
  %first = icmp eq i32 %i, 0
  %v = select i1 %first, ptr %p, ptr null
  call void @free(ptr %v)
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, 2
  br i1 %more, label %loop, label %end
end:
  %y = load i32, ptr %p
  ret i32 0
}

; expect: refuted
define i32 @src_free_dropped(i32 noundef %n, ptr %p) {
entry:
  %x = load i32, ptr %p
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  call void @tick() memory(argmem: readwrite, inaccessiblemem: readwrite)
  %first = icmp eq i32 %i, 0
  %v = select i1 %first, ptr %p, ptr null
  call void @free(ptr %v)
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, 2
  br i1 %more, label %loop, label %end
end:
  ret i32 0
}
define i32 @tgt_free_dropped(i32 noundef %n, ptr %p) {
entry:
  %x = load i32, ptr %p
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  call void @tick() memory(argmem: readwrite, inaccessiblemem: readwrite)
  %first = icmp eq i32 %i, 0
  %v = select i1 %first, ptr %p, ptr null
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, 2
  br i1 %more, label %loop, label %end
end:
  ret i32 0
}

; expect: proved
define i32 @src_va_arg(i32 noundef %n, ...) {
entry:
  %list = alloca [24 x i8], align 8
  call void @llvm.va_start.p0(ptr %list)
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %x = va_arg ptr %list, i32
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %end
end:
  ret i32 %x
}
define i32 @tgt_va_arg(i32 noundef %n, ...) {
entry:
  %list = alloca [24 x i8], align 8
  call void @llvm.va_start.p0(ptr %list)
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %x = va_arg ptr %list, i32
  %next = add i32 1, %i
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %end
end:
  ret i32 %x
}

; expect: refuted|bounded|unknown --timeout 1
define i32 @src_va_arg_wrong(i32 noundef %n, ...) {
entry:
  %list = alloca [24 x i8], align 8
  call void @llvm.va_start.p0(ptr %list)
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %x = va_arg ptr %list, i32
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %end
end:
  ret i32 %x
}
define i32 @tgt_va_arg_wrong(i32 noundef %n, ...) {
entry:
  %list = alloca [24 x i8], align 8
  call void @llvm.va_start.p0(ptr %list)
  %x = va_arg ptr %list, i32
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %end
end:
  ret i32 %x
}

; expect: refuted|bounded|unknown|unsupported --timeout 1
define void @src_older_exception_resumed(i32 noundef %n) personality ptr @__gxx_personality_v0 {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %pad ]
  %old = phi { ptr, i32 } [ zeroinitializer, %entry ], [ %new, %pad ]
  invoke void @tick() to label %out unwind label %pad
pad:
  %new = landingpad { ptr, i32 } cleanup
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, 2
  br i1 %more, label %loop, label %end
end:
  resume { ptr, i32 } %new
out:
  ret void
}
define void @tgt_older_exception_resumed(i32 noundef %n) personality ptr @__gxx_personality_v0 {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %pad ]
  %old = phi { ptr, i32 } [ zeroinitializer, %entry ], [ %new, %pad ]
  invoke void @tick() to label %out unwind label %pad
pad:
  %new = landingpad { ptr, i32 } cleanup
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, 2
  br i1 %more, label %loop, label %end
end:
  resume { ptr, i32 } %old
out:
  ret void
}

; expect: refuted
define void @src_store_sunk_past_throw(i32 noundef %n) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  store i32 %i, ptr @g
  call void @tick() memory(inaccessiblemem: readwrite)
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %end
end:
  ret void
}
define void @tgt_store_sunk_past_throw(i32 noundef %n) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  call void @tick() memory(inaccessiblemem: readwrite)
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %end
end:
  store i32 %i, ptr @g
  ret void
}

; expect: proved
define i32 @src_lifetime_widened(i32 noundef %n) {
entry:
  %a = alloca i32
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  call void @llvm.lifetime.start.p0(ptr %a)
  store i32 %i, ptr %a
  call void @keep(ptr %a)
  call void @llvm.lifetime.end.p0(ptr %a)
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %end
end:
  ret i32 0
}
define i32 @tgt_lifetime_widened(i32 noundef %n) {
entry:
  %a = alloca i32
  call void @llvm.lifetime.start.p0(ptr %a)
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  store i32 %i, ptr %a
  call void @keep(ptr %a)
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %end
end:
  call void @llvm.lifetime.end.p0(ptr %a)
  ret i32 0
}

; expect: refuted
define i32 @src_lifetime_ends_each_lap(i32 noundef %n) {
entry:
  %a = alloca i32
  call void @llvm.lifetime.start.p0(ptr %a)
  store i32 0, ptr %a
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %x = load i32, ptr %a
  store i32 %i, ptr %a
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %end
end:
  ret i32 %x
}
define i32 @tgt_lifetime_ends_each_lap(i32 noundef %n) {
entry:
  %a = alloca i32
  call void @llvm.lifetime.start.p0(ptr %a)
  store i32 0, ptr %a
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %x = load i32, ptr %a
  store i32 %i, ptr %a
  call void @llvm.lifetime.end.p0(ptr %a)
  call void @llvm.lifetime.start.p0(ptr %a)
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %end
end:
  ret i32 %x
}

; expect: refuted
define i32 @src_lifetime_ends_after_first_lap(i32 noundef %n) {
entry:
  %a = alloca i32
  call void @llvm.lifetime.start.p0(ptr %a)
  store i32 0, ptr %a
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %x = load i32, ptr %a
  store i32 %i, ptr %a
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %end
end:
  ret i32 %x
}
define i32 @tgt_lifetime_ends_after_first_lap(i32 noundef %n) {
entry:
  %a = alloca i32
  call void @llvm.lifetime.start.p0(ptr %a)
  store i32 0, ptr %a
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %x = load i32, ptr %a
  store i32 %i, ptr %a
  call void @llvm.lifetime.end.p0(ptr %a)
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %end
end:
  ret i32 %x
}

; expect: refuted
define i32 @src_escaped_local_dies_after_first_lap(i32 noundef %n) {
entry:
  %a = alloca i32
  call void @llvm.lifetime.start.p0(ptr %a)
  call void @keep(ptr %a)
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  call void @tick()
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %end
end:
  ret i32 0
}
define i32 @tgt_escaped_local_dies_after_first_lap(i32 noundef %n) {
entry:
  %a = alloca i32
  call void @llvm.lifetime.start.p0(ptr %a)
  call void @keep(ptr %a)
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  call void @tick()
  call void @llvm.lifetime.end.p0(ptr %a)
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %end
end:
  ret i32 0
}

; expect: refuted
define i32 @src_stack_restored_after_first_lap(i32 noundef %n) {
entry:
  %top = call ptr @llvm.stacksave.p0()
  %a = alloca i32, i32 %n
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  store i32 0, ptr %a
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %end
end:
  ret i32 0
}
define i32 @tgt_stack_restored_after_first_lap(i32 noundef %n) {
entry:
  %top = call ptr @llvm.stacksave.p0()
  %a = alloca i32, i32 %n
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  store i32 0, ptr %a
  call void @llvm.stackrestore.p0(ptr %top)
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %end
end:
  ret i32 0
}

; expect: refuted
define i32 @src_provenance_changes_after_first_lap(i32 noundef %n, ptr noundef %p, ptr noundef %q) {
entry:
  %same = icmp eq ptr %p, %q
  call void @llvm.assume(i1 %same)
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %w = phi ptr [ %p, %entry ], [ %p, %loop ]
  %x = load i32, ptr %w
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %end
end:
  ret i32 %x
}
define i32 @tgt_provenance_changes_after_first_lap(i32 noundef %n, ptr noundef %p, ptr noundef %q) {
entry:
  %same = icmp eq ptr %p, %q
  call void @llvm.assume(i1 %same)
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %w = phi ptr [ %p, %entry ], [ %q, %loop ]
  %x = load i32, ptr %w
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %end
end:
  ret i32 %x
}

; expect: refuted
define i32 @src_nan_chosen_on_each_lap(i32 noundef %n, float noundef %a) {
entry:
  %sum = fadd float %a, %a
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %bits = bitcast float %sum to i32
  call i1 @use(i32 %bits)
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %end
end:
  ret i32 0
}
define i32 @tgt_nan_chosen_on_each_lap(i32 noundef %n, float noundef %a) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %sum = fadd float %a, %a
  %bits = bitcast float %sum to i32
  call i1 @use(i32 %bits)
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %end
end:
  ret i32 0
}

; expect: refuted|bounded|unknown --timeout 1
define i32 @src_invariant_load_gained(i32 noundef %n, ptr %p) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %x = load i32, ptr %p
  call void @tick()
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %end
end:
  ret i32 %x
}
define i32 @tgt_invariant_load_gained(i32 noundef %n, ptr %p) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %x = load i32, ptr %p, !invariant.load !{}
  call void @tick()
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %end
end:
  ret i32 %x
}

!0 = !{!"root"}
!1 = !{!"one", !0, i64 0}
!2 = !{!"other", !0, i64 0}
!3 = !{!1, !1, i64 0}
!4 = !{!2, !2, i64 0}
!5 = distinct !{!5}
!6 = distinct !{!6, !5}
!7 = !{!6}

; expect: refuted|bounded
define i8 @src_poison_stored_late(ptr %p, i8 noundef %n) {
entry:
  store i8 0, ptr %p
  br label %head
head:
  %i = phi i8 [ 0, %entry ], [ %next, %latch ]
  %done = icmp eq i8 %i, %n
  br i1 %done, label %exit, label %body
body:
  %late = icmp eq i8 %i, 40
  br i1 %late, label %spoil, label %latch
spoil:
  store i8 poison, ptr %p
  br label %latch
latch:
  %next = add i8 %i, 1
  br label %head
exit:
  %x = load i8, ptr %p
  %r = select i1 true, i8 0, i8 %x
  ret i8 %r
}
define i8 @tgt_poison_stored_late(ptr %p, i8 noundef %n) {
entry:
  store i8 0, ptr %p
  br label %head
head:
  %i = phi i8 [ 0, %entry ], [ %next, %latch ]
  %done = icmp eq i8 %i, %n
  br i1 %done, label %exit, label %body
body:
  %late = icmp eq i8 %i, 40
  br i1 %late, label %spoil, label %latch
spoil:
  store i8 poison, ptr %p
  br label %latch
latch:
  %next = add i8 %i, 1
  br label %head
exit:
  %x = load i8, ptr %p
  %r = and i8 %x, 0
  ret i8 %r
}

; Each lane alone may be anything on both sides.
; expect: refuted
define i8 @src_tied_lanes_loosened(i32 noundef %n) {
entry:
  %u = zext i8 undef to i16
  %w = mul i16 %u, 257
  %tied = bitcast i16 %w to <2 x i8>
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %v = phi <2 x i8> [ %tied, %entry ], [ %v.next, %loop ]
  %v.next = add <2 x i8> %v, splat (i8 1)
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %end
end:
  %r = call i8 @llvm.vector.reduce.xor.v2i8(<2 x i8> %v)
  ret i8 %r
}
define i8 @tgt_tied_lanes_loosened(i32 noundef %n) {
entry:
  %u = zext i8 undef to i16
  %w = mul i16 %u, 257
  %tied = bitcast i16 %w to <2 x i8>
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %v = phi <2 x i8> [ undef, %entry ], [ %v.next, %loop ]
  %v.next = add <2 x i8> %v, splat (i8 1)
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %end
end:
  %r = call i8 @llvm.vector.reduce.xor.v2i8(<2 x i8> %v)
  ret i8 %r
}

; expect: refuted
define i8 @src_tied_lanes_shuffled(i32 noundef %n) {
entry:
  %u = zext i8 undef to i16
  %w = mul i16 %u, 257
  %tied = bitcast i16 %w to <2 x i8>
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %v = phi <2 x i8> [ %tied, %entry ], [ %v, %loop ]
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %end
end:
  %r = call i8 @llvm.vector.reduce.xor.v2i8(<2 x i8> %v)
  ret i8 %r
}
define i8 @tgt_tied_lanes_shuffled(i32 noundef %n) {
entry:
  %u = zext i8 undef to i16
  %w = mul i16 %u, 257
  %tied = bitcast i16 %w to <2 x i8>
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %v = phi <2 x i8> [ %tied, %entry ], [ %v.next, %loop ]
  %v.next = shufflevector <2 x i8> %v, <2 x i8> poison, <2 x i32> <i32 0, i32 1>
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %end
end:
  %r = call i8 @llvm.vector.reduce.xor.v2i8(<2 x i8> %v)
  ret i8 %r
}
