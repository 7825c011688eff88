; RUN: opt '-passes=instcombine<no-verify-fixpoint>' -S < %s | assay check --llvm 22 %s -
; FIXME: Target is more poisonous than source

define <2 x i8> @round_up(<2 x i8> %x) {
  %below = xor <2 x i8> %x, <i8 -1, i8 poison>
  %zeros = call <2 x i8> @llvm.ctlz.v2i8(<2 x i8> %below, i1 true)
  %bits = sub <2 x i8> splat (i8 8), %zeros
  %power = shl <2 x i8> splat (i8 1), %bits
  %is_large = icmp ugt <2 x i8> %x, splat (i8 1)
  %result = select <2 x i1> %is_large, <2 x i8> %power, <2 x i8> splat (i8 1)
  ret <2 x i8> %result
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <2 x i8> @llvm.ctlz.v2i8(<2 x i8>, i1 immarg) #0

attributes #0 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
