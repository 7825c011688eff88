; Another compilation of @g may still make the load that this one has lost.
; PASSES: function-attrs
; EDITED: s/^(define linkonce_odr.*)\{/\1 memory(none) {/ => g:proved f:unsupported
define linkonce_odr i8 @g(ptr %p) {
  ret i8 0
}
define i8 @f(ptr %p) {
  %y = call i8 @g(ptr %p)
  ret i8 %y
}
