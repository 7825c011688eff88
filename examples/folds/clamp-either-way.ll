; A clamp may apply its bounds in either order.
; constants: %C1 %C2

define iN @src(iN %x, iN %C1, iN %C2) {
  %pre = icmp sle iN %C1, %C2
  call void @llvm.assume(i1 %pre)
  %a = call iN @llvm.smax.iN(iN %x, iN %C1)
  %r = call iN @llvm.smin.iN(iN %a, iN %C2)
  ret iN %r
}

define iN @tgt(iN %x, iN %C1, iN %C2) {
  %a = call iN @llvm.smin.iN(iN %x, iN %C2)
  %r = call iN @llvm.smax.iN(iN %a, iN %C1)
  ret iN %r
}
