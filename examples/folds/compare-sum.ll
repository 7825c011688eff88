; A constant moves to the other side of a signed comparison.
; constants: %C1 %C2

define i1 @src(iN %x, iN %C1, iN %C2) {
  %pre.pair = call {iN, i1} @llvm.ssub.with.overflow.iN(iN %C2, iN %C1)
  %pre.over = extractvalue {iN, i1} %pre.pair, 1
  %pre = xor i1 %pre.over, true
  call void @llvm.assume(i1 %pre)
  %a = add nsw iN %x, %C1
  %r = icmp slt iN %a, %C2
  ret i1 %r
}

define i1 @tgt(iN %x, iN %C1, iN %C2) {
  %bound = sub iN %C2, %C1
  %r = icmp slt iN %x, %bound
  ret i1 %r
}
