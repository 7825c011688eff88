; Flipping both sign bits turns a signed comparison into an unsigned one.

define i1 @src(iN %x, iN %y) {
  %a = xor iN %x, $(SMIN)
  %b = xor iN %y, $(SMIN)
  %r = icmp slt iN %a, %b
  ret i1 %r
}

define i1 @tgt(iN %x, iN %y) {
  %r = icmp ult iN %x, %y
  ret i1 %r
}
