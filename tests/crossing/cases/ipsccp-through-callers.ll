; PASSES: ipsccp
; GIVES: inner:proved outer:proved f:proved
define internal i8 @inner(i8 %a, i8 %n) {
  %small = icmp ult i8 %n, 10
  %r = select i1 %small, i8 %a, i8 0
  ret i8 %r
}
define internal i8 @outer(i8 %a, i8 %n) {
  %r = call i8 @inner(i8 %a, i8 %n)
  ret i8 %r
}
define i8 @f(i8 %x) {
  %y = call i8 @outer(i8 %x, i8 1)
  %z = call i8 @outer(i8 %y, i8 2)
  ret i8 %z
}
