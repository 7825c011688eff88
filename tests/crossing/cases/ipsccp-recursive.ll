; PASSES: ipsccp
; GIVES: walk:unsupported
; UNNAMED: walk:unsupported f:proved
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
