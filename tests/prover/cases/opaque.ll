; Inline assembly, intrinsics without a meaning, operand bundles, guards, and jumps by address.

; expect: proved
define i32 @src_pure_assembly_shared(i32 %x) {
  %a = call i32 asm "bswap $0", "=r,0"(i32 %x) memory(none) nounwind willreturn
  %b = call i32 asm "bswap $0", "=r,0"(i32 %x) memory(none) nounwind willreturn
  %r = xor i32 %a, %b
  %s = and i32 %r, 0
  ret i32 %s
}
define i32 @tgt_pure_assembly_shared(i32 %x) {
  ret i32 0
}

; expect: unknown
define void @src_assembly_with_side_effects_dropped() {
  call void asm sideeffect "pause", ""() memory(none) nounwind willreturn
  ret void
}
define void @tgt_assembly_with_side_effects_dropped() {
  ret void
}

; expect: unknown
define i32 @src_other_assembly(i32 %x) {
  %r = call i32 asm "bswap $0", "=r,0"(i32 %x) memory(none) nounwind willreturn
  ret i32 %r
}
define i32 @tgt_other_assembly(i32 %x) {
  %r = call i32 asm "not $0", "=r,0"(i32 %x) memory(none) nounwind willreturn
  ret i32 %r
}

; expect: unknown
define i32 @src_assembly_replaced_by_its_meaning(i32 %x) {
  %r = call i32 asm "bswap $0", "=r,0"(i32 %x) memory(none) nounwind willreturn
  ret i32 %r
}
define i32 @tgt_assembly_replaced_by_its_meaning(i32 %x) {
  %r = call i32 @llvm.bswap.i32(i32 %x)
  ret i32 %r
}

; expect: unknown
define void @src_store_over_a_barrier(ptr %p) {
  store i32 1, ptr %p
  call void asm sideeffect "", "~{memory}"()
  ret void
}
define void @tgt_store_over_a_barrier(ptr %p) {
  call void asm sideeffect "", "~{memory}"()
  store i32 1, ptr %p
  ret void
}

; expect: refuted
define i32 @src_fault_beside_assembly(i32 %x) {
  call void asm sideeffect "pause", ""() nounwind willreturn
  ret i32 %x
}
define i32 @tgt_fault_beside_assembly(i32 %x) {
  call void asm sideeffect "pause", ""() nounwind willreturn
  ret i32 0
}

; expect: proved
define i32 @src_operand_of_an_opaque_intrinsic(i32 %x) {
  %y = add i32 %x, 0
  %r = call i32 @llvm.fork.mix(i32 %y, metadata !"a")
  ret i32 %r
}
define i32 @tgt_operand_of_an_opaque_intrinsic(i32 %x) {
  %r = call i32 @llvm.fork.mix(i32 %x, metadata !"a")
  ret i32 %r
}

; expect: unknown
define i32 @src_metadata_of_an_opaque_intrinsic(i32 %x) {
  %r = call i32 @llvm.fork.mix(i32 %x, metadata !"a")
  ret i32 %r
}
define i32 @tgt_metadata_of_an_opaque_intrinsic(i32 %x) {
  %r = call i32 @llvm.fork.mix(i32 %x, metadata !"b")
  ret i32 %r
}

; expect: unknown
define i32 @src_convergent_intrinsic_hoisted(i1 %c, i32 %x) {
  br i1 %c, label %a, label %b
a:
  %r = call i32 @llvm.fork.vote(i32 %x)
  ret i32 %r
b:
  %s = call i32 @llvm.fork.vote(i32 %x)
  ret i32 %s
}
define i32 @tgt_convergent_intrinsic_hoisted(i1 %c, i32 %x) {
  %r = call i32 @llvm.fork.vote(i32 %x)
  ret i32 %r
}

; expect: refuted
define void @src_store_before_a_callee_that_only_writes(ptr %p) {
  store i32 1, ptr %p
  call void @scribble()
  ret void
}
define void @tgt_store_before_a_callee_that_only_writes(ptr %p) {
  call void @scribble()
  ret void
}

; expect: refuted
define i32 @src_store_before_a_writeonly_argument(ptr %p) {
  store i32 1, ptr %p
  call void @fill(ptr writeonly %p)
  %r = load i32, ptr %p
  ret i32 %r
}
define i32 @tgt_store_before_a_writeonly_argument(ptr %p) {
  store i32 2, ptr %p
  call void @fill(ptr writeonly %p)
  %r = load i32, ptr %p
  ret i32 %r
}

; expect: refuted
define void @src_bundle_operand(i32 %x) {
  call void @work() [ "deopt"(i32 %x) ]
  ret void
}
define void @tgt_bundle_operand(i32 %x) {
  call void @work() [ "deopt"(i32 0) ]
  ret void
}

; expect: refuted
define void @src_bundle_tag(i32 %x) {
  call void @work() [ "this"(i32 %x) ]
  ret void
}
define void @tgt_bundle_tag(i32 %x) {
  call void @work() [ "that"(i32 %x) ]
  ret void
}

; expect: refuted
define void @src_deopt_state_reads_a_local() {
  %a = alloca i32
  store i32 1, ptr %a
  call void @work() [ "deopt"(ptr %a) ]
  ret void
}
define void @tgt_deopt_state_reads_a_local() {
  %a = alloca i32
  call void @work() [ "deopt"(ptr %a) ]
  ret void
}

; expect: proved
define i32 @src_deopt_state_writes_nothing() {
  %a = alloca i32
  store i32 1, ptr %a
  call void @work() [ "deopt"(ptr %a) ]
  %r = load i32, ptr %a
  ret i32 %r
}
define i32 @tgt_deopt_state_writes_nothing() {
  %a = alloca i32
  store i32 1, ptr %a
  call void @work() [ "deopt"(ptr %a) ]
  ret i32 1
}

; expect: refuted
define i32 @src_unknown_bundle_overrides_the_declaration(ptr %p) {
  store i32 1, ptr %p
  call void @idle() [ "tag"() ]
  %r = load i32, ptr %p
  ret i32 %r
}
define i32 @tgt_unknown_bundle_overrides_the_declaration(ptr %p) {
  store i32 1, ptr %p
  call void @idle() [ "tag"() ]
  ret i32 1
}

; expect: proved
define i1 @src_guard_implies(i32 %x) {
  %c = icmp ult i32 %x, 10
  call void (i1, ...) @llvm.experimental.guard(i1 %c) [ "deopt"() ]
  %d = icmp ult i32 %x, 20
  call void (i1, ...) @llvm.experimental.guard(i1 %d) [ "deopt"() ]
  ret i1 %d
}
define i1 @tgt_guard_implies(i32 %x) {
  %c = icmp ult i32 %x, 10
  call void (i1, ...) @llvm.experimental.guard(i1 %c) [ "deopt"() ]
  ret i1 true
}

; expect: proved
define void @src_guard_widened(i1 noundef %a, i1 noundef %b) {
  call void (i1, ...) @llvm.experimental.guard(i1 %a) [ "deopt"(i32 1) ]
  call void (i1, ...) @llvm.experimental.guard(i1 %b) [ "deopt"(i32 2) ]
  ret void
}
define void @tgt_guard_widened(i1 noundef %a, i1 noundef %b) {
  %both = and i1 %a, %b
  call void (i1, ...) @llvm.experimental.guard(i1 %both) [ "deopt"(i32 1) ]
  ret void
}

; expect: refuted
define void @src_guard_widened_reversed(i1 noundef %a, i1 noundef %b) {
  %both = and i1 %a, %b
  call void (i1, ...) @llvm.experimental.guard(i1 %both) [ "deopt"(i32 1) ]
  ret void
}
define void @tgt_guard_widened_reversed(i1 noundef %a, i1 noundef %b) {
  call void (i1, ...) @llvm.experimental.guard(i1 %a) [ "deopt"(i32 1) ]
  call void (i1, ...) @llvm.experimental.guard(i1 %b) [ "deopt"(i32 2) ]
  ret void
}

; expect: refuted
define void @src_guard_dropped(i1 %c) {
  call void (i1, ...) @llvm.experimental.guard(i1 %c) [ "deopt"() ]
  ret void
}
define void @tgt_guard_dropped(i1 %c) {
  ret void
}

; expect: refuted
define void @src_store_sunk_below_a_guard(i1 %c, ptr noalias %p) {
  store i32 1, ptr %p
  call void (i1, ...) @llvm.experimental.guard(i1 %c) [ "deopt"() ]
  ret void
}
define void @tgt_store_sunk_below_a_guard(i1 %c, ptr noalias %p) {
  call void (i1, ...) @llvm.experimental.guard(i1 %c) [ "deopt"() ]
  store i32 1, ptr %p
  ret void
}

; expect: proved
define i32 @src_guard_lowered(i1 %c) {
  call void (i1, ...) @llvm.experimental.guard(i1 %c, i32 7) [ "deopt"(i32 1) ]
  ret i32 0
}
define i32 @tgt_guard_lowered(i1 %c) {
  br i1 %c, label %on, label %off
on:
  ret i32 0
off:
  %r = call i32 (...) @llvm.experimental.deoptimize.i32(i32 7) [ "deopt"(i32 1) ]
  ret i32 %r
}

; expect: proved
define i32 @src_indirect_branch_folded(i1 %c) {
  %to = select i1 %c, ptr blockaddress(@src_indirect_branch_folded, %a), ptr blockaddress(@src_indirect_branch_folded, %b)
  indirectbr ptr %to, [label %a, label %b]
a:
  ret i32 1
b:
  ret i32 2
}
define i32 @tgt_indirect_branch_folded(i1 %c) {
  %r = select i1 %c, i32 1, i32 2
  ret i32 %r
}

; expect: unknown
define i32 @src_indirect_branch_loses_a_label(ptr %to) {
  indirectbr ptr %to, [label %a, label %b]
a:
  ret i32 1
b:
  ret i32 2
}
define i32 @tgt_indirect_branch_loses_a_label(ptr %to) {
  indirectbr ptr %to, [label %a]
a:
  ret i32 1
}

; expect: proved
define i32 @src_assembly_jumps() {
  callbr void asm "jc $0", "!i"() to label %a [label %b]
a:
  ret i32 1
b:
  %r = add i32 1, 1
  ret i32 %r
}
define i32 @tgt_assembly_jumps() {
  callbr void asm "jc $0", "!i"() to label %a [label %b]
a:
  ret i32 1
b:
  ret i32 2
}

; expect: refuted
define i32 @src_labels_of_assembly_swapped() {
  callbr void asm "jc $0", "!i"() to label %a [label %b]
a:
  ret i32 1
b:
  ret i32 2
}
define i32 @tgt_labels_of_assembly_swapped() {
  callbr void asm "jc $0", "!i"() to label %b [label %a]
a:
  ret i32 1
b:
  ret i32 2
}

declare void @work()
declare void @idle() memory(none) nounwind willreturn
declare void @scribble() memory(write) nounwind
declare void @fill(ptr) memory(argmem: readwrite) nounwind
declare i32 @llvm.bswap.i32(i32)
declare i32 @llvm.fork.mix(i32, metadata) memory(none) nounwind willreturn
declare i32 @llvm.fork.vote(i32) convergent memory(none) nounwind willreturn
declare void @llvm.experimental.guard(i1, ...)
declare i32 @llvm.experimental.deoptimize.i32(...)
