; Each call has scopes of its own.
; PASSES: inline
; GIVES: f:proved
; EDITED: s/ret i8 .*/ret i8 poison/ => f:unsupported
define internal void @g(ptr %p, ptr %q) {
  store i8 1, ptr %p, !alias.scope !0
  store i8 2, ptr %q, !noalias !0
  ret void
}
define i8 @f(ptr %a, ptr %b) {
  call void @g(ptr %a, ptr %b)
  call void @g(ptr %b, ptr %a)
  ret i8 0
}
!0 = !{!1}
!1 = distinct !{!1, !2}
!2 = distinct !{!2}
