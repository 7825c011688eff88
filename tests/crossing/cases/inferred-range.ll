; PASSES: correlated-propagation
; GIVES: g:proved f:proved
; EDITED: s/range\(i8 0, 8\)/range(i8 0, 7)/ => g:refuted f:proved
define i8 @g(i8 %a) {
  %r = and i8 %a, 7
  ret i8 %r
}
define i8 @f(i8 %x) {
  %y = call i8 @g(i8 %x)
  ret i8 %y
}
