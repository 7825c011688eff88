; PASSES: inline
; GIVES: f:proved
; EDITED: s/store i32 %x/store i32 0/ => f:refuted
; EDITED: s/alloca i32/alloca i16/ => f:refuted
declare void @use(ptr)
define internal i32 @g(i32 %a) {
  %slot = alloca i32
  store i32 %a, ptr %slot
  call void @use(ptr %slot)
  %r = load i32, ptr %slot
  ret i32 %r
}
define i32 @f(i32 %x) {
  %y = call i32 @g(i32 %x)
  %z = call i32 @g(i32 %y)
  ret i32 %z
}
