; A flag shrinks to one bit. The counter keeps its form, but must also keep its first value.
; PASSES: globalopt
; GIVES: set:unsupported get:unsupported count:proved
; UNNAMED: set:unsupported get:unsupported count:proved
; EDITED: s/global i32 5/global i32 6/ => set:unsupported get:unsupported count:unsupported
; EDITED: s/global i32 5/constant i32 5/ => set:unsupported get:unsupported count:unsupported
@flag = internal global i32 0
@counter = internal global i32 5
define void @set() {
  store i32 1, ptr @flag
  ret void
}
define i32 @get() {
  %r = load i32, ptr @flag
  ret i32 %r
}
define i32 @count() {
  %n = load i32, ptr @counter
  %m = add i32 %n, 1
  store i32 %m, ptr @counter
  ret i32 %n
}
