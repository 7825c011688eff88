; Fast-math flags, and the rewrites that they license.

; expect: proved
define half @src_nnan_fadd(half noundef %x, half noundef %y) {
  %r = fadd nnan half %x, %y
  ret half %r
}
define half @tgt_nnan_fadd(half noundef %x, half noundef %y) {
  %r = fadd half %x, %y
  ret half %r
}

; expect: refuted poison
define half @src_nnan_fadd_reversed(half noundef %x, half noundef %y) {
  %r = fadd half %x, %y
  ret half %r
}
define half @tgt_nnan_fadd_reversed(half noundef %x, half noundef %y) {
  %r = fadd nnan half %x, %y
  ret half %r
}

; expect: proved
define half @src_nnan_fneg(half noundef %x) {
  %r = fneg nnan half %x
  ret half %r
}
define half @tgt_nnan_fneg(half noundef %x) {
  %r = fneg half %x
  ret half %r
}

; expect: refuted poison
define half @src_nnan_fneg_reversed(half noundef %x) {
  %r = fneg half %x
  ret half %r
}
define half @tgt_nnan_fneg_reversed(half noundef %x) {
  %r = fneg nnan half %x
  ret half %r
}

; expect: proved
define i1 @src_nnan_fcmp(half noundef %x, half noundef %y) {
  %r = fcmp nnan olt half %x, %y
  ret i1 %r
}
define i1 @tgt_nnan_fcmp(half noundef %x, half noundef %y) {
  %r = fcmp olt half %x, %y
  ret i1 %r
}

; expect: refuted poison
define i1 @src_nnan_fcmp_reversed(half noundef %x, half noundef %y) {
  %r = fcmp olt half %x, %y
  ret i1 %r
}
define i1 @tgt_nnan_fcmp_reversed(half noundef %x, half noundef %y) {
  %r = fcmp nnan olt half %x, %y
  ret i1 %r
}

; expect: proved
define half @src_nnan_call(half noundef %x) {
  %r = call nnan half @llvm.fabs.f16(half %x)
  ret half %r
}
define half @tgt_nnan_call(half noundef %x) {
  %r = call half @llvm.fabs.f16(half %x)
  ret half %r
}

; expect: refuted poison
define half @src_nnan_call_reversed(half noundef %x) {
  %r = call half @llvm.fabs.f16(half %x)
  ret half %r
}
define half @tgt_nnan_call_reversed(half noundef %x) {
  %r = call nnan half @llvm.fabs.f16(half %x)
  ret half %r
}

; expect: proved
define half @src_nnan_select(i1 %c, half %x) {
  %r = select nnan i1 %c, half %x, half 1.0
  ret half %r
}
define half @tgt_nnan_select(i1 %c, half %x) {
  %r = select i1 %c, half %x, half 1.0
  ret half %r
}

; expect: refuted poison
define half @src_nnan_select_reversed(i1 %c, half %x) {
  %r = select i1 %c, half %x, half 1.0
  ret half %r
}
define half @tgt_nnan_select_reversed(i1 %c, half %x) {
  %r = select nnan i1 %c, half %x, half 1.0
  ret half %r
}

; expect: proved
define half @src_nnan_fptrunc(float %x) {
  %r = fptrunc nnan float %x to half
  ret half %r
}
define half @tgt_nnan_fptrunc(float %x) {
  %r = fptrunc float %x to half
  ret half %r
}

; expect: refuted poison
define half @src_nnan_fptrunc_reversed(float %x) {
  %r = fptrunc float %x to half
  ret half %r
}
define half @tgt_nnan_fptrunc_reversed(float %x) {
  %r = fptrunc nnan float %x to half
  ret half %r
}

; expect: proved
define float @src_nnan_fpext(half %x) {
  %r = fpext nnan half %x to float
  ret float %r
}
define float @tgt_nnan_fpext(half %x) {
  %r = fpext half %x to float
  ret float %r
}

; expect: refuted poison
define float @src_nnan_fpext_reversed(half %x) {
  %r = fpext half %x to float
  ret float %r
}
define float @tgt_nnan_fpext_reversed(half %x) {
  %r = fpext nnan half %x to float
  ret float %r
}

; expect: proved
define half @src_ninf_fadd(half noundef %x, half noundef %y) {
  %r = fadd ninf half %x, %y
  ret half %r
}
define half @tgt_ninf_fadd(half noundef %x, half noundef %y) {
  %r = fadd half %x, %y
  ret half %r
}

; expect: refuted poison
define half @src_ninf_fadd_reversed(half noundef %x, half noundef %y) {
  %r = fadd half %x, %y
  ret half %r
}
define half @tgt_ninf_fadd_reversed(half noundef %x, half noundef %y) {
  %r = fadd ninf half %x, %y
  ret half %r
}

; expect: proved
define half @src_ninf_fneg(half noundef %x) {
  %r = fneg ninf half %x
  ret half %r
}
define half @tgt_ninf_fneg(half noundef %x) {
  %r = fneg half %x
  ret half %r
}

; expect: refuted poison
define half @src_ninf_fneg_reversed(half noundef %x) {
  %r = fneg half %x
  ret half %r
}
define half @tgt_ninf_fneg_reversed(half noundef %x) {
  %r = fneg ninf half %x
  ret half %r
}

; expect: proved
define i1 @src_ninf_fcmp(half noundef %x, half noundef %y) {
  %r = fcmp ninf olt half %x, %y
  ret i1 %r
}
define i1 @tgt_ninf_fcmp(half noundef %x, half noundef %y) {
  %r = fcmp olt half %x, %y
  ret i1 %r
}

; expect: refuted poison
define i1 @src_ninf_fcmp_reversed(half noundef %x, half noundef %y) {
  %r = fcmp olt half %x, %y
  ret i1 %r
}
define i1 @tgt_ninf_fcmp_reversed(half noundef %x, half noundef %y) {
  %r = fcmp ninf olt half %x, %y
  ret i1 %r
}

; expect: proved
define half @src_ninf_call(half noundef %x) {
  %r = call ninf half @llvm.fabs.f16(half %x)
  ret half %r
}
define half @tgt_ninf_call(half noundef %x) {
  %r = call half @llvm.fabs.f16(half %x)
  ret half %r
}

; expect: refuted poison
define half @src_ninf_call_reversed(half noundef %x) {
  %r = call half @llvm.fabs.f16(half %x)
  ret half %r
}
define half @tgt_ninf_call_reversed(half noundef %x) {
  %r = call ninf half @llvm.fabs.f16(half %x)
  ret half %r
}

; expect: proved
define half @src_ninf_select(i1 %c, half %x) {
  %r = select ninf i1 %c, half %x, half 1.0
  ret half %r
}
define half @tgt_ninf_select(i1 %c, half %x) {
  %r = select i1 %c, half %x, half 1.0
  ret half %r
}

; expect: refuted poison
define half @src_ninf_select_reversed(i1 %c, half %x) {
  %r = select i1 %c, half %x, half 1.0
  ret half %r
}
define half @tgt_ninf_select_reversed(i1 %c, half %x) {
  %r = select ninf i1 %c, half %x, half 1.0
  ret half %r
}

; expect: proved
define half @src_ninf_fptrunc(float %x) {
  %r = fptrunc ninf float %x to half
  ret half %r
}
define half @tgt_ninf_fptrunc(float %x) {
  %r = fptrunc float %x to half
  ret half %r
}

; expect: refuted poison
define half @src_ninf_fptrunc_reversed(float %x) {
  %r = fptrunc float %x to half
  ret half %r
}
define half @tgt_ninf_fptrunc_reversed(float %x) {
  %r = fptrunc ninf float %x to half
  ret half %r
}

; expect: proved
define float @src_ninf_fpext(half %x) {
  %r = fpext ninf half %x to float
  ret float %r
}
define float @tgt_ninf_fpext(half %x) {
  %r = fpext half %x to float
  ret float %r
}

; expect: refuted poison
define float @src_ninf_fpext_reversed(half %x) {
  %r = fpext half %x to float
  ret float %r
}
define float @tgt_ninf_fpext_reversed(half %x) {
  %r = fpext ninf half %x to float
  ret float %r
}

; expect: proved
define half @src_ninf_covers_operands() {
  %r = fdiv ninf half 1.0, 0xH7C00
  ret half %r
}
define half @tgt_ninf_covers_operands() {
  ret half poison
}

; expect: proved
define half @src_ninf_covers_the_result() {
  %r = fmul ninf half 0xH7BFF, 2.0
  ret half %r
}
define half @tgt_ninf_covers_the_result() {
  ret half poison
}

; expect: proved
define half @src_nnan_covers_operands() {
  %r = call nnan half @llvm.minnum.f16(half 1.0, half 0xH7E00)
  ret half %r
}
define half @tgt_nnan_covers_operands() {
  ret half poison
}

; expect: proved
define half @src_nnan_spares_the_other_arm() {
  ret half 1.0
}
define half @tgt_nnan_spares_the_other_arm() {
  %r = select nnan i1 true, half 1.0, half 0xH7E00
  ret half %r
}

; expect: refuted poison
define half @src_nnan_phi(half noundef %x) {
  ret half %x
}
define half @tgt_nnan_phi(half noundef %x) {
entry:
  br label %next
next:
  %r = phi nnan half [ %x, %entry ]
  ret half %r
}

; expect: proved
define half @src_nnan_difference(half noundef %x) {
  %r = fsub nnan half %x, %x
  ret half %r
}
define half @tgt_nnan_difference(half noundef %x) {
  ret half 0.0
}

; expect: proved
define half @src_nsz_dropped(half noundef %x, half noundef %y) {
  %r = fmul nsz half %x, %y
  ret half %r
}
define half @tgt_nsz_dropped(half noundef %x, half noundef %y) {
  %r = fmul half %x, %y
  ret half %r
}

; expect: refuted value
define half @src_nsz_dropped_reversed(half noundef %x, half noundef %y) {
  %r = fmul half %x, %y
  ret half %r
}
define half @tgt_nsz_dropped_reversed(half noundef %x, half noundef %y) {
  %r = fmul nsz half %x, %y
  ret half %r
}

; expect: proved
define half @src_nsz_times_zero(half noundef %x) {
  %r = fmul nnan nsz half %x, 0.0
  ret half %r
}
define half @tgt_nsz_times_zero(half noundef %x) {
  ret half 0.0
}

; expect: refuted value
define half @src_times_zero_needs_nsz(half noundef %x) {
  %r = fmul nnan half %x, 0.0
  ret half %r
}
define half @tgt_times_zero_needs_nsz(half noundef %x) {
  ret half 0.0
}

; expect: refuted value
define half @src_times_zero_needs_nnan(half noundef %x) {
  %r = fmul nsz half %x, 0.0
  ret half %r
}
define half @tgt_times_zero_needs_nnan(half noundef %x) {
  ret half 0.0
}

; expect: proved
define half @src_nsz_frees_an_operand() {
  %r = fdiv nsz half 1.0, 0.0
  ret half %r
}
define half @tgt_nsz_frees_an_operand() {
  ret half 0xHFC00
}

; expect: refuted value
define half @src_nsz_frees_only_zeros(half noundef %x) {
  %r = fneg nsz half %x
  ret half %r
}
define half @tgt_nsz_frees_only_zeros(half noundef %x) {
  ret half %x
}

; expect: proved
define half @src_reassociated_sum(half noundef %x, half noundef %y, half noundef %z) {
  %t = fadd reassoc nsz half %x, %y
  %r = fadd reassoc nsz half %t, %z
  ret half %r
}
define half @tgt_reassociated_sum(half noundef %x, half noundef %y, half noundef %z) {
  %t = fadd reassoc nsz half %y, %z
  %r = fadd reassoc nsz half %x, %t
  ret half %r
}

; expect: proved
define half @src_reassociated_product(half noundef %x, half noundef %y, half noundef %z) {
  %t = fmul reassoc half %x, %y
  %r = fmul reassoc half %t, %z
  ret half %r
}
define half @tgt_reassociated_product(half noundef %x, half noundef %y, half noundef %z) {
  %t = fmul reassoc half %y, %z
  %r = fmul reassoc half %x, %t
  ret half %r
}

; expect: refuted value
define half @src_reassociated_without_flags(half noundef %x, half noundef %y, half noundef %z) {
  %t = fadd half %x, %y
  %r = fadd half %t, %z
  ret half %r
}
define half @tgt_reassociated_without_flags(half noundef %x, half noundef %y, half noundef %z) {
  %t = fadd half %y, %z
  %r = fadd half %x, %t
  ret half %r
}

; expect: refuted|unknown
define half @src_reassociated_under_target_flags(half noundef %x, half noundef %y, half noundef %z) {
  %t = fadd half %x, %y
  %r = fadd half %t, %z
  ret half %r
}
define half @tgt_reassociated_under_target_flags(half noundef %x, half noundef %y, half noundef %z) {
  %t = fadd reassoc nsz half %y, %z
  %r = fadd reassoc nsz half %x, %t
  ret half %r
}

; expect: refuted|unknown
define half @src_reassociated_under_another_flag(half noundef %x, half noundef %y, half noundef %z) {
  %t = fadd arcp nsz half %x, %y
  %r = fadd arcp nsz half %t, %z
  ret half %r
}
define half @tgt_reassociated_under_another_flag(half noundef %x, half noundef %y, half noundef %z) {
  %t = fadd arcp nsz half %y, %z
  %r = fadd arcp nsz half %x, %t
  ret half %r
}

; expect: refuted|unknown
define half @src_reassociated_under_one_flag(half noundef %x, half noundef %y, half noundef %z) {
  %t = fadd half %x, %y
  %r = fadd reassoc nsz half %t, %z
  ret half %r
}
define half @tgt_reassociated_under_one_flag(half noundef %x, half noundef %y, half noundef %z) {
  %t = fadd half %y, %z
  %r = fadd half %x, %t
  ret half %r
}

; expect: refuted|unknown
define half @src_reassociated_wrongly(half noundef %x, half noundef %y, half noundef %z) {
  %t = fadd reassoc nsz half %x, %y
  %r = fadd reassoc nsz half %t, %z
  ret half %r
}
define half @tgt_reassociated_wrongly(half noundef %x, half noundef %y, half noundef %z) {
  %t = fsub reassoc nsz half %y, %z
  %r = fadd reassoc nsz half %x, %t
  ret half %r
}

; expect: proved
define half @src_constants_gathered(half noundef %x) {
  %t = fadd reassoc nsz half %x, 1.0
  %r = fadd reassoc nsz half %t, 2.0
  ret half %r
}
define half @tgt_constants_gathered(half noundef %x) {
  %r = fadd reassoc nsz half %x, 3.0
  ret half %r
}

; expect: refuted|unknown
define half @src_constants_gathered_wrongly(half noundef %x) {
  %t = fadd reassoc nsz half %x, 1.0
  %r = fadd reassoc nsz half %t, 2.0
  ret half %r
}
define half @tgt_constants_gathered_wrongly(half noundef %x) {
  %r = fadd reassoc nsz half %x, 4.0
  ret half %r
}

; expect: refuted poison
define half @src_rewrite_adds_nnan(half noundef %x, half noundef %y, half noundef %z) {
  %t = fadd reassoc nsz half %x, %y
  %r = fadd reassoc nsz half %t, %z
  ret half %r
}
define half @tgt_rewrite_adds_nnan(half noundef %x, half noundef %y, half noundef %z) {
  %t = fadd reassoc nsz half %y, %z
  %r = fadd reassoc nnan nsz half %x, %t
  ret half %r
}

; expect: refuted value
define half @src_reciprocal_without_flag(half noundef %x, half noundef %y) {
  %r = fdiv half %x, %y
  ret half %r
}
define half @tgt_reciprocal_without_flag(half noundef %x, half noundef %y) {
  %t = fdiv half 1.0, %y
  %r = fmul half %x, %t
  ret half %r
}

; expect: refuted value
define half @src_contracted_without_flag(half noundef %x, half noundef %y, half noundef %z) {
  %p = fmul half %x, %y
  %r = fadd half %p, %z
  ret half %r
}
define half @tgt_contracted_without_flag(half noundef %x, half noundef %y, half noundef %z) {
  %r = call half @llvm.fma.f16(half %x, half %y, half %z)
  ret half %r
}

; expect: refuted|unknown
define half @src_contract_does_not_reassociate(half noundef %x, half noundef %y, half noundef %z) {
  %t = fadd contract half %x, %y
  %r = fadd contract half %t, %z
  ret half %r
}
define half @tgt_contract_does_not_reassociate(half noundef %x, half noundef %y, half noundef %z) {
  %t = fadd contract half %y, %z
  %r = fadd contract half %x, %t
  ret half %r
}

; expect: proved
define half @src_reassoc_dropped(half noundef %x, half noundef %y) {
  %r = fdiv reassoc half %x, %y
  ret half %r
}
define half @tgt_reassoc_dropped(half noundef %x, half noundef %y) {
  %r = fdiv half %x, %y
  ret half %r
}

; expect: refuted|unknown
define half @src_reassoc_dropped_reversed(half noundef %x, half noundef %y) {
  %r = fdiv half %x, %y
  ret half %r
}
define half @tgt_reassoc_dropped_reversed(half noundef %x, half noundef %y) {
  %r = fdiv reassoc half %x, %y
  ret half %r
}

; expect: proved
define half @src_arcp_dropped(half noundef %x, half noundef %y) {
  %r = fdiv arcp half %x, %y
  ret half %r
}
define half @tgt_arcp_dropped(half noundef %x, half noundef %y) {
  %r = fdiv half %x, %y
  ret half %r
}

; expect: refuted|unknown
define half @src_arcp_dropped_reversed(half noundef %x, half noundef %y) {
  %r = fdiv half %x, %y
  ret half %r
}
define half @tgt_arcp_dropped_reversed(half noundef %x, half noundef %y) {
  %r = fdiv arcp half %x, %y
  ret half %r
}

; expect: proved
define half @src_contract_dropped(half noundef %x, half noundef %y) {
  %r = fdiv contract half %x, %y
  ret half %r
}
define half @tgt_contract_dropped(half noundef %x, half noundef %y) {
  %r = fdiv half %x, %y
  ret half %r
}

; expect: refuted|unknown
define half @src_contract_dropped_reversed(half noundef %x, half noundef %y) {
  %r = fdiv half %x, %y
  ret half %r
}
define half @tgt_contract_dropped_reversed(half noundef %x, half noundef %y) {
  %r = fdiv contract half %x, %y
  ret half %r
}

; expect: proved
define half @src_afn_dropped(half noundef %x) {
  %r = call afn half @llvm.sqrt.f16(half %x)
  ret half %r
}
define half @tgt_afn_dropped(half noundef %x) {
  %r = call half @llvm.sqrt.f16(half %x)
  ret half %r
}

; expect: refuted|unknown
define half @src_afn_dropped_reversed(half noundef %x) {
  %r = call half @llvm.sqrt.f16(half %x)
  ret half %r
}
define half @tgt_afn_dropped_reversed(half noundef %x) {
  %r = call afn half @llvm.sqrt.f16(half %x)
  ret half %r
}

; expect: refuted|unknown
define half @src_fast_is_no_licence(half noundef %x, half noundef %y) {
  %r = fadd fast half %x, %y
  ret half %r
}
define half @tgt_fast_is_no_licence(half noundef %x, half noundef %y) {
  %r = fmul fast half %x, %y
  ret half %r
}

; expect: proved
define half @src_nsz_plus_zero(half noundef %x) {
  %r = fadd nsz half %x, 0.0
  ret half %r
}
define half @tgt_nsz_plus_zero(half noundef %x) {
  ret half %x
}

; expect: proved
define half @src_reciprocal(half noundef %x, half noundef %y) {
  %r = fdiv arcp half %x, %y
  ret half %r
}
define half @tgt_reciprocal(half noundef %x, half noundef %y) {
  %t = fdiv arcp half 1.0, %y
  %r = fmul arcp half %x, %t
  ret half %r
}

; expect: proved
define half @src_contracted(half noundef %x, half noundef %y, half noundef %z) {
  %t = fmul contract half %x, %y
  %r = fadd contract half %t, %z
  ret half %r
}
define half @tgt_contracted(half noundef %x, half noundef %y, half noundef %z) {
  %r = call contract half @llvm.fma.f16(half %x, half %y, half %z)
  ret half %r
}

; The new inner sum may overflow where neither old one does.
; expect: refuted|unknown
define half @src_rewrite_adds_ninf(half noundef %x, half noundef %y, half noundef %z) {
  %t = fadd reassoc nsz ninf half %x, %y
  %r = fadd reassoc nsz ninf half %t, %z
  ret half %r
}
define half @tgt_rewrite_adds_ninf(half noundef %x, half noundef %y, half noundef %z) {
  %t = fadd reassoc nsz ninf half %y, %z
  %r = fadd reassoc nsz ninf half %x, %t
  ret half %r
}
; expect: proved
define half @src_sign_leaves_a_constant(half %x, half %y) {
  %p = fmul fast half %y, -3.0
  %r = fadd fast half %x, %p
  ret half %r
}
define half @tgt_sign_leaves_a_constant(half %x, half %y) {
  %p = fmul fast half %y, 3.0
  %r = fsub fast half %x, %p
  ret half %r
}

; expect: unknown|refuted
define half @src_sign_of_a_constant_is_lost(half %x, half %y) {
  %p = fmul fast half %y, -3.0
  %r = fadd fast half %x, %p
  ret half %r
}
define half @tgt_sign_of_a_constant_is_lost(half %x, half %y) {
  %p = fmul fast half %y, 3.0
  %r = fadd fast half %x, %p
  ret half %r
}

; expect: proved|unknown --timeout 1
define half @src_one_flag_dropped_beside_undef(half %x, half %y) {
  %q = fdiv arcp half %x, %y
  %r = fmul arcp half %q, undef
  ret half %r
}
define half @tgt_one_flag_dropped_beside_undef(half %x, half %y) {
  %q = fdiv arcp half %x, %y
  %r = fmul half %q, undef
  ret half %r
}
