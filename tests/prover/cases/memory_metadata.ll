; Each kind of metadata and each assumption: dropped, added and used.

; expect: proved
define i32 @src_range(ptr %p) {
  %r = load i32, ptr %p, !range !10
  ret i32 %r
}
define i32 @tgt_range(ptr %p) {
  %r = load i32, ptr %p
  ret i32 %r
}

; expect: refuted
define i32 @src_range_reversed(ptr %p) {
  %r = load i32, ptr %p
  ret i32 %r
}
define i32 @tgt_range_reversed(ptr %p) {
  %r = load i32, ptr %p, !range !10
  ret i32 %r
}

; expect: proved
define i1 @src_range_used(ptr %p) {
  %v = load i32, ptr %p, !range !10
  %r = icmp ult i32 %v, 10
  ret i1 %r
}
define i1 @tgt_range_used(ptr %p) {
  ret i1 true
}

; expect: proved
define i32 @src_range_of_a_call() {
  %r = call i32 @next(), !range !10
  ret i32 %r
}
define i32 @tgt_range_of_a_call() {
  %r = call i32 @next()
  ret i32 %r
}

; expect: refuted
define i32 @src_range_of_a_call_reversed() {
  %r = call i32 @next()
  ret i32 %r
}
define i32 @tgt_range_of_a_call_reversed() {
  %r = call i32 @next(), !range !10
  ret i32 %r
}

; expect: proved
; expect: proved --undef all
define i1 @src_nonnull_used(ptr %p) {
  %v = load ptr, ptr %p, !nonnull !0
  %r = icmp ne ptr %v, null
  ret i1 %r
}
define i1 @tgt_nonnull_used(ptr %p) {
  ret i1 true
}

; expect: proved
; expect: proved --undef all
define i32 @src_noundef_makes_freeze_idle(ptr %p) {
  %v = load i32, ptr %p, !noundef !0
  %r = freeze i32 %v
  ret i32 %r
}
define i32 @tgt_noundef_makes_freeze_idle(ptr %p) {
  %v = load i32, ptr %p, !noundef !0
  ret i32 %v
}

; expect: proved
; expect: refuted --undef all
define i8 @src_loaded_value_doubled(ptr %p) {
  %v = load i8, ptr %p
  %r = mul i8 %v, 2
  ret i8 %r
}
define i8 @tgt_loaded_value_doubled(ptr %p) {
  %v = load i8, ptr %p
  %r = add i8 %v, %v
  ret i8 %r
}

; expect: proved
define ptr @src_align(ptr %p) {
  %r = load ptr, ptr %p, !align !9
  ret ptr %r
}
define ptr @tgt_align(ptr %p) {
  %r = load ptr, ptr %p
  ret ptr %r
}

; expect: refuted
define ptr @src_align_reversed(ptr %p) {
  %r = load ptr, ptr %p
  ret ptr %r
}
define ptr @tgt_align_reversed(ptr %p) {
  %r = load ptr, ptr %p, !align !9
  ret ptr %r
}

; expect: proved
define ptr @src_dereferenceable(ptr %p) {
  %r = load ptr, ptr %p, !dereferenceable !9
  ret ptr %r
}
define ptr @tgt_dereferenceable(ptr %p) {
  %r = load ptr, ptr %p
  ret ptr %r
}

; expect: refuted
define ptr @src_dereferenceable_reversed(ptr %p) {
  %r = load ptr, ptr %p
  ret ptr %r
}
define ptr @tgt_dereferenceable_reversed(ptr %p) {
  %r = load ptr, ptr %p, !dereferenceable !9
  ret ptr %r
}

; expect: proved
define ptr @src_dereferenceable_or_null(ptr %p) {
  %r = load ptr, ptr %p, !dereferenceable !9
  ret ptr %r
}
define ptr @tgt_dereferenceable_or_null(ptr %p) {
  %r = load ptr, ptr %p, !dereferenceable_or_null !9
  ret ptr %r
}

; expect: refuted
define ptr @src_dereferenceable_or_null_reversed(ptr %p) {
  %r = load ptr, ptr %p, !dereferenceable_or_null !9
  ret ptr %r
}
define ptr @tgt_dereferenceable_or_null_reversed(ptr %p) {
  %r = load ptr, ptr %p, !dereferenceable !9
  ret ptr %r
}

; expect: proved
define void @src_dereferenceable_used(ptr %p) {
  %q = load ptr, ptr %p, !dereferenceable !9
  ret void
}
define void @tgt_dereferenceable_used(ptr %p) {
  %q = load ptr, ptr %p, !dereferenceable !9
  %v = load i32, ptr %q, align 1
  ret void
}

; expect: proved
define i32 @src_invariant(ptr %p) {
  %r = load i32, ptr %p, !invariant.load !0
  ret i32 %r
}
define i32 @tgt_invariant(ptr %p) {
  %r = load i32, ptr %p
  ret i32 %r
}

; expect: refuted|unknown
define i32 @src_invariant_reversed(ptr %p) {
  %r = load i32, ptr %p
  ret i32 %r
}
define i32 @tgt_invariant_reversed(ptr %p) {
  %r = load i32, ptr %p, !invariant.load !0
  ret i32 %r
}

; expect: proved
define i32 @src_invariant_used(ptr %p) {
  %v = load i32, ptr %p, !invariant.load !0
  call void @tick()
  %r = load i32, ptr %p, !invariant.load !0
  ret i32 %r
}
define i32 @tgt_invariant_used(ptr %p) {
  %v = load i32, ptr %p, !invariant.load !0
  call void @tick()
  ret i32 %v
}

; expect: refuted|unknown
define i32 @src_invariant_added_before_a_store(ptr %p) {
  %r = load i32, ptr %p
  store i32 1, ptr %p
  ret i32 %r
}
define i32 @tgt_invariant_added_before_a_store(ptr %p) {
  %r = load i32, ptr %p, !invariant.load !0
  store i32 1, ptr %p
  ret i32 %r
}

; expect: proved
define i32 @src_invariant_added_to_a_constant() {
  %r = load i32, ptr @fixed
  ret i32 %r
}
define i32 @tgt_invariant_added_to_a_constant() {
  %r = load i32, ptr @fixed, !invariant.load !0
  ret i32 %r
}

; The caller may go on to read a float at %q.
; expect: unknown
define void @src_types(ptr %p, ptr %q) {
  store i32 1, ptr %p, !tbaa !4
  store i32 2, ptr %q, !tbaa !5
  ret void
}
define void @tgt_types(ptr %p, ptr %q) {
  store i32 1, ptr %p, !tbaa !4
  store i32 2, ptr %q, !tbaa !4
  ret void
}

; expect: refuted
define void @src_types_reversed(ptr %p, ptr %q) {
  store i32 1, ptr %p, !tbaa !4
  store i32 2, ptr %q, !tbaa !4
  ret void
}
define void @tgt_types_reversed(ptr %p, ptr %q) {
  store i32 1, ptr %p, !tbaa !4
  store i32 2, ptr %q, !tbaa !5
  ret void
}

; expect: proved
define i32 @src_fields_used(ptr %p, ptr %q) {
  store i32 1, ptr %p, !tbaa !12
  store i32 2, ptr %q, !tbaa !13
  %r = load i32, ptr %p, !tbaa !12
  ret i32 %r
}
define i32 @tgt_fields_used(ptr %p, ptr %q) {
  store i32 1, ptr %p, !tbaa !12
  store i32 2, ptr %q, !tbaa !13
  ret i32 1
}

; expect: refuted
define i32 @src_field_aliases_its_type(ptr %p, ptr %q) {
  store i32 1, ptr %p, !tbaa !12
  store i32 2, ptr %q, !tbaa !4
  %r = load i32, ptr %p, !tbaa !12
  ret i32 %r
}
define i32 @tgt_field_aliases_its_type(ptr %p, ptr %q) {
  store i32 1, ptr %p, !tbaa !12
  store i32 2, ptr %q, !tbaa !4
  ret i32 1
}

; expect: proved
define void @src_scopes(ptr %p, ptr %q) {
  store i32 1, ptr %p, !alias.scope !8
  store i32 2, ptr %q, !noalias !8
  ret void
}
define void @tgt_scopes(ptr %p, ptr %q) {
  store i32 1, ptr %p, !alias.scope !8
  store i32 2, ptr %q
  ret void
}

; expect: refuted
define void @src_scopes_reversed(ptr %p, ptr %q) {
  store i32 1, ptr %p, !alias.scope !8
  store i32 2, ptr %q
  ret void
}
define void @tgt_scopes_reversed(ptr %p, ptr %q) {
  store i32 1, ptr %p, !alias.scope !8
  store i32 2, ptr %q, !noalias !8
  ret void
}

; expect: proved
define i32 @src_scopes_used(ptr %p, ptr %q) {
  store i32 1, ptr %p, !alias.scope !8
  store i32 2, ptr %q, !noalias !8
  %r = load i32, ptr %p, !alias.scope !8
  ret i32 %r
}
define i32 @tgt_scopes_used(ptr %p, ptr %q) {
  store i32 1, ptr %p, !alias.scope !8
  store i32 2, ptr %q, !noalias !8
  ret i32 1
}

; expect: refuted
define void @src_scope_declaration_dropped(ptr %p, ptr %q) {
  store i32 1, ptr %p, !alias.scope !8
  call void @llvm.experimental.noalias.scope.decl(metadata !8)
  store i32 2, ptr %q, !noalias !8
  ret void
}
define void @tgt_scope_declaration_dropped(ptr %p, ptr %q) {
  store i32 1, ptr %p, !alias.scope !8
  store i32 2, ptr %q, !noalias !8
  ret void
}

; expect: refuted|unknown
define void @src_scope_declared_on_one_path(ptr %p, ptr %q, i1 %c) {
  store i32 1, ptr %p, !alias.scope !8
  call void @llvm.experimental.noalias.scope.decl(metadata !8)
  store i32 2, ptr %q, !noalias !8
  br i1 %c, label %done, label %done
done:
  ret void
}
define void @tgt_scope_declared_on_one_path(ptr %p, ptr %q, i1 %c) {
  store i32 1, ptr %p, !alias.scope !8
  br i1 %c, label %again, label %done
again:
  call void @llvm.experimental.noalias.scope.decl(metadata !8)
  br label %done
done:
  store i32 2, ptr %q, !noalias !8
  ret void
}

; expect: proved|unknown
define void @src_scope_of_a_call(ptr %p) {
  store i32 1, ptr %p, !alias.scope !8
  call void @tick(), !noalias !8
  ret void
}
define void @tgt_scope_of_a_call(ptr %p) {
  store i32 1, ptr %p, !alias.scope !8
  call void @tick()
  ret void
}

; expect: refuted|unknown
define void @src_scope_of_a_call_reversed(ptr %p) {
  store i32 1, ptr %p, !alias.scope !8
  call void @tick()
  ret void
}
define void @tgt_scope_of_a_call_reversed(ptr %p) {
  store i32 1, ptr %p, !alias.scope !8
  call void @tick(), !noalias !8
  ret void
}

; expect: proved
define void @src_assumed_nonnull(ptr %p) {
  call void @llvm.assume(i1 true) [ "nonnull"(ptr %p) ]
  ret void
}
define void @tgt_assumed_nonnull(ptr %p) {
  ret void
}

; expect: refuted
define void @src_assumed_nonnull_reversed(ptr %p) {
  ret void
}
define void @tgt_assumed_nonnull_reversed(ptr %p) {
  call void @llvm.assume(i1 true) [ "nonnull"(ptr %p) ]
  ret void
}

; expect: proved
define void @src_assumed_noundef(i32 %x) {
  call void @llvm.assume(i1 true) [ "noundef"(i32 %x) ]
  ret void
}
define void @tgt_assumed_noundef(i32 %x) {
  ret void
}

; expect: refuted
define void @src_assumed_noundef_reversed(i32 %x) {
  ret void
}
define void @tgt_assumed_noundef_reversed(i32 %x) {
  call void @llvm.assume(i1 true) [ "noundef"(i32 %x) ]
  ret void
}

; expect: proved
define void @src_assumed_aligned(ptr %p) {
  call void @llvm.assume(i1 true) [ "align"(ptr %p, i64 8) ]
  ret void
}
define void @tgt_assumed_aligned(ptr %p) {
  call void @llvm.assume(i1 true) [ "align"(ptr %p, i64 4) ]
  ret void
}

; expect: refuted
define void @src_assumed_aligned_reversed(ptr %p) {
  call void @llvm.assume(i1 true) [ "align"(ptr %p, i64 4) ]
  ret void
}
define void @tgt_assumed_aligned_reversed(ptr %p) {
  call void @llvm.assume(i1 true) [ "align"(ptr %p, i64 8) ]
  ret void
}

; expect: refuted
define void @src_assumed_aligned_at_an_offset(ptr %p) {
  call void @llvm.assume(i1 true) [ "align"(ptr %p, i64 8, i64 4) ]
  store i8 0, ptr %p, align 4
  ret void
}
define void @tgt_assumed_aligned_at_an_offset(ptr %p) {
  call void @llvm.assume(i1 true) [ "align"(ptr %p, i64 8, i64 4) ]
  store i8 0, ptr %p, align 8
  ret void
}

; expect: proved
define void @src_assumed_dereferenceable(ptr %p) {
  call void @llvm.assume(i1 true) [ "dereferenceable"(ptr %p, i64 8) ]
  ret void
}
define void @tgt_assumed_dereferenceable(ptr %p) {
  call void @llvm.assume(i1 true) [ "dereferenceable"(ptr %p, i64 4) ]
  ret void
}

; expect: refuted
define void @src_assumed_dereferenceable_reversed(ptr %p) {
  call void @llvm.assume(i1 true) [ "dereferenceable"(ptr %p, i64 4) ]
  ret void
}
define void @tgt_assumed_dereferenceable_reversed(ptr %p) {
  call void @llvm.assume(i1 true) [ "dereferenceable"(ptr %p, i64 8) ]
  ret void
}

; expect: proved
define void @src_assumed_separate(ptr %p, ptr %q) {
  call void @llvm.assume(i1 true) [ "separate_storage"(ptr %p, ptr %q) ]
  ret void
}
define void @tgt_assumed_separate(ptr %p, ptr %q) {
  ret void
}

; expect: refuted
define void @src_assumed_separate_reversed(ptr %p, ptr %q) {
  ret void
}
define void @tgt_assumed_separate_reversed(ptr %p, ptr %q) {
  call void @llvm.assume(i1 true) [ "separate_storage"(ptr %p, ptr %q) ]
  ret void
}

; expect: unsupported
define void @src_apart_from_its_own_scope(ptr %p) {
  store i32 1, ptr %p
  store i32 2, ptr %p
  ret void
}
define void @tgt_apart_from_its_own_scope(ptr %p) {
  store i32 1, ptr %p, !alias.scope !8, !noalias !8
  store i32 2, ptr %p, !alias.scope !8, !noalias !8
  ret void
}

; The path without a tag may read what the caller wrote as a float.
; expect: unknown
define i32 @src_merged_loads_keep_one_tag(ptr %p, i1 %c) {
  br i1 %c, label %tagged, label %plain
tagged:
  %x = load i32, ptr %p, !tbaa !4
  ret i32 %x
plain:
  %y = load i32, ptr %p
  ret i32 %y
}
define i32 @tgt_merged_loads_keep_one_tag(ptr %p, i1 %c) {
  %x = load i32, ptr %p, !tbaa !4
  ret i32 %x
}

; expect: proved
define i32 @src_speculated_load_keeps_its_tag(ptr dereferenceable(4) align 4 %p, i1 %c) {
  br i1 %c, label %tagged, label %plain
tagged:
  %x = load i32, ptr %p, !tbaa !4
  ret i32 %x
plain:
  ret i32 0
}
define i32 @tgt_speculated_load_keeps_its_tag(ptr dereferenceable(4) align 4 %p, i1 %c) {
  %x = load i32, ptr %p, !tbaa !4
  %r = select i1 %c, i32 %x, i32 0
  ret i32 %r
}

@fixed = constant i32 7
declare void @tick()
declare i32 @next()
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
!10 = !{i32 0, i32 10}
!11 = !{!"pair", !2, i64 0, !2, i64 4}
!12 = !{!11, !2, i64 0}
!13 = !{!11, !2, i64 4}
