; The callee's attributes are all that makes the flags right.
; PASSES: inline
; GIVES: f:proved
; EDITED: s/add i8 %x, 1/add nuw nsw i8 %x, 1/ => f:proved
; EDITED: s/shl i8/shl nuw i8/ => f:proved
; EDITED: s/shl i8/shl nsw i8/ => f:refuted
define internal range(i8 0, 3) i8 @g(i8 range(i8 0, 100) %a) {
  %r = add i8 %a, 1
  ret i8 %r
}
define i8 @f(i8 %x) {
  %y = call i8 @g(i8 %x)
  %z = shl i8 %y, 6
  ret i8 %z
}
