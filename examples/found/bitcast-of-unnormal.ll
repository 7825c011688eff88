; RUN: opt '-passes=instcombine<no-verify-fixpoint>' -S < %s | assay check --llvm 22 %s -
; FIXME: Value mismatch

define x86_fp80 @from_bits() {
  %number = bitcast i80 18446744073709551616 to x86_fp80
  ret x86_fp80 %number
}
