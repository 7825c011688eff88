; The types that !tbaa.struct gives to the parts of a copy.

declare void @llvm.memcpy.p0.p0.i64(ptr, ptr, i64, i1)

; expect: proved
define float @src_split_copy(ptr %to, ptr %other, i32 noundef %a, i32 noundef %b) {
  %pair = alloca [2 x i32]
  %second = getelementptr i8, ptr %pair, i64 4
  store i32 %a, ptr %pair
  store i32 %b, ptr %second
  %r = load float, ptr %other, !tbaa !4
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %to, ptr %pair, i64 8, i1 false), !tbaa.struct !5
  ret float %r
}
define float @tgt_split_copy(ptr %to, ptr %other, i32 noundef %a, i32 noundef %b) {
  %r = load float, ptr %other, !tbaa !4
  %second = getelementptr i8, ptr %to, i64 4
  store i32 %a, ptr %to, !tbaa !3
  store i32 %b, ptr %second, !tbaa !3
  ret float %r
}

; expect: refuted ub
define float @src_untyped_copy(ptr %to, ptr %other, i32 noundef %a, i32 noundef %b) {
  %pair = alloca [2 x i32]
  %second = getelementptr i8, ptr %pair, i64 4
  store i32 %a, ptr %pair
  store i32 %b, ptr %second
  %r = load float, ptr %other, !tbaa !4
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %to, ptr %pair, i64 8, i1 false)
  ret float %r
}
define float @tgt_untyped_copy(ptr %to, ptr %other, i32 noundef %a, i32 noundef %b) {
  %r = load float, ptr %other, !tbaa !4
  %second = getelementptr i8, ptr %to, i64 4
  store i32 %a, ptr %to, !tbaa !3
  store i32 %b, ptr %second, !tbaa !3
  ret float %r
}

; expect: refuted ub
define float @src_field_of_another_type(ptr %to, ptr %other, i32 noundef %a, i32 noundef %b) {
  %pair = alloca [2 x i32]
  %second = getelementptr i8, ptr %pair, i64 4
  store i32 %a, ptr %pair
  store i32 %b, ptr %second
  %r = load float, ptr %other, !tbaa !4
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %to, ptr %pair, i64 8, i1 false), !tbaa.struct !6
  ret float %r
}
define float @tgt_field_of_another_type(ptr %to, ptr %other, i32 noundef %a, i32 noundef %b) {
  %r = load float, ptr %other, !tbaa !4
  %second = getelementptr i8, ptr %to, i64 4
  store i32 %a, ptr %to, !tbaa !3
  store i32 %b, ptr %second, !tbaa !3
  ret float %r
}

; expect: refuted ub
define float @src_members_of_a_union(ptr %to, ptr %other, i32 noundef %a, i32 noundef %b) {
  %pair = alloca [2 x i32]
  %second = getelementptr i8, ptr %pair, i64 4
  store i32 %a, ptr %pair
  store i32 %b, ptr %second
  %r = load float, ptr %other, !tbaa !4
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %to, ptr %pair, i64 8, i1 false), !tbaa.struct !7
  ret float %r
}
define float @tgt_members_of_a_union(ptr %to, ptr %other, i32 noundef %a, i32 noundef %b) {
  %r = load float, ptr %other, !tbaa !4
  %second = getelementptr i8, ptr %to, i64 4
  store i32 %a, ptr %to, !tbaa !3
  store i32 %b, ptr %second, !tbaa !3
  ret float %r
}

; expect: refuted ub
define float @src_types_added(ptr %to, ptr %from, ptr %other) {
  %r = load float, ptr %other, !tbaa !4
  call void @llvm.memcpy.p0.p0.i64(ptr %to, ptr %from, i64 8, i1 false)
  ret float %r
}
define float @tgt_types_added(ptr %to, ptr %from, ptr %other) {
  %r = load float, ptr %other, !tbaa !4
  call void @llvm.memcpy.p0.p0.i64(ptr %to, ptr %from, i64 8, i1 false), !tbaa.struct !5
  ret float %r
}

!0 = !{!"root"}
!1 = !{!"int", !0, i64 0}
!2 = !{!"float", !0, i64 0}
!3 = !{!1, !1, i64 0}
!4 = !{!2, !2, i64 0}
!5 = !{i64 0, i64 4, !3, i64 4, i64 4, !3}
!6 = !{i64 0, i64 4, !3, i64 4, i64 4, !4}
!7 = !{i64 0, i64 4, !3, i64 0, i64 4, !4}
