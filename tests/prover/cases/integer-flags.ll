; Each flag gives poison exactly when a condition spelled out without it holds.

; expect: proved
define i8 @src_add_nuw(i8 noundef %x, i8 noundef %y) {
  %r = add nuw i8 %x, %y
  ret i8 %r
}
define i8 @tgt_add_nuw(i8 noundef %x, i8 noundef %y) {
  %a = zext i8 %x to i16
  %b = zext i8 %y to i16
  %wide = add i16 %a, %b
  %low = trunc i16 %wide to i8
  %back = zext i8 %low to i16
  %bad = icmp ne i16 %wide, %back
  %v = add i8 %x, %y
  %r = select i1 %bad, i8 poison, i8 %v
  ret i8 %r
}

; expect: proved
define i8 @src_add_nuw_reversed(i8 noundef %x, i8 noundef %y) {
  %a = zext i8 %x to i16
  %b = zext i8 %y to i16
  %wide = add i16 %a, %b
  %low = trunc i16 %wide to i8
  %back = zext i8 %low to i16
  %bad = icmp ne i16 %wide, %back
  %v = add i8 %x, %y
  %r = select i1 %bad, i8 poison, i8 %v
  ret i8 %r
}
define i8 @tgt_add_nuw_reversed(i8 noundef %x, i8 noundef %y) {
  %r = add nuw i8 %x, %y
  ret i8 %r
}

; expect: refuted poison
define i8 @src_add_nuw_added(i8 noundef %x, i8 noundef %y) {
  %r = add i8 %x, %y
  ret i8 %r
}
define i8 @tgt_add_nuw_added(i8 noundef %x, i8 noundef %y) {
  %r = add nuw i8 %x, %y
  ret i8 %r
}

; expect: proved
define i8 @src_add_nsw(i8 noundef %x, i8 noundef %y) {
  %r = add nsw i8 %x, %y
  ret i8 %r
}
define i8 @tgt_add_nsw(i8 noundef %x, i8 noundef %y) {
  %a = sext i8 %x to i16
  %b = sext i8 %y to i16
  %wide = add i16 %a, %b
  %low = trunc i16 %wide to i8
  %back = sext i8 %low to i16
  %bad = icmp ne i16 %wide, %back
  %v = add i8 %x, %y
  %r = select i1 %bad, i8 poison, i8 %v
  ret i8 %r
}

; expect: proved
define i8 @src_add_nsw_reversed(i8 noundef %x, i8 noundef %y) {
  %a = sext i8 %x to i16
  %b = sext i8 %y to i16
  %wide = add i16 %a, %b
  %low = trunc i16 %wide to i8
  %back = sext i8 %low to i16
  %bad = icmp ne i16 %wide, %back
  %v = add i8 %x, %y
  %r = select i1 %bad, i8 poison, i8 %v
  ret i8 %r
}
define i8 @tgt_add_nsw_reversed(i8 noundef %x, i8 noundef %y) {
  %r = add nsw i8 %x, %y
  ret i8 %r
}

; expect: refuted poison
define i8 @src_add_nsw_added(i8 noundef %x, i8 noundef %y) {
  %r = add i8 %x, %y
  ret i8 %r
}
define i8 @tgt_add_nsw_added(i8 noundef %x, i8 noundef %y) {
  %r = add nsw i8 %x, %y
  ret i8 %r
}

; expect: proved
define i8 @src_sub_nuw(i8 noundef %x, i8 noundef %y) {
  %r = sub nuw i8 %x, %y
  ret i8 %r
}
define i8 @tgt_sub_nuw(i8 noundef %x, i8 noundef %y) {
  %a = zext i8 %x to i16
  %b = zext i8 %y to i16
  %wide = sub i16 %a, %b
  %low = trunc i16 %wide to i8
  %back = zext i8 %low to i16
  %bad = icmp ne i16 %wide, %back
  %v = sub i8 %x, %y
  %r = select i1 %bad, i8 poison, i8 %v
  ret i8 %r
}

; expect: proved
define i8 @src_sub_nuw_reversed(i8 noundef %x, i8 noundef %y) {
  %a = zext i8 %x to i16
  %b = zext i8 %y to i16
  %wide = sub i16 %a, %b
  %low = trunc i16 %wide to i8
  %back = zext i8 %low to i16
  %bad = icmp ne i16 %wide, %back
  %v = sub i8 %x, %y
  %r = select i1 %bad, i8 poison, i8 %v
  ret i8 %r
}
define i8 @tgt_sub_nuw_reversed(i8 noundef %x, i8 noundef %y) {
  %r = sub nuw i8 %x, %y
  ret i8 %r
}

; expect: refuted poison
define i8 @src_sub_nuw_added(i8 noundef %x, i8 noundef %y) {
  %r = sub i8 %x, %y
  ret i8 %r
}
define i8 @tgt_sub_nuw_added(i8 noundef %x, i8 noundef %y) {
  %r = sub nuw i8 %x, %y
  ret i8 %r
}

; expect: proved
define i8 @src_sub_nsw(i8 noundef %x, i8 noundef %y) {
  %r = sub nsw i8 %x, %y
  ret i8 %r
}
define i8 @tgt_sub_nsw(i8 noundef %x, i8 noundef %y) {
  %a = sext i8 %x to i16
  %b = sext i8 %y to i16
  %wide = sub i16 %a, %b
  %low = trunc i16 %wide to i8
  %back = sext i8 %low to i16
  %bad = icmp ne i16 %wide, %back
  %v = sub i8 %x, %y
  %r = select i1 %bad, i8 poison, i8 %v
  ret i8 %r
}

; expect: proved
define i8 @src_sub_nsw_reversed(i8 noundef %x, i8 noundef %y) {
  %a = sext i8 %x to i16
  %b = sext i8 %y to i16
  %wide = sub i16 %a, %b
  %low = trunc i16 %wide to i8
  %back = sext i8 %low to i16
  %bad = icmp ne i16 %wide, %back
  %v = sub i8 %x, %y
  %r = select i1 %bad, i8 poison, i8 %v
  ret i8 %r
}
define i8 @tgt_sub_nsw_reversed(i8 noundef %x, i8 noundef %y) {
  %r = sub nsw i8 %x, %y
  ret i8 %r
}

; expect: refuted poison
define i8 @src_sub_nsw_added(i8 noundef %x, i8 noundef %y) {
  %r = sub i8 %x, %y
  ret i8 %r
}
define i8 @tgt_sub_nsw_added(i8 noundef %x, i8 noundef %y) {
  %r = sub nsw i8 %x, %y
  ret i8 %r
}

; expect: proved
define i8 @src_mul_nuw(i8 noundef %x, i8 noundef %y) {
  %r = mul nuw i8 %x, %y
  ret i8 %r
}
define i8 @tgt_mul_nuw(i8 noundef %x, i8 noundef %y) {
  %a = zext i8 %x to i16
  %b = zext i8 %y to i16
  %wide = mul i16 %a, %b
  %low = trunc i16 %wide to i8
  %back = zext i8 %low to i16
  %bad = icmp ne i16 %wide, %back
  %v = mul i8 %x, %y
  %r = select i1 %bad, i8 poison, i8 %v
  ret i8 %r
}

; expect: proved
define i8 @src_mul_nuw_reversed(i8 noundef %x, i8 noundef %y) {
  %a = zext i8 %x to i16
  %b = zext i8 %y to i16
  %wide = mul i16 %a, %b
  %low = trunc i16 %wide to i8
  %back = zext i8 %low to i16
  %bad = icmp ne i16 %wide, %back
  %v = mul i8 %x, %y
  %r = select i1 %bad, i8 poison, i8 %v
  ret i8 %r
}
define i8 @tgt_mul_nuw_reversed(i8 noundef %x, i8 noundef %y) {
  %r = mul nuw i8 %x, %y
  ret i8 %r
}

; expect: refuted poison
define i8 @src_mul_nuw_added(i8 noundef %x, i8 noundef %y) {
  %r = mul i8 %x, %y
  ret i8 %r
}
define i8 @tgt_mul_nuw_added(i8 noundef %x, i8 noundef %y) {
  %r = mul nuw i8 %x, %y
  ret i8 %r
}

; expect: proved
define i8 @src_mul_nsw(i8 noundef %x, i8 noundef %y) {
  %r = mul nsw i8 %x, %y
  ret i8 %r
}
define i8 @tgt_mul_nsw(i8 noundef %x, i8 noundef %y) {
  %a = sext i8 %x to i16
  %b = sext i8 %y to i16
  %wide = mul i16 %a, %b
  %low = trunc i16 %wide to i8
  %back = sext i8 %low to i16
  %bad = icmp ne i16 %wide, %back
  %v = mul i8 %x, %y
  %r = select i1 %bad, i8 poison, i8 %v
  ret i8 %r
}

; expect: proved
define i8 @src_mul_nsw_reversed(i8 noundef %x, i8 noundef %y) {
  %a = sext i8 %x to i16
  %b = sext i8 %y to i16
  %wide = mul i16 %a, %b
  %low = trunc i16 %wide to i8
  %back = sext i8 %low to i16
  %bad = icmp ne i16 %wide, %back
  %v = mul i8 %x, %y
  %r = select i1 %bad, i8 poison, i8 %v
  ret i8 %r
}
define i8 @tgt_mul_nsw_reversed(i8 noundef %x, i8 noundef %y) {
  %r = mul nsw i8 %x, %y
  ret i8 %r
}

; expect: refuted poison
define i8 @src_mul_nsw_added(i8 noundef %x, i8 noundef %y) {
  %r = mul i8 %x, %y
  ret i8 %r
}
define i8 @tgt_mul_nsw_added(i8 noundef %x, i8 noundef %y) {
  %r = mul nsw i8 %x, %y
  ret i8 %r
}

; expect: proved
define i8 @src_shl_nuw(i8 noundef %x, i8 noundef %y) {
  %r = shl nuw i8 %x, %y
  ret i8 %r
}
define i8 @tgt_shl_nuw(i8 noundef %x, i8 noundef %y) {
  %a = zext i8 %x to i16
  %b = zext i8 %y to i16
  %wide = shl i16 %a, %b
  %low = trunc i16 %wide to i8
  %back = zext i8 %low to i16
  %bad = icmp ne i16 %wide, %back
  %v = shl i8 %x, %y
  %r = select i1 %bad, i8 poison, i8 %v
  ret i8 %r
}

; expect: proved
define i8 @src_shl_nuw_reversed(i8 noundef %x, i8 noundef %y) {
  %a = zext i8 %x to i16
  %b = zext i8 %y to i16
  %wide = shl i16 %a, %b
  %low = trunc i16 %wide to i8
  %back = zext i8 %low to i16
  %bad = icmp ne i16 %wide, %back
  %v = shl i8 %x, %y
  %r = select i1 %bad, i8 poison, i8 %v
  ret i8 %r
}
define i8 @tgt_shl_nuw_reversed(i8 noundef %x, i8 noundef %y) {
  %r = shl nuw i8 %x, %y
  ret i8 %r
}

; expect: refuted poison
define i8 @src_shl_nuw_added(i8 noundef %x, i8 noundef %y) {
  %r = shl i8 %x, %y
  ret i8 %r
}
define i8 @tgt_shl_nuw_added(i8 noundef %x, i8 noundef %y) {
  %r = shl nuw i8 %x, %y
  ret i8 %r
}

; expect: proved
define i8 @src_shl_nsw(i8 noundef %x, i8 noundef %y) {
  %r = shl nsw i8 %x, %y
  ret i8 %r
}
define i8 @tgt_shl_nsw(i8 noundef %x, i8 noundef %y) {
  %a = sext i8 %x to i16
  %b = sext i8 %y to i16
  %wide = shl i16 %a, %b
  %low = trunc i16 %wide to i8
  %back = sext i8 %low to i16
  %bad = icmp ne i16 %wide, %back
  %v = shl i8 %x, %y
  %r = select i1 %bad, i8 poison, i8 %v
  ret i8 %r
}

; expect: proved
define i8 @src_shl_nsw_reversed(i8 noundef %x, i8 noundef %y) {
  %a = sext i8 %x to i16
  %b = sext i8 %y to i16
  %wide = shl i16 %a, %b
  %low = trunc i16 %wide to i8
  %back = sext i8 %low to i16
  %bad = icmp ne i16 %wide, %back
  %v = shl i8 %x, %y
  %r = select i1 %bad, i8 poison, i8 %v
  ret i8 %r
}
define i8 @tgt_shl_nsw_reversed(i8 noundef %x, i8 noundef %y) {
  %r = shl nsw i8 %x, %y
  ret i8 %r
}

; expect: refuted poison
define i8 @src_shl_nsw_added(i8 noundef %x, i8 noundef %y) {
  %r = shl i8 %x, %y
  ret i8 %r
}
define i8 @tgt_shl_nsw_added(i8 noundef %x, i8 noundef %y) {
  %r = shl nsw i8 %x, %y
  ret i8 %r
}

; expect: proved
define i8 @src_udiv_exact(i8 noundef %x, i8 noundef %y) {
  %r = udiv exact i8 %x, %y
  ret i8 %r
}
define i8 @tgt_udiv_exact(i8 noundef %x, i8 noundef %y) {
  %rest = urem i8 %x, %y
  %bad = icmp ne i8 %rest, 0
  %v = udiv i8 %x, %y
  %r = select i1 %bad, i8 poison, i8 %v
  ret i8 %r
}

; expect: proved
define i8 @src_udiv_exact_reversed(i8 noundef %x, i8 noundef %y) {
  %rest = urem i8 %x, %y
  %bad = icmp ne i8 %rest, 0
  %v = udiv i8 %x, %y
  %r = select i1 %bad, i8 poison, i8 %v
  ret i8 %r
}
define i8 @tgt_udiv_exact_reversed(i8 noundef %x, i8 noundef %y) {
  %r = udiv exact i8 %x, %y
  ret i8 %r
}

; expect: refuted poison
define i8 @src_udiv_exact_added(i8 noundef %x, i8 noundef %y) {
  %r = udiv i8 %x, %y
  ret i8 %r
}
define i8 @tgt_udiv_exact_added(i8 noundef %x, i8 noundef %y) {
  %r = udiv exact i8 %x, %y
  ret i8 %r
}

; expect: proved
define i8 @src_sdiv_exact(i8 noundef %x, i8 noundef %y) {
  %r = sdiv exact i8 %x, %y
  ret i8 %r
}
define i8 @tgt_sdiv_exact(i8 noundef %x, i8 noundef %y) {
  %rest = srem i8 %x, %y
  %bad = icmp ne i8 %rest, 0
  %v = sdiv i8 %x, %y
  %r = select i1 %bad, i8 poison, i8 %v
  ret i8 %r
}

; expect: proved
define i8 @src_sdiv_exact_reversed(i8 noundef %x, i8 noundef %y) {
  %rest = srem i8 %x, %y
  %bad = icmp ne i8 %rest, 0
  %v = sdiv i8 %x, %y
  %r = select i1 %bad, i8 poison, i8 %v
  ret i8 %r
}
define i8 @tgt_sdiv_exact_reversed(i8 noundef %x, i8 noundef %y) {
  %r = sdiv exact i8 %x, %y
  ret i8 %r
}

; expect: refuted poison
define i8 @src_sdiv_exact_added(i8 noundef %x, i8 noundef %y) {
  %r = sdiv i8 %x, %y
  ret i8 %r
}
define i8 @tgt_sdiv_exact_added(i8 noundef %x, i8 noundef %y) {
  %r = sdiv exact i8 %x, %y
  ret i8 %r
}

; expect: proved
define i8 @src_lshr_exact(i8 noundef %x, i8 noundef %y) {
  %r = lshr exact i8 %x, %y
  ret i8 %r
}
define i8 @tgt_lshr_exact(i8 noundef %x, i8 noundef %y) {
  %down = lshr i8 %x, %y
  %up = shl i8 %down, %y
  %bad = icmp ne i8 %up, %x
  %v = lshr i8 %x, %y
  %r = select i1 %bad, i8 poison, i8 %v
  ret i8 %r
}

; expect: proved
define i8 @src_lshr_exact_reversed(i8 noundef %x, i8 noundef %y) {
  %down = lshr i8 %x, %y
  %up = shl i8 %down, %y
  %bad = icmp ne i8 %up, %x
  %v = lshr i8 %x, %y
  %r = select i1 %bad, i8 poison, i8 %v
  ret i8 %r
}
define i8 @tgt_lshr_exact_reversed(i8 noundef %x, i8 noundef %y) {
  %r = lshr exact i8 %x, %y
  ret i8 %r
}

; expect: refuted poison
define i8 @src_lshr_exact_added(i8 noundef %x, i8 noundef %y) {
  %r = lshr i8 %x, %y
  ret i8 %r
}
define i8 @tgt_lshr_exact_added(i8 noundef %x, i8 noundef %y) {
  %r = lshr exact i8 %x, %y
  ret i8 %r
}

; expect: proved
define i8 @src_ashr_exact(i8 noundef %x, i8 noundef %y) {
  %r = ashr exact i8 %x, %y
  ret i8 %r
}
define i8 @tgt_ashr_exact(i8 noundef %x, i8 noundef %y) {
  %down = lshr i8 %x, %y
  %up = shl i8 %down, %y
  %bad = icmp ne i8 %up, %x
  %v = ashr i8 %x, %y
  %r = select i1 %bad, i8 poison, i8 %v
  ret i8 %r
}

; expect: proved
define i8 @src_ashr_exact_reversed(i8 noundef %x, i8 noundef %y) {
  %down = lshr i8 %x, %y
  %up = shl i8 %down, %y
  %bad = icmp ne i8 %up, %x
  %v = ashr i8 %x, %y
  %r = select i1 %bad, i8 poison, i8 %v
  ret i8 %r
}
define i8 @tgt_ashr_exact_reversed(i8 noundef %x, i8 noundef %y) {
  %r = ashr exact i8 %x, %y
  ret i8 %r
}

; expect: refuted poison
define i8 @src_ashr_exact_added(i8 noundef %x, i8 noundef %y) {
  %r = ashr i8 %x, %y
  ret i8 %r
}
define i8 @tgt_ashr_exact_added(i8 noundef %x, i8 noundef %y) {
  %r = ashr exact i8 %x, %y
  ret i8 %r
}

; expect: proved
define i8 @src_disjoint(i8 noundef %x, i8 noundef %y) {
  %r = or disjoint i8 %x, %y
  ret i8 %r
}
define i8 @tgt_disjoint(i8 noundef %x, i8 noundef %y) {
  %common = and i8 %x, %y
  %bad = icmp ne i8 %common, 0
  %v = or i8 %x, %y
  %r = select i1 %bad, i8 poison, i8 %v
  ret i8 %r
}

; expect: proved
define i8 @src_disjoint_reversed(i8 noundef %x, i8 noundef %y) {
  %common = and i8 %x, %y
  %bad = icmp ne i8 %common, 0
  %v = or i8 %x, %y
  %r = select i1 %bad, i8 poison, i8 %v
  ret i8 %r
}
define i8 @tgt_disjoint_reversed(i8 noundef %x, i8 noundef %y) {
  %r = or disjoint i8 %x, %y
  ret i8 %r
}

; expect: refuted poison
define i8 @src_disjoint_added(i8 noundef %x, i8 noundef %y) {
  %r = or i8 %x, %y
  ret i8 %r
}
define i8 @tgt_disjoint_added(i8 noundef %x, i8 noundef %y) {
  %r = or disjoint i8 %x, %y
  ret i8 %r
}

; expect: proved
define i1 @src_samesign(i8 noundef %x, i8 noundef %y) {
  %r = icmp samesign ult i8 %x, %y
  ret i1 %r
}
define i1 @tgt_samesign(i8 noundef %x, i8 noundef %y) {
  %signs = xor i8 %x, %y
  %bad = icmp slt i8 %signs, 0
  %v = icmp ult i8 %x, %y
  %r = select i1 %bad, i1 poison, i1 %v
  ret i1 %r
}

; expect: proved
define i1 @src_samesign_reversed(i8 noundef %x, i8 noundef %y) {
  %signs = xor i8 %x, %y
  %bad = icmp slt i8 %signs, 0
  %v = icmp ult i8 %x, %y
  %r = select i1 %bad, i1 poison, i1 %v
  ret i1 %r
}
define i1 @tgt_samesign_reversed(i8 noundef %x, i8 noundef %y) {
  %r = icmp samesign ult i8 %x, %y
  ret i1 %r
}

; expect: refuted poison
define i1 @src_samesign_added(i8 noundef %x, i8 noundef %y) {
  %r = icmp ult i8 %x, %y
  ret i1 %r
}
define i1 @tgt_samesign_added(i8 noundef %x, i8 noundef %y) {
  %r = icmp samesign ult i8 %x, %y
  ret i1 %r
}

; expect: proved
define i16 @src_zext_nneg(i8 noundef %x) {
  %r = zext nneg i8 %x to i16
  ret i16 %r
}
define i16 @tgt_zext_nneg(i8 noundef %x) {
  %bad = icmp slt i8 %x, 0
  %v = zext i8 %x to i16
  %r = select i1 %bad, i16 poison, i16 %v
  ret i16 %r
}

; expect: proved
define i16 @src_zext_nneg_reversed(i8 noundef %x) {
  %bad = icmp slt i8 %x, 0
  %v = zext i8 %x to i16
  %r = select i1 %bad, i16 poison, i16 %v
  ret i16 %r
}
define i16 @tgt_zext_nneg_reversed(i8 noundef %x) {
  %r = zext nneg i8 %x to i16
  ret i16 %r
}

; expect: refuted poison
define i16 @src_zext_nneg_added(i8 noundef %x) {
  %r = zext i8 %x to i16
  ret i16 %r
}
define i16 @tgt_zext_nneg_added(i8 noundef %x) {
  %r = zext nneg i8 %x to i16
  ret i16 %r
}

; expect: proved
define half @src_uitofp_nneg(i8 noundef %x) {
  %r = uitofp nneg i8 %x to half
  ret half %r
}
define half @tgt_uitofp_nneg(i8 noundef %x) {
  %bad = icmp slt i8 %x, 0
  %v = uitofp i8 %x to half
  %r = select i1 %bad, half poison, half %v
  ret half %r
}

; expect: proved
define half @src_uitofp_nneg_reversed(i8 noundef %x) {
  %bad = icmp slt i8 %x, 0
  %v = uitofp i8 %x to half
  %r = select i1 %bad, half poison, half %v
  ret half %r
}
define half @tgt_uitofp_nneg_reversed(i8 noundef %x) {
  %r = uitofp nneg i8 %x to half
  ret half %r
}

; expect: refuted poison
define half @src_uitofp_nneg_added(i8 noundef %x) {
  %r = uitofp i8 %x to half
  ret half %r
}
define half @tgt_uitofp_nneg_added(i8 noundef %x) {
  %r = uitofp nneg i8 %x to half
  ret half %r
}

; expect: proved
define i8 @src_trunc_nuw(i16 noundef %x) {
  %r = trunc nuw i16 %x to i8
  ret i8 %r
}
define i8 @tgt_trunc_nuw(i16 noundef %x) {
  %bad = icmp ugt i16 %x, 255
  %v = trunc i16 %x to i8
  %r = select i1 %bad, i8 poison, i8 %v
  ret i8 %r
}

; expect: proved
define i8 @src_trunc_nuw_reversed(i16 noundef %x) {
  %bad = icmp ugt i16 %x, 255
  %v = trunc i16 %x to i8
  %r = select i1 %bad, i8 poison, i8 %v
  ret i8 %r
}
define i8 @tgt_trunc_nuw_reversed(i16 noundef %x) {
  %r = trunc nuw i16 %x to i8
  ret i8 %r
}

; expect: refuted poison
define i8 @src_trunc_nuw_added(i16 noundef %x) {
  %r = trunc i16 %x to i8
  ret i8 %r
}
define i8 @tgt_trunc_nuw_added(i16 noundef %x) {
  %r = trunc nuw i16 %x to i8
  ret i8 %r
}

; expect: proved
define i8 @src_trunc_nsw(i16 noundef %x) {
  %r = trunc nsw i16 %x to i8
  ret i8 %r
}
define i8 @tgt_trunc_nsw(i16 noundef %x) {
  %moved = add i16 %x, 128
  %bad = icmp ugt i16 %moved, 255
  %v = trunc i16 %x to i8
  %r = select i1 %bad, i8 poison, i8 %v
  ret i8 %r
}

; expect: proved
define i8 @src_trunc_nsw_reversed(i16 noundef %x) {
  %moved = add i16 %x, 128
  %bad = icmp ugt i16 %moved, 255
  %v = trunc i16 %x to i8
  %r = select i1 %bad, i8 poison, i8 %v
  ret i8 %r
}
define i8 @tgt_trunc_nsw_reversed(i16 noundef %x) {
  %r = trunc nsw i16 %x to i8
  ret i8 %r
}

; expect: refuted poison
define i8 @src_trunc_nsw_added(i16 noundef %x) {
  %r = trunc i16 %x to i8
  ret i8 %r
}
define i8 @tgt_trunc_nsw_added(i16 noundef %x) {
  %r = trunc nsw i16 %x to i8
  ret i8 %r
}

; expect: proved
define i8 @src_abs_of_minimum(i8 noundef %x) {
  %r = call i8 @llvm.abs.i8(i8 %x, i1 true)
  ret i8 %r
}
define i8 @tgt_abs_of_minimum(i8 noundef %x) {
  %bad = icmp eq i8 %x, -128
  %v = call i8 @llvm.abs.i8(i8 %x, i1 false)
  %r = select i1 %bad, i8 poison, i8 %v
  ret i8 %r
}

; expect: proved
define i8 @src_abs_of_minimum_reversed(i8 noundef %x) {
  %bad = icmp eq i8 %x, -128
  %v = call i8 @llvm.abs.i8(i8 %x, i1 false)
  %r = select i1 %bad, i8 poison, i8 %v
  ret i8 %r
}
define i8 @tgt_abs_of_minimum_reversed(i8 noundef %x) {
  %r = call i8 @llvm.abs.i8(i8 %x, i1 true)
  ret i8 %r
}

; expect: refuted poison
define i8 @src_abs_of_minimum_added(i8 noundef %x) {
  %r = call i8 @llvm.abs.i8(i8 %x, i1 false)
  ret i8 %r
}
define i8 @tgt_abs_of_minimum_added(i8 noundef %x) {
  %r = call i8 @llvm.abs.i8(i8 %x, i1 true)
  ret i8 %r
}

; expect: proved
define i8 @src_ctlz_of_zero(i8 noundef %x) {
  %r = call i8 @llvm.ctlz.i8(i8 %x, i1 true)
  ret i8 %r
}
define i8 @tgt_ctlz_of_zero(i8 noundef %x) {
  %bad = icmp eq i8 %x, 0
  %v = call i8 @llvm.ctlz.i8(i8 %x, i1 false)
  %r = select i1 %bad, i8 poison, i8 %v
  ret i8 %r
}

; expect: proved
define i8 @src_ctlz_of_zero_reversed(i8 noundef %x) {
  %bad = icmp eq i8 %x, 0
  %v = call i8 @llvm.ctlz.i8(i8 %x, i1 false)
  %r = select i1 %bad, i8 poison, i8 %v
  ret i8 %r
}
define i8 @tgt_ctlz_of_zero_reversed(i8 noundef %x) {
  %r = call i8 @llvm.ctlz.i8(i8 %x, i1 true)
  ret i8 %r
}

; expect: refuted poison
define i8 @src_ctlz_of_zero_added(i8 noundef %x) {
  %r = call i8 @llvm.ctlz.i8(i8 %x, i1 false)
  ret i8 %r
}
define i8 @tgt_ctlz_of_zero_added(i8 noundef %x) {
  %r = call i8 @llvm.ctlz.i8(i8 %x, i1 true)
  ret i8 %r
}

; expect: proved
define i8 @src_cttz_of_zero(i8 noundef %x) {
  %r = call i8 @llvm.cttz.i8(i8 %x, i1 true)
  ret i8 %r
}
define i8 @tgt_cttz_of_zero(i8 noundef %x) {
  %bad = icmp eq i8 %x, 0
  %v = call i8 @llvm.cttz.i8(i8 %x, i1 false)
  %r = select i1 %bad, i8 poison, i8 %v
  ret i8 %r
}

; expect: proved
define i8 @src_cttz_of_zero_reversed(i8 noundef %x) {
  %bad = icmp eq i8 %x, 0
  %v = call i8 @llvm.cttz.i8(i8 %x, i1 false)
  %r = select i1 %bad, i8 poison, i8 %v
  ret i8 %r
}
define i8 @tgt_cttz_of_zero_reversed(i8 noundef %x) {
  %r = call i8 @llvm.cttz.i8(i8 %x, i1 true)
  ret i8 %r
}

; expect: refuted poison
define i8 @src_cttz_of_zero_added(i8 noundef %x) {
  %r = call i8 @llvm.cttz.i8(i8 %x, i1 false)
  ret i8 %r
}
define i8 @tgt_cttz_of_zero_added(i8 noundef %x) {
  %r = call i8 @llvm.cttz.i8(i8 %x, i1 true)
  ret i8 %r
}

; The shift is defined for 0 and -1, the product for 0 and 1.
; expect: refuted poison
define i8 @src_shl_nsw_into_sign(i8 %x) {
  %r = shl nsw i8 %x, 7
  ret i8 %r
}
define i8 @tgt_shl_nsw_into_sign(i8 %x) {
  %r = mul nsw i8 %x, -128
  ret i8 %r
}

; expect: refuted poison
define i8 @src_shl_nsw_into_sign_reversed(i8 %x) {
  %r = mul nsw i8 %x, -128
  ret i8 %r
}
define i8 @tgt_shl_nsw_into_sign_reversed(i8 %x) {
  %r = shl nsw i8 %x, 7
  ret i8 %r
}

; expect: proved
define i8 @src_wide_shift(i8 noundef %x, i8 noundef %y) {
  %r = shl i8 %x, %y
  ret i8 %r
}
define i8 @tgt_wide_shift(i8 noundef %x, i8 noundef %y) {
  %m = and i8 %y, 7
  %r = shl i8 %x, %m
  ret i8 %r
}

; expect: refuted poison
define i8 @src_wide_shift_reversed(i8 noundef %x, i8 noundef %y) {
  %m = and i8 %y, 7
  %r = shl i8 %x, %m
  ret i8 %r
}
define i8 @tgt_wide_shift_reversed(i8 noundef %x, i8 noundef %y) {
  %r = shl i8 %x, %y
  ret i8 %r
}
