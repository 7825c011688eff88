; Known cases on calls: real output of opt that is wrong, and pairs that are easy to misjudge.

; Wrong: @take gets a copy of the bytes at %arg and may return them.
; The copy holds 5 in the source and 6 in the target.
; expect: refuted
define i32 @src_byval_contents_differ() {
  %arg = alloca i32
  store i32 5, ptr %arg
  %r = call i32 @take(ptr byval(i32) %arg)
  ret i32 %r
}
define i32 @tgt_byval_contents_differ() {
  %arg = alloca i32
  store i32 6, ptr %arg
  %r = call i32 @take(ptr byval(i32) %arg)
  ret i32 %r
}

; Right: @take gets its own copy either way, and both copies hold %v.
; expect: proved
define void @src_byval_copy_elided(i32 %v) {
  %first = alloca i32
  %second = alloca i32
  store i32 %v, ptr %first
  %copy = load i32, ptr %first
  store i32 %copy, ptr %second
  call void @take_1(ptr byval(i32) align 4 %second)
  ret void
}
define void @tgt_byval_copy_elided(i32 %v) {
  %first = alloca i32
  store i32 %v, ptr %first
  call void @take_1(ptr byval(i32) align 4 %first)
  ret void
}

; Wrong: @take gets a copy of the bytes its argument points to and may print them.
; The source passes the object holding 5, the target the one holding 6.
; expect: refuted
define void @src_byval_wrong_object() {
  %a = alloca i32
  %b = alloca i32
  store i32 5, ptr %a
  store i32 6, ptr %b
  call void @take_2(ptr byval(i32) %a)
  ret void
}
define void @tgt_byval_wrong_object() {
  %a = alloca i32
  %b = alloca i32
  store i32 5, ptr %a
  store i32 6, ptr %b
  call void @take_2(ptr byval(i32) %b)
  ret void
}

; opt-22 -passes=memcpyopt: Second call-slot rewrite lowers the alloca to align 4 under a memset
; that claims align 32; c=true, dst at 4 mod 32: source defined, target UB
; expect: refuted
define void @src_call_slot_lowers_alignment(i1 noundef %c, ptr %in) {
top:
  %dst = alloca [32 x i8], align 2
  %big = alloca [32 x i8], align 32
  %little = alloca [32 x i8], align 4
  br i1 %c, label %a, label %b
a:
  call void @llvm.memset.p0.i64(ptr align 32 %big, i8 1, i64 32, i1 false)
  %v = load [32 x i8], ptr %big, align 32
  store [32 x i8] %v, ptr %dst, align 2
  br label %done
b:
  call void @llvm.memset.p0.i64(ptr align 4 %little, i8 2, i64 32, i1 false)
  %w = load [32 x i8], ptr %little, align 4
  store [32 x i8] %w, ptr %dst, align 2
  br label %done
done:
  call void @consume(ptr %dst)
  ret void
}
define void @tgt_call_slot_lowers_alignment(i1 noundef %c, ptr %in) {
top:
  %dst = alloca [32 x i8], align 4
  %big = alloca [32 x i8], align 32
  %little = alloca [32 x i8], align 4
  br i1 %c, label %a, label %b

a:
  call void @llvm.memset.p0.i64(ptr align 32 %dst, i8 1, i64 32, i1 false)
  br label %done

b:
  call void @llvm.memset.p0.i64(ptr align 4 %dst, i8 2, i64 32, i1 false)
  br label %done

done:
  call void @consume(ptr %dst)
  ret void
}

; Wrong: @inspect receives the address of %cell and may read it.
; The source lets it see 61; the target lets it see uninitialised memory.
; expect: refuted
define void @src_escaped_alloca_store_dropped() {
  %cell = alloca i32
  store i32 61, ptr %cell
  call void @inspect(ptr %cell)
  ret void
}
define void @tgt_escaped_alloca_store_dropped() {
  %cell = alloca i32
  call void @inspect(ptr %cell)
  ret void
}

; Wrong: @inspect may read %cell and return what it holds.
; The source then returns 61 and the target 62.
; expect: refuted
define i32 @src_escaped_alloca_value_changed() {
  %cell = alloca i32
  store i32 61, ptr %cell
  %r = call i32 @inspect_5(ptr %cell)
  ret i32 %r
}
define i32 @tgt_escaped_alloca_value_changed() {
  %cell = alloca i32
  store i32 62, ptr %cell
  %r = call i32 @inspect_5(ptr %cell)
  ret i32 %r
}

; Right: the two locals swap names and order; each call sees the same contents.
; expect: proved
define void @src_escaped_allocas_renamed() {
  %a = alloca i32
  %b = alloca i32
  store i32 1, ptr %a
  store i32 2, ptr %b
  call void @inspect(ptr %a)
  call void @inspect(ptr %b)
  ret void
}
define void @tgt_escaped_allocas_renamed() {
  %a = alloca i32
  %b = alloca i32
  store i32 2, ptr %a
  store i32 1, ptr %b
  call void @inspect(ptr %b)
  call void @inspect(ptr %a)
  ret void
}

; Wrong: @remember may keep the address of %cell and @report may read through it.
; The source lets @report see 2; the target lets it see 1.
; expect: refuted
define void @src_escaped_earlier_store_dropped() {
  %cell = alloca i32
  call void @remember(ptr %cell)
  store i32 1, ptr %cell
  store i32 2, ptr %cell
  call void @report()
  ret void
}
define void @tgt_escaped_earlier_store_dropped() {
  %cell = alloca i32
  call void @remember(ptr %cell)
  store i32 1, ptr %cell
  call void @report()
  ret void
}

; Right: @inspect receives the address of %cell but only reads memory.
; expect: proved
define i32 @src_forward_across_reading_call() {
  %cell = alloca i32
  store i32 14, ptr %cell
  call void @inspect_8(ptr %cell)
  %r = load i32, ptr %cell
  ret i32 %r
}
define i32 @tgt_forward_across_reading_call() {
  %cell = alloca i32
  store i32 14, ptr %cell
  call void @inspect_8(ptr %cell)
  ret i32 14
}

; Wrong: @update receives the address of %cell and may store to it.
; If it stores 9, the source returns 9 and the target 14.
; expect: refuted
define i32 @src_forward_across_writing_call() {
  %cell = alloca i32
  store i32 14, ptr %cell
  call void @update(ptr %cell)
  %r = load i32, ptr %cell
  ret i32 %r
}
define i32 @tgt_forward_across_writing_call() {
  %cell = alloca i32
  store i32 14, ptr %cell
  call void @update(ptr %cell)
  ret i32 14
}

; Wrong: with %v poison @inspect finds a fixed byte in the source and poison in the target.
; An @inspect that loads it and branches on it is defined only with the source.
; expect: refuted
define void @src_freeze_dropped_on_escaped_memory(i8 %v) {
  %cell = alloca i8
  %f = freeze i8 %v
  store i8 %f, ptr %cell
  call void @inspect(ptr %cell)
  ret void
}
define void @tgt_freeze_dropped_on_escaped_memory(i8 %v) {
  %cell = alloca i8
  store i8 %v, ptr %cell
  call void @inspect(ptr %cell)
  ret void
}

; Wrong: the source always returns the very bit it passed to @sink.
; The target passes false and returns true, which no choice of the freeze gives.
; expect: refuted
define i1 @src_frozen_argument_and_result_disagree() {
  %f = freeze i1 poison
  call void @sink(i1 %f)
  ret i1 %f
}
define i1 @tgt_frozen_argument_and_result_disagree() {
  call void @sink(i1 false)
  ret i1 true
}

; Right: %cell never escapes, so @inspect cannot read it.
; expect: proved
define void @src_private_alloca_store_dropped(ptr %other) {
  %cell = alloca i32
  store i32 61, ptr %cell
  call void @inspect(ptr %other)
  ret void
}
define void @tgt_private_alloca_store_dropped(ptr %other) {
  call void @inspect(ptr %other)
  ret void
}

; Wrong: @invert is not speculatable, so it may divide by %x. With %c false and %x zero only the target is undefined.
; expect: refuted
define i32 @src_pure_call_hoisted(i1 noundef %c, i32 noundef %x) {
entry:
  br i1 %c, label %call, label %skip
call:
  %r = call i32 @invert(i32 %x)
  ret i32 %r
skip:
  ret i32 0
}
define i32 @tgt_pure_call_hoisted(i1 noundef %c, i32 noundef %x) {
  %r = call i32 @invert(i32 %x)
  %s = select i1 %c, i32 %r, i32 0
  ret i32 %s
}

; Right: @hash touches no memory, so two calls with one argument give one result.
; expect: proved
define i32 @src_pure_calls_merged(i32 noundef %v) {
  %a = call noundef i32 @hash(i32 %v)
  %b = call noundef i32 @hash(i32 %v)
  %r = add i32 %a, %b
  ret i32 %r
}
define i32 @tgt_pure_calls_merged(i32 noundef %v) {
  %a = call noundef i32 @hash(i32 %v)
  %r = shl i32 %a, 1
  ret i32 %r
}

; Right: the second @count sees the memory that the first saw, and @clear writes only a dead local.
; expect: proved
define i32 @src_reading_calls_merged(ptr %p) {
  %l = alloca i32
  %a = call i32 @count(ptr %p)
  %b = call i32 @count(ptr %p)
  call void @clear(ptr %l)
  %s = add i32 %a, %b
  ret i32 %s
}
define i32 @tgt_reading_calls_merged(ptr %p) {
  %a = call i32 @count(ptr %p)
  %s = add i32 %a, %a
  ret i32 %s
}

; Wrong: when malloc succeeds, the source returns 1 and the target 2.
; expect: refuted
define i32 @src_unchecked_malloc_excuses_nothing() {
  %p = call ptr @malloc(i64 4)
  store i32 1, ptr %p
  ret i32 1
}
define i32 @tgt_unchecked_malloc_excuses_nothing() {
  ret i32 2
}

declare i32 @take(ptr byval(i32))
declare void @take_1(ptr byval(i32) align 4)
declare void @take_2(ptr byval(i32))
declare void @consume(ptr)
declare void @inspect(ptr)
declare i32 @inspect_5(ptr)
declare void @remember(ptr)
declare void @report()
declare void @inspect_8(ptr) memory(read)
declare void @update(ptr)
declare void @sink(i1)
declare i32 @invert(i32) memory(none) nounwind willreturn
declare i32 @hash(i32) memory(none) nounwind willreturn
declare i32 @count(ptr) memory(read)
declare void @clear(ptr captures(none)) memory(argmem: write) nounwind willreturn
declare noalias ptr @malloc(i64) allockind("alloc,uninitialized") allocsize(0) "alloc-family"="malloc"
