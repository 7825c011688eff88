; PASSES: deadargelim
; GIVES: g:proved shown:proved f:proved
; UNNAMED: g:proved shown:proved f:proved
; EDITED: s/@g\(i8 %y\)/@g(i8 %x)/ => g:refuted shown:proved f:refuted
declare void @use(i8)
define internal i8 @g(i8 %dead, i8 %live) {
  call void @use(i8 %live)
  ret i8 %live
}
define void @shown(i8 noundef %dead) {
  call void @use(i8 0)
  ret void
}
define void @f(i8 %x, i8 %y) {
  %unused = call i8 @g(i8 %x, i8 %y)
  call void @shown(i8 %x)
  ret void
}
