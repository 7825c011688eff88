; Atomic operations and fences.

; expect: refuted
define void @src_store_sunk_below_a_release() {
  store i32 7, ptr @data
  store atomic i32 1, ptr @flag release, align 4
  ret void
}
define void @tgt_store_sunk_below_a_release() {
  store atomic i32 1, ptr @flag release, align 4
  store i32 7, ptr @data
  ret void
}

; expect: unknown
define void @src_store_sunk_below_a_release_reversed() {
  store atomic i32 1, ptr @flag release, align 4
  store i32 7, ptr @data
  ret void
}
define void @tgt_store_sunk_below_a_release_reversed() {
  store i32 7, ptr @data
  store atomic i32 1, ptr @flag release, align 4
  ret void
}

; expect: refuted
define void @src_store_sunk_below_a_fence() {
  store i32 7, ptr @data
  fence release
  ret void
}
define void @tgt_store_sunk_below_a_fence() {
  fence release
  store i32 7, ptr @data
  ret void
}

; expect: refuted
define i32 @src_load_sunk_below_a_release() {
  %x = load i32, ptr @data
  store atomic i32 1, ptr @flag release, align 4
  ret i32 %x
}
define i32 @tgt_load_sunk_below_a_release() {
  store atomic i32 1, ptr @flag release, align 4
  %x = load i32, ptr @data
  ret i32 %x
}

; expect: proved
define i32 @src_load_sunk_below_a_release_reversed() {
  store atomic i32 1, ptr @flag release, align 4
  %x = load i32, ptr @data
  ret i32 %x
}
define i32 @tgt_load_sunk_below_a_release_reversed() {
  %x = load i32, ptr @data
  store atomic i32 1, ptr @flag release, align 4
  ret i32 %x
}

; expect: refuted
define i32 @src_load_hoisted_over_an_acquire() {
  %f = load atomic i32, ptr @flag acquire, align 4
  %x = load i32, ptr @data
  ret i32 %x
}
define i32 @tgt_load_hoisted_over_an_acquire() {
  %x = load i32, ptr @data
  %f = load atomic i32, ptr @flag acquire, align 4
  ret i32 %x
}

; expect: unknown
define i32 @src_load_hoisted_over_an_acquire_reversed() {
  %x = load i32, ptr @data
  %f = load atomic i32, ptr @flag acquire, align 4
  ret i32 %x
}
define i32 @tgt_load_hoisted_over_an_acquire_reversed() {
  %f = load atomic i32, ptr @flag acquire, align 4
  %x = load i32, ptr @data
  ret i32 %x
}

; expect: refuted
define void @src_store_hoisted_over_an_acquire() {
  fence acquire
  store i32 7, ptr @data
  ret void
}
define void @tgt_store_hoisted_over_an_acquire() {
  store i32 7, ptr @data
  fence acquire
  ret void
}

; expect: unknown
define void @src_store_hoisted_over_an_acquire_reversed() {
  store i32 7, ptr @data
  fence acquire
  ret void
}
define void @tgt_store_hoisted_over_an_acquire_reversed() {
  fence acquire
  store i32 7, ptr @data
  ret void
}

; expect: refuted
define void @src_store_before_an_acquire_dropped() {
  store i32 7, ptr @data
  %f = load atomic i32, ptr @flag acquire, align 4
  ret void
}
define void @tgt_store_before_an_acquire_dropped() {
  %f = load atomic i32, ptr @flag acquire, align 4
  ret void
}

; expect: refuted
define i32 @src_forwarded_out_of_a_lock_and_back() {
  store i32 7, ptr @data
  store atomic i32 1, ptr @flag release, align 4
  %f = load atomic i32, ptr @flag acquire, align 4
  %x = load i32, ptr @data
  ret i32 %x
}
define i32 @tgt_forwarded_out_of_a_lock_and_back() {
  store i32 7, ptr @data
  store atomic i32 1, ptr @flag release, align 4
  %f = load atomic i32, ptr @flag acquire, align 4
  ret i32 7
}

; expect: unknown
define void @src_dead_store_across_a_lock() {
  store i32 7, ptr @data
  store atomic i32 1, ptr @flag release, align 4
  %f = load atomic i32, ptr @flag acquire, align 4
  store i32 7, ptr @data
  ret void
}
define void @tgt_dead_store_across_a_lock() {
  store atomic i32 1, ptr @flag release, align 4
  %f = load atomic i32, ptr @flag acquire, align 4
  store i32 7, ptr @data
  ret void
}

; expect: proved
define i32 @src_forwarded_over_a_release() {
  store i32 7, ptr @data
  store atomic i32 1, ptr @flag release, align 4
  %x = load i32, ptr @data
  ret i32 %x
}
define i32 @tgt_forwarded_over_a_release() {
  store i32 7, ptr @data
  store atomic i32 1, ptr @flag release, align 4
  ret i32 7
}

; expect: proved
define i32 @src_plain_accesses_pass_monotonic() {
  store i32 7, ptr @data
  store atomic i32 1, ptr @flag monotonic, align 4
  %x = load i32, ptr @data
  ret i32 %x
}
define i32 @tgt_plain_accesses_pass_monotonic() {
  store atomic i32 1, ptr @flag monotonic, align 4
  store i32 7, ptr @data
  ret i32 7
}

; expect: refuted
define void @src_store_seq_cst_to_release() {
  store atomic i32 1, ptr @flag seq_cst, align 4
  ret void
}
define void @tgt_store_seq_cst_to_release() {
  store atomic i32 1, ptr @flag release, align 4
  ret void
}

; expect: unknown
define void @src_store_seq_cst_to_release_reversed() {
  store atomic i32 1, ptr @flag release, align 4
  ret void
}
define void @tgt_store_seq_cst_to_release_reversed() {
  store atomic i32 1, ptr @flag seq_cst, align 4
  ret void
}

; expect: refuted
define void @src_store_release_to_monotonic() {
  store atomic i32 1, ptr @flag release, align 4
  ret void
}
define void @tgt_store_release_to_monotonic() {
  store atomic i32 1, ptr @flag monotonic, align 4
  ret void
}

; expect: unknown
define void @src_store_release_to_monotonic_reversed() {
  store atomic i32 1, ptr @flag monotonic, align 4
  ret void
}
define void @tgt_store_release_to_monotonic_reversed() {
  store atomic i32 1, ptr @flag release, align 4
  ret void
}

; expect: refuted
define i32 @src_load_weakened() {
  %f = load atomic i32, ptr @flag acquire, align 4
  ret i32 %f
}
define i32 @tgt_load_weakened() {
  %f = load atomic i32, ptr @flag monotonic, align 4
  ret i32 %f
}

; expect: refuted
define i32 @src_load_to_unordered() {
  %f = load atomic i32, ptr @flag monotonic, align 4
  ret i32 %f
}
define i32 @tgt_load_to_unordered() {
  %f = load atomic i32, ptr @flag unordered, align 4
  ret i32 %f
}

; expect: refuted
define void @src_scope_narrowed() {
  fence seq_cst
  ret void
}
define void @tgt_scope_narrowed() {
  fence syncscope("singlethread") seq_cst
  ret void
}

; expect: unknown
define void @src_scope_narrowed_reversed() {
  fence syncscope("singlethread") seq_cst
  ret void
}
define void @tgt_scope_narrowed_reversed() {
  fence seq_cst
  ret void
}

; expect: refuted
define void @src_fence_turned_round() {
  fence release
  ret void
}
define void @tgt_fence_turned_round() {
  fence acquire
  ret void
}

; expect: refuted
define void @src_fence_turned_round_reversed() {
  fence acquire
  ret void
}
define void @tgt_fence_turned_round_reversed() {
  fence release
  ret void
}

; expect: refuted
define void @src_fence_dropped() {
  fence seq_cst
  ret void
}
define void @tgt_fence_dropped() {
  ret void
}

; expect: proved
define void @src_fences_merged() {
  fence acquire
  fence seq_cst
  fence seq_cst
  fence release
  ret void
}
define void @tgt_fences_merged() {
  fence seq_cst
  ret void
}

; expect: refuted
define i32 @src_reads_taken_to_agree() {
  %f = load atomic i32, ptr @flag monotonic, align 4
  %g = load atomic i32, ptr @flag monotonic, align 4
  ret i32 %g
}
define i32 @tgt_reads_taken_to_agree() {
  %f = load atomic i32, ptr @flag monotonic, align 4
  %g = load atomic i32, ptr @flag monotonic, align 4
  ret i32 %f
}

; expect: proved
define i32 @src_plain_load_after_an_acquire() {
  %f = load atomic i32, ptr @flag seq_cst, align 4
  %g = load i32, ptr @flag
  ret i32 %g
}
define i32 @tgt_plain_load_after_an_acquire() {
  %f = load atomic i32, ptr @flag seq_cst, align 4
  ret i32 %f
}

; expect: proved
define i32 @src_unordered_loads_merged() {
  %f = load atomic i32, ptr @flag unordered, align 4
  %g = load atomic i32, ptr @flag unordered, align 4
  %r = xor i32 %f, %g
  ret i32 %r
}
define i32 @tgt_unordered_loads_merged() {
  %f = load atomic i32, ptr @flag unordered, align 4
  %r = xor i32 %f, %f
  ret i32 %r
}

; expect: refuted
define i32 @src_unordered_loads_merged_reversed() {
  %f = load atomic i32, ptr @flag unordered, align 4
  %r = xor i32 %f, %f
  ret i32 %r
}
define i32 @tgt_unordered_loads_merged_reversed() {
  %f = load atomic i32, ptr @flag unordered, align 4
  %g = load atomic i32, ptr @flag unordered, align 4
  %r = xor i32 %f, %g
  ret i32 %r
}

; expect: refuted
define i32 @src_unordered_load_made_plain() {
  %f = load atomic i32, ptr @flag unordered, align 4
  ret i32 %f
}
define i32 @tgt_unordered_load_made_plain() {
  %f = load i32, ptr @flag
  ret i32 %f
}

; expect: proved
define i32 @src_unordered_load_made_plain_reversed() {
  %f = load i32, ptr @flag
  ret i32 %f
}
define i32 @tgt_unordered_load_made_plain_reversed() {
  %f = load atomic i32, ptr @flag unordered, align 4
  ret i32 %f
}

; expect: refuted
define void @src_unordered_store_made_plain() {
  store atomic i32 1, ptr @flag unordered, align 4
  ret void
}
define void @tgt_unordered_store_made_plain() {
  store i32 1, ptr @flag
  ret void
}

; expect: proved
define void @src_unordered_store_made_plain_reversed() {
  store i32 1, ptr @flag
  ret void
}
define void @tgt_unordered_store_made_plain_reversed() {
  store atomic i32 1, ptr @flag unordered, align 4
  ret void
}

; expect: refuted
define void @src_unordered_store_torn() {
  store atomic i32 1, ptr @flag unordered, align 4
  ret void
}
define void @tgt_unordered_store_torn() {
  store atomic i16 1, ptr @flag unordered, align 2
  store atomic i16 0, ptr getelementptr (i8, ptr @flag, i64 2) unordered, align 2
  ret void
}

; expect: refuted
define void @src_store_introduced() {
  store atomic i32 1, ptr @flag release, align 4
  ret void
}
define void @tgt_store_introduced() {
  store atomic i32 1, ptr @flag release, align 4
  %x = load i32, ptr @data
  store i32 %x, ptr @data
  ret void
}

; expect: proved
define i32 @src_update_respelled() {
  %r = atomicrmw sub ptr @flag, i32 1 monotonic
  ret i32 %r
}
define i32 @tgt_update_respelled() {
  %r = atomicrmw add ptr @flag, i32 -1 monotonic
  ret i32 %r
}

; expect: proved
define i32 @src_update_saturates() {
  %r = atomicrmw umax ptr @flag, i32 -1 monotonic
  ret i32 %r
}
define i32 @tgt_update_saturates() {
  %r = atomicrmw xchg ptr @flag, i32 -1 monotonic
  ret i32 %r
}

; expect: refuted
define i32 @src_other_update() {
  %r = atomicrmw max ptr @flag, i32 0 monotonic
  ret i32 %r
}
define i32 @tgt_other_update() {
  %r = atomicrmw umax ptr @flag, i32 0 monotonic
  ret i32 %r
}

; expect: refuted
define i32 @src_update_weakened() {
  %r = atomicrmw add ptr @flag, i32 1 acq_rel
  ret i32 %r
}
define i32 @tgt_update_weakened() {
  %r = atomicrmw add ptr @flag, i32 1 release
  ret i32 %r
}

; expect: refuted
define i32 @src_update_split() {
  %r = atomicrmw add ptr @flag, i32 1 monotonic
  ret i32 %r
}
define i32 @tgt_update_split() {
  %r = load atomic i32, ptr @flag monotonic, align 4
  %n = add i32 %r, 1
  store atomic i32 %n, ptr @flag monotonic, align 4
  ret i32 %r
}

; expect: refuted
define i32 @src_update_reads_another_threads_write() {
  store atomic i32 1, ptr @flag monotonic, align 4
  %r = atomicrmw add ptr @flag, i32 1 monotonic
  ret i32 %r
}
define i32 @tgt_update_reads_another_threads_write() {
  store atomic i32 1, ptr @flag monotonic, align 4
  %r = atomicrmw add ptr @flag, i32 1 monotonic
  ret i32 1
}

; expect: proved
define i32 @src_private_nand(i32 noundef %x, i32 noundef %y) {
  %p = alloca i32
  store i32 %x, ptr %p
  %r = atomicrmw nand ptr %p, i32 %y seq_cst
  %n = load atomic i32, ptr %p seq_cst, align 4
  ret i32 %n
}
define i32 @tgt_private_nand(i32 noundef %x, i32 noundef %y) {
  %a = and i32 %x, %y
  %n = xor i32 %a, -1
  ret i32 %n
}

; expect: proved
define i32 @src_private_uinc_wrap(i32 noundef %x, i32 noundef %y) {
  %p = alloca i32
  store i32 %x, ptr %p
  %r = atomicrmw uinc_wrap ptr %p, i32 %y seq_cst
  %n = load atomic i32, ptr %p seq_cst, align 4
  ret i32 %n
}
define i32 @tgt_private_uinc_wrap(i32 noundef %x, i32 noundef %y) {
  %c = icmp uge i32 %x, %y
  %a = add i32 %x, 1
  %n = select i1 %c, i32 0, i32 %a
  ret i32 %n
}

; expect: proved
define i32 @src_private_udec_wrap(i32 noundef %x, i32 noundef %y) {
  %p = alloca i32
  store i32 %x, ptr %p
  %r = atomicrmw udec_wrap ptr %p, i32 %y seq_cst
  %n = load atomic i32, ptr %p seq_cst, align 4
  ret i32 %n
}
define i32 @tgt_private_udec_wrap(i32 noundef %x, i32 noundef %y) {
  %z = icmp eq i32 %x, 0
  %g = icmp ugt i32 %x, %y
  %c = or i1 %z, %g
  %a = sub i32 %x, 1
  %n = select i1 %c, i32 %y, i32 %a
  ret i32 %n
}

; expect: proved
define i32 @src_private_usub_cond(i32 noundef %x, i32 noundef %y) {
  %p = alloca i32
  store i32 %x, ptr %p
  %r = atomicrmw usub_cond ptr %p, i32 %y seq_cst
  %n = load atomic i32, ptr %p seq_cst, align 4
  ret i32 %n
}
define i32 @tgt_private_usub_cond(i32 noundef %x, i32 noundef %y) {
  %c = icmp uge i32 %x, %y
  %a = sub i32 %x, %y
  %n = select i1 %c, i32 %a, i32 %x
  ret i32 %n
}

; expect: proved
define i32 @src_private_usub_sat(i32 noundef %x, i32 noundef %y) {
  %p = alloca i32
  store i32 %x, ptr %p
  %r = atomicrmw usub_sat ptr %p, i32 %y seq_cst
  %n = load atomic i32, ptr %p seq_cst, align 4
  ret i32 %n
}
define i32 @tgt_private_usub_sat(i32 noundef %x, i32 noundef %y) {
  %c = icmp uge i32 %x, %y
  %a = sub i32 %x, %y
  %n = select i1 %c, i32 %a, i32 0
  ret i32 %n
}

; expect: refuted
define i1 @src_exchange_made_weak() {
  %r = cmpxchg ptr @flag, i32 0, i32 1 seq_cst seq_cst
  %ok = extractvalue { i32, i1 } %r, 1
  ret i1 %ok
}
define i1 @tgt_exchange_made_weak() {
  %r = cmpxchg weak ptr @flag, i32 0, i32 1 seq_cst seq_cst
  %ok = extractvalue { i32, i1 } %r, 1
  ret i1 %ok
}

; expect: proved
define i1 @src_exchange_made_weak_reversed() {
  %r = cmpxchg weak ptr @flag, i32 0, i32 1 seq_cst seq_cst
  %ok = extractvalue { i32, i1 } %r, 1
  ret i1 %ok
}
define i1 @tgt_exchange_made_weak_reversed() {
  %r = cmpxchg ptr @flag, i32 0, i32 1 seq_cst seq_cst
  %ok = extractvalue { i32, i1 } %r, 1
  ret i1 %ok
}

; expect: refuted
define i1 @src_failure_weakened() {
  %r = cmpxchg ptr @flag, i32 0, i32 1 acq_rel acquire
  %ok = extractvalue { i32, i1 } %r, 1
  ret i1 %ok
}
define i1 @tgt_failure_weakened() {
  %r = cmpxchg ptr @flag, i32 0, i32 1 acq_rel monotonic
  %ok = extractvalue { i32, i1 } %r, 1
  ret i1 %ok
}

; expect: proved
define i1 @src_outcome_from_the_value() {
  %r = cmpxchg ptr @flag, i32 0, i32 1 monotonic monotonic
  %v = extractvalue { i32, i1 } %r, 0
  %ok = icmp eq i32 %v, 0
  ret i1 %ok
}
define i1 @tgt_outcome_from_the_value() {
  %r = cmpxchg ptr @flag, i32 0, i32 1 monotonic monotonic
  %ok = extractvalue { i32, i1 } %r, 1
  ret i1 %ok
}

; expect: refuted
define i1 @src_outcome_of_a_weak_exchange() {
  %r = cmpxchg weak ptr @flag, i32 0, i32 1 monotonic monotonic
  %v = extractvalue { i32, i1 } %r, 0
  %ok = icmp eq i32 %v, 0
  %s = extractvalue { i32, i1 } %r, 1
  %d = xor i1 %s, %ok
  %e = and i1 %d, %s
  ret i1 %e
}
define i1 @tgt_outcome_of_a_weak_exchange() {
  %r = cmpxchg weak ptr @flag, i32 0, i32 1 monotonic monotonic
  %v = extractvalue { i32, i1 } %r, 0
  %ok = icmp eq i32 %v, 0
  %s = extractvalue { i32, i1 } %r, 1
  %d = xor i1 %s, %ok
  ret i1 %d
}

; expect: refuted
define void @src_published_object() {
  %a = call ptr @malloc(i64 4)
  store i32 1, ptr %a
  store atomic ptr %a, ptr @slot release, align 8
  fence acquire
  call void @free(ptr %a)
  ret void
}
define void @tgt_published_object() {
  %a = call ptr @malloc(i64 4)
  store i32 2, ptr %a
  store atomic ptr %a, ptr @slot release, align 8
  fence acquire
  call void @free(ptr %a)
  ret void
}

; expect: refuted
define void @src_escaped_local() {
  %a = alloca i32
  call void @share(ptr %a)
  store atomic i32 1, ptr %a release, align 4
  call void @share(ptr %a)
  ret void
}
define void @tgt_escaped_local() {
  %a = alloca i32
  call void @share(ptr %a)
  store i32 1, ptr %a
  call void @share(ptr %a)
  ret void
}

; expect: refuted
define void @src_nosync_inferred(ptr %p) {
  %r = atomicrmw add ptr %p, i32 1 seq_cst
  ret void
}
define void @tgt_nosync_inferred(ptr %p) nosync {
  %r = atomicrmw add ptr %p, i32 1 seq_cst
  ret void
}

; expect: proved
define void @src_argument_memory_inferred(ptr %p) {
  %r = atomicrmw add ptr %p, i32 1 seq_cst
  ret void
}
define void @tgt_argument_memory_inferred(ptr captures(none) %p) memory(argmem: readwrite) nounwind willreturn nofree {
  %r = atomicrmw add ptr %p, i32 1 seq_cst
  ret void
}

; expect: unknown
define i32 @src_readonly_inferred(ptr %p) {
  %r = load atomic i32, ptr %p acquire, align 4
  ret i32 %r
}
define i32 @tgt_readonly_inferred(ptr %p) memory(read) {
  %r = load atomic i32, ptr %p acquire, align 4
  ret i32 %r
}

; expect: proved
define void @src_elements_to_a_store(ptr %p) {
  call void @llvm.memset.element.unordered.atomic.p0.i64(ptr align 4 %p, i8 0, i64 4, i32 4)
  ret void
}
define void @tgt_elements_to_a_store(ptr %p) {
  store atomic i32 0, ptr %p unordered, align 4
  ret void
}

; expect: proved
define void @src_elements_to_a_store_reversed(ptr %p) {
  store atomic i32 0, ptr %p unordered, align 4
  ret void
}
define void @tgt_elements_to_a_store_reversed(ptr %p) {
  call void @llvm.memset.element.unordered.atomic.p0.i64(ptr align 4 %p, i8 0, i64 4, i32 4)
  ret void
}

; expect: refuted
define void @src_elements_narrowed(ptr %p) {
  call void @llvm.memset.element.unordered.atomic.p0.i64(ptr align 4 %p, i8 0, i64 8, i32 4)
  ret void
}
define void @tgt_elements_narrowed(ptr %p) {
  call void @llvm.memset.element.unordered.atomic.p0.i64(ptr align 4 %p, i8 0, i64 8, i32 2)
  ret void
}

; expect: proved
define void @src_elements_narrowed_reversed(ptr %p) {
  call void @llvm.memset.element.unordered.atomic.p0.i64(ptr align 4 %p, i8 0, i64 8, i32 2)
  ret void
}
define void @tgt_elements_narrowed_reversed(ptr %p) {
  call void @llvm.memset.element.unordered.atomic.p0.i64(ptr align 4 %p, i8 0, i64 8, i32 4)
  ret void
}

; expect: refuted
define void @src_elements_made_plain(ptr %p) {
  call void @llvm.memset.element.unordered.atomic.p0.i64(ptr align 4 %p, i8 0, i64 4, i32 4)
  ret void
}
define void @tgt_elements_made_plain(ptr %p) {
  store i32 0, ptr %p
  ret void
}

@flag = global i32 0
@data = global i32 0
@slot = global ptr null
declare ptr @malloc(i64)
declare void @free(ptr)
declare void @share(ptr)
declare void @llvm.memset.element.unordered.atomic.p0.i64(ptr, i8, i64, i32)
