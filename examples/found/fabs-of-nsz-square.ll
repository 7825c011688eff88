; RUN: opt '-passes=instcombine<no-verify-fixpoint>' -S < %s | assay check --llvm 22 %s -
; FIXME: Value mismatch
; For example with %v = 0 (0x0)

define half @energy(half %v) {
  %square = fmul nnan nsz half %v, %v
  %positive = call half @llvm.fabs.f16(half %square)
  ret half %positive
}

declare half @llvm.fabs.f16(half) #0

attributes #0 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
