; A shift to the left and back clears the high bits.
; constants: %C

define iN @src(iN %x, iN %C) {
  %a = shl iN %x, %C
  %r = lshr iN %a, %C
  ret iN %r
}

define iN @tgt(iN %x, iN %C) {
  %mask = lshr iN -1, %C
  %r = and iN %x, %mask
  ret iN %r
}
