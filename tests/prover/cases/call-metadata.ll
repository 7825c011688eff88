; Aliasing metadata on calls binds the callee, so the target may promise no more than the source.

; expect: unknown
define void @src_scope_exchanged(ptr %p) {
  store i32 1, ptr %p, !alias.scope !5
  call void @use(ptr %p), !noalias !3
  ret void
}
define void @tgt_scope_exchanged(ptr %p) {
  store i32 1, ptr %p, !alias.scope !5
  call void @use(ptr %p), !noalias !5
  ret void
}

; expect: unknown
define void @src_store_joins_the_scope(ptr %p) {
  store i32 1, ptr %p
  call void @use(ptr %p), !noalias !5
  ret void
}
define void @tgt_store_joins_the_scope(ptr %p) {
  store i32 1, ptr %p, !alias.scope !5
  call void @use(ptr %p), !noalias !5
  ret void
}

; expect: unknown
define void @src_tag_added(ptr %p) {
  call void @use(ptr %p), !noalias !5
  ret void
}
define void @tgt_tag_added(ptr %p) {
  call void @use(ptr %p), !noalias !5, !tbaa !8
  ret void
}

; expect: proved
define void @src_store_leaves_the_scope(ptr %p) {
  store i32 1, ptr %p, !alias.scope !5
  call void @use(ptr %p), !noalias !5
  ret void
}
define void @tgt_store_leaves_the_scope(ptr %p) {
  store i32 1, ptr %p
  call void @use(ptr %p), !noalias !5
  ret void
}

declare void @use(ptr)
!1 = distinct !{!1}
!2 = distinct !{!2, !1}
!3 = !{!2}
!4 = distinct !{!4, !1}
!5 = !{!4}
!6 = !{!"root"}
!7 = !{!"int", !6, i64 0}
!8 = !{!7, !7, i64 0}
