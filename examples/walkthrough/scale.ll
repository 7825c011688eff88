; Two functions as a front end writes them, with each variable in memory.
define i32 @average(i32 %a, i32 %b) {
  %sum = alloca i32
  %added = add nuw i32 %a, %b
  store i32 %added, ptr %sum
  %total = load i32, ptr %sum
  %half = udiv i32 %total, 2
  ret i32 %half
}

; A level's two gain bits, and a quarter more.
define i32 @boost(i32 %level, ptr %calls) {
  %gain = alloca i32
  %count = load i32, ptr %calls
  %next = add i32 %count, 1
  store i32 %next, ptr %calls
  %bits = and i32 %level, 12
  %times5 = mul nuw i32 %bits, 5
  store i32 %times5, ptr %gain
  %scaled = load i32, ptr %gain
  %result = lshr i32 %scaled, 2
  ret i32 %result
}
