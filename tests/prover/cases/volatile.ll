; Volatile accesses.

; expect: refuted
define void @src_load_dropped(ptr %p) {
  %v = load volatile i32, ptr %p
  ret void
}
define void @tgt_load_dropped(ptr %p) {
  ret void
}

; expect: refuted
define void @src_load_dropped_reversed(ptr %p) {
  ret void
}
define void @tgt_load_dropped_reversed(ptr %p) {
  %v = load volatile i32, ptr %p
  ret void
}

; expect: refuted
define i32 @src_flag_dropped(ptr dereferenceable(4) %p) {
  %v = load volatile i32, ptr %p
  ret i32 %v
}
define i32 @tgt_flag_dropped(ptr dereferenceable(4) %p) {
  %v = load i32, ptr %p
  ret i32 %v
}

; expect: refuted
define void @src_dead_store_dropped(ptr %p) {
  store volatile i32 1, ptr %p
  store volatile i32 2, ptr %p
  ret void
}
define void @tgt_dead_store_dropped(ptr %p) {
  store volatile i32 2, ptr %p
  ret void
}

; expect: refuted
define void @src_stores_swapped() {
  store volatile i32 1, ptr @g
  store volatile i32 1, ptr @h
  ret void
}
define void @tgt_stores_swapped() {
  store volatile i32 1, ptr @h
  store volatile i32 1, ptr @g
  ret void
}

; expect: refuted
define void @src_value_of_an_overwritten_store() {
  store volatile i32 1, ptr @g
  store i32 3, ptr @g
  ret void
}
define void @tgt_value_of_an_overwritten_store() {
  store volatile i32 2, ptr @g
  store i32 3, ptr @g
  ret void
}

; expect: refuted
define i32 @src_reads_taken_to_agree(ptr %p) {
  %a = load volatile i32, ptr %p
  %b = load volatile i32, ptr %p
  ret i32 %b
}
define i32 @tgt_reads_taken_to_agree(ptr %p) {
  %a = load volatile i32, ptr %p
  %b = load volatile i32, ptr %p
  ret i32 %a
}

; expect: refuted
define i32 @src_store_forwarded_to_it() {
  store i32 1, ptr @g
  %v = load volatile i32, ptr @g
  ret i32 %v
}
define i32 @tgt_store_forwarded_to_it() {
  store i32 1, ptr @g
  %v = load volatile i32, ptr @g
  ret i32 1
}

; expect: unknown
define i32 @src_store_forwarded_on_the_stack() {
  %a = alloca i32
  store i32 1, ptr %a
  %v = load volatile i32, ptr %a
  ret i32 %v
}
define i32 @tgt_store_forwarded_on_the_stack() {
  %a = alloca i32
  store i32 1, ptr %a
  %v = load volatile i32, ptr %a
  ret i32 1
}

; expect: refuted
define i32 @src_store_that_it_reads_dropped() {
  store i32 1, ptr @g
  %v = load volatile i32, ptr @g
  store i32 2, ptr @g
  ret i32 %v
}
define i32 @tgt_store_that_it_reads_dropped() {
  %v = load volatile i32, ptr @g
  store i32 2, ptr @g
  ret i32 %v
}

; expect: refuted
define void @src_retyped() {
  store volatile float 0.0, ptr @g
  ret void
}
define void @tgt_retyped() {
  store volatile i32 0, ptr @g
  ret void
}

; expect: proved
define i32 @src_plain_accesses_move_past(ptr %p, ptr %q) {
  %a = load i32, ptr %p
  %v = load volatile i32, ptr %q
  %b = load i32, ptr %p
  ret i32 %b
}
define i32 @tgt_plain_accesses_move_past(ptr %p, ptr %q) {
  %v = load volatile i32, ptr %q
  %a = load i32, ptr %p
  ret i32 %a
}

; expect: proved
define i32 @src_forwarded_from_a_store(ptr %p) {
  store volatile i32 1, ptr %p
  %v = load i32, ptr %p
  ret i32 %v
}
define i32 @tgt_forwarded_from_a_store(ptr %p) {
  store volatile i32 1, ptr %p
  ret i32 1
}

; expect: unknown
define i32 @src_forwarded_from_a_load(ptr %p) {
  %a = load volatile i32, ptr %p
  %b = load i32, ptr %p
  ret i32 %b
}
define i32 @tgt_forwarded_from_a_load(ptr %p) {
  %a = load volatile i32, ptr %p
  ret i32 %a
}

; expect: refuted ub
define void @src_shows_nothing_to_be_memory(ptr %p) {
  %a = load volatile i32, ptr %p
  ret void
}
define void @tgt_shows_nothing_to_be_memory(ptr %p) {
  %a = load volatile i32, ptr %p
  %b = load i32, ptr %p
  ret void
}

; expect: refuted
define void @src_store_to_null_may_stop_the_run() {
  store volatile i32 0, ptr null
  unreachable
}
define void @tgt_store_to_null_may_stop_the_run() {
  unreachable
}

; expect: refuted
define void @src_device_register() {
  store volatile i32 1, ptr inttoptr (i64 4096 to ptr)
  ret void
}
define void @tgt_device_register() {
  store volatile i32 1, ptr inttoptr (i64 8192 to ptr)
  ret void
}

; expect: unknown
define void @src_readnone_inferred(ptr %p) {
  %a = load volatile i32, ptr %p
  ret void
}
define void @tgt_readnone_inferred(ptr %p) memory(argmem: read) {
  %a = load volatile i32, ptr %p
  ret void
}

; expect: unknown
define i32 @src_copy_forwarded(ptr dereferenceable(4) %p) {
  %a = alloca i32
  call void @llvm.memcpy.p0.p0.i64(ptr %a, ptr %p, i64 4, i1 true)
  %v = load i32, ptr %a
  ret i32 %v
}
define i32 @tgt_copy_forwarded(ptr dereferenceable(4) %p) {
  %a = alloca i32
  call void @llvm.memcpy.p0.p0.i64(ptr %a, ptr %p, i64 4, i1 true)
  %v = load i32, ptr %p, align 1
  ret i32 %v
}

; expect: proved
define i32 @src_copy_kept(ptr %p) {
  %a = alloca [2 x i32]
  call void @llvm.memcpy.p0.p0.i64(ptr %a, ptr %p, i64 4, i1 true)
  %v = load i32, ptr %a
  ret i32 %v
}
define i32 @tgt_copy_kept(ptr %p) {
  %b = alloca i32
  call void @llvm.memcpy.p0.p0.i64(ptr %b, ptr %p, i64 4, i1 true)
  %v = load i32, ptr %b
  ret i32 %v
}

; Whoever got the pointer may have set a watchpoint.
; expect: unknown
define void @src_escaped_stack_address_changed() {
  %a = alloca [2 x i32]
  %b = getelementptr i32, ptr %a, i32 1
  call void @use(ptr %a)
  store volatile i32 1, ptr %a
  store i32 1, ptr %b
  call void @use(ptr %a)
  ret void
}
define void @tgt_escaped_stack_address_changed() {
  %a = alloca [2 x i32]
  %b = getelementptr i32, ptr %a, i32 1
  call void @use(ptr %a)
  store volatile i32 1, ptr %b
  store i32 1, ptr %a
  call void @use(ptr %a)
  ret void
}

declare void @use(ptr)
@g = global i32 0
@h = global i32 0
declare void @llvm.memcpy.p0.p0.i64(ptr, ptr, i64, i1)

declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)

; expect: refuted call
define void @src_only_access_to_the_stack_is_dropped() {
  %a = alloca i64
  call void @llvm.memset.p0.i64(ptr %a, i8 0, i64 8, i1 true)
  ret void
}
define void @tgt_only_access_to_the_stack_is_dropped() {
  ret void
}

; expect: unknown
define void @src_access_to_the_stack_is_split() {
  %a = alloca i64
  call void @llvm.memset.p0.i64(ptr %a, i8 0, i64 8, i1 true)
  ret void
}
define void @tgt_access_to_the_stack_is_split() {
  %a = alloca i32
  %b = alloca i32
  store volatile i32 0, ptr %a
  store volatile i32 0, ptr %b
  ret void
}

; expect: proved|unknown
define void @src_empty_access_is_dropped() {
  %a = alloca i64
  call void @llvm.memset.p0.i64(ptr %a, i8 0, i64 0, i1 true)
  ret void
}
define void @tgt_empty_access_is_dropped() {
  ret void
}
