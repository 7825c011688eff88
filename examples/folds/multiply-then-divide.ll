; A division undoes a multiplication that does not wrap.
; constants: %C

define iN @src(iN %x, iN %C) {
  %a = mul nuw iN %x, %C
  %r = udiv iN %a, %C
  ret iN %r
}

define iN @tgt(iN %x, iN %C) {
  ret iN %x
}
