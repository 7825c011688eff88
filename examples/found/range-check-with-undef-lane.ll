; RUN: opt '-passes=instcombine<no-verify-fixpoint>' -S < %s | assay check --llvm 22 %s -
; FIXME: Target's return value is more undefined
; For example with %v = <-99, -128>

define <2 x i1> @near_zero(<2 x i8> %v) {
  %not_least = icmp ne <2 x i8> %v, splat (i8 -128)
  %moved = add <2 x i8> %v, <i8 4, i8 undef>
  %small = icmp ult <2 x i8> %moved, splat (i8 8)
  %both = and <2 x i1> %not_least, %small
  ret <2 x i1> %both
}
