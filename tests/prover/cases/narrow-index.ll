; Pointers with bits above their address.
target datalayout = "p:64:64:64:32"

; expect: unknown
; expect: refuted value --llvm 21
define i1 @src_addresses_compared(ptr %p, ptr %q) {
  %a = ptrtoint ptr %p to i32
  %b = ptrtoint ptr %q to i32
  %less = icmp ult i32 %a, %b
  ret i1 %less
}
define i1 @tgt_addresses_compared(ptr %p, ptr %q) {
  %less = icmp ult ptr %p, %q
  ret i1 %less
}

; expect: refuted value
define i1 @src_order_reversed(ptr %p, ptr %q) {
  %less = icmp ult ptr %p, %q
  ret i1 %less
}
define i1 @tgt_order_reversed(ptr %p, ptr %q) {
  %less = icmp ult ptr %q, %p
  ret i1 %less
}

; expect: proved assuming lockstep
define i1 @src_integers_compared(ptr %p, ptr %q) {
  %a = ptrtoint ptr %p to i64
  %b = ptrtoint ptr %q to i64
  %same = icmp eq i64 %a, %b
  ret i1 %same
}
define i1 @tgt_integers_compared(ptr %p, ptr %q) {
  %same = icmp eq ptr %p, %q
  ret i1 %same
}
