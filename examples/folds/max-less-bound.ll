; Raising a number to a bound, and taking the bound off, saturates.
; constants: %C

define iN @src(iN %x, iN %C) {
  %a = call iN @llvm.umax.iN(iN %x, iN %C)
  %r = sub iN %a, %C
  ret iN %r
}

define iN @tgt(iN %x, iN %C) {
  %r = call iN @llvm.usub.sat.iN(iN %x, iN %C)
  ret iN %r
}
