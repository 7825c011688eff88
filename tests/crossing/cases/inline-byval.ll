; The callee writes to a copy.
; PASSES: inline
; GIVES: f:proved
; EDITED: s/store i32 1, ptr [^,]*/store i32 1, ptr %p/ => f:unsupported
define internal i32 @g(ptr byval(i32) align 4 %s) {
  %old = load i32, ptr %s
  store i32 1, ptr %s
  ret i32 %old
}
define i32 @f(ptr %p) {
  %y = call i32 @g(ptr byval(i32) align 4 %p)
  ret i32 %y
}
