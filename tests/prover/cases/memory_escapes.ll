; Ways in which the address of a local gets out, after which a callee may use it.

; expect: refuted|unknown
define i8 @src_through_a_pure_function() {
  %a = alloca i32
  %n = ptrtoint ptr %a to i64
  %m = call i64 @scramble(i64 %n)
  call void @use_number(i64 %m)
  store i8 1, ptr %a
  call void @tick()
  %r = load i8, ptr %a
  ret i8 %r
}
define i8 @tgt_through_a_pure_function() {
  %a = alloca i32
  %n = ptrtoint ptr %a to i64
  %m = call i64 @scramble(i64 %n)
  call void @use_number(i64 %m)
  store i8 1, ptr %a
  call void @tick()
  ret i8 1
}

; expect: proved|unknown
define i8 @src_not_through_an_unused_pure_call() {
  %a = alloca i32
  %n = ptrtoint ptr %a to i64
  %m = call i64 @scramble(i64 %n)
  store i8 1, ptr %a
  call void @tick()
  %r = load i8, ptr %a
  ret i8 %r
}
define i8 @tgt_not_through_an_unused_pure_call() {
  %a = alloca i32
  store i8 1, ptr %a
  call void @tick()
  %r = load i8, ptr %a
  ret i8 %r
}

; expect: refuted|unknown
define i8 @src_as_an_offset() {
  %a = alloca i32
  %n = ptrtoint ptr %a to i64
  %m = getelementptr i8, ptr null, i64 %n
  call void @use(ptr %m)
  store i8 1, ptr %a
  call void @tick()
  %r = load i8, ptr %a
  ret i8 %r
}
define i8 @tgt_as_an_offset() {
  %a = alloca i32
  %n = ptrtoint ptr %a to i64
  %m = getelementptr i8, ptr null, i64 %n
  call void @use(ptr %m)
  store i8 1, ptr %a
  call void @tick()
  ret i8 1
}

; expect: refuted|unknown
define i8 @src_as_a_stored_offset() {
  %a = alloca i32
  %n = ptrtoint ptr %a to i64
  %m = getelementptr i8, ptr @g, i64 %n
  store ptr %m, ptr @slot
  store i8 1, ptr %a
  call void @tick()
  %r = load i8, ptr %a
  ret i8 %r
}
define i8 @tgt_as_a_stored_offset() {
  %a = alloca i32
  %n = ptrtoint ptr %a to i64
  %m = getelementptr i8, ptr @g, i64 %n
  store ptr %m, ptr @slot
  store i8 1, ptr %a
  call void @tick()
  ret i8 1
}

; expect: refuted|unknown
define void @src_stored_under_undef() {
  %a = alloca i32
  %m = select i1 undef, ptr %a, ptr null
  store ptr %m, ptr @slot
  store i8 1, ptr %a
  call void @tick()
  ret void
}
define void @tgt_stored_under_undef() {
  %a = alloca i32
  store ptr %a, ptr @slot
  call void @tick()
  ret void
}

; expect: refuted|unknown
define void @src_lent_under_undef() {
  %a = alloca i32
  %m = select i1 undef, ptr %a, ptr null
  store i8 1, ptr %a
  call void @lend(ptr %m)
  ret void
}
define void @tgt_lent_under_undef() {
  %a = alloca i32
  call void @lend(ptr %a)
  ret void
}

; expect: proved|unknown
define void @src_undef_selects_null() {
  %a = alloca i32
  %m = select i1 undef, ptr %a, ptr null
  store i8 1, ptr %a
  call void @use(ptr %m)
  ret void
}
define void @tgt_undef_selects_null() {
  call void @use(ptr null)
  ret void
}

; expect: proved
define void @src_selected_pointer_is_passed(i1 %c, ptr %p, ptr %q) {
  %m = select i1 %c, ptr %p, ptr %q
  call void @use(ptr %m)
  ret void
}
define void @tgt_selected_pointer_is_passed(i1 %c, ptr %p, ptr %q) {
  %d = xor i1 %c, true
  %m = select i1 %d, ptr %q, ptr %p
  call void @use(ptr %m)
  ret void
}

; expect: refuted|unknown
define void @src_shared_block_lent_under_undef() {
  %m = select i1 undef, ptr @g, ptr @slot
  store i8 1, ptr @g
  call void @transform(ptr %m)
  store i8 2, ptr @g
  ret void
}
define void @tgt_shared_block_lent_under_undef() {
  call void @transform(ptr @g)
  store i8 2, ptr @g
  ret void
}

; Wrong, as the next is: the number may be the address. A replay does not follow it.
; expect: refuted|unknown
define i8 @src_exposed_by_pure_callee() {
  %a = alloca i8
  store i8 1, ptr %a
  %number = call i64 @address_of(ptr %a)
  call void @use_number(i64 %number)
  %x = load i8, ptr %a
  ret i8 %x
}
define i8 @tgt_exposed_by_pure_callee() {
  %a = alloca i8
  store i8 1, ptr %a
  %number = call i64 @address_of(ptr %a)
  call void @use_number(i64 %number)
  ret i8 1
}

; expect: refuted|unknown
define i8 @src_exposed_by_pure_callee_through_memory() {
  %a = alloca i8
  store i8 1, ptr %a
  %number = call i64 @address_of(ptr %a)
  store i64 %number, ptr @slot
  call void @tick()
  %x = load i8, ptr %a
  ret i8 %x
}
define i8 @tgt_exposed_by_pure_callee_through_memory() {
  %a = alloca i8
  store i8 1, ptr %a
  %number = call i64 @address_of(ptr %a)
  store i64 %number, ptr @slot
  call void @tick()
  ret i8 1
}

; expect: proved
define i8 @src_number_of_pure_callee_is_dropped() {
  %a = alloca i8
  store i8 1, ptr %a
  %number = call i64 @address_of(ptr %a)
  call void @tick()
  %x = load i8, ptr %a
  ret i8 %x
}
define i8 @tgt_number_of_pure_callee_is_dropped() {
  call void @tick()
  ret i8 1
}

; expect: proved
define i8 @src_pure_callee_does_not_capture() {
  %a = alloca i8
  store i8 1, ptr %a
  %number = call i64 @address_of(ptr captures(none) %a)
  call void @use_number(i64 %number)
  %x = load i8, ptr %a
  ret i8 %x
}
define i8 @tgt_pure_callee_does_not_capture() {
  %a = alloca i8
  store i8 1, ptr %a
  %number = call i64 @address_of(ptr captures(none) %a)
  call void @use_number(i64 %number)
  ret i8 1
}

@g = global i32 0
@slot = global ptr null
declare void @use(ptr)
declare void @use_number(i64)
declare void @lend(ptr captures(none))
declare void @tick()
declare void @transform(ptr captures(none)) memory(argmem: read, inaccessiblemem: write) nounwind willreturn
declare i64 @scramble(i64) memory(none) nounwind willreturn speculatable
declare i64 @address_of(ptr) memory(none) nounwind willreturn
