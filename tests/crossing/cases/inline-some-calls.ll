; PASSES: inline
; GIVES: f:proved
; EDITED: s/@use\(i8 %b\)/@use(i8 %a)/ => f:refuted
declare void @use(i8)
define linkonce_odr void @g(i8 %x) {
  call void @use(i8 %x)
  ret void
}
define void @f(i8 %a, i8 %b, i8 %c) {
  call void @g(i8 %a) noinline
  call void @g(i8 %b)
  call void @g(i8 %c) noinline
  ret void
}
