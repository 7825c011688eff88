; The remainder by a power of two is a mask.
; constants: %C

define iN @src(iN %x, iN %C) {
  %pre.ones = call iN @llvm.ctpop.iN(iN %C)
  %pre = icmp eq iN %pre.ones, 1
  call void @llvm.assume(i1 %pre)
  %r = urem iN %x, %C
  ret iN %r
}

define iN @tgt(iN %x, iN %C) {
  %mask = add iN %C, -1
  %r = and iN %x, %mask
  ret iN %r
}
