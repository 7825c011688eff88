; A pass that sees one function has no excuse, whatever the callers pass.
; PASSES: instcombine
; EDITED: s/shl i8 %a, 1/add i8 0, 2/ => g:refuted
; PASSES: ipsccp
; EDITED: s/mul i8 %b, 2/add i8 0, 2/ => g:proved shown:refuted
@table = global ptr @shown
define internal i8 @g(i8 %a) {
  %r = mul i8 %a, 2
  ret i8 %r
}
define internal i8 @shown(i8 %b) optnone noinline {
  %r = mul i8 %b, 2
  ret i8 %r
}
define void @f() {
  %y = call i8 @g(i8 1)
  %z = call i8 @shown(i8 1)
  ret void
}
