define i8 @src(i8 %x, i8 %unused) {
  %sum = add i8 %x, 100
  ret i8 %sum
}

define i8 @tgt(i8 %x, i8 %unused) {
  %sum = add nsw i8 %x, 100
  ret i8 %sum
}
