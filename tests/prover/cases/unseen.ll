; What binds code that the function does not show: tags, allocators, and ties between bytes.

; expect: unknown
define void @src_tag_added(ptr %p, ptr %q) {
  store i32 1, ptr %p
  ret void
}
define void @tgt_tag_added(ptr %p, ptr %q) {
  store i32 1, ptr %p, !tbaa !5
  ret void
}

; expect: proved
define void @src_tag_added_reversed(ptr %p, ptr %q) {
  store i32 1, ptr %p, !tbaa !5
  ret void
}
define void @tgt_tag_added_reversed(ptr %p, ptr %q) {
  store i32 1, ptr %p
  ret void
}

; expect: unknown
define void @src_tag_changed(ptr %p, ptr %q) {
  store i32 1, ptr %p, !tbaa !5
  ret void
}
define void @tgt_tag_changed(ptr %p, ptr %q) {
  store i32 1, ptr %p, !tbaa !6
  ret void
}

; expect: unknown
define void @src_tag_of_a_member(ptr %p, ptr %q) {
  store i32 1, ptr %p, !tbaa !5
  ret void
}
define void @tgt_tag_of_a_member(ptr %p, ptr %q) {
  store i32 1, ptr %p, !tbaa !8
  ret void
}

; expect: proved
define void @src_tag_of_a_member_reversed(ptr %p, ptr %q) {
  store i32 1, ptr %p, !tbaa !8
  ret void
}
define void @tgt_tag_of_a_member_reversed(ptr %p, ptr %q) {
  store i32 1, ptr %p, !tbaa !5
  ret void
}

; expect: proved
define void @src_tag_of_char(ptr %p, ptr %q) {
  store i32 1, ptr %p
  ret void
}
define void @tgt_tag_of_char(ptr %p, ptr %q) {
  store i32 1, ptr %p, !tbaa !9
  ret void
}

; expect: unknown
define void @src_tag_of_another_access(ptr %p, ptr %q) {
  store i32 1, ptr %p, !tbaa !5
  store i32 1, ptr %q
  ret void
}
define void @tgt_tag_of_another_access(ptr %p, ptr %q) {
  store i32 1, ptr %p, !tbaa !5
  store i32 1, ptr %q, !tbaa !5
  ret void
}

; expect: proved
define void @src_tags_of_merged_stores(ptr %p, ptr %q) {
  store i32 1, ptr %p, !tbaa !5
  %r = getelementptr i8, ptr %p, i64 4
  store i32 1, ptr %r, !tbaa !5
  ret void
}
define void @tgt_tags_of_merged_stores(ptr %p, ptr %q) {
  store <2 x i32> splat (i32 1), ptr %p, align 4, !tbaa !5
  ret void
}

; expect: refuted ub
define void @src_freed_by_the_other_family(ptr %p, ptr %q) {
  %a = call ptr @malloc(i64 8)
  %b = call ptr @_Znwm(i64 8) builtin
  call void @keep(ptr %a, ptr %b) nofree
  call void @free(ptr %a)
  call void @_ZdlPv(ptr %b) builtin
  ret void
}
define void @tgt_freed_by_the_other_family(ptr %p, ptr %q) {
  %a = call ptr @malloc(i64 8)
  %b = call ptr @_Znwm(i64 8) builtin
  call void @keep(ptr %a, ptr %b) nofree
  call void @free(ptr %b)
  call void @_ZdlPv(ptr %a) builtin
  ret void
}

; expect: refuted ub
define void @src_arguments_freed_by_the_other_family(ptr %p, ptr %q) {
  call void @free(ptr %p)
  call void @_ZdlPv(ptr %q) builtin
  ret void
}
define void @tgt_arguments_freed_by_the_other_family(ptr %p, ptr %q) {
  call void @free(ptr %q)
  call void @_ZdlPv(ptr %p) builtin
  ret void
}

; expect: refuted|unknown
define ptr @src_result_of_the_other_family() {
  %a = call ptr @_Znam(i64 8) builtin
  %b = call ptr @_Znwm(i64 8) builtin
  ret ptr %a
}
define ptr @tgt_result_of_the_other_family() {
  %a = call ptr @_Znam(i64 8) builtin
  %b = call ptr @_Znwm(i64 8) builtin
  ret ptr %b
}

; expect: unknown
define ptr @src_allocation_said_to_be_aligned() {
  %a = call ptr @malloc(i64 32)
  ret ptr %a
}
define ptr @tgt_allocation_said_to_be_aligned() {
  %a = call align 16 ptr @malloc(i64 32)
  ret ptr %a
}

; expect: proved
define ptr @src_allocation_said_to_be_aligned_reversed() {
  %a = call align 16 ptr @malloc(i64 32)
  ret ptr %a
}
define ptr @tgt_allocation_said_to_be_aligned_reversed() {
  %a = call ptr @malloc(i64 32)
  ret ptr %a
}

; expect: proved
define ptr @src_allocation_stays_aligned() {
  %x = add i8 0, 0
  %a = call align 16 ptr @malloc(i64 32)
  ret ptr %a
}
define ptr @tgt_allocation_stays_aligned() {
  %a = call align 16 ptr @malloc(i64 32)
  ret ptr %a
}

; expect: unknown
define void @src_tie_across_an_overwrite(ptr %p, ptr %q) {
  %b = sext i1 undef to i32
  store i32 %b, ptr %p
  %m = getelementptr i8, ptr %p, i64 1
  store i16 0, ptr %m, align 1
  ret void
}
define void @tgt_tie_across_an_overwrite(ptr %p, ptr %q) {
  store i32 255, ptr %p
  ret void
}

; expect: proved
define void @src_tie_across_an_overwrite_kept(ptr %p, ptr %q) {
  store i8 0, ptr %p
  %b = sext i1 undef to i32
  store i32 %b, ptr %p
  %m = getelementptr i8, ptr %p, i64 1
  store i16 0, ptr %m, align 1
  ret void
}
define void @tgt_tie_across_an_overwrite_kept(ptr %p, ptr %q) {
  %b = sext i1 undef to i32
  store i32 %b, ptr %p
  %m = getelementptr i8, ptr %p, i64 1
  store i16 0, ptr %m, align 1
  ret void
}

; expect: unknown
define void @src_tie_between_lanes(ptr %p, ptr %q) {
  %v = select i1 undef, <2 x i8> splat (i8 1), <2 x i8> splat (i8 2)
  store <2 x i8> %v, ptr %p
  ret void
}
define void @tgt_tie_between_lanes(ptr %p, ptr %q) {
  store <2 x i8> <i8 1, i8 2>, ptr %p
  ret void
}

; expect: unknown
define void @src_tie_of_an_old_store(ptr %p, ptr %q) {
  %a = alloca i16
  %o = alloca [17 x i16]
  %b = sext i1 undef to i16
  store i16 %b, ptr %a
  %o0 = getelementptr i16, ptr %o, i64 0
  store i16 %b, ptr %o0
  %o1 = getelementptr i16, ptr %o, i64 1
  store i16 %b, ptr %o1
  %o2 = getelementptr i16, ptr %o, i64 2
  store i16 %b, ptr %o2
  %o3 = getelementptr i16, ptr %o, i64 3
  store i16 %b, ptr %o3
  %o4 = getelementptr i16, ptr %o, i64 4
  store i16 %b, ptr %o4
  %o5 = getelementptr i16, ptr %o, i64 5
  store i16 %b, ptr %o5
  %o6 = getelementptr i16, ptr %o, i64 6
  store i16 %b, ptr %o6
  %o7 = getelementptr i16, ptr %o, i64 7
  store i16 %b, ptr %o7
  %o8 = getelementptr i16, ptr %o, i64 8
  store i16 %b, ptr %o8
  %o9 = getelementptr i16, ptr %o, i64 9
  store i16 %b, ptr %o9
  %o10 = getelementptr i16, ptr %o, i64 10
  store i16 %b, ptr %o10
  %o11 = getelementptr i16, ptr %o, i64 11
  store i16 %b, ptr %o11
  %o12 = getelementptr i16, ptr %o, i64 12
  store i16 %b, ptr %o12
  %o13 = getelementptr i16, ptr %o, i64 13
  store i16 %b, ptr %o13
  %o14 = getelementptr i16, ptr %o, i64 14
  store i16 %b, ptr %o14
  %o15 = getelementptr i16, ptr %o, i64 15
  store i16 %b, ptr %o15
  %o16 = getelementptr i16, ptr %o, i64 16
  store i16 %b, ptr %o16
  call void @llvm.memcpy.p0.p0.i64(ptr %p, ptr %a, i64 2, i1 false)
  ret void
}
define void @tgt_tie_of_an_old_store(ptr %p, ptr %q) {
  store i16 255, ptr %p, align 1
  ret void
}

declare ptr @malloc(i64)
declare ptr @_Znwm(i64)
declare ptr @_Znam(i64)
declare void @free(ptr)
declare void @_ZdlPv(ptr)
declare void @keep(ptr, ptr)
declare void @llvm.memcpy.p0.p0.i64(ptr, ptr, i64, i1)

!1 = !{!"Simple C/C++ TBAA"}
!2 = !{!"omnipotent char", !1, i64 0}
!3 = !{!"int", !2, i64 0}
!4 = !{!"float", !2, i64 0}
!5 = !{!3, !3, i64 0}
!6 = !{!4, !4, i64 0}
!7 = !{!"pair", !3, i64 0, !3, i64 4}
!8 = !{!7, !3, i64 4}
!9 = !{!2, !2, i64 0}
