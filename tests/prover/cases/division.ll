; Division is undefined behaviour if any value that its operands may take makes it so.

; expect: proved
define i8 @src_unused_udiv(i8 %x, i8 %y) {
  %q = udiv i8 %x, %y
  ret i8 0
}
define i8 @tgt_unused_udiv(i8 %x, i8 %y) {
  ret i8 0
}

; expect: refuted ub
define i8 @src_unused_udiv_reversed(i8 %x, i8 %y) {
  ret i8 0
}
define i8 @tgt_unused_udiv_reversed(i8 %x, i8 %y) {
  %q = udiv i8 %x, %y
  ret i8 0
}

; expect: proved
define i8 @src_unused_sdiv(i8 %x, i8 %y) {
  %q = sdiv i8 %x, %y
  ret i8 0
}
define i8 @tgt_unused_sdiv(i8 %x, i8 %y) {
  ret i8 0
}

; expect: refuted ub
define i8 @src_unused_sdiv_reversed(i8 %x, i8 %y) {
  ret i8 0
}
define i8 @tgt_unused_sdiv_reversed(i8 %x, i8 %y) {
  %q = sdiv i8 %x, %y
  ret i8 0
}

; expect: proved
define i8 @src_unused_urem(i8 %x, i8 %y) {
  %q = urem i8 %x, %y
  ret i8 0
}
define i8 @tgt_unused_urem(i8 %x, i8 %y) {
  ret i8 0
}

; expect: refuted ub
define i8 @src_unused_urem_reversed(i8 %x, i8 %y) {
  ret i8 0
}
define i8 @tgt_unused_urem_reversed(i8 %x, i8 %y) {
  %q = urem i8 %x, %y
  ret i8 0
}

; expect: proved
define i8 @src_unused_srem(i8 %x, i8 %y) {
  %q = srem i8 %x, %y
  ret i8 0
}
define i8 @tgt_unused_srem(i8 %x, i8 %y) {
  ret i8 0
}

; expect: refuted ub
define i8 @src_unused_srem_reversed(i8 %x, i8 %y) {
  ret i8 0
}
define i8 @tgt_unused_srem_reversed(i8 %x, i8 %y) {
  %q = srem i8 %x, %y
  ret i8 0
}

; expect: proved
define i8 @src_by_minus_one(i8 %x) {
  %r = sdiv i8 %x, -1
  ret i8 %r
}
define i8 @tgt_by_minus_one(i8 %x) {
  %r = sub i8 0, %x
  ret i8 %r
}

; expect: refuted ub
define i8 @src_by_minus_one_reversed(i8 %x) {
  %r = sub i8 0, %x
  ret i8 %r
}
define i8 @tgt_by_minus_one_reversed(i8 %x) {
  %r = sdiv i8 %x, -1
  ret i8 %r
}

; expect: proved
define i8 @src_remainder_by_minus_one(i8 noundef %x) {
  %r = srem i8 %x, -1
  ret i8 %r
}
define i8 @tgt_remainder_by_minus_one(i8 noundef %x) {
  ret i8 0
}

; expect: refuted ub
define i8 @src_remainder_by_minus_one_reversed(i8 noundef %x) {
  ret i8 0
}
define i8 @tgt_remainder_by_minus_one_reversed(i8 noundef %x) {
  %r = srem i8 %x, -1
  ret i8 %r
}

; expect: refuted ub
define i8 @src_poison_dividend(i8 %x) {
  ret i8 poison
}
define i8 @tgt_poison_dividend(i8 %x) {
  %odd = or i8 %x, 1
  %r = sdiv i8 %odd, -1
  ret i8 %r
}

; expect: proved
define i8 @src_poison_dividend_unsigned(i8 %x) {
  ret i8 poison
}
define i8 @tgt_poison_dividend_unsigned(i8 %x) {
  %r = udiv i8 %x, -1
  ret i8 %r
}

; expect: refuted ub
define i8 @src_poison_divisor(i8 %x) {
  ret i8 poison
}
define i8 @tgt_poison_divisor(i8 %x) {
  %odd = or i8 %x, 1
  %r = udiv i8 1, %odd
  ret i8 %r
}

; expect: proved
define i8 @src_frozen_divisor(i8 %x) {
  ret i8 poison
}
define i8 @tgt_frozen_divisor(i8 %x) {
  %fixed = freeze i8 %x
  %odd = or i8 %fixed, 1
  %r = udiv i8 1, %odd
  ret i8 %r
}

; expect: proved
define i8 @src_undef_divisor_never_zero(i8 %x) {
  ret i8 poison
}
define i8 @tgt_undef_divisor_never_zero(i8 %x) {
  %odd = or i8 undef, 1
  %r = udiv i8 1, %odd
  ret i8 %r
}

; expect: refuted ub
define <2 x i8> @src_one_lane_divides_by_zero(<2 x i8> %x) {
  ret <2 x i8> poison
}
define <2 x i8> @tgt_one_lane_divides_by_zero(<2 x i8> %x) {
  %r = udiv <2 x i8> %x, <i8 1, i8 0>
  ret <2 x i8> %r
}

; expect: proved
define i8 @src_guarded(i8 %x, i8 %y) {
  %zero = icmp eq i8 %y, 0
  br i1 %zero, label %skip, label %divide
skip:
  ret i8 0
divide:
  %r = udiv i8 %x, %y
  ret i8 %r
}
define i8 @tgt_guarded(i8 %x, i8 %y) {
  %zero = icmp eq i8 %y, 0
  %safe = select i1 %zero, i8 1, i8 %y
  %q = udiv i8 %x, %safe
  %r = select i1 %zero, i8 0, i8 %q
  ret i8 %r
}

; expect: refuted ub
define i8 @src_hoisted(i8 %x, i8 %y) {
  %zero = icmp eq i8 %y, 0
  br i1 %zero, label %skip, label %divide
skip:
  ret i8 0
divide:
  %r = udiv i8 %x, %y
  ret i8 %r
}
define i8 @tgt_hoisted(i8 %x, i8 %y) {
  %zero = icmp eq i8 %y, 0
  %q = udiv i8 %x, %y
  %r = select i1 %zero, i8 0, i8 %q
  ret i8 %r
}

; expect: refuted value
define i8 @src_signed_as_shift(i8 noundef %x) {
  %r = sdiv i8 %x, 4
  ret i8 %r
}
define i8 @tgt_signed_as_shift(i8 noundef %x) {
  %r = ashr i8 %x, 2
  ret i8 %r
}
