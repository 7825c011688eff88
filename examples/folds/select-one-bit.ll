; Choosing a bit when it is set is a mask.
; constants: %C

define iN @src(iN %x, iN %C) {
  %pre.ones = call iN @llvm.ctpop.iN(iN %C)
  %pre = icmp eq iN %pre.ones, 1
  call void @llvm.assume(i1 %pre)
  %bit = and iN %x, %C
  %clear = icmp eq iN %bit, 0
  %r = select i1 %clear, iN 0, iN %C
  ret iN %r
}

define iN @tgt(iN %x, iN %C) {
  %r = and iN %x, %C
  ret iN %r
}
