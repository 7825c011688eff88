; RUN: opt '-passes=instcombine<no-verify-fixpoint>' -S < %s | assay check --llvm 22 %s -
; FIXME: Value mismatch

define <2 x half> @squares() {
  %squares = call <2 x half> @llvm.powi.v2f16.i32(<2 x half> <half 0xH4200, half undef>, i32 2)
  ret <2 x half> %squares
}

declare <2 x half> @llvm.powi.v2f16.i32(<2 x half>, i32) #0

attributes #0 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
