; PASSES: globalopt
; GIVES: helper:proved reads:proved indexes:proved writes:proved calls:proved
; EDITED: s/ret i8 7/ret i8 8/ => helper:proved reads:refuted indexes:proved writes:proved calls:proved
; EDITED: s/i16 20/i16 21/ => helper:proved reads:proved indexes:refuted writes:proved calls:proved
; EDITED: s/call fastcc/call/ => helper:proved reads:proved indexes:proved writes:proved calls:refuted
@never_written = internal global i8 7
@table = internal global [2 x i16] [i16 10, i16 20]
@never_read = internal global i8 0
define internal i8 @helper(i8 %x) {
  ret i8 %x
}
define i8 @reads() {
  %r = load i8, ptr @never_written
  ret i8 %r
}
define i16 @indexes(i64 %i) {
  %p = getelementptr [2 x i16], ptr @table, i64 0, i64 %i
  %r = load i16, ptr %p
  ret i16 %r
}
define void @writes(i8 %x) {
  store i8 %x, ptr @never_read
  ret void
}
define i8 @calls(i8 %x) {
  %r = call i8 @helper(i8 %x)
  ret i8 %r
}
