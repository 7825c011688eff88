; Two shifts to the left are one, while the sum of the amounts is in range.
; constants: %C1 %C2

define iN @src(iN %x, iN %C1, iN %C2) {
  %pre.sum = add iN %C1, %C2
  %pre = icmp ult iN %pre.sum, $(N)
  call void @llvm.assume(i1 %pre)
  %a = shl iN %x, %C1
  %r = shl iN %a, %C2
  ret iN %r
}

define iN @tgt(iN %x, iN %C1, iN %C2) {
  %sum = add iN %C1, %C2
  %r = shl iN %x, %sum
  ret iN %r
}
