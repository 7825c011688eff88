; All ones for a negative number, and zero otherwise, is an arithmetic shift.

define iN @src(iN %x) {
  %negative = icmp slt iN %x, 0
  %r = select i1 %negative, iN -1, iN 0
  ret iN %r
}

define iN @tgt(iN %x) {
  %r = ashr iN %x, $(N-1)
  ret iN %r
}
