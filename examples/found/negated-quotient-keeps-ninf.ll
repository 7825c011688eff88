; RUN: opt '-passes=instcombine<no-verify-fixpoint>' -S < %s | assay check --llvm 22 %s -
; FIXME: Target is more poisonous than source
; For example with %a = -0 (0x8000), %b = -inf (0xfc00)

define half @negated_ratio(half %a, half %b) {
  %ratio = fdiv half %a, %b
  %negated = fneg ninf half %ratio
  ret half %negated
}
