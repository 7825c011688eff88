; A product that does not wrap is zero only if a factor is.
; constants: %C

define i1 @src(iN %x, iN %C) {
  %pre = icmp ne iN %C, 0
  call void @llvm.assume(i1 %pre)
  %a = mul nuw iN %x, %C
  %r = icmp eq iN %a, 0
  ret i1 %r
}

define i1 @tgt(iN %x, iN %C) {
  %r = icmp eq iN %x, 0
  ret i1 %r
}
