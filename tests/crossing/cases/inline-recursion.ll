; PASSES: always-inline
; EDITED: s/call i8 @factorial\(i8 3\)/add i8 6, 0/ => f:proved
; EDITED: s/call i8 @factorial\(i8 3\)/add i8 5, 0/ => f:unsupported
; EDITED: s/call i8 @forever\(\)/add i8 0, 0/ => h:unsupported
define i8 @factorial(i8 %n) {
  %last = icmp eq i8 %n, 0
  br i1 %last, label %one, label %more
one:
  ret i8 1
more:
  %m = sub i8 %n, 1
  %r = call i8 @factorial(i8 %m)
  %p = mul i8 %r, %n
  ret i8 %p
}
define i8 @forever() {
  %again = tail call fastcc i8 @deeper()
  ret i8 %again
}
define fastcc i8 @deeper() {
  %again = tail call fastcc i8 @deeper()
  ret i8 %again
}
define i8 @f() {
  %y = call i8 @factorial(i8 3)
  ret i8 %y
}
define i8 @h() {
  %y = call i8 @forever()
  ret i8 %y
}
