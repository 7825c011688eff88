; The inner call may reach the caller's stack, so it must lose its mark.
; PASSES: inline
; GIVES: f:proved
; EDITED: s/ call void @use/ tail call void @use/ => f:refuted
declare void @use(ptr)
define internal void @g(ptr %p) {
  tail call void @use(ptr %p)
  ret void
}
define i8 @f() {
  %slot = alloca i8
  store i8 1, ptr %slot
  call void @g(ptr %slot)
  %r = load i8, ptr %slot
  ret i8 %r
}
