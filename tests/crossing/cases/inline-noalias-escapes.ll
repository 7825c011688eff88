; What comes back from memory is based on %p, so the two may overlap.
; PASSES: inline
; GIVES: f:proved
; EDITED: s/ret i8 .*/ret i8 1/ => f:unsupported
define internal i8 @g(ptr noalias %p, ptr %cell) {
  store ptr %p, ptr %cell
  %again = load ptr, ptr %cell
  store i8 1, ptr %p
  store i8 2, ptr %again
  %r = load i8, ptr %p
  ret i8 %r
}
define i8 @f(ptr %a, ptr %b) {
  %y = call i8 @g(ptr %a, ptr %b)
  ret i8 %y
}
