; PASSES: ipsccp
; GIVES: scale:proved answer:proved f:proved
; UNNAMED: scale:proved answer:proved f:proved
; EDITED: s/(mul .*), 4/\1, 5/ => scale:refuted answer:refuted f:refuted
; EDITED: s/, 42/, 43/ => scale:proved answer:refuted f:refuted
declare void @use(i8)
define internal i8 @scale(i8 %a, i8 %by) {
  %r = mul i8 %a, %by
  ret i8 %r
}
define internal i8 @answer() {
  call void @use(i8 0)
  ret i8 42
}
define i8 @f(i8 %x) {
  %y = call i8 @scale(i8 %x, i8 4)
  %z = call i8 @answer()
  %s = add i8 %y, %z
  ret i8 %s
}
