; Conversion to a float keeps the sign.

define i1 @src(iN %x) {
  %f = sitofp iN %x to double
  %r = fcmp olt double %f, 0.0
  ret i1 %r
}

define i1 @tgt(iN %x) {
  %r = icmp slt iN %x, 0
  ret i1 %r
}
