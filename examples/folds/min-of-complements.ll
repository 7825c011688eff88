; The complement reverses the order.

define iN @src(iN %x, iN %y) {
  %a = xor iN %x, -1
  %b = xor iN %y, -1
  %r = call iN @llvm.umin.iN(iN %a, iN %b)
  ret iN %r
}

define iN @tgt(iN %x, iN %y) {
  %most = call iN @llvm.umax.iN(iN %x, iN %y)
  %r = xor iN %most, -1
  ret iN %r
}
