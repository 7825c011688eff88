; Cutting off the high half and extending again is a mask.

define iN @src(iN %x) {
  %low = trunc iN %x to i$(N/2)
  %r = zext i$(N/2) %low to iN
  ret iN %r
}

define iN @tgt(iN %x) {
  %r = and iN %x, $((1 << N/2) - 1)
  ret iN %r
}
