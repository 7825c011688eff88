; At most C is less than C + 1.
; constants: %C

define i1 @src(iN %x, iN %C) {
  %pre = icmp ne iN %C, $(SMAX)
  call void @llvm.assume(i1 %pre)
  %r = icmp sle iN %x, %C
  ret i1 %r
}

define i1 @tgt(iN %x, iN %C) {
  %next = add iN %C, 1
  %r = icmp slt iN %x, %next
  ret i1 %r
}
