; The callee assumes the range, so its caller must keep to it.
; PASSES: ipsccp
; GIVES: digit:proved f:proved
; EDITED: s/i8 range\(i8 0, 8\) %d/i8 range(i8 0, 7) %d/ => digit:proved f:refuted
; EDITED: s/i8 range\(i8 0, 8\) %d/i8 %d/ => digit:proved
define internal i1 @digit(i8 %d, i1 %c) {
  %small = icmp ult i8 %d, 10
  %odd = trunc i8 %d to i1
  %both = and i1 %small, %odd
  ret i1 %both
}
define i1 @f(i8 noundef %x, i1 %c) {
  %low = and i8 %x, 7
  %r = call i1 @digit(i8 %low, i1 %c)
  ret i1 %r
}
