; RUN: opt '-passes=instcombine<no-verify-fixpoint>' -S < %s | assay check --llvm 22 %s -
; FIXME: Mismatch in memory

define float @zero_again(i1 %c, ptr %out) {
  %first = select nsz i1 %c, float 2.000000e+00, float 0.000000e+00
  store float %first, ptr %out, align 4
  %second = select i1 %c, float 0.000000e+00, float %first
  ret float %second
}
