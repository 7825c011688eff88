; The sign bit, shifted to the bottom, says whether the number is negative.

define i1 @src(iN %x) {
  %sign = lshr iN %x, $(N-1)
  %r = icmp ne iN %sign, 0
  ret i1 %r
}

define i1 @tgt(iN %x) {
  %r = icmp slt iN %x, 0
  ret i1 %r
}
