; A mask of low bits changes nothing in a number that is no greater.
; constants: %C

define i1 @src(iN %x, iN %C) {
  %pre.next = add iN %C, 1
  %pre.common = and iN %pre.next, %C
  %pre = icmp eq iN %pre.common, 0
  call void @llvm.assume(i1 %pre)
  %a = and iN %x, %C
  %r = icmp eq iN %a, %x
  ret i1 %r
}

define i1 @tgt(iN %x, iN %C) {
  %r = icmp ule iN %x, %C
  ret i1 %r
}
