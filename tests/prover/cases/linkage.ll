; Aliases, weak symbols, virtual tables, and what a call says of its callee.

; expect: proved
define i32 @src_alias_is_its_aliasee() {
  store i32 1, ptr @second
  %v = load i32, ptr getelementptr (i8, ptr @pair, i64 4)
  ret i32 %v
}
define i32 @tgt_alias_is_its_aliasee() {
  store i32 1, ptr getelementptr (i8, ptr @pair, i64 4)
  ret i32 1
}

; expect: refuted
define i32 @src_alias_taken_for_another_object() {
  store i32 0, ptr getelementptr (i8, ptr @pair, i64 4)
  store i32 1, ptr @second
  %v = load i32, ptr getelementptr (i8, ptr @pair, i64 4)
  ret i32 %v
}
define i32 @tgt_alias_taken_for_another_object() {
  store i32 1, ptr @second
  ret i32 0
}

; expect: unsupported
define ptr @src_weak_alias() {
  ret ptr @replaceable
}
define ptr @tgt_weak_alias() {
  ret ptr @pair
}

; expect: refuted
define i1 @src_weak_symbol_may_be_absent() {
  %r = icmp eq ptr @optional, null
  ret i1 %r
}
define i1 @tgt_weak_symbol_may_be_absent() {
  ret i1 false
}

; expect: proved
define i1 @src_weak_symbol_that_was_called() {
  call void @optional()
  %r = icmp eq ptr @optional, null
  ret i1 %r
}
define i1 @tgt_weak_symbol_that_was_called() {
  call void @optional()
  ret i1 false
}

; expect: proved
define void @src_range_kept(ptr %p) {
  store ptr null, ptr %p
  store ptr getelementptr inbounds inrange(-16, 8) ([3 x ptr], ptr @table, i32 0, i32 2), ptr %p
  ret void
}
define void @tgt_range_kept(ptr %p) {
  store ptr getelementptr inbounds inrange(-16, 8) (i8, ptr @table, i64 16), ptr %p
  ret void
}

; expect: unknown
define void @src_range_narrowed(ptr %p) {
  store ptr getelementptr inbounds inrange(-16, 8) (i8, ptr @table, i64 16), ptr %p
  ret void
}
define void @tgt_range_narrowed(ptr %p) {
  store ptr getelementptr inbounds inrange(0, 8) (i8, ptr @table, i64 16), ptr %p
  ret void
}

; expect: refuted ub
define void @src_callees_listed(ptr %f) {
  call void %f()
  ret void
}
define void @tgt_callees_listed(ptr %f) {
  call void %f(), !callees !0
  ret void
}

; expect: proved
define void @src_callees_listed_reversed(ptr %f) {
  call void %f(), !callees !0
  ret void
}
define void @tgt_callees_listed_reversed(ptr %f) {
  call void %f()
  ret void
}

; expect: proved
define i32 @src_call_of_another_type(i32 %x) {
  %y = add i32 %x, 0
  %r = call i32 @work(i32 %y)
  ret i32 %r
}
define i32 @tgt_call_of_another_type(i32 %x) {
  %r = call i32 @work(i32 %x)
  ret i32 %r
}

; expect: unknown
define void @src_call_of_another_type_rewritten(i32 %x) {
  call void @work(i32 %x)
  ret void
}
define void @tgt_call_of_another_type_rewritten(i32 %x) {
  call void @work()
  ret void
}

; expect: refuted
define void @src_marker_on_an_argument(ptr %p) {
  ret void
}
define void @tgt_marker_on_an_argument(ptr %p) {
  call void @llvm.lifetime.end.p0(i64 1, ptr %p)
  ret void
}

; expect: proved
define void @src_marker_on_an_argument_reversed(ptr %p) {
  call void @llvm.lifetime.end.p0(i64 1, ptr %p)
  ret void
}
define void @tgt_marker_on_an_argument_reversed(ptr %p) {
  ret void
}

@pair = global [2 x i32] zeroinitializer
@second = alias i32, getelementptr (i8, ptr @pair, i64 4)
@replaceable = weak alias i32, ptr @pair
@table = external constant [3 x ptr]
declare extern_weak void @optional()
declare void @work()
declare void @llvm.lifetime.end.p0(i64, ptr)
!0 = !{ptr @work}
