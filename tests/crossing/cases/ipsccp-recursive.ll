; PASSES: ipsccp
; GIVES: walk:proved
; UNNAMED: walk:proved f:proved
; EDITED: s/@more\(i8 3/@more(i8 4/ => walk:unsupported
; EDITED: 0,/  call void @walk\(i8 3/s//  call void @walk(i8 4/ => walk:unsupported
declare i1 @more(i8)
define internal void @walk(i8 %mode) {
  %again = call i1 @more(i8 %mode)
  br i1 %again, label %deeper, label %out
deeper:
  call void @walk(i8 %mode)
  br label %out
out:
  ret void
}
define void @f() {
  call void @walk(i8 3)
  ret void
}
