; Each intrinsic against its definition in plain instructions.

; expect: proved
define i8 @src_smax(i8 noundef %x, i8 noundef %y) {
  %r = call i8 @llvm.smax.i8(i8 %x, i8 %y)
  ret i8 %r
}
define i8 @tgt_smax(i8 noundef %x, i8 noundef %y) {
  %c = icmp sgt i8 %x, %y
  %r = select i1 %c, i8 %x, i8 %y
  ret i8 %r
}

; expect: proved
define i8 @src_smax_reversed(i8 noundef %x, i8 noundef %y) {
  %c = icmp sgt i8 %x, %y
  %r = select i1 %c, i8 %x, i8 %y
  ret i8 %r
}
define i8 @tgt_smax_reversed(i8 noundef %x, i8 noundef %y) {
  %r = call i8 @llvm.smax.i8(i8 %x, i8 %y)
  ret i8 %r
}

; expect: proved
define i8 @src_smin(i8 noundef %x, i8 noundef %y) {
  %r = call i8 @llvm.smin.i8(i8 %x, i8 %y)
  ret i8 %r
}
define i8 @tgt_smin(i8 noundef %x, i8 noundef %y) {
  %c = icmp slt i8 %x, %y
  %r = select i1 %c, i8 %x, i8 %y
  ret i8 %r
}

; expect: proved
define i8 @src_smin_reversed(i8 noundef %x, i8 noundef %y) {
  %c = icmp slt i8 %x, %y
  %r = select i1 %c, i8 %x, i8 %y
  ret i8 %r
}
define i8 @tgt_smin_reversed(i8 noundef %x, i8 noundef %y) {
  %r = call i8 @llvm.smin.i8(i8 %x, i8 %y)
  ret i8 %r
}

; expect: proved
define i8 @src_umax(i8 noundef %x, i8 noundef %y) {
  %r = call i8 @llvm.umax.i8(i8 %x, i8 %y)
  ret i8 %r
}
define i8 @tgt_umax(i8 noundef %x, i8 noundef %y) {
  %c = icmp ugt i8 %x, %y
  %r = select i1 %c, i8 %x, i8 %y
  ret i8 %r
}

; expect: proved
define i8 @src_umax_reversed(i8 noundef %x, i8 noundef %y) {
  %c = icmp ugt i8 %x, %y
  %r = select i1 %c, i8 %x, i8 %y
  ret i8 %r
}
define i8 @tgt_umax_reversed(i8 noundef %x, i8 noundef %y) {
  %r = call i8 @llvm.umax.i8(i8 %x, i8 %y)
  ret i8 %r
}

; expect: proved
define i8 @src_umin(i8 noundef %x, i8 noundef %y) {
  %r = call i8 @llvm.umin.i8(i8 %x, i8 %y)
  ret i8 %r
}
define i8 @tgt_umin(i8 noundef %x, i8 noundef %y) {
  %c = icmp ult i8 %x, %y
  %r = select i1 %c, i8 %x, i8 %y
  ret i8 %r
}

; expect: proved
define i8 @src_umin_reversed(i8 noundef %x, i8 noundef %y) {
  %c = icmp ult i8 %x, %y
  %r = select i1 %c, i8 %x, i8 %y
  ret i8 %r
}
define i8 @tgt_umin_reversed(i8 noundef %x, i8 noundef %y) {
  %r = call i8 @llvm.umin.i8(i8 %x, i8 %y)
  ret i8 %r
}

; expect: refuted value|undef
define i8 @src_umax_reads_undef_once(i8 %x) {
  %r = call i8 @llvm.umax.i8(i8 %x, i8 9)
  ret i8 %r
}
define i8 @tgt_umax_reads_undef_once(i8 %x) {
  %c = icmp ugt i8 %x, 9
  %r = select i1 %c, i8 %x, i8 9
  ret i8 %r
}

; expect: proved
define i8 @src_umin_passes_poison(i8 %x) {
  %r = call i8 @llvm.umin.i8(i8 %x, i8 0)
  ret i8 %r
}
define i8 @tgt_umin_passes_poison(i8 %x) {
  ret i8 0
}

; expect: refuted poison
define i8 @src_umin_passes_poison_reversed(i8 %x) {
  ret i8 0
}
define i8 @tgt_umin_passes_poison_reversed(i8 %x) {
  %r = call i8 @llvm.umin.i8(i8 %x, i8 0)
  ret i8 %r
}

; expect: proved
define i8 @src_abs(i8 noundef %x) {
  %r = call i8 @llvm.abs.i8(i8 %x, i1 false)
  ret i8 %r
}
define i8 @tgt_abs(i8 noundef %x) {
  %c = icmp slt i8 %x, 0
  %n = sub i8 0, %x
  %r = select i1 %c, i8 %n, i8 %x
  ret i8 %r
}

; expect: proved
define i8 @src_abs_reversed(i8 noundef %x) {
  %c = icmp slt i8 %x, 0
  %n = sub i8 0, %x
  %r = select i1 %c, i8 %n, i8 %x
  ret i8 %r
}
define i8 @tgt_abs_reversed(i8 noundef %x) {
  %r = call i8 @llvm.abs.i8(i8 %x, i1 false)
  ret i8 %r
}

; expect: proved
define i8 @src_scmp(i8 noundef %x, i8 noundef %y) {
  %r = call i8 @llvm.scmp.i8.i8(i8 %x, i8 %y)
  ret i8 %r
}
define i8 @tgt_scmp(i8 noundef %x, i8 noundef %y) {
  %less = icmp slt i8 %x, %y
  %ne = icmp ne i8 %x, %y
  %one = zext i1 %ne to i8
  %r = select i1 %less, i8 -1, i8 %one
  ret i8 %r
}

; expect: proved
define i8 @src_scmp_reversed(i8 noundef %x, i8 noundef %y) {
  %less = icmp slt i8 %x, %y
  %ne = icmp ne i8 %x, %y
  %one = zext i1 %ne to i8
  %r = select i1 %less, i8 -1, i8 %one
  ret i8 %r
}
define i8 @tgt_scmp_reversed(i8 noundef %x, i8 noundef %y) {
  %r = call i8 @llvm.scmp.i8.i8(i8 %x, i8 %y)
  ret i8 %r
}

; expect: proved
define { i8, i1 } @src_sadd_overflow(i8 noundef %x, i8 noundef %y) {
  %r = call { i8, i1 } @llvm.sadd.with.overflow.i8(i8 %x, i8 %y)
  ret { i8, i1 } %r
}
define { i8, i1 } @tgt_sadd_overflow(i8 noundef %x, i8 noundef %y) {
  %a = sext i8 %x to i20
  %b = sext i8 %y to i20
  %wide = add i20 %a, %b
  %low = trunc i20 %wide to i8
  %back = sext i8 %low to i20
  %over = icmp ne i20 %wide, %back
  %half = insertvalue { i8, i1 } poison, i8 %low, 0
  %r = insertvalue { i8, i1 } %half, i1 %over, 1
  ret { i8, i1 } %r
}

; expect: proved
define { i8, i1 } @src_sadd_overflow_reversed(i8 noundef %x, i8 noundef %y) {
  %a = sext i8 %x to i20
  %b = sext i8 %y to i20
  %wide = add i20 %a, %b
  %low = trunc i20 %wide to i8
  %back = sext i8 %low to i20
  %over = icmp ne i20 %wide, %back
  %half = insertvalue { i8, i1 } poison, i8 %low, 0
  %r = insertvalue { i8, i1 } %half, i1 %over, 1
  ret { i8, i1 } %r
}
define { i8, i1 } @tgt_sadd_overflow_reversed(i8 noundef %x, i8 noundef %y) {
  %r = call { i8, i1 } @llvm.sadd.with.overflow.i8(i8 %x, i8 %y)
  ret { i8, i1 } %r
}

; expect: proved
define i8 @src_sadd_sat(i8 noundef %x, i8 noundef %y) {
  %r = call i8 @llvm.sadd.sat.i8(i8 %x, i8 %y)
  ret i8 %r
}
define i8 @tgt_sadd_sat(i8 noundef %x, i8 noundef %y) {
  %a = sext i8 %x to i20
  %b = sext i8 %y to i20
  %wide = add i20 %a, %b
  %above = call i20 @llvm.smax.i20(i20 %wide, i20 -128)
  %within = call i20 @llvm.smin.i20(i20 %above, i20 127)
  %r = trunc i20 %within to i8
  ret i8 %r
}

; expect: proved
define i8 @src_sadd_sat_reversed(i8 noundef %x, i8 noundef %y) {
  %a = sext i8 %x to i20
  %b = sext i8 %y to i20
  %wide = add i20 %a, %b
  %above = call i20 @llvm.smax.i20(i20 %wide, i20 -128)
  %within = call i20 @llvm.smin.i20(i20 %above, i20 127)
  %r = trunc i20 %within to i8
  ret i8 %r
}
define i8 @tgt_sadd_sat_reversed(i8 noundef %x, i8 noundef %y) {
  %r = call i8 @llvm.sadd.sat.i8(i8 %x, i8 %y)
  ret i8 %r
}

; expect: proved
define { i8, i1 } @src_ssub_overflow(i8 noundef %x, i8 noundef %y) {
  %r = call { i8, i1 } @llvm.ssub.with.overflow.i8(i8 %x, i8 %y)
  ret { i8, i1 } %r
}
define { i8, i1 } @tgt_ssub_overflow(i8 noundef %x, i8 noundef %y) {
  %a = sext i8 %x to i20
  %b = sext i8 %y to i20
  %wide = sub i20 %a, %b
  %low = trunc i20 %wide to i8
  %back = sext i8 %low to i20
  %over = icmp ne i20 %wide, %back
  %half = insertvalue { i8, i1 } poison, i8 %low, 0
  %r = insertvalue { i8, i1 } %half, i1 %over, 1
  ret { i8, i1 } %r
}

; expect: proved
define { i8, i1 } @src_ssub_overflow_reversed(i8 noundef %x, i8 noundef %y) {
  %a = sext i8 %x to i20
  %b = sext i8 %y to i20
  %wide = sub i20 %a, %b
  %low = trunc i20 %wide to i8
  %back = sext i8 %low to i20
  %over = icmp ne i20 %wide, %back
  %half = insertvalue { i8, i1 } poison, i8 %low, 0
  %r = insertvalue { i8, i1 } %half, i1 %over, 1
  ret { i8, i1 } %r
}
define { i8, i1 } @tgt_ssub_overflow_reversed(i8 noundef %x, i8 noundef %y) {
  %r = call { i8, i1 } @llvm.ssub.with.overflow.i8(i8 %x, i8 %y)
  ret { i8, i1 } %r
}

; expect: proved
define i8 @src_ssub_sat(i8 noundef %x, i8 noundef %y) {
  %r = call i8 @llvm.ssub.sat.i8(i8 %x, i8 %y)
  ret i8 %r
}
define i8 @tgt_ssub_sat(i8 noundef %x, i8 noundef %y) {
  %a = sext i8 %x to i20
  %b = sext i8 %y to i20
  %wide = sub i20 %a, %b
  %above = call i20 @llvm.smax.i20(i20 %wide, i20 -128)
  %within = call i20 @llvm.smin.i20(i20 %above, i20 127)
  %r = trunc i20 %within to i8
  ret i8 %r
}

; expect: proved
define i8 @src_ssub_sat_reversed(i8 noundef %x, i8 noundef %y) {
  %a = sext i8 %x to i20
  %b = sext i8 %y to i20
  %wide = sub i20 %a, %b
  %above = call i20 @llvm.smax.i20(i20 %wide, i20 -128)
  %within = call i20 @llvm.smin.i20(i20 %above, i20 127)
  %r = trunc i20 %within to i8
  ret i8 %r
}
define i8 @tgt_ssub_sat_reversed(i8 noundef %x, i8 noundef %y) {
  %r = call i8 @llvm.ssub.sat.i8(i8 %x, i8 %y)
  ret i8 %r
}

; expect: proved
define { i8, i1 } @src_smul_overflow(i8 noundef %x, i8 noundef %y) {
  %r = call { i8, i1 } @llvm.smul.with.overflow.i8(i8 %x, i8 %y)
  ret { i8, i1 } %r
}
define { i8, i1 } @tgt_smul_overflow(i8 noundef %x, i8 noundef %y) {
  %a = sext i8 %x to i20
  %b = sext i8 %y to i20
  %wide = mul i20 %a, %b
  %low = trunc i20 %wide to i8
  %back = sext i8 %low to i20
  %over = icmp ne i20 %wide, %back
  %half = insertvalue { i8, i1 } poison, i8 %low, 0
  %r = insertvalue { i8, i1 } %half, i1 %over, 1
  ret { i8, i1 } %r
}

; expect: proved
define { i8, i1 } @src_smul_overflow_reversed(i8 noundef %x, i8 noundef %y) {
  %a = sext i8 %x to i20
  %b = sext i8 %y to i20
  %wide = mul i20 %a, %b
  %low = trunc i20 %wide to i8
  %back = sext i8 %low to i20
  %over = icmp ne i20 %wide, %back
  %half = insertvalue { i8, i1 } poison, i8 %low, 0
  %r = insertvalue { i8, i1 } %half, i1 %over, 1
  ret { i8, i1 } %r
}
define { i8, i1 } @tgt_smul_overflow_reversed(i8 noundef %x, i8 noundef %y) {
  %r = call { i8, i1 } @llvm.smul.with.overflow.i8(i8 %x, i8 %y)
  ret { i8, i1 } %r
}

; expect: proved
define i8 @src_smul_fix_sat(i8 noundef %x, i8 noundef %y) {
  %r = call i8 @llvm.smul.fix.sat.i8(i8 %x, i8 %y, i32 0)
  ret i8 %r
}
define i8 @tgt_smul_fix_sat(i8 noundef %x, i8 noundef %y) {
  %a = sext i8 %x to i20
  %b = sext i8 %y to i20
  %wide = mul i20 %a, %b
  %above = call i20 @llvm.smax.i20(i20 %wide, i20 -128)
  %within = call i20 @llvm.smin.i20(i20 %above, i20 127)
  %r = trunc i20 %within to i8
  ret i8 %r
}

; expect: proved
define i8 @src_smul_fix_sat_reversed(i8 noundef %x, i8 noundef %y) {
  %a = sext i8 %x to i20
  %b = sext i8 %y to i20
  %wide = mul i20 %a, %b
  %above = call i20 @llvm.smax.i20(i20 %wide, i20 -128)
  %within = call i20 @llvm.smin.i20(i20 %above, i20 127)
  %r = trunc i20 %within to i8
  ret i8 %r
}
define i8 @tgt_smul_fix_sat_reversed(i8 noundef %x, i8 noundef %y) {
  %r = call i8 @llvm.smul.fix.sat.i8(i8 %x, i8 %y, i32 0)
  ret i8 %r
}

; expect: proved
define i8 @src_sshl_sat(i8 noundef %x, i8 noundef %y) {
  %r = call i8 @llvm.sshl.sat.i8(i8 %x, i8 %y)
  ret i8 %r
}
define i8 @tgt_sshl_sat(i8 noundef %x, i8 noundef %y) {
  %a = sext i8 %x to i20
  %b = sext i8 %y to i20
  %wide = shl i20 %a, %b
  %above = call i20 @llvm.smax.i20(i20 %wide, i20 -128)
  %within = call i20 @llvm.smin.i20(i20 %above, i20 127)
  %v = trunc i20 %within to i8
  %far = icmp uge i8 %y, 8
  %r = select i1 %far, i8 poison, i8 %v
  ret i8 %r
}

; expect: proved
define i8 @src_sshl_sat_reversed(i8 noundef %x, i8 noundef %y) {
  %a = sext i8 %x to i20
  %b = sext i8 %y to i20
  %wide = shl i20 %a, %b
  %above = call i20 @llvm.smax.i20(i20 %wide, i20 -128)
  %within = call i20 @llvm.smin.i20(i20 %above, i20 127)
  %v = trunc i20 %within to i8
  %far = icmp uge i8 %y, 8
  %r = select i1 %far, i8 poison, i8 %v
  ret i8 %r
}
define i8 @tgt_sshl_sat_reversed(i8 noundef %x, i8 noundef %y) {
  %r = call i8 @llvm.sshl.sat.i8(i8 %x, i8 %y)
  ret i8 %r
}

; expect: proved
define i8 @src_ucmp(i8 noundef %x, i8 noundef %y) {
  %r = call i8 @llvm.ucmp.i8.i8(i8 %x, i8 %y)
  ret i8 %r
}
define i8 @tgt_ucmp(i8 noundef %x, i8 noundef %y) {
  %less = icmp ult i8 %x, %y
  %ne = icmp ne i8 %x, %y
  %one = zext i1 %ne to i8
  %r = select i1 %less, i8 -1, i8 %one
  ret i8 %r
}

; expect: proved
define i8 @src_ucmp_reversed(i8 noundef %x, i8 noundef %y) {
  %less = icmp ult i8 %x, %y
  %ne = icmp ne i8 %x, %y
  %one = zext i1 %ne to i8
  %r = select i1 %less, i8 -1, i8 %one
  ret i8 %r
}
define i8 @tgt_ucmp_reversed(i8 noundef %x, i8 noundef %y) {
  %r = call i8 @llvm.ucmp.i8.i8(i8 %x, i8 %y)
  ret i8 %r
}

; expect: proved
define { i8, i1 } @src_uadd_overflow(i8 noundef %x, i8 noundef %y) {
  %r = call { i8, i1 } @llvm.uadd.with.overflow.i8(i8 %x, i8 %y)
  ret { i8, i1 } %r
}
define { i8, i1 } @tgt_uadd_overflow(i8 noundef %x, i8 noundef %y) {
  %a = zext i8 %x to i20
  %b = zext i8 %y to i20
  %wide = add i20 %a, %b
  %low = trunc i20 %wide to i8
  %back = zext i8 %low to i20
  %over = icmp ne i20 %wide, %back
  %half = insertvalue { i8, i1 } poison, i8 %low, 0
  %r = insertvalue { i8, i1 } %half, i1 %over, 1
  ret { i8, i1 } %r
}

; expect: proved
define { i8, i1 } @src_uadd_overflow_reversed(i8 noundef %x, i8 noundef %y) {
  %a = zext i8 %x to i20
  %b = zext i8 %y to i20
  %wide = add i20 %a, %b
  %low = trunc i20 %wide to i8
  %back = zext i8 %low to i20
  %over = icmp ne i20 %wide, %back
  %half = insertvalue { i8, i1 } poison, i8 %low, 0
  %r = insertvalue { i8, i1 } %half, i1 %over, 1
  ret { i8, i1 } %r
}
define { i8, i1 } @tgt_uadd_overflow_reversed(i8 noundef %x, i8 noundef %y) {
  %r = call { i8, i1 } @llvm.uadd.with.overflow.i8(i8 %x, i8 %y)
  ret { i8, i1 } %r
}

; expect: proved
define i8 @src_uadd_sat(i8 noundef %x, i8 noundef %y) {
  %r = call i8 @llvm.uadd.sat.i8(i8 %x, i8 %y)
  ret i8 %r
}
define i8 @tgt_uadd_sat(i8 noundef %x, i8 noundef %y) {
  %a = zext i8 %x to i20
  %b = zext i8 %y to i20
  %wide = add i20 %a, %b
  %above = call i20 @llvm.smax.i20(i20 %wide, i20 0)
  %within = call i20 @llvm.smin.i20(i20 %above, i20 255)
  %r = trunc i20 %within to i8
  ret i8 %r
}

; expect: proved
define i8 @src_uadd_sat_reversed(i8 noundef %x, i8 noundef %y) {
  %a = zext i8 %x to i20
  %b = zext i8 %y to i20
  %wide = add i20 %a, %b
  %above = call i20 @llvm.smax.i20(i20 %wide, i20 0)
  %within = call i20 @llvm.smin.i20(i20 %above, i20 255)
  %r = trunc i20 %within to i8
  ret i8 %r
}
define i8 @tgt_uadd_sat_reversed(i8 noundef %x, i8 noundef %y) {
  %r = call i8 @llvm.uadd.sat.i8(i8 %x, i8 %y)
  ret i8 %r
}

; expect: proved
define { i8, i1 } @src_usub_overflow(i8 noundef %x, i8 noundef %y) {
  %r = call { i8, i1 } @llvm.usub.with.overflow.i8(i8 %x, i8 %y)
  ret { i8, i1 } %r
}
define { i8, i1 } @tgt_usub_overflow(i8 noundef %x, i8 noundef %y) {
  %a = zext i8 %x to i20
  %b = zext i8 %y to i20
  %wide = sub i20 %a, %b
  %low = trunc i20 %wide to i8
  %back = zext i8 %low to i20
  %over = icmp ne i20 %wide, %back
  %half = insertvalue { i8, i1 } poison, i8 %low, 0
  %r = insertvalue { i8, i1 } %half, i1 %over, 1
  ret { i8, i1 } %r
}

; expect: proved
define { i8, i1 } @src_usub_overflow_reversed(i8 noundef %x, i8 noundef %y) {
  %a = zext i8 %x to i20
  %b = zext i8 %y to i20
  %wide = sub i20 %a, %b
  %low = trunc i20 %wide to i8
  %back = zext i8 %low to i20
  %over = icmp ne i20 %wide, %back
  %half = insertvalue { i8, i1 } poison, i8 %low, 0
  %r = insertvalue { i8, i1 } %half, i1 %over, 1
  ret { i8, i1 } %r
}
define { i8, i1 } @tgt_usub_overflow_reversed(i8 noundef %x, i8 noundef %y) {
  %r = call { i8, i1 } @llvm.usub.with.overflow.i8(i8 %x, i8 %y)
  ret { i8, i1 } %r
}

; expect: proved
define i8 @src_usub_sat(i8 noundef %x, i8 noundef %y) {
  %r = call i8 @llvm.usub.sat.i8(i8 %x, i8 %y)
  ret i8 %r
}
define i8 @tgt_usub_sat(i8 noundef %x, i8 noundef %y) {
  %a = zext i8 %x to i20
  %b = zext i8 %y to i20
  %wide = sub i20 %a, %b
  %above = call i20 @llvm.smax.i20(i20 %wide, i20 0)
  %within = call i20 @llvm.smin.i20(i20 %above, i20 255)
  %r = trunc i20 %within to i8
  ret i8 %r
}

; expect: proved
define i8 @src_usub_sat_reversed(i8 noundef %x, i8 noundef %y) {
  %a = zext i8 %x to i20
  %b = zext i8 %y to i20
  %wide = sub i20 %a, %b
  %above = call i20 @llvm.smax.i20(i20 %wide, i20 0)
  %within = call i20 @llvm.smin.i20(i20 %above, i20 255)
  %r = trunc i20 %within to i8
  ret i8 %r
}
define i8 @tgt_usub_sat_reversed(i8 noundef %x, i8 noundef %y) {
  %r = call i8 @llvm.usub.sat.i8(i8 %x, i8 %y)
  ret i8 %r
}

; expect: proved
define { i8, i1 } @src_umul_overflow(i8 noundef %x, i8 noundef %y) {
  %r = call { i8, i1 } @llvm.umul.with.overflow.i8(i8 %x, i8 %y)
  ret { i8, i1 } %r
}
define { i8, i1 } @tgt_umul_overflow(i8 noundef %x, i8 noundef %y) {
  %a = zext i8 %x to i20
  %b = zext i8 %y to i20
  %wide = mul i20 %a, %b
  %low = trunc i20 %wide to i8
  %back = zext i8 %low to i20
  %over = icmp ne i20 %wide, %back
  %half = insertvalue { i8, i1 } poison, i8 %low, 0
  %r = insertvalue { i8, i1 } %half, i1 %over, 1
  ret { i8, i1 } %r
}

; expect: proved
define { i8, i1 } @src_umul_overflow_reversed(i8 noundef %x, i8 noundef %y) {
  %a = zext i8 %x to i20
  %b = zext i8 %y to i20
  %wide = mul i20 %a, %b
  %low = trunc i20 %wide to i8
  %back = zext i8 %low to i20
  %over = icmp ne i20 %wide, %back
  %half = insertvalue { i8, i1 } poison, i8 %low, 0
  %r = insertvalue { i8, i1 } %half, i1 %over, 1
  ret { i8, i1 } %r
}
define { i8, i1 } @tgt_umul_overflow_reversed(i8 noundef %x, i8 noundef %y) {
  %r = call { i8, i1 } @llvm.umul.with.overflow.i8(i8 %x, i8 %y)
  ret { i8, i1 } %r
}

; expect: proved
define i8 @src_umul_fix_sat(i8 noundef %x, i8 noundef %y) {
  %r = call i8 @llvm.umul.fix.sat.i8(i8 %x, i8 %y, i32 0)
  ret i8 %r
}
define i8 @tgt_umul_fix_sat(i8 noundef %x, i8 noundef %y) {
  %a = zext i8 %x to i20
  %b = zext i8 %y to i20
  %wide = mul i20 %a, %b
  %above = call i20 @llvm.smax.i20(i20 %wide, i20 0)
  %within = call i20 @llvm.smin.i20(i20 %above, i20 255)
  %r = trunc i20 %within to i8
  ret i8 %r
}

; expect: proved
define i8 @src_umul_fix_sat_reversed(i8 noundef %x, i8 noundef %y) {
  %a = zext i8 %x to i20
  %b = zext i8 %y to i20
  %wide = mul i20 %a, %b
  %above = call i20 @llvm.smax.i20(i20 %wide, i20 0)
  %within = call i20 @llvm.smin.i20(i20 %above, i20 255)
  %r = trunc i20 %within to i8
  ret i8 %r
}
define i8 @tgt_umul_fix_sat_reversed(i8 noundef %x, i8 noundef %y) {
  %r = call i8 @llvm.umul.fix.sat.i8(i8 %x, i8 %y, i32 0)
  ret i8 %r
}

; expect: proved
define i8 @src_ushl_sat(i8 noundef %x, i8 noundef %y) {
  %r = call i8 @llvm.ushl.sat.i8(i8 %x, i8 %y)
  ret i8 %r
}
define i8 @tgt_ushl_sat(i8 noundef %x, i8 noundef %y) {
  %a = zext i8 %x to i20
  %b = zext i8 %y to i20
  %wide = shl i20 %a, %b
  %above = call i20 @llvm.smax.i20(i20 %wide, i20 0)
  %within = call i20 @llvm.smin.i20(i20 %above, i20 255)
  %v = trunc i20 %within to i8
  %far = icmp uge i8 %y, 8
  %r = select i1 %far, i8 poison, i8 %v
  ret i8 %r
}

; expect: proved
define i8 @src_ushl_sat_reversed(i8 noundef %x, i8 noundef %y) {
  %a = zext i8 %x to i20
  %b = zext i8 %y to i20
  %wide = shl i20 %a, %b
  %above = call i20 @llvm.smax.i20(i20 %wide, i20 0)
  %within = call i20 @llvm.smin.i20(i20 %above, i20 255)
  %v = trunc i20 %within to i8
  %far = icmp uge i8 %y, 8
  %r = select i1 %far, i8 poison, i8 %v
  ret i8 %r
}
define i8 @tgt_ushl_sat_reversed(i8 noundef %x, i8 noundef %y) {
  %r = call i8 @llvm.ushl.sat.i8(i8 %x, i8 %y)
  ret i8 %r
}

; expect: proved
define i4 @src_fixed_product_exact() {
  %r = call i4 @llvm.smul.fix.i4(i4 3, i4 -2, i32 1)
  ret i4 %r
}
define i4 @tgt_fixed_product_exact() {
  ret i4 -3
}

; expect: proved
define i4 @src_fixed_product_rounded_to_4() {
  %r = call i4 @llvm.umul.fix.i4(i4 3, i4 3, i32 1)
  ret i4 %r
}
define i4 @tgt_fixed_product_rounded_to_4() {
  ret i4 4
}

; expect: proved
define i4 @src_fixed_product_rounded_to_5() {
  %r = call i4 @llvm.umul.fix.i4(i4 3, i4 3, i32 1)
  ret i4 %r
}
define i4 @tgt_fixed_product_rounded_to_5() {
  ret i4 5
}

; expect: refuted value
define i4 @src_fixed_product_rounded_to_6() {
  %r = call i4 @llvm.umul.fix.i4(i4 3, i4 3, i32 1)
  ret i4 %r
}
define i4 @tgt_fixed_product_rounded_to_6() {
  ret i4 6
}

; expect: refuted value
define i4 @src_fixed_product_may_round_up() {
  ret i4 4
}
define i4 @tgt_fixed_product_may_round_up() {
  %r = call i4 @llvm.umul.fix.i4(i4 3, i4 3, i32 1)
  ret i4 %r
}

; expect: proved
define i5 @src_fshl(i5 noundef %x, i5 noundef %y, i5 noundef %n) {
  %r = call i5 @llvm.fshl.i5(i5 %x, i5 %y, i5 %n)
  ret i5 %r
}
define i5 @tgt_fshl(i5 noundef %x, i5 noundef %y, i5 noundef %n) {
  %a = zext i5 %x to i10
  %b = zext i5 %y to i10
  %high = shl i10 %a, 5
  %both = or i10 %high, %b
  %m = urem i5 %n, 5
  %by = zext i5 %m to i10
  %moved = shl i10 %both, %by
  %top = lshr i10 %moved, 5
  %r = trunc i10 %top to i5
  ret i5 %r
}

; expect: proved
define i5 @src_fshl_reversed(i5 noundef %x, i5 noundef %y, i5 noundef %n) {
  %a = zext i5 %x to i10
  %b = zext i5 %y to i10
  %high = shl i10 %a, 5
  %both = or i10 %high, %b
  %m = urem i5 %n, 5
  %by = zext i5 %m to i10
  %moved = shl i10 %both, %by
  %top = lshr i10 %moved, 5
  %r = trunc i10 %top to i5
  ret i5 %r
}
define i5 @tgt_fshl_reversed(i5 noundef %x, i5 noundef %y, i5 noundef %n) {
  %r = call i5 @llvm.fshl.i5(i5 %x, i5 %y, i5 %n)
  ret i5 %r
}

; expect: proved
define i5 @src_fshr(i5 noundef %x, i5 noundef %y, i5 noundef %n) {
  %r = call i5 @llvm.fshr.i5(i5 %x, i5 %y, i5 %n)
  ret i5 %r
}
define i5 @tgt_fshr(i5 noundef %x, i5 noundef %y, i5 noundef %n) {
  %a = zext i5 %x to i10
  %b = zext i5 %y to i10
  %high = shl i10 %a, 5
  %both = or i10 %high, %b
  %m = urem i5 %n, 5
  %by = zext i5 %m to i10
  %moved = lshr i10 %both, %by
  %r = trunc i10 %moved to i5
  ret i5 %r
}

; expect: proved
define i5 @src_fshr_reversed(i5 noundef %x, i5 noundef %y, i5 noundef %n) {
  %a = zext i5 %x to i10
  %b = zext i5 %y to i10
  %high = shl i10 %a, 5
  %both = or i10 %high, %b
  %m = urem i5 %n, 5
  %by = zext i5 %m to i10
  %moved = lshr i10 %both, %by
  %r = trunc i10 %moved to i5
  ret i5 %r
}
define i5 @tgt_fshr_reversed(i5 noundef %x, i5 noundef %y, i5 noundef %n) {
  %r = call i5 @llvm.fshr.i5(i5 %x, i5 %y, i5 %n)
  ret i5 %r
}

; expect: proved
define i8 @src_fshl_by_zero(i8 %x, i8 %y) {
  %r = call i8 @llvm.fshl.i8(i8 %x, i8 %y, i8 0)
  ret i8 %r
}
define i8 @tgt_fshl_by_zero(i8 %x, i8 %y) {
  ret i8 %x
}

; expect: refuted poison
define i8 @src_fshl_by_zero_reversed(i8 %x, i8 %y) {
  ret i8 %x
}
define i8 @tgt_fshl_by_zero_reversed(i8 %x, i8 %y) {
  %r = call i8 @llvm.fshl.i8(i8 %x, i8 %y, i8 0)
  ret i8 %r
}

; expect: proved
define i16 @src_bswap(i16 noundef %x) {
  %r = call i16 @llvm.bswap.i16(i16 %x)
  ret i16 %r
}
define i16 @tgt_bswap(i16 noundef %x) {
  %r = call i16 @llvm.fshl.i16(i16 %x, i16 %x, i16 8)
  ret i16 %r
}

; expect: proved
define i16 @src_bswap_reversed(i16 noundef %x) {
  %r = call i16 @llvm.fshl.i16(i16 %x, i16 %x, i16 8)
  ret i16 %r
}
define i16 @tgt_bswap_reversed(i16 noundef %x) {
  %r = call i16 @llvm.bswap.i16(i16 %x)
  ret i16 %r
}

; expect: proved
define i2 @src_bitreverse(i2 noundef %x) {
  %r = call i2 @llvm.bitreverse.i2(i2 %x)
  ret i2 %r
}
define i2 @tgt_bitreverse(i2 noundef %x) {
  %r = call i2 @llvm.fshl.i2(i2 %x, i2 %x, i2 1)
  ret i2 %r
}

; expect: proved
define i2 @src_bitreverse_reversed(i2 noundef %x) {
  %r = call i2 @llvm.fshl.i2(i2 %x, i2 %x, i2 1)
  ret i2 %r
}
define i2 @tgt_bitreverse_reversed(i2 noundef %x) {
  %r = call i2 @llvm.bitreverse.i2(i2 %x)
  ret i2 %r
}

; expect: proved
define i2 @src_ctpop(i2 noundef %x) {
  %r = call i2 @llvm.ctpop.i2(i2 %x)
  ret i2 %r
}
define i2 @tgt_ctpop(i2 noundef %x) {
  %high = lshr i2 %x, 1
  %r = sub i2 %x, %high
  ret i2 %r
}

; expect: proved
define i2 @src_ctpop_reversed(i2 noundef %x) {
  %high = lshr i2 %x, 1
  %r = sub i2 %x, %high
  ret i2 %r
}
define i2 @tgt_ctpop_reversed(i2 noundef %x) {
  %r = call i2 @llvm.ctpop.i2(i2 %x)
  ret i2 %r
}

; expect: proved
define i8 @src_cttz(i8 noundef %x) {
  %r = call i8 @llvm.cttz.i8(i8 %x, i1 false)
  ret i8 %r
}
define i8 @tgt_cttz(i8 noundef %x) {
  %less = add i8 %x, -1
  %not = xor i8 %x, -1
  %below = and i8 %less, %not
  %r = call i8 @llvm.ctpop.i8(i8 %below)
  ret i8 %r
}

; expect: proved
define i8 @src_cttz_reversed(i8 noundef %x) {
  %less = add i8 %x, -1
  %not = xor i8 %x, -1
  %below = and i8 %less, %not
  %r = call i8 @llvm.ctpop.i8(i8 %below)
  ret i8 %r
}
define i8 @tgt_cttz_reversed(i8 noundef %x) {
  %r = call i8 @llvm.cttz.i8(i8 %x, i1 false)
  ret i8 %r
}

; expect: proved
define i8 @src_ctlz(i8 %x) {
  %r = call i8 @llvm.ctlz.i8(i8 %x, i1 false)
  ret i8 %r
}
define i8 @tgt_ctlz(i8 %x) {
  %back = call i8 @llvm.bitreverse.i8(i8 %x)
  %r = call i8 @llvm.cttz.i8(i8 %back, i1 false)
  ret i8 %r
}

; expect: proved
define i8 @src_ctlz_reversed(i8 %x) {
  %back = call i8 @llvm.bitreverse.i8(i8 %x)
  %r = call i8 @llvm.cttz.i8(i8 %back, i1 false)
  ret i8 %r
}
define i8 @tgt_ctlz_reversed(i8 %x) {
  %r = call i8 @llvm.ctlz.i8(i8 %x, i1 false)
  ret i8 %r
}

; expect: proved
define i8 @src_clmul(i8 noundef %x) {
  %r = call i8 @llvm.clmul.i8(i8 %x, i8 5)
  ret i8 %r
}
define i8 @tgt_clmul(i8 noundef %x) {
  %moved = shl i8 %x, 2
  %r = xor i8 %x, %moved
  ret i8 %r
}

; expect: proved
define i8 @src_clmul_reversed(i8 noundef %x) {
  %moved = shl i8 %x, 2
  %r = xor i8 %x, %moved
  ret i8 %r
}
define i8 @tgt_clmul_reversed(i8 noundef %x) {
  %r = call i8 @llvm.clmul.i8(i8 %x, i8 5)
  ret i8 %r
}

; expect: proved
define i8 @src_expect(i8 %x) {
  %r = call i8 @llvm.expect.i8(i8 %x, i8 1)
  ret i8 %r
}
define i8 @tgt_expect(i8 %x) {
  ret i8 %x
}

; expect: proved
define i8 @src_expect_reversed(i8 %x) {
  ret i8 %x
}
define i8 @tgt_expect_reversed(i8 %x) {
  %r = call i8 @llvm.expect.i8(i8 %x, i8 1)
  ret i8 %r
}

; expect: proved
define i8 @src_donothing(i8 %x) {
  call void @llvm.donothing()
  ret i8 %x
}
define i8 @tgt_donothing(i8 %x) {
  ret i8 %x
}

; expect: proved
define i8 @src_donothing_reversed(i8 %x) {
  ret i8 %x
}
define i8 @tgt_donothing_reversed(i8 %x) {
  call void @llvm.donothing()
  ret i8 %x
}

; expect: proved
define i1 @src_is_constant(i8 noundef %x) {
  %r = call i1 @llvm.is.constant.i8(i8 %x)
  ret i1 %r
}
define i1 @tgt_is_constant(i8 noundef %x) {
  ret i1 false
}

; expect: refuted value
define i1 @src_is_constant_reversed(i8 noundef %x) {
  ret i1 false
}
define i1 @tgt_is_constant_reversed(i8 noundef %x) {
  %r = call i1 @llvm.is.constant.i8(i8 %x)
  ret i1 %r
}
