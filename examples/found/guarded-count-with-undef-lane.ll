; RUN: opt '-passes=instcombine<no-verify-fixpoint>' -S < %s | assay check --llvm 22 %s -
; FIXME: Value mismatch

define <2 x i16> @zeros_of_zero(<2 x i16> %x) {
  %is_zero = icmp eq <2 x i16> %x, <i16 undef, i16 0>
  %count = call <2 x i16> @llvm.cttz.v2i16(<2 x i16> %x, i1 false)
  %result = select <2 x i1> %is_zero, <2 x i16> %count, <2 x i16> splat (i16 3)
  ret <2 x i16> %result
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <2 x i16> @llvm.cttz.v2i16(<2 x i16>, i1 immarg) #0

attributes #0 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
