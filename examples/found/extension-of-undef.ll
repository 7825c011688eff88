; RUN: opt '-passes=instcombine<no-verify-fixpoint>' -S < %s | assay check --llvm 22 %s -
; FIXME: Value mismatch

define float @widened() {
  %wide = fpext half undef to float
  ret float %wide
}
