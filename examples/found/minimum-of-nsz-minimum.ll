; RUN: opt -passes=instsimplify -S < %s | assay check --llvm 22 %s -
; FIXME: Value mismatch
; For example with %a = -0 (0x8000), %b = -0 (0x8000)

define half @least(half %a, half %b) {
  %loose = call nsz half @llvm.minimum.f16(half %a, half %b)
  %exact = call half @llvm.minimum.f16(half %loose, half %b)
  ret half %exact
}

declare half @llvm.minimum.f16(half, half) #0

attributes #0 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
