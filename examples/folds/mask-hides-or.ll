; Bits that a mask clears need not be set first.
; constants: %C1 %C2

define iN @src(iN %x, iN %C1, iN %C2) {
  %pre.common = and iN %C1, %C2
  %pre = icmp eq iN %pre.common, 0
  call void @llvm.assume(i1 %pre)
  %a = or iN %x, %C1
  %r = and iN %a, %C2
  ret iN %r
}

define iN @tgt(iN %x, iN %C1, iN %C2) {
  %r = and iN %x, %C2
  ret iN %r
}
