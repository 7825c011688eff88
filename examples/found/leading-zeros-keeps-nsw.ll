; RUN: opt '-passes=instcombine<no-verify-fixpoint>' -S < %s | assay check --llvm 22 %s -
; FIXME: Target is more poisonous than source
; For example with %byte = 0

define i4 @leading_zeros(i8 %byte) {
  %count = call i8 @llvm.ctlz.i8(i8 %byte, i1 true)
  %nibble = trunc i8 %count to i4
  %is_zero = icmp eq i8 %byte, 0
  %result = select i1 %is_zero, i4 -8, i4 %nibble
  ret i4 %result
}

declare i8 @llvm.ctlz.i8(i8, i1 immarg) #0

attributes #0 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
