; RUN: opt '-passes=instcombine<no-verify-fixpoint>' -S < %s | assay check --llvm 22 %s -
; FIXME: Value mismatch
; For example with %v = -0 (0x8000)

declare void @observe(half)

define half @magnitude(half %v) {
  %negated = fneg nsz half %v
  call void @observe(half %negated)
  %larger = call half @llvm.maximum.f16(half %v, half %negated)
  ret half %larger
}

declare half @llvm.maximum.f16(half, half) #0

attributes #0 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
