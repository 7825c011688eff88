; PASSES: argpromotion
; GIVES: sum:proved f:proved
; EDITED: s/i64 4$/i64 8/ => sum:refuted f:refuted
define internal i32 @sum(ptr %p) {
  %a = load i32, ptr %p
  %q = getelementptr i8, ptr %p, i64 4
  %b = load i32, ptr %q
  %r = add i32 %a, %b
  ret i32 %r
}
define i32 @f(ptr %p) {
  %y = call i32 @sum(ptr %p)
  ret i32 %y
}
