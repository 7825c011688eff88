; RUN: opt '-passes=instcombine<no-verify-fixpoint>' -S < %s | assay check --llvm 22 %s -
; FIXME: Target is more poisonous than source

define <2 x i16> @top_bits(<2 x i16> %words) {
  %top = call <2 x i16> @llvm.fshl.v2i16(<2 x i16> zeroinitializer, <2 x i16> %words, <2 x i16> <i16 5, i16 0>)
  ret <2 x i16> %top
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <2 x i16> @llvm.fshl.v2i16(<2 x i16>, <2 x i16>, <2 x i16>) #0

attributes #0 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
