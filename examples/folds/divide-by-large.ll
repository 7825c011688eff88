; A divisor with its top bit set goes into a number at most once.
; constants: %C

define iN @src(iN %x, iN %C) {
  %pre = icmp slt iN %C, 0
  call void @llvm.assume(i1 %pre)
  %r = udiv iN %x, %C
  ret iN %r
}

define iN @tgt(iN %x, iN %C) {
  %once = icmp uge iN %x, %C
  %r = zext i1 %once to iN
  ret iN %r
}
