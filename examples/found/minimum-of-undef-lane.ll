; RUN: opt '-passes=instcombine<no-verify-fixpoint>' -S < %s | assay check --llvm 22 %s -
; FIXME: Value mismatch

define <2 x i16> @at_most_zero(<2 x i1> %picks) {
  %chosen = select <2 x i1> %picks, <2 x i16> <i16 undef, i16 -3>, <2 x i16> splat (i16 -9)
  %least = call <2 x i16> @llvm.smin.v2i16(<2 x i16> %chosen, <2 x i16> zeroinitializer)
  ret <2 x i16> %least
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <2 x i16> @llvm.smin.v2i16(<2 x i16>, <2 x i16>) #0

attributes #0 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
