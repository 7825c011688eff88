; The promise holds within each call, and not between the two.
; PASSES: inline
; GIVES: f:proved
; PASSES: inline,gvn
; GIVES: f:proved
; PASSES: inline
; EDITED: s/ret i8 .*/ret i8 1/ => f:proved
; EDITED: s/(store i8 5, .*)/\1, !noalias !0/ => f:unsupported
define internal i8 @g(ptr noalias %p, ptr %q) {
  store i8 1, ptr %p
  store i8 2, ptr %q
  %r = load i8, ptr %p
  ret i8 %r
}
define i8 @f(ptr %a, ptr %b) {
  %y = call i8 @g(ptr %a, ptr %b)
  store i8 5, ptr %a
  %z = call i8 @g(ptr %b, ptr %a)
  ret i8 %z
}
