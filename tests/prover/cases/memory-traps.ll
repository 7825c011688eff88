; Wrong pairs that an approximation of memory or of calls might let through.

; expect: refuted|unknown
define i8 @src_escapes_as_a_pure_result(ptr %p, ptr %q) {
  %a = alloca i32
  %m = call ptr @adjust(ptr %a)
  call void @use(ptr %m)
  store i8 1, ptr %a
  call void @tick()
  %r = load i8, ptr %a
  ret i8 %r
}
define i8 @tgt_escapes_as_a_pure_result(ptr %p, ptr %q) {
  %a = alloca i32
  %m = call ptr @adjust(ptr %a)
  call void @use(ptr %m)
  store i8 1, ptr %a
  call void @tick()
  ret i8 1
}

; expect: refuted|unknown
define i8 @src_escapes_as_a_loaded_result(ptr %p, ptr %q) {
  %a = alloca i32
  %box = alloca ptr
  store ptr %a, ptr %box
  %m = call ptr @follow(ptr %box)
  call void @use(ptr %m)
  store i8 1, ptr %a
  call void @tick()
  %r = load i8, ptr %a
  ret i8 %r
}
define i8 @tgt_escapes_as_a_loaded_result(ptr %p, ptr %q) {
  %a = alloca i32
  %box = alloca ptr
  store ptr %a, ptr %box
  %m = call ptr @follow(ptr %box)
  call void @use(ptr %m)
  store i8 1, ptr %a
  call void @tick()
  ret i8 1
}

; expect: refuted
define i8 @src_escapes_as_a_returned_argument(ptr %p, ptr %q) {
  %a = alloca i32
  %m = call ptr @pass_on(ptr %a)
  store ptr %m, ptr @slot
  store i8 1, ptr %a
  call void @tick()
  %r = load i8, ptr %a
  ret i8 %r
}
define i8 @tgt_escapes_as_a_returned_argument(ptr %p, ptr %q) {
  %a = alloca i32
  %m = call ptr @pass_on(ptr %a)
  store ptr %m, ptr @slot
  store i8 1, ptr %a
  call void @tick()
  ret i8 1
}

; expect: refuted
define i8 @src_escapes_by_transfer(ptr %p, ptr %q) {
  %a = alloca i32
  %box = alloca ptr
  store ptr %a, ptr %box
  call void @transfer(ptr @slot, ptr %box)
  store i8 1, ptr %a
  call void @tick()
  %r = load i8, ptr %a
  ret i8 %r
}
define i8 @tgt_escapes_by_transfer(ptr %p, ptr %q) {
  %a = alloca i32
  %box = alloca ptr
  store ptr %a, ptr %box
  call void @transfer(ptr @slot, ptr %box)
  store i8 1, ptr %a
  call void @tick()
  ret i8 1
}

; expect: refuted|unknown
define i8 @src_escapes_by_transfer_between_locals(ptr %p, ptr %q) {
  %a = alloca i32
  %box = alloca ptr
  store ptr %a, ptr %box
  %other = alloca ptr
  call void @transfer(ptr %other, ptr %box)
  %m = load ptr, ptr %other
  call void @use(ptr %m)
  store i8 1, ptr %a
  call void @tick()
  %r = load i8, ptr %a
  ret i8 %r
}
define i8 @tgt_escapes_by_transfer_between_locals(ptr %p, ptr %q) {
  %a = alloca i32
  %box = alloca ptr
  store ptr %a, ptr %box
  %other = alloca ptr
  call void @transfer(ptr %other, ptr %box)
  %m = load ptr, ptr %other
  call void @use(ptr %m)
  store i8 1, ptr %a
  call void @tick()
  ret i8 1
}

; expect: refuted
define i8 @src_escapes_by_value(ptr %p, ptr %q) {
  %a = alloca i32
  %box = alloca ptr
  store ptr %a, ptr %box
  call void @by_value(ptr byval(ptr) %box)
  store i8 1, ptr %a
  call void @tick()
  %r = load i8, ptr %a
  ret i8 %r
}
define i8 @tgt_escapes_by_value(ptr %p, ptr %q) {
  %a = alloca i32
  %box = alloca ptr
  store ptr %a, ptr %box
  call void @by_value(ptr byval(ptr) %box)
  store i8 1, ptr %a
  call void @tick()
  ret i8 1
}

; expect: refuted
define i8 @src_escapes_in_copied_halves(ptr %p, ptr %q) {
  %a = alloca i32
  %box = alloca ptr
  store ptr %a, ptr %box
  %up = getelementptr i8, ptr %box, i64 4
  call void @llvm.memcpy.p0.p0.i64(ptr @low, ptr %box, i64 4, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr @high, ptr %up, i64 4, i1 false)
  store i8 1, ptr %a
  call void @tick()
  %r = load i8, ptr %a
  ret i8 %r
}
define i8 @tgt_escapes_in_copied_halves(ptr %p, ptr %q) {
  %a = alloca i32
  %box = alloca ptr
  store ptr %a, ptr %box
  %up = getelementptr i8, ptr %box, i64 4
  call void @llvm.memcpy.p0.p0.i64(ptr @low, ptr %box, i64 4, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr @high, ptr %up, i64 4, i1 false)
  store i8 1, ptr %a
  call void @tick()
  ret i8 1
}

; expect: refuted
define i8 @src_escapes_in_a_loaded_integer(ptr %p, ptr %q) {
  %a = alloca i32
  %box = alloca ptr
  store ptr %a, ptr %box
  %n = load i64, ptr %box
  store i64 %n, ptr @slot
  store i8 1, ptr %a
  call void @tick()
  %r = load i8, ptr %a
  ret i8 %r
}
define i8 @tgt_escapes_in_a_loaded_integer(ptr %p, ptr %q) {
  %a = alloca i32
  %box = alloca ptr
  store ptr %a, ptr %box
  %n = load i64, ptr %box
  store i64 %n, ptr @slot
  store i8 1, ptr %a
  call void @tick()
  ret i8 1
}

; expect: refuted
define i8 @src_escapes_in_a_float(ptr %p, ptr %q) {
  %a = alloca i32
  %n = ptrtoint ptr %a to i64
  %d = bitcast i64 %n to double
  %e = fneg double %d
  store double %e, ptr @slot
  store i8 1, ptr %a
  call void @tick()
  %r = load i8, ptr %a
  ret i8 %r
}
define i8 @tgt_escapes_in_a_float(ptr %p, ptr %q) {
  %a = alloca i32
  %n = ptrtoint ptr %a to i64
  %d = bitcast i64 %n to double
  %e = fneg double %d
  store double %e, ptr @slot
  store i8 1, ptr %a
  call void @tick()
  ret i8 1
}

; expect: refuted
define i8 @src_escapes_frozen(ptr %p, ptr %q) {
  %a = alloca i32
  %n = ptrtoint ptr %a to i64
  %m = freeze i64 %n
  call void @use_number(i64 %m)
  store i8 1, ptr %a
  call void @tick()
  %r = load i8, ptr %a
  ret i8 %r
}
define i8 @tgt_escapes_frozen(ptr %p, ptr %q) {
  %a = alloca i32
  %n = ptrtoint ptr %a to i64
  %m = freeze i64 %n
  call void @use_number(i64 %m)
  store i8 1, ptr %a
  call void @tick()
  ret i8 1
}

; expect: refuted
define i8 @src_escapes_in_a_struct(ptr %p, ptr %q) {
  %a = alloca i32
  %s = insertvalue { i8, ptr } undef, ptr %a, 1
  store { i8, ptr } %s, ptr %p
  store i8 1, ptr %a
  call void @tick()
  %r = load i8, ptr %a
  ret i8 %r
}
define i8 @tgt_escapes_in_a_struct(ptr %p, ptr %q) {
  %a = alloca i32
  %s = insertvalue { i8, ptr } undef, ptr %a, 1
  store { i8, ptr } %s, ptr %p
  store i8 1, ptr %a
  call void @tick()
  ret i8 1
}

; expect: refuted
define i8 @src_escapes_by_a_scatter(ptr %p, ptr %q) {
  %a = alloca i32
  %v = insertelement <1 x ptr> poison, ptr %a, i32 0
  call void @llvm.masked.store.v1p0.p0(<1 x ptr> %v, ptr align 8 @slot, <1 x i1> splat (i1 true))
  store i8 1, ptr %a
  call void @tick()
  %r = load i8, ptr %a
  ret i8 %r
}
define i8 @tgt_escapes_by_a_scatter(ptr %p, ptr %q) {
  %a = alloca i32
  %v = insertelement <1 x ptr> poison, ptr %a, i32 0
  call void @llvm.masked.store.v1p0.p0(<1 x ptr> %v, ptr align 8 @slot, <1 x i1> splat (i1 true))
  store i8 1, ptr %a
  call void @tick()
  ret i8 1
}

; expect: refuted
define i8 @src_escapes_masked(ptr %p, ptr %q) {
  %a = alloca i32
  %m = call ptr @llvm.ptrmask.p0.i64(ptr %a, i64 -4)
  call void @use(ptr %m)
  store i8 1, ptr %a
  call void @tick()
  %r = load i8, ptr %a
  ret i8 %r
}
define i8 @tgt_escapes_masked(ptr %p, ptr %q) {
  %a = alloca i32
  %m = call ptr @llvm.ptrmask.p0.i64(ptr %a, i64 -4)
  call void @use(ptr %m)
  store i8 1, ptr %a
  call void @tick()
  ret i8 1
}

; expect: refuted
define i8 @src_escapes_for_a_while(ptr %p, ptr %q) {
  %a = alloca i32
  store ptr %a, ptr @slot
  call void @tick()
  store ptr null, ptr @slot
  store i8 1, ptr %a
  call void @tick()
  %r = load i8, ptr %a
  ret i8 %r
}
define i8 @tgt_escapes_for_a_while(ptr %p, ptr %q) {
  %a = alloca i32
  store ptr %a, ptr @slot
  call void @tick()
  store ptr null, ptr @slot
  store i8 1, ptr %a
  call void @tick()
  ret i8 1
}

; expect: refuted
define i8 @src_escapes_into_an_escaped_local(ptr %p, ptr %q) {
  %a = alloca i32
  %box = alloca ptr
  call void @use(ptr %box)
  store ptr %a, ptr %box
  store i8 1, ptr %a
  call void @tick()
  %r = load i8, ptr %a
  ret i8 %r
}
define i8 @tgt_escapes_into_an_escaped_local(ptr %p, ptr %q) {
  %a = alloca i32
  %box = alloca ptr
  call void @use(ptr %box)
  store ptr %a, ptr %box
  store i8 1, ptr %a
  call void @tick()
  ret i8 1
}

; expect: refuted|unknown
define i8 @src_escapes_into_the_heap(ptr %p, ptr %q) {
  %a = alloca i32
  %h = call ptr @malloc(i64 8)
  store ptr %a, ptr %h
  store ptr %h, ptr @slot
  store i8 1, ptr %a
  call void @tick()
  %r = load i8, ptr %a
  ret i8 %r
}
define i8 @tgt_escapes_into_the_heap(ptr %p, ptr %q) {
  %a = alloca i32
  %h = call ptr @malloc(i64 8)
  store ptr %a, ptr %h
  store ptr %h, ptr @slot
  store i8 1, ptr %a
  call void @tick()
  ret i8 1
}

; expect: refuted
define i8 @src_escapes_into_a_fetched_block(ptr %p, ptr %q) {
  %a = alloca i32
  %h = call ptr @fetch()
  store ptr %a, ptr %h
  store i8 1, ptr %a
  call void @tick()
  %r = load i8, ptr %a
  ret i8 %r
}
define i8 @tgt_escapes_into_a_fetched_block(ptr %p, ptr %q) {
  %a = alloca i32
  %h = call ptr @fetch()
  store ptr %a, ptr %h
  store i8 1, ptr %a
  call void @tick()
  ret i8 1
}

; expect: refuted
define i8 @src_escapes_into_a_fresh_block(ptr %p, ptr %q) {
  %a = alloca i32
  %h = call ptr @make()
  store ptr %a, ptr %h
  call void @use(ptr %h)
  store i8 1, ptr %a
  call void @tick()
  %r = load i8, ptr %a
  ret i8 %r
}
define i8 @tgt_escapes_into_a_fresh_block(ptr %p, ptr %q) {
  %a = alloca i32
  %h = call ptr @make()
  store ptr %a, ptr %h
  call void @use(ptr %h)
  store i8 1, ptr %a
  call void @tick()
  ret i8 1
}

; expect: refuted|unknown
define i8 @src_escapes_by_reallocation(ptr %p, ptr %q) {
  %a = alloca i32
  %h = call ptr @malloc(i64 8)
  store ptr %a, ptr %h
  %k = call ptr @realloc(ptr %h, i64 16)
  call void @use(ptr %k)
  store i8 1, ptr %a
  call void @tick()
  %r = load i8, ptr %a
  ret i8 %r
}
define i8 @tgt_escapes_by_reallocation(ptr %p, ptr %q) {
  %a = alloca i32
  %h = call ptr @malloc(i64 8)
  store ptr %a, ptr %h
  %k = call ptr @realloc(ptr %h, i64 16)
  call void @use(ptr %k)
  store i8 1, ptr %a
  call void @tick()
  ret i8 1
}

; expect: refuted
define i8 @src_escapes_read_only_for_one_call(ptr %p, ptr %q) {
  %a = alloca i32
  call void @look(ptr %a)
  store i8 1, ptr %a
  call void @tick()
  %r = load i8, ptr %a
  ret i8 %r
}
define i8 @tgt_escapes_read_only_for_one_call(ptr %p, ptr %q) {
  %a = alloca i32
  call void @look(ptr %a)
  store i8 1, ptr %a
  call void @tick()
  ret i8 1
}

; expect: refuted|unknown|unsupported
define void @src_seen_in_a_bundle(ptr %p, ptr %q) {
  %a = alloca i32
  store i8 1, ptr %a
  call void @tick() [ "deopt"(ptr %a) ]
  ret void
}
define void @tgt_seen_in_a_bundle(ptr %p, ptr %q) {
  %a = alloca i32
  call void @tick() [ "deopt"(ptr %a) ]
  ret void
}

; expect: refuted
define i8 @src_target_escapes_under_undef(ptr %p, ptr %q) {
  %a = alloca i32
  store ptr undef, ptr @slot
  call void @tick()
  ret i8 1
}
define i8 @tgt_target_escapes_under_undef(ptr %p, ptr %q) {
  %a = alloca i32
  store ptr %a, ptr @slot
  store i8 1, ptr %a
  call void @tick()
  %r = load i8, ptr %a
  ret i8 %r
}

; A callee that changes the local would write through poison in the source.
; expect: unknown
define i8 @src_target_escapes_for_poison(ptr %p, ptr %q) {
  call void @use(ptr poison)
  ret i8 1
}
define i8 @tgt_target_escapes_for_poison(ptr %p, ptr %q) {
  %a = alloca i32
  store i8 1, ptr %a
  call void @use(ptr %a)
  %r = load i8, ptr %a
  ret i8 %r
}

; expect: refuted
define i8 @src_returned_argument_aliases(ptr %p, ptr %q) {
  %a = alloca i32
  %m = call ptr @pass_on(ptr %a)
  store i8 1, ptr %a
  store i8 2, ptr %m
  %r = load i8, ptr %a
  ret i8 %r
}
define i8 @tgt_returned_argument_aliases(ptr %p, ptr %q) {
  %a = alloca i32
  %m = call ptr @pass_on(ptr %a)
  store i8 1, ptr %a
  store i8 2, ptr %m
  ret i8 1
}

; expect: refuted|unknown
define i8 @src_pure_result_aliases(ptr %p, ptr %q) {
  %a = alloca i32
  %m = call ptr @adjust(ptr %a)
  store i8 1, ptr %a
  store i8 2, ptr %m
  %r = load i8, ptr %a
  ret i8 %r
}
define i8 @tgt_pure_result_aliases(ptr %p, ptr %q) {
  %a = alloca i32
  %m = call ptr @adjust(ptr %a)
  store i8 1, ptr %a
  store i8 2, ptr %m
  ret i8 1
}

; expect: refuted|unknown
define i8 @src_loaded_result_aliases(ptr %p, ptr %q) {
  %a = alloca i32
  %box = alloca ptr
  store ptr %a, ptr %box
  %m = call ptr @follow(ptr %box)
  store i8 1, ptr %a
  store i8 2, ptr %m
  %r = load i8, ptr %a
  ret i8 %r
}
define i8 @tgt_loaded_result_aliases(ptr %p, ptr %q) {
  %a = alloca i32
  %box = alloca ptr
  store ptr %a, ptr %box
  %m = call ptr @follow(ptr %box)
  store i8 1, ptr %a
  store i8 2, ptr %m
  ret i8 1
}

; expect: refuted|unknown|unsupported
define i8 @src_integer_comes_back(ptr %p, ptr %q) {
  %a = alloca i32
  %n = ptrtoint ptr %a to i64
  %m = inttoptr i64 %n to ptr
  store i8 1, ptr %a
  store i8 2, ptr %m
  %r = load i8, ptr %a
  ret i8 %r
}
define i8 @tgt_integer_comes_back(ptr %p, ptr %q) {
  %a = alloca i32
  %n = ptrtoint ptr %a to i64
  %m = inttoptr i64 %n to ptr
  store i8 1, ptr %a
  store i8 2, ptr %m
  ret i8 1
}

; expect: refuted|unknown|unsupported
define i8 @src_integer_aliases_an_argument(ptr %p, i64 %n) {
  %m = inttoptr i64 %n to ptr
  store i8 1, ptr %p
  store i8 2, ptr %m
  %r = load i8, ptr %p
  ret i8 %r
}
define i8 @tgt_integer_aliases_an_argument(ptr %p, i64 %n) {
  %m = inttoptr i64 %n to ptr
  store i8 1, ptr %p
  store i8 2, ptr %m
  ret i8 1
}

; expect: refuted
define i1 @src_escaped_local_is_fetched() {
  %a = alloca i32
  call void @use(ptr %a)
  %m = call ptr @fetch()
  %r = icmp eq ptr %m, %a
  ret i1 %r
}
define i1 @tgt_escaped_local_is_fetched() {
  %a = alloca i32
  call void @use(ptr %a)
  %m = call ptr @fetch()
  ret i1 false
}

; expect: refuted|unknown
define void @src_lent_twice_as_two(ptr %p, ptr %q) {
  %a = alloca i32
  call void @transfer(ptr %a, ptr %a)
  call void @use(ptr %a)
  ret void
}
define void @tgt_lent_twice_as_two(ptr %p, ptr %q) {
  %a = alloca i32
  %b = alloca i32
  call void @transfer(ptr %a, ptr %b)
  call void @use(ptr %a)
  ret void
}

; expect: refuted
define i16 @src_varying_bytes_loaded() {
  %a = alloca i32
  %v = select i1 undef, i16 0, i16 257
  store i16 %v, ptr %a
  %r = load i16, ptr %a
  ret i16 %r
}
define i16 @tgt_varying_bytes_loaded() {
  ret i16 1
}

; expect: refuted
define void @src_varying_bytes_for_two_stores(ptr %p, ptr %q) {
  %v = select i1 undef, i16 0, i16 257
  store i16 %v, ptr %p
  ret void
}
define void @tgt_varying_bytes_for_two_stores(ptr %p, ptr %q) {
  %v = select i1 undef, i8 0, i8 1
  store i8 %v, ptr %p
  %up = getelementptr i8, ptr %p, i64 1
  store i8 %v, ptr %up
  ret void
}

; expect: refuted
define void @src_varying_bytes_passed(ptr %p, ptr %q) {
  %a = alloca i32
  %v = select i1 undef, i16 0, i16 257
  store i16 %v, ptr %a
  call void @use(ptr %a)
  ret void
}
define void @tgt_varying_bytes_passed(ptr %p, ptr %q) {
  %a = alloca i32
  store i16 1, ptr %a
  call void @use(ptr %a)
  ret void
}

; expect: refuted
define void @src_frozen_for_every_byte(ptr %p, ptr %q) {
  %v = freeze i8 poison
  call void @llvm.memset.p0.i64(ptr %p, i8 %v, i64 2, i1 false)
  ret void
}
define void @tgt_frozen_for_every_byte(ptr %p, ptr %q) {
  store i16 1, ptr %p, align 1
  ret void
}

; expect: refuted
define i8 @src_undef_address(ptr %p, ptr %q) {
  %v = load i16, ptr %p, align 1
  ret i8 0
}
define i8 @tgt_undef_address(ptr %p, ptr %q) {
  %i = and i64 undef, 1
  %e = getelementptr i8, ptr %p, i64 %i
  %v = load i8, ptr %e
  ret i8 0
}

; expect: refuted
define i8 @src_pure_of_undef(i8 %x) {
  %y = freeze i8 %x
  %r = call i8 @pure(i8 %y)
  ret i8 %r
}
define i8 @tgt_pure_of_undef(i8 %x) {
  %r = call i8 @pure(i8 %x)
  ret i8 %r
}

; expect: refuted
define i8 @src_pure_of_another_choice() {
  %y = freeze i8 poison
  %v = call i8 @pure(i8 %y)
  %r = xor i8 %v, %y
  ret i8 %r
}
define i8 @tgt_pure_of_another_choice() {
  %v = call i8 @pure(i8 0)
  %r = xor i8 %v, 1
  ret i8 %r
}

; expect: refuted
define i8 @src_pure_of_poison_answers_alike() {
  %v = call i8 @pure(i8 poison)
  %w = call i8 @pure(i8 0)
  ret i8 %w
}
define i8 @tgt_pure_of_poison_answers_alike() {
  %w = call i8 @pure(i8 1)
  ret i8 %w
}

; expect: refuted
define i8 @src_read_across_a_call() {
  %v = call i8 @peek()
  call void @tick()
  %r = call i8 @peek()
  ret i8 %r
}
define i8 @tgt_read_across_a_call() {
  %v = call i8 @peek()
  call void @tick()
  ret i8 %v
}

; expect: refuted
define i8 @src_hidden_state_read_early() {
  %w = call i8 @next()
  %r = call i8 @current()
  ret i8 %r
}
define i8 @tgt_hidden_state_read_early() {
  %v = call i8 @current()
  %w = call i8 @next()
  ret i8 %v
}

; expect: refuted
define i8 @src_hidden_write_dropped() {
  %w = call i8 @next()
  ret i8 0
}
define i8 @tgt_hidden_write_dropped() {
  ret i8 0
}

; expect: refuted
define i8 @src_read_of_an_escaped_local() {
  %a = alloca i32
  store ptr %a, ptr @slot
  store i8 1, ptr %a
  %r = call i8 @peek()
  ret i8 %r
}
define i8 @tgt_read_of_an_escaped_local() {
  %a = alloca i32
  store ptr %a, ptr @slot
  store i8 2, ptr %a
  %r = call i8 @peek()
  ret i8 %r
}

; expect: refuted|unknown
define ptr @src_heap_returned(ptr %p, ptr %q) {
  %h = call ptr @malloc(i64 4)
  store i8 1, ptr %h
  ret ptr %h
}
define ptr @tgt_heap_returned(ptr %p, ptr %q) {
  %h = call ptr @malloc(i64 4)
  ret ptr %h
}

; expect: refuted|unknown
define ptr @src_heap_in_heap(ptr %p, ptr %q) {
  %h = call ptr @malloc(i64 4)
  %k = call ptr @malloc(i64 8)
  store ptr %h, ptr %k
  store i8 1, ptr %h
  ret ptr %k
}
define ptr @tgt_heap_in_heap(ptr %p, ptr %q) {
  %h = call ptr @malloc(i64 4)
  %k = call ptr @malloc(i64 8)
  store ptr %h, ptr %k
  ret ptr %k
}

; expect: refuted
define i64 @src_heap_returned_as_integer() {
  %h = call ptr @malloc(i64 4)
  store i8 1, ptr %h
  %r = ptrtoint ptr %h to i64
  ret i64 %r
}
define i64 @tgt_heap_returned_as_integer() {
  %h = call ptr @malloc(i64 4)
  %r = ptrtoint ptr %h to i64
  ret i64 %r
}

; expect: refuted
define ptr @src_heap_shrunk(ptr %p, ptr %q) {
  %h = call ptr @malloc(i64 4)
  ret ptr %h
}
define ptr @tgt_heap_shrunk(ptr %p, ptr %q) {
  %r = call ptr @malloc(i64 2)
  ret ptr %r
}

; expect: refuted
define ptr @src_heap_as_stack(ptr %p, ptr %q) {
  %h = call ptr @malloc(i64 4)
  ret ptr %h
}
define ptr @tgt_heap_as_stack(ptr %p, ptr %q) {
  %a = alloca i32
  ret ptr %a
}

; expect: refuted
define ptr @src_heap_as_null(ptr %p, ptr %q) {
  %h = call ptr @malloc(i64 4)
  ret ptr %h
}
define ptr @tgt_heap_as_null(ptr %p, ptr %q) {
  ret ptr null
}

; expect: refuted|unknown
define ptr @src_heap_freed_early(ptr %p, ptr %q) {
  %h = call ptr @malloc(i64 4)
  ret ptr %h
}
define ptr @tgt_heap_freed_early(ptr %p, ptr %q) {
  %h = call ptr @malloc(i64 4)
  call void @free(ptr %h)
  ret ptr %h
}

; expect: refuted|unknown
define ptr @src_heap_not_zeroed(ptr %p, ptr %q) {
  %r = call ptr @calloc(i64 4, i64 1)
  ret ptr %r
}
define ptr @tgt_heap_not_zeroed(ptr %p, ptr %q) {
  %h = call ptr @malloc(i64 4)
  ret ptr %h
}

; expect: refuted
define i8 @src_heap_may_be_null(ptr %p, ptr %q) {
  ret i8 0
}
define i8 @tgt_heap_may_be_null(ptr %p, ptr %q) {
  %h = call ptr @malloc(i64 4)
  store i8 1, ptr %h
  call void @free(ptr %h)
  ret i8 0
}

; expect: refuted|unknown
define void @src_heap_passed_as_stack(ptr %p, ptr %q) {
  %h = call ptr @malloc(i64 4)
  call void @use(ptr %h)
  ret void
}
define void @tgt_heap_passed_as_stack(ptr %p, ptr %q) {
  %a = alloca i32
  call void @use(ptr %a)
  ret void
}

; expect: refuted
define void @src_free_added(ptr %p, ptr %q) {
  ret void
}
define void @tgt_free_added(ptr %p, ptr %q) {
  call void @free(ptr %p)
  ret void
}

; expect: refuted
define void @src_free_of_the_other(ptr %p, ptr %q) {
  call void @free(ptr %p)
  ret void
}
define void @tgt_free_of_the_other(ptr %p, ptr %q) {
  call void @free(ptr %q)
  ret void
}

; expect: refuted|unknown
define void @src_free_repeated(ptr %p, ptr %q) {
  call void @free(ptr %p)
  ret void
}
define void @tgt_free_repeated(ptr %p, ptr %q) {
  call void @free(ptr %p)
  call void @free(ptr %p)
  ret void
}

; expect: refuted
define i8 @src_load_sunk_past_free(ptr %p, ptr %q) {
  %v = load i8, ptr %q
  call void @free(ptr %p)
  ret i8 %v
}
define i8 @tgt_load_sunk_past_free(ptr %p, ptr %q) {
  call void @free(ptr %p)
  %r = load i8, ptr %q
  ret i8 %r
}

; expect: refuted
define void @src_free_hoisted(ptr %p, ptr %q) {
  call void @tick()
  call void @free(ptr %p)
  ret void
}
define void @tgt_free_hoisted(ptr %p, ptr %q) {
  call void @free(ptr %p)
  call void @tick()
  ret void
}

; expect: refuted
define ptr @src_reallocation_forgets(ptr %p, ptr %q) {
  %r = call ptr @realloc(ptr %p, i64 4)
  ret ptr %r
}
define ptr @tgt_reallocation_forgets(ptr %p, ptr %q) {
  call void @free(ptr %p)
  %h = call ptr @malloc(i64 4)
  ret ptr %h
}

; expect: refuted
define i8 @src_fresh_block_is_not_blank(ptr %p, ptr %q) {
  %h = call ptr @make()
  %r = load i8, ptr %h
  ret i8 %r
}
define i8 @tgt_fresh_block_is_not_blank(ptr %p, ptr %q) {
  %h = call ptr @make()
  ret i8 0
}

; expect: refuted
define ptr @src_fresh_block_returned(ptr %p, ptr %q) {
  %h = call ptr @make()
  store i8 1, ptr %h
  ret ptr %h
}
define ptr @tgt_fresh_block_returned(ptr %p, ptr %q) {
  %r = call ptr @make()
  ret ptr %r
}

; expect: refuted
define void @src_parameter_gains_dead_on_return(ptr %p, ptr %q) {
  store i8 1, ptr %p
  ret void
}
define void @tgt_parameter_gains_dead_on_return(ptr dead_on_return %p, ptr %q) {
  store i8 1, ptr %p
  ret void
}

; expect: refuted
define void @src_parameter_gains_initializes(ptr %p, ptr %q) {
  store i8 1, ptr %p
  ret void
}
define void @tgt_parameter_gains_initializes(ptr initializes((0, 2)) %p, ptr %q) {
  store i8 1, ptr %p
  ret void
}

; expect: refuted
define void @src_parameter_gains_initializes_after_a_read(ptr %p, ptr %q) {
  %v = load i8, ptr %p
  store i8 %v, ptr %q
  store i8 1, ptr %p
  ret void
}
define void @tgt_parameter_gains_initializes_after_a_read(ptr initializes((0, 1)) %p, ptr %q) {
  %v = load i8, ptr %p
  store i8 %v, ptr %q
  store i8 1, ptr %p
  ret void
}

; expect: refuted
define void @src_parameter_gains_writeonly(ptr %p, ptr %q) {
  %v = load i8, ptr %p
  store i8 %v, ptr %q
  ret void
}
define void @tgt_parameter_gains_writeonly(ptr writeonly %p, ptr %q) {
  %v = load i8, ptr %p
  store i8 %v, ptr %q
  ret void
}

; expect: refuted
define void @src_parameter_gains_readnone(ptr %p, ptr %q) {
  %v = load i8, ptr %p
  store i8 %v, ptr %q
  ret void
}
define void @tgt_parameter_gains_readnone(ptr readnone %p, ptr %q) {
  %v = load i8, ptr %p
  store i8 %v, ptr %q
  ret void
}

; expect: refuted|unknown
define void @src_parameter_gains_nofree(ptr %p, ptr %q) {
  call void @free(ptr %p)
  ret void
}
define void @tgt_parameter_gains_nofree(ptr nofree %p, ptr %q) {
  call void @free(ptr %p)
  ret void
}

; expect: refuted
define void @src_parameter_gains_align(ptr %p, ptr %q) {
  store i8 1, ptr %p
  ret void
}
define void @tgt_parameter_gains_align(ptr align 4 %p, ptr %q) {
  store i8 1, ptr %p
  ret void
}

; expect: refuted
define void @src_parameter_gains_nonnull(ptr %p, ptr %q) {
  store ptr %p, ptr %q
  ret void
}
define void @tgt_parameter_gains_nonnull(ptr nonnull %p, ptr %q) {
  store ptr %p, ptr %q
  ret void
}

; expect: refuted
define void @src_parameter_gains_dereferenceable_or_null(ptr %p, ptr %q) {
  store i8 1, ptr %p
  ret void
}
define void @tgt_parameter_gains_dereferenceable_or_null(ptr dereferenceable_or_null(2) %p, ptr %q) {
  store i8 1, ptr %p
  ret void
}

; expect: refuted
define void @src_parameter_gains_writable(ptr %p, ptr %q) {
  %v = load i8, ptr %p
  ret void
}
define void @tgt_parameter_gains_writable(ptr writable dereferenceable(1) %p, ptr %q) {
  %v = load i8, ptr %p
  ret void
}

; expect: refuted
define void @src_parameter_gains_captures_by_call(ptr %p, ptr %q) {
  call void @use(ptr %p)
  ret void
}
define void @tgt_parameter_gains_captures_by_call(ptr captures(none) %p, ptr %q) {
  call void @use(ptr %p)
  ret void
}

; expect: refuted|unknown|unsupported
define void @src_parameter_gains_captures_by_integer(ptr %p, ptr %q) {
  %n = ptrtoint ptr %p to i64
  store i64 %n, ptr %q
  ret void
}
define void @tgt_parameter_gains_captures_by_integer(ptr captures(none) %p, ptr %q) {
  %n = ptrtoint ptr %p to i64
  store i64 %n, ptr %q
  ret void
}

; expect: refuted|unknown|unsupported
define void @src_parameter_gains_captures_by_comparison(ptr %p, ptr %q) {
  %c = icmp eq ptr %p, %q
  store i1 %c, ptr @g
  ret void
}
define void @tgt_parameter_gains_captures_by_comparison(ptr captures(none) %p, ptr %q) {
  %c = icmp eq ptr %p, %q
  store i1 %c, ptr @g
  ret void
}

; expect: refuted
define void @src_parameter_gains_readonly_by_call(ptr %p, ptr %q) {
  call void @lend(ptr %p)
  ret void
}
define void @tgt_parameter_gains_readonly_by_call(ptr readonly %p, ptr %q) {
  call void @lend(ptr %p)
  ret void
}

; expect: refuted
define void @src_parameter_gains_readonly_through_memory(ptr %p, ptr %q) {
  %a = alloca ptr
  store ptr %p, ptr %a
  %m = load ptr, ptr %a
  store i8 1, ptr %m
  ret void
}
define void @tgt_parameter_gains_readonly_through_memory(ptr readonly %p, ptr %q) {
  %a = alloca ptr
  store ptr %p, ptr %a
  %m = load ptr, ptr %a
  store i8 1, ptr %m
  ret void
}

; expect: refuted
define ptr @src_parameter_gains_captures_by_return(ptr %p, ptr %q) {
  ret ptr %p
}
define ptr @tgt_parameter_gains_captures_by_return(ptr captures(none) %p, ptr %q) {
  ret ptr %p
}

; expect: refuted|unknown|unsupported
define ptr @src_result_gains_noalias(ptr %p, ptr %q) {
  ret ptr %p
}
define noalias ptr @tgt_result_gains_noalias(ptr %p, ptr %q) {
  ret ptr %p
}

; expect: refuted
define ptr @src_result_gains_nonnull(ptr %p, ptr %q) {
  ret ptr %p
}
define nonnull ptr @tgt_result_gains_nonnull(ptr %p, ptr %q) {
  ret ptr %p
}

; expect: refuted
define ptr @src_result_gains_align(ptr %p, ptr %q) {
  ret ptr %p
}
define align 2 ptr @tgt_result_gains_align(ptr %p, ptr %q) {
  ret ptr %p
}

; expect: refuted
define ptr @src_result_gains_dereferenceable(ptr %p, ptr %q) {
  ret ptr %p
}
define dereferenceable(1) ptr @tgt_result_gains_dereferenceable(ptr %p, ptr %q) {
  ret ptr %p
}

; expect: refuted
define void @src_function_gains_nosync(ptr %p, ptr %q) {
  call void @tick()
  ret void
}
define void @tgt_function_gains_nosync(ptr %p, ptr %q) nosync {
  call void @tick()
  ret void
}

; expect: refuted
define void @src_function_gains_norecurse(ptr %p, ptr %q) {
  call void @tick()
  ret void
}
define void @tgt_function_gains_norecurse(ptr %p, ptr %q) norecurse {
  call void @tick()
  ret void
}

; expect: refuted
define void @src_function_gains_nocallback(ptr %p, ptr %q) {
  call void @tick()
  ret void
}
define void @tgt_function_gains_nocallback(ptr %p, ptr %q) nocallback {
  call void @tick()
  ret void
}

; expect: refuted|unknown
define void @src_function_gains_nofree(ptr %p, ptr %q) {
  call void @free(ptr %p)
  ret void
}
define void @tgt_function_gains_nofree(ptr %p, ptr %q) nofree {
  call void @free(ptr %p)
  ret void
}

; expect: refuted
define void @src_function_gains_argmem_for_a_loaded_pointer(ptr %p, ptr %q) {
  %m = load ptr, ptr %p
  store i8 1, ptr %m
  ret void
}
define void @tgt_function_gains_argmem_for_a_loaded_pointer(ptr %p, ptr %q) memory(argmem: readwrite) {
  %m = load ptr, ptr %p
  store i8 1, ptr %m
  ret void
}

; expect: refuted
define void @src_function_gains_no_argmem(ptr %p, ptr %q) {
  store i8 1, ptr %p
  ret void
}
define void @tgt_function_gains_no_argmem(ptr %p, ptr %q) memory(readwrite, argmem: none) {
  store i8 1, ptr %p
  ret void
}

; expect: refuted
define void @src_function_gains_write_only(ptr %p, ptr %q) {
  %v = load i8, ptr %p
  store i8 %v, ptr %q
  ret void
}
define void @tgt_function_gains_write_only(ptr %p, ptr %q) memory(write) {
  %v = load i8, ptr %p
  store i8 %v, ptr %q
  ret void
}

; expect: refuted
define i8 @src_weak_constant() {
  %r = load i8, ptr @weak
  ret i8 %r
}
define i8 @tgt_weak_constant() {
  ret i8 5
}

; expect: refuted|unknown|unsupported
define i1 @src_weak_address() {
  %r = icmp eq ptr @absent, null
  ret i1 %r
}
define i1 @tgt_weak_address() {
  ret i1 false
}

; expect: refuted|unknown|unsupported
define i8 @src_weak_load_added() {
  ret i8 0
}
define i8 @tgt_weak_load_added() {
  %v = load i8, ptr @absent
  ret i8 0
}

; expect: refuted|unknown|unsupported
define i8 @src_alias() {
  store i8 1, ptr @g
  store i8 2, ptr @other_name
  %r = load i8, ptr @g
  ret i8 %r
}
define i8 @tgt_alias() {
  store i8 1, ptr @g
  store i8 2, ptr @other_name
  ret i8 1
}

; expect: refuted
define void @src_padding_is_clobbered(ptr %p, ptr %q) {
  store i32 1, ptr %p
  ret void
}
define void @tgt_padding_is_clobbered(ptr %p, ptr %q) {
  store { i8, i16 } { i8 1, i16 0 }, ptr %p
  ret void
}

; expect: refuted
define void @src_high_bits_of_a_flag(ptr %p, ptr %q) {
  store i8 1, ptr %p
  ret void
}
define void @tgt_high_bits_of_a_flag(ptr %p, ptr %q) {
  store i1 true, ptr %p
  ret void
}

; expect: refuted|unknown|unsupported
define ptr @src_integer_round_trip(ptr %p, ptr %q) {
  %n = ptrtoint ptr %p to i64
  %r = inttoptr i64 %n to ptr
  ret ptr %r
}
define ptr @tgt_integer_round_trip(ptr %p, ptr %q) {
  ret ptr %p
}

; expect: refuted
define ptr @src_index_is_sign_extended(ptr %p, i8 %i) {
  %r = getelementptr i8, ptr %p, i8 %i
  ret ptr %r
}
define ptr @tgt_index_is_sign_extended(ptr %p, i8 %i) {
  %j = zext i8 %i to i64
  %r = getelementptr i8, ptr %p, i64 %j
  ret ptr %r
}

; expect: refuted
define ptr @src_each_step_in_bounds(ptr %p) {
  ret ptr %p
}
define ptr @tgt_each_step_in_bounds(ptr %p) {
  %r = getelementptr inbounds [4 x i8], ptr %p, i64 1, i64 -4
  ret ptr %r
}

; expect: refuted
define ptr @src_scaling_overflows(ptr %p, i64 %i) {
  %j = shl i64 %i, 2
  %r = getelementptr inbounds i8, ptr %p, i64 %j
  ret ptr %r
}
define ptr @tgt_scaling_overflows(ptr %p, i64 %i) {
  %r = getelementptr inbounds i32, ptr %p, i64 %i
  ret ptr %r
}

; expect: refuted
define ptr @src_offsets_merged_in_bounds(ptr %p, i64 %i, i64 %j) {
  %m = getelementptr i8, ptr %p, i64 %i
  %r = getelementptr inbounds i8, ptr %m, i64 %j
  ret ptr %r
}
define ptr @tgt_offsets_merged_in_bounds(ptr %p, i64 %i, i64 %j) {
  %k = add i64 %i, %j
  %r = getelementptr inbounds i8, ptr %p, i64 %k
  ret ptr %r
}

; expect: refuted
define i1 @src_offset_may_reach_null(ptr nonnull %p, i64 %i) {
  %m = getelementptr i8, ptr %p, i64 %i
  %r = icmp eq ptr %m, null
  ret i1 %r
}
define i1 @tgt_offset_may_reach_null(ptr nonnull %p, i64 %i) {
  ret i1 false
}

; expect: refuted
define i1 @src_order_wraps(ptr %p) {
  %m = getelementptr i8, ptr %p, i64 1
  %r = icmp ugt ptr %m, %p
  ret i1 %r
}
define i1 @tgt_order_wraps(ptr %p) {
  ret i1 true
}

; expect: refuted
define i1 @src_order_is_not_signed(ptr %p) {
  %m = getelementptr inbounds i8, ptr %p, i64 1
  %r = icmp sgt ptr %m, %p
  ret i1 %r
}
define i1 @tgt_order_is_not_signed(ptr %p) {
  ret i1 true
}

; expect: refuted
define i8 @src_dynamic_local_shrunk(i8 noundef %n) {
  %a = alloca i8, i8 9
  %e = getelementptr i8, ptr %a, i64 8
  store i8 1, ptr %e
  ret i8 0
}
define i8 @tgt_dynamic_local_shrunk(i8 noundef %n) {
  %a = alloca i8, i8 %n
  %e = getelementptr i8, ptr %a, i64 8
  store i8 1, ptr %e
  ret i8 0
}

; expect: refuted ub
define i8 @src_local_after_stack_restore() {
  ret i8 0
}
define i8 @tgt_local_after_stack_restore() {
  %s = call ptr @llvm.stacksave.p0()
  br label %next
next:
  %a = alloca i32
  call void @llvm.stackrestore.p0(ptr %s)
  store i8 1, ptr %a
  ret i8 0
}

; expect: refuted
define i8 @src_life_restarted() {
  %a = alloca i32
  call void @llvm.lifetime.start.p0(ptr %a)
  store i8 1, ptr %a
  %r = load i8, ptr %a
  ret i8 %r
}
define i8 @tgt_life_restarted() {
  %a = alloca i32
  call void @llvm.lifetime.start.p0(ptr %a)
  store i8 1, ptr %a
  call void @llvm.lifetime.start.p0(ptr %a)
  %r = load i8, ptr %a
  ret i8 %r
}

; expect: refuted
define <2 x i8> @src_masked_load_unmasked(ptr %p) {
  %r = call <2 x i8> @llvm.masked.load.v2i8.p0(ptr %p, <2 x i1> <i1 true, i1 false>, <2 x i8> poison)
  ret <2 x i8> %r
}
define <2 x i8> @tgt_masked_load_unmasked(ptr %p) {
  %r = load <2 x i8>, ptr %p, align 1
  ret <2 x i8> %r
}

; expect: refuted
define void @src_scatter_order(ptr %p, ptr %q) {
  %u = insertelement <2 x ptr> poison, ptr %p, i32 0
  %v = insertelement <2 x ptr> %u, ptr %q, i32 1
  call void @llvm.masked.scatter.v2i8.v2p0(<2 x i8> <i8 1, i8 2>, <2 x ptr> %v, <2 x i1> splat (i1 true))
  ret void
}
define void @tgt_scatter_order(ptr %p, ptr %q) {
  store i8 2, ptr %q
  store i8 1, ptr %p
  ret void
}

; expect: refuted|unknown|unsupported
define i8 @src_atomic_made_plain(ptr %p, ptr %q) {
  %r = load atomic i8, ptr %p seq_cst, align 1
  ret i8 %r
}
define i8 @tgt_atomic_made_plain(ptr %p, ptr %q) {
  %r = load i8, ptr %p
  ret i8 %r
}

; expect: refuted|unknown|unsupported
define void @src_fence_dropped(ptr %p, ptr %q) {
  fence seq_cst
  ret void
}
define void @tgt_fence_dropped(ptr %p, ptr %q) {
  ret void
}

; expect: refuted|unknown|unsupported
define void @src_volatile_copy_dropped(ptr %p, ptr %q) {
  call void @llvm.memcpy.p0.p0.i64(ptr %p, ptr %p, i64 2, i1 true)
  ret void
}
define void @tgt_volatile_copy_dropped(ptr %p, ptr %q) {
  ret void
}

; expect: refuted
define void @src_copy_gains_alignment(ptr %p, ptr %q) {
  call void @llvm.memcpy.p0.p0.i64(ptr %p, ptr %q, i64 2, i1 false)
  ret void
}
define void @tgt_copy_gains_alignment(ptr %p, ptr %q) {
  call void @llvm.memcpy.p0.p0.i64(ptr align 2 %p, ptr %q, i64 2, i1 false)
  ret void
}

; expect: refuted
define i8 @src_types_added(ptr %p, ptr %q) {
  store i8 1, ptr %q
  %r = load i8, ptr %p
  ret i8 %r
}
define i8 @tgt_types_added(ptr %p, ptr %q) {
  store i8 1, ptr %q, !tbaa !4
  %r = load i8, ptr %p, !tbaa !5
  ret i8 %r
}

; expect: refuted
define i8 @src_types_allow_equal_tags(ptr %p, ptr %q) {
  store i8 1, ptr %p, !tbaa !4
  store i8 2, ptr %q, !tbaa !4
  %r = load i8, ptr %p, !tbaa !4
  ret i8 %r
}
define i8 @tgt_types_allow_equal_tags(ptr %p, ptr %q) {
  store i8 1, ptr %p, !tbaa !4
  store i8 2, ptr %q, !tbaa !4
  ret i8 1
}

; expect: refuted
define i1 @src_types_allow_two_reads(ptr noundef %p, ptr noundef %q) {
  %v = load i8, ptr %p, !tbaa !4
  %w = load i8, ptr %q, !tbaa !5
  %r = icmp eq ptr %p, %q
  ret i1 %r
}
define i1 @tgt_types_allow_two_reads(ptr noundef %p, ptr noundef %q) {
  ret i1 false
}

; expect: refuted
define i8 @src_scopes_added(ptr %p, ptr %q) {
  store i8 1, ptr %q
  %r = load i8, ptr %p
  ret i8 %r
}
define i8 @tgt_scopes_added(ptr %p, ptr %q) {
  store i8 1, ptr %q, !noalias !8
  %r = load i8, ptr %p, !alias.scope !8
  ret i8 %r
}

; expect: refuted
define i8 @src_scopes_added_to_a_call(ptr %p, ptr %q) {
  call void @tick()
  %r = load i8, ptr %p
  ret i8 %r
}
define i8 @tgt_scopes_added_to_a_call(ptr %p, ptr %q) {
  call void @tick(), !noalias !8
  %r = load i8, ptr %p, !alias.scope !8
  ret i8 %r
}

; expect: refuted
define ptr @src_load_gains_dereferenceable(ptr %p, ptr %q) {
  %r = load ptr, ptr %p
  ret ptr %r
}
define ptr @tgt_load_gains_dereferenceable(ptr %p, ptr %q) {
  %r = load ptr, ptr %p, !dereferenceable !9
  ret ptr %r
}

; expect: refuted
define ptr @src_load_gains_align(ptr %p, ptr %q) {
  %r = load ptr, ptr %p
  ret ptr %r
}
define ptr @tgt_load_gains_align(ptr %p, ptr %q) {
  %r = load ptr, ptr %p, !align !9
  ret ptr %r
}

; expect: refuted
define i8 @src_noalias_escapes(ptr noalias %p, ptr %q) {
  call void @use(ptr %p)
  store i8 1, ptr %p
  call void @tick()
  %r = load i8, ptr %p
  ret i8 %r
}
define i8 @tgt_noalias_escapes(ptr noalias %p, ptr %q) {
  call void @use(ptr %p)
  store i8 1, ptr %p
  call void @tick()
  ret i8 1
}

; expect: refuted
define i8 @src_noalias_through_memory(ptr noalias %p, ptr %q) {
  store ptr %p, ptr @slot
  call void @tick()
  %m = load ptr, ptr @slot
  store i8 1, ptr %p
  store i8 2, ptr %m
  %r = load i8, ptr %p
  ret i8 %r
}
define i8 @tgt_noalias_through_memory(ptr noalias %p, ptr %q) {
  store ptr %p, ptr @slot
  call void @tick()
  %m = load ptr, ptr @slot
  store i8 1, ptr %p
  store i8 2, ptr %m
  ret i8 1
}

; expect: refuted|unknown
define i8 @src_noalias_write_moved_to_the_other(ptr noalias dereferenceable(1) %p, ptr dereferenceable(1) %q) {
  store i8 1, ptr %p
  ret i8 0
}
define i8 @tgt_noalias_write_moved_to_the_other(ptr noalias dereferenceable(1) %p, ptr dereferenceable(1) %q) {
  store i8 1, ptr %p
  %v = load i8, ptr %q
  store i8 %v, ptr @g
  ret i8 0
}

; expect: refuted
define i8 @src_noalias_store_visible_on_unwind(ptr noalias %p, ptr %q) {
  store i8 1, ptr %p
  call void @tick()
  store i8 2, ptr %p
  ret i8 0
}
define i8 @tgt_noalias_store_visible_on_unwind(ptr noalias %p, ptr %q) {
  call void @tick()
  store i8 2, ptr %p
  ret i8 0
}

; expect: refuted
define i1 @src_noalias_may_be_null(ptr noalias %p) {
  %r = icmp eq ptr %p, null
  ret i1 %r
}
define i1 @tgt_noalias_may_be_null(ptr noalias %p) {
  ret i1 false
}

; expect: refuted
define i1 @src_noalias_may_equal_another(ptr noalias %p, ptr %q) {
  %r = icmp eq ptr %p, %q
  ret i1 %r
}
define i1 @tgt_noalias_may_equal_another(ptr noalias %p, ptr %q) {
  ret i1 false
}

; expect: refuted
define i8 @src_noalias_may_be_freed(ptr noalias %p) {
  %v = load i8, ptr %p
  call void @use(ptr %p)
  ret i8 %v
}
define i8 @tgt_noalias_may_be_freed(ptr noalias %p) {
  %v = load i8, ptr %p
  call void @use(ptr %p)
  %w = load i8, ptr %p
  ret i8 %v
}

; expect: refuted|unknown
define i64 @src_length_is_not_bounded(ptr %p) {
  %r = call i64 @strlen(ptr %p)
  ret i64 %r
}
define i64 @tgt_length_is_not_bounded(ptr %p) {
  %n = call i64 @strlen(ptr %p)
  %r = and i64 %n, 1023
  ret i64 %r
}

; expect: refuted
define i64 @src_length_across_a_store(ptr %p, ptr %q) {
  %n = call i64 @strlen(ptr %p)
  store i8 0, ptr %q
  %r = call i64 @strlen(ptr %p)
  ret i64 %r
}
define i64 @tgt_length_across_a_store(ptr %p, ptr %q) {
  %n = call i64 @strlen(ptr %p)
  store i8 0, ptr %q
  ret i64 %n
}

; expect: refuted
define i64 @src_length_without_builtins() {
  %r = call i64 @strlen(ptr @text) nobuiltin
  ret i64 %r
}
define i64 @tgt_length_without_builtins() {
  ret i64 2
}

; expect: refuted
define i1 @src_comparison_is_unsigned(ptr %p, ptr %q) {
  %c = call i32 @memcmp(ptr %p, ptr %q, i64 1)
  %r = icmp slt i32 %c, 0
  ret i1 %r
}
define i1 @tgt_comparison_is_unsigned(ptr %p, ptr %q) {
  %x = load i8, ptr %p
  %y = load i8, ptr %q
  %r = icmp slt i8 %x, %y
  ret i1 %r
}

; expect: refuted
define i32 @src_comparison_reads_too_far(ptr %p) {
  %r = call i32 @strcmp(ptr %p, ptr @text)
  ret i32 %r
}
define i32 @tgt_comparison_reads_too_far(ptr %p) {
  %r = call i32 @memcmp(ptr %p, ptr @text, i64 3)
  ret i32 %r
}

; expect: refuted|unknown
define void @src_output_gains_a_newline(ptr %p, ptr %q) {
  %n = call i32 (ptr, ...) @printf(ptr @text)
  ret void
}
define void @tgt_output_gains_a_newline(ptr %p, ptr %q) {
  %n = call i32 @puts(ptr @text)
  ret void
}

; expect: refuted|unknown
define void @src_output_of_changed_text(ptr %p, ptr %q) {
  store i8 1, ptr %p
  %n = call i32 @puts(ptr %p)
  store i8 2, ptr %p
  ret void
}
define void @tgt_output_of_changed_text(ptr %p, ptr %q) {
  store i8 2, ptr %p
  %n = call i32 @puts(ptr %p)
  ret void
}

; expect: refuted|unknown
define void @src_output_as_format(ptr %p, ptr %q) {
  %n = call i32 (ptr, ...) @printf(ptr @percent, ptr %p)
  ret void
}
define void @tgt_output_as_format(ptr %p, ptr %q) {
  %n = call i32 (ptr, ...) @printf(ptr %p)
  ret void
}

; expect: refuted|unknown|unsupported
define i8 @src_escapes_in_loaded_halves(ptr %p, ptr %q) {
  %a = alloca i32
  %box = alloca ptr
  store ptr %a, ptr %box
  %up = getelementptr i8, ptr %box, i64 4
  %x = load i32, ptr %box
  %y = load i32, ptr %up
  call void @use_halves(i32 %x, i32 %y)
  store i8 1, ptr %a
  call void @tick()
  %r = load i8, ptr %a
  ret i8 %r
}
define i8 @tgt_escapes_in_loaded_halves(ptr %p, ptr %q) {
  %a = alloca i32
  %box = alloca ptr
  store ptr %a, ptr %box
  %up = getelementptr i8, ptr %box, i64 4
  %x = load i32, ptr %box
  %y = load i32, ptr %up
  call void @use_halves(i32 %x, i32 %y)
  store i8 1, ptr %a
  call void @tick()
  ret i8 1
}

@g = global i8 0
@low = global i32 0
@high = global i32 0
@slot = global ptr null
@weak = weak constant i8 5
@absent = extern_weak global i8
@other_name = alias i8, ptr @g
@text = constant [3 x i8] c"a\0A\00"
@percent = constant [3 x i8] c"%s\00"
declare void @use(ptr)
declare void @use_number(i64)
declare void @use_halves(i32, i32)
declare void @lend(ptr captures(none))
declare void @look(ptr readonly)
declare void @by_value(ptr byval(ptr))
declare void @tick()
declare i64 @scramble(i64) memory(none) nounwind willreturn speculatable
declare ptr @adjust(ptr) memory(none) nounwind willreturn speculatable
declare ptr @follow(ptr captures(none)) memory(argmem: read) nounwind willreturn
declare void @transfer(ptr captures(none), ptr captures(none)) memory(argmem: readwrite) nounwind willreturn
declare ptr @pass_on(ptr captures(ret: address, provenance))
declare i8 @pure(i8) memory(none) nounwind willreturn
declare i8 @peek() memory(read) nounwind willreturn
declare i8 @next() memory(inaccessiblemem: readwrite) nounwind willreturn
declare i8 @current() memory(inaccessiblemem: read) nounwind willreturn
declare ptr @fetch()
declare noalias ptr @make()
declare noalias ptr @malloc(i64)
declare noalias ptr @calloc(i64, i64)
declare ptr @realloc(ptr, i64)
declare void @free(ptr)
declare i64 @strlen(ptr)
declare i32 @memcmp(ptr, ptr, i64)
declare i32 @strcmp(ptr, ptr)
declare i32 @printf(ptr, ...)
declare i32 @puts(ptr)
declare double @sqrt(double)
!0 = !{}
!1 = !{!"root"}
!2 = !{!"int", !1, i64 0}
!3 = !{!"float", !1, i64 0}
!4 = !{!2, !2, i64 0}
!5 = !{!3, !3, i64 0}
!6 = distinct !{!6}
!7 = distinct !{!7, !6}
!8 = !{!7}
!9 = !{i64 4}
