define i32 @times_eight(i32 %x) {
  %product = mul nsw i32 %x, 8
  ret i32 %product
}

define i1 @is_odd(i32 %x) {
  %remainder = urem i32 %x, 2
  %odd = icmp eq i32 %remainder, 1
  ret i1 %odd
}

; There is nothing to improve here, so it is counted and not checked.
define i32 @sum(i32 %x, i32 %y) {
  %sum = add i32 %x, %y
  ret i32 %sum
}
