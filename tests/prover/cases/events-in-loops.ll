; Exceptions, volatile accesses and atomics in loops, with faults that only a late lap shows.

; expect: proved
define void @src_volatile_kept(i32 noundef %n) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  %z = add i32 %i, 0
  store volatile i32 %i, ptr @data
  br label %latch
latch:
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %end
end:
  ret void
}
define void @tgt_volatile_kept(i32 noundef %n) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  store volatile i32 %i, ptr @data
  br label %latch
latch:
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %end
end:
  ret void
}

; expect: refuted|bounded|unknown
define void @src_volatile_dropped_late(i32 noundef %n) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  store volatile i32 %i, ptr @data
  br label %latch
latch:
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %end
end:
  ret void
}
define void @tgt_volatile_dropped_late(i32 noundef %n) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  %late = icmp eq i32 %i, 1000000
  br i1 %late, label %odd, label %usual
odd:
  store i32 %i, ptr @data
  br label %latch
usual:
  store volatile i32 %i, ptr @data
  br label %latch
latch:
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %end
end:
  ret void
}

; expect: proved
define void @src_release_kept(i32 noundef %n) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  %z = add i32 %i, 0
  store i32 %i, ptr @data
  store atomic i32 1, ptr @flag release, align 4
  br label %latch
latch:
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %end
end:
  ret void
}
define void @tgt_release_kept(i32 noundef %n) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  store i32 %i, ptr @data
  store atomic i32 1, ptr @flag release, align 4
  br label %latch
latch:
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %end
end:
  ret void
}

; expect: refuted|bounded|unknown
define void @src_store_sunk_late(i32 noundef %n) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  store i32 %i, ptr @data
  store atomic i32 1, ptr @flag release, align 4
  br label %latch
latch:
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %end
end:
  ret void
}
define void @tgt_store_sunk_late(i32 noundef %n) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  %late = icmp eq i32 %i, 1000000
  br i1 %late, label %odd, label %usual
odd:
  store atomic i32 1, ptr @flag release, align 4
  store i32 %i, ptr @data
  br label %latch
usual:
  store i32 %i, ptr @data
  store atomic i32 1, ptr @flag release, align 4
  br label %latch
latch:
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %end
end:
  ret void
}

; expect: refuted|bounded|unknown
define void @src_ordering_weakened_late(i32 noundef %n) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  store atomic i32 1, ptr @flag release, align 4
  br label %latch
latch:
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %end
end:
  ret void
}
define void @tgt_ordering_weakened_late(i32 noundef %n) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  %late = icmp eq i32 %i, 1000000
  br i1 %late, label %odd, label %usual
odd:
  store atomic i32 1, ptr @flag monotonic, align 4
  br label %latch
usual:
  store atomic i32 1, ptr @flag release, align 4
  br label %latch
latch:
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %end
end:
  ret void
}

; expect: refuted
define void @src_load_hoisted_out_of_a_spin(i32 noundef %n) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  fence acquire
  %x = load i32, ptr @data
  store volatile i32 %x, ptr @flag
  br label %latch
latch:
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %end
end:
  ret void
}
define void @tgt_load_hoisted_out_of_a_spin(i32 noundef %n) {
entry:
  %x = load i32, ptr @data
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  fence acquire
  store volatile i32 %x, ptr @flag
  br label %latch
latch:
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %end
end:
  ret void
}

; expect: refuted|bounded|unknown
define void @src_load_sunk_late(i32 noundef %n) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  %x = load i32, ptr @data
  store atomic i32 1, ptr @flag release, align 4
  store volatile i32 %x, ptr @flag
  br label %latch
latch:
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %end
end:
  ret void
}
define void @tgt_load_sunk_late(i32 noundef %n) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  %late = icmp eq i32 %i, 1000000
  br i1 %late, label %odd, label %usual
odd:
  store atomic i32 1, ptr @flag release, align 4
  %y = load i32, ptr @data
  store volatile i32 %y, ptr @flag
  br label %latch
usual:
  %x = load i32, ptr @data
  store atomic i32 1, ptr @flag release, align 4
  store volatile i32 %x, ptr @flag
  br label %latch
latch:
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %end
end:
  ret void
}

; expect: proved
define void @src_cleanup_kept(i32 noundef %n) personality ptr @__gxx_personality_v0 {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  invoke void @work() to label %on unwind label %pad
on:
  br label %latch
latch:
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %end
end:
  ret void
pad:
  %e = landingpad { ptr, i32 } cleanup
  %v = add i32 %i, %i
  store i32 %v, ptr @data
  resume { ptr, i32 } %e
}
define void @tgt_cleanup_kept(i32 noundef %n) personality ptr @__gxx_personality_v0 {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  invoke void @work() to label %on unwind label %pad
on:
  br label %latch
latch:
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %end
end:
  ret void
pad:
  %e = landingpad { ptr, i32 } cleanup
  %v = shl i32 %i, 1
  store i32 %v, ptr @data
  resume { ptr, i32 } %e
}

; expect: refuted|bounded|unknown
define void @src_cleanup_wrong_late(i32 noundef %n) personality ptr @__gxx_personality_v0 {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  invoke void @work() to label %on unwind label %pad
on:
  br label %latch
latch:
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %end
end:
  ret void
pad:
  %e = landingpad { ptr, i32 } cleanup
  %v = add i32 %i, 0
  store i32 %v, ptr @data
  resume { ptr, i32 } %e
}
define void @tgt_cleanup_wrong_late(i32 noundef %n) personality ptr @__gxx_personality_v0 {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  invoke void @work() to label %on unwind label %pad
on:
  br label %latch
latch:
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %end
end:
  ret void
pad:
  %e = landingpad { ptr, i32 } cleanup
  %v = and i32 %i, 1048575
  store i32 %v, ptr @data
  resume { ptr, i32 } %e
}

; expect: refuted|bounded|unknown
define void @src_guard_wrong_late(i32 noundef %n) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  %ok = icmp ne i32 %i, 1000000
  call void (i1, ...) @llvm.experimental.guard(i1 %ok) [ "deopt"() ]
  br label %latch
latch:
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %end
end:
  ret void
}
define void @tgt_guard_wrong_late(i32 noundef %n) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  %ok = icmp ne i32 %i, 1000001
  call void (i1, ...) @llvm.experimental.guard(i1 %ok) [ "deopt"() ]
  br label %latch
latch:
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %end
end:
  ret void
}

@data = global i32 0
@flag = global i32 0
declare void @work()
declare i32 @__gxx_personality_v0(...)
declare void @llvm.experimental.guard(i1, ...)
