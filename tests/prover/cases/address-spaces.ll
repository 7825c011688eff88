; inttoptr, and address spaces as wide as space 0 (1) and narrower (2).
target datalayout = "e-p2:32:32"

; expect: unknown
define ptr @src_round_trip(ptr %p) {
  %i = ptrtoint ptr %p to i64
  %q = inttoptr i64 %i to ptr
  ret ptr %q
}
define ptr @tgt_round_trip(ptr %p) {
  ret ptr %p
}

; expect: proved
define ptr @src_round_trip_reversed(ptr %p) {
  ret ptr %p
}
define ptr @tgt_round_trip_reversed(ptr %p) {
  %i = ptrtoint ptr %p to i64
  %q = inttoptr i64 %i to ptr
  ret ptr %q
}

; expect: proved
define i64 @src_round_trip_of_an_integer(i64 %x) {
  %p = inttoptr i64 %x to ptr
  %i = ptrtoint ptr %p to i64
  ret i64 %i
}
define i64 @tgt_round_trip_of_an_integer(i64 %x) {
  ret i64 %x
}

; expect: refuted
define i64 @src_narrow_integer(i32 %x) {
  %p = inttoptr i32 %x to ptr
  %i = ptrtoint ptr %p to i64
  ret i64 %i
}
define i64 @tgt_narrow_integer(i32 %x) {
  %i = sext i32 %x to i64
  ret i64 %i
}

; expect: unknown
define i8 @src_provenance_guessed_from_an_equal_address(ptr %p, i64 %x) {
  %i = ptrtoint ptr %p to i64
  %same = icmp eq i64 %i, %x
  call void @llvm.assume(i1 %same)
  %q = inttoptr i64 %x to ptr
  %v = load i8, ptr %q
  ret i8 %v
}
define i8 @tgt_provenance_guessed_from_an_equal_address(ptr %p, i64 %x) {
  %v = load i8, ptr %p
  ret i8 %v
}

; expect: unknown
define ptr @src_provenance_guessed_from_a_difference(ptr %p, i64 %x) {
  %q = inttoptr i64 %x to ptr
  ret ptr %q
}
define ptr @tgt_provenance_guessed_from_a_difference(ptr %p, i64 %x) {
  %i = ptrtoint ptr %p to i64
  %d = sub i64 %x, %i
  %q = getelementptr i8, ptr %p, i64 %d
  ret ptr %q
}

; expect: unknown
define ptr @src_offset_from_null(i64 noundef %x) {
  %q = inttoptr i64 %x to ptr
  ret ptr %q
}
define ptr @tgt_offset_from_null(i64 noundef %x) {
  %q = getelementptr i8, ptr null, i64 %x
  ret ptr %q
}

; expect: proved
define ptr @src_offset_from_null_reversed(i64 noundef %x) {
  %q = getelementptr i8, ptr null, i64 %x
  ret ptr %q
}
define ptr @tgt_offset_from_null_reversed(i64 noundef %x) {
  %q = inttoptr i64 %x to ptr
  ret ptr %q
}

; expect: unknown
define i8 @src_may_alias_an_argument(ptr %p, i64 %x) {
  store i8 1, ptr %p
  %q = inttoptr i64 %x to ptr
  store i8 2, ptr %q
  %v = load i8, ptr %p
  ret i8 %v
}
define i8 @tgt_may_alias_an_argument(ptr %p, i64 %x) {
  store i8 1, ptr %p
  %q = inttoptr i64 %x to ptr
  store i8 2, ptr %q
  ret i8 1
}

; expect: unknown
define i8 @src_may_alias_an_escaped_local() {
  %a = alloca i8
  %x = call i64 @number(ptr %a)
  store i8 1, ptr %a
  %q = inttoptr i64 %x to ptr
  store i8 2, ptr %q
  %v = load i8, ptr %a
  ret i8 %v
}
define i8 @tgt_may_alias_an_escaped_local() {
  %a = alloca i8
  %x = call i64 @number(ptr %a)
  store i8 1, ptr %a
  %q = inttoptr i64 %x to ptr
  store i8 2, ptr %q
  ret i8 1
}

; expect: unknown
define i8 @src_may_alias_a_noalias_argument(ptr noalias %p, i64 %d) {
  %i = ptrtoint ptr %p to i64
  %x = add i64 %i, %d
  store i8 1, ptr %p
  %q = inttoptr i64 %x to ptr
  store i8 2, ptr %q
  %v = load i8, ptr %p
  ret i8 %v
}
define i8 @tgt_may_alias_a_noalias_argument(ptr noalias %p, i64 %d) {
  %i = ptrtoint ptr %p to i64
  %x = add i64 %i, %d
  store i8 1, ptr %p
  %q = inttoptr i64 %x to ptr
  store i8 2, ptr %q
  ret i8 1
}

; expect: refuted
define i8 @src_may_alias_a_local_by_arithmetic(i64 %d) {
  %a = alloca i8
  %i = ptrtoint ptr %a to i64
  %x = xor i64 %i, %d
  store i8 1, ptr %a
  %q = inttoptr i64 %x to ptr
  store i8 2, ptr %q
  %v = load i8, ptr %a
  ret i8 %v
}
define i8 @tgt_may_alias_a_local_by_arithmetic(i64 %d) {
  %a = alloca i8
  %i = ptrtoint ptr %a to i64
  %x = xor i64 %i, %d
  store i8 1, ptr %a
  %q = inttoptr i64 %x to ptr
  store i8 2, ptr %q
  ret i8 1
}

; expect: proved
define i8 @src_cannot_alias_a_hidden_local(i64 %x) {
  %a = alloca i8
  store i8 1, ptr %a
  %q = inttoptr i64 %x to ptr
  store i8 2, ptr %q
  %v = load i8, ptr %a
  ret i8 %v
}
define i8 @tgt_cannot_alias_a_hidden_local(i64 %x) {
  %a = alloca i8
  store i8 1, ptr %a
  %q = inttoptr i64 %x to ptr
  store i8 2, ptr %q
  ret i8 1
}

; expect: refuted
define ptr @src_constant_address_for_an_equal_pointer(ptr %p) {
  %c = icmp eq ptr %p, inttoptr (i64 64 to ptr)
  %r = select i1 %c, ptr inttoptr (i64 64 to ptr), ptr %p
  ret ptr %r
}
define ptr @tgt_constant_address_for_an_equal_pointer(ptr %p) {
  ret ptr %p
}

; expect: proved
define i8 @src_offset_folded_into_a_constant() {
  %v = load i8, ptr getelementptr (i8, ptr inttoptr (i64 64 to ptr), i64 4)
  ret i8 %v
}
define i8 @tgt_offset_folded_into_a_constant() {
  %v = load i8, ptr inttoptr (i64 68 to ptr)
  ret i8 %v
}

; expect: proved
define i32 @src_same_memory_1(ptr %p, i32 %x) {
  %c = addrspacecast ptr %p to ptr addrspace(1)
  store i32 %x, ptr addrspace(1) %c
  %v = load i32, ptr %p
  ret i32 %v
}
define i32 @tgt_same_memory_1(ptr %p, i32 %x) {
  store i32 %x, ptr %p
  ret i32 %x
}

; expect: unknown
define i32 @src_cast_introduced_1(ptr %p) {
  %v = load i32, ptr %p
  ret i32 %v
}
define i32 @tgt_cast_introduced_1(ptr %p) {
  %c = addrspacecast ptr %p to ptr addrspace(1)
  %v = load i32, ptr addrspace(1) %c
  ret i32 %v
}

; expect: refuted
define i1 @src_cast_of_null_1() {
  %c = addrspacecast ptr null to ptr addrspace(1)
  %z = icmp eq ptr addrspace(1) %c, null
  ret i1 %z
}
define i1 @tgt_cast_of_null_1() {
  ret i1 true
}

; expect: refuted
define i64 @src_cast_keeps_the_address_1(ptr %p) {
  %c = addrspacecast ptr %p to ptr addrspace(1)
  %i = ptrtoint ptr addrspace(1) %c to i64
  ret i64 %i
}
define i64 @tgt_cast_keeps_the_address_1(ptr %p) {
  %i = ptrtoint ptr %p to i64
  ret i64 %i
}

; expect: refuted
define void @src_access_to_null_1() {
  store i8 0, ptr addrspace(1) null
  ret void
}
define void @tgt_access_to_null_1() {
  unreachable
}

; expect: refuted
define i1 @src_access_shows_nonnull_1(ptr addrspace(1) %p) {
  store i8 0, ptr addrspace(1) %p
  %z = icmp eq ptr addrspace(1) %p, null
  ret i1 %z
}
define i1 @tgt_access_shows_nonnull_1(ptr addrspace(1) %p) {
  store i8 0, ptr addrspace(1) %p
  ret i1 false
}

; expect: refuted
define i8 @src_spaces_may_alias_1(ptr %p, ptr addrspace(1) %q) {
  store i8 1, ptr %p
  store i8 2, ptr addrspace(1) %q
  %v = load i8, ptr %p
  ret i8 %v
}
define i8 @tgt_spaces_may_alias_1(ptr %p, ptr addrspace(1) %q) {
  store i8 1, ptr %p
  store i8 2, ptr addrspace(1) %q
  ret i8 1
}

; expect: proved
define ptr addrspace(1) @src_through_memory_1(ptr addrspace(1) noundef %p) {
  %a = alloca ptr addrspace(1)
  store ptr addrspace(1) %p, ptr %a
  %q = load ptr addrspace(1), ptr %a
  ret ptr addrspace(1) %q
}
define ptr addrspace(1) @tgt_through_memory_1(ptr addrspace(1) noundef %p) {
  ret ptr addrspace(1) %p
}

; expect: proved
define void @src_null_is_zero_bytes_1(ptr %p) {
  store ptr addrspace(1) null, ptr %p, align 4
  ret void
}
define void @tgt_null_is_zero_bytes_1(ptr %p) {
  store i64 0, ptr %p, align 4
  ret void
}

; expect: proved
define void @src_null_is_zero_bytes_1_reversed(ptr %p) {
  store i64 0, ptr %p, align 4
  ret void
}
define void @tgt_null_is_zero_bytes_1_reversed(ptr %p) {
  store ptr addrspace(1) null, ptr %p, align 4
  ret void
}

; expect: proved
define i1 @src_order_within_an_object_1(ptr addrspace(1) noundef %p) {
  %q = getelementptr inbounds i8, ptr addrspace(1) %p, i64 1
  %c = icmp ult ptr addrspace(1) %p, %q
  ret i1 %c
}
define i1 @tgt_order_within_an_object_1(ptr addrspace(1) noundef %p) {
  ret i1 true
}

; expect: proved
define i32 @src_same_memory_2(ptr %p, i32 %x) {
  %c = addrspacecast ptr %p to ptr addrspace(2)
  store i32 %x, ptr addrspace(2) %c
  %v = load i32, ptr %p
  ret i32 %v
}
define i32 @tgt_same_memory_2(ptr %p, i32 %x) {
  store i32 %x, ptr %p
  ret i32 %x
}

; expect: unknown
define i32 @src_cast_introduced_2(ptr %p) {
  %v = load i32, ptr %p
  ret i32 %v
}
define i32 @tgt_cast_introduced_2(ptr %p) {
  %c = addrspacecast ptr %p to ptr addrspace(2)
  %v = load i32, ptr addrspace(2) %c
  ret i32 %v
}

; expect: unknown
define i1 @src_cast_of_null_2() {
  %c = addrspacecast ptr null to ptr addrspace(2)
  %z = icmp eq ptr addrspace(2) %c, null
  ret i1 %z
}
define i1 @tgt_cast_of_null_2() {
  ret i1 true
}

; expect: unknown
define i32 @src_cast_keeps_the_address_2(ptr %p) {
  %c = addrspacecast ptr %p to ptr addrspace(2)
  %i = ptrtoint ptr addrspace(2) %c to i32
  ret i32 %i
}
define i32 @tgt_cast_keeps_the_address_2(ptr %p) {
  %i = ptrtoint ptr %p to i32
  ret i32 %i
}

; expect: refuted
define void @src_access_to_null_2() {
  store i8 0, ptr addrspace(2) null
  ret void
}
define void @tgt_access_to_null_2() {
  unreachable
}

; expect: unknown
define i1 @src_access_shows_nonnull_2(ptr addrspace(2) %p) {
  store i8 0, ptr addrspace(2) %p
  %z = icmp eq ptr addrspace(2) %p, null
  ret i1 %z
}
define i1 @tgt_access_shows_nonnull_2(ptr addrspace(2) %p) {
  store i8 0, ptr addrspace(2) %p
  ret i1 false
}

; expect: refuted
define i8 @src_spaces_may_alias_2(ptr %p, ptr addrspace(2) %q) {
  store i8 1, ptr %p
  store i8 2, ptr addrspace(2) %q
  %v = load i8, ptr %p
  ret i8 %v
}
define i8 @tgt_spaces_may_alias_2(ptr %p, ptr addrspace(2) %q) {
  store i8 1, ptr %p
  store i8 2, ptr addrspace(2) %q
  ret i8 1
}

; expect: proved
define ptr addrspace(2) @src_through_memory_2(ptr addrspace(2) noundef %p) {
  %a = alloca ptr addrspace(2)
  store ptr addrspace(2) %p, ptr %a
  %q = load ptr addrspace(2), ptr %a
  ret ptr addrspace(2) %q
}
define ptr addrspace(2) @tgt_through_memory_2(ptr addrspace(2) noundef %p) {
  ret ptr addrspace(2) %p
}

; expect: proved
define void @src_null_is_zero_bytes_2(ptr %p) {
  store ptr addrspace(2) null, ptr %p, align 4
  ret void
}
define void @tgt_null_is_zero_bytes_2(ptr %p) {
  store i32 0, ptr %p, align 4
  ret void
}

; expect: proved
define void @src_null_is_zero_bytes_2_reversed(ptr %p) {
  store i32 0, ptr %p, align 4
  ret void
}
define void @tgt_null_is_zero_bytes_2_reversed(ptr %p) {
  store ptr addrspace(2) null, ptr %p, align 4
  ret void
}

; expect: proved
define i1 @src_order_within_an_object_2(ptr addrspace(2) noundef %p) {
  %q = getelementptr inbounds i8, ptr addrspace(2) %p, i32 1
  %c = icmp ult ptr addrspace(2) %p, %q
  ret i1 %c
}
define i1 @tgt_order_within_an_object_2(ptr addrspace(2) noundef %p) {
  ret i1 true
}

; expect: proved
define ptr addrspace(2) @src_narrow_offset_wraps(ptr addrspace(2) %p) {
  %q = getelementptr i8, ptr addrspace(2) %p, i32 -2147483648
  %r = getelementptr i8, ptr addrspace(2) %q, i32 -2147483648
  ret ptr addrspace(2) %r
}
define ptr addrspace(2) @tgt_narrow_offset_wraps(ptr addrspace(2) %p) {
  ret ptr addrspace(2) %p
}

; expect: refuted
define void @src_narrow_pointer_is_stored_narrow(ptr %p) {
  store ptr addrspace(2) null, ptr %p, align 4
  ret void
}
define void @tgt_narrow_pointer_is_stored_narrow(ptr %p) {
  store i64 0, ptr %p, align 4
  ret void
}

; expect: unknown
define void @src_volatile_keeps_its_space(ptr %p) {
  %c = addrspacecast ptr %p to ptr addrspace(1)
  store volatile i8 0, ptr addrspace(1) %c
  ret void
}
define void @tgt_volatile_keeps_its_space(ptr %p) {
  store volatile i8 0, ptr %p
  ret void
}

; expect: proved
define i32 @src_thread_local() {
  %a = call ptr @llvm.threadlocal.address.p0(ptr @own)
  store i32 1, ptr %a
  %b = call ptr @llvm.threadlocal.address.p0(ptr @own)
  %v = load i32, ptr %b
  ret i32 %v
}
define i32 @tgt_thread_local() {
  %a = call ptr @llvm.threadlocal.address.p0(ptr @own)
  store i32 1, ptr %a
  ret i32 1
}

; expect: refuted
define i32 @src_thread_local_over_a_call() {
  %a = call ptr @llvm.threadlocal.address.p0(ptr @own)
  store i32 1, ptr %a
  %x = call i64 @number(ptr null)
  %v = load i32, ptr %a
  ret i32 %v
}
define i32 @tgt_thread_local_over_a_call() {
  %a = call ptr @llvm.threadlocal.address.p0(ptr @own)
  store i32 1, ptr %a
  %x = call i64 @number(ptr null)
  ret i32 1
}

@own = thread_local global i32 0
declare i64 @number(ptr)
declare void @llvm.assume(i1)
declare ptr @llvm.threadlocal.address.p0(ptr)

; The two differ only in an object that is too large for the narrow space.
; expect: proved|unknown
define i1 @src_compared_in_a_narrow_space(ptr noundef %p, i64 noundef %n) {
  %narrow = addrspacecast ptr %p to ptr addrspace(2)
  %start = addrspacecast ptr addrspace(2) %narrow to ptr
  %end = getelementptr inbounds nuw i8, ptr %p, i64 %n
  %r = icmp ult ptr %start, %end
  ret i1 %r
}
define i1 @tgt_compared_in_a_narrow_space(ptr noundef %p, i64 noundef %n) {
  %short = trunc i64 %n to i32
  %r = icmp sgt i32 %short, 0
  ret i1 %r
}
