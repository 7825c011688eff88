; RUN: opt '-passes=instcombine<no-verify-fixpoint>' -S < %s | assay check --llvm 22 %s -
; FIXME: Target is more poisonous than source

define <2 x i16> @shares(<2 x i1> %picks) {
  %parts = select <2 x i1> %picks, <2 x i16> <i16 -1, i16 undef>, <2 x i16> <i16 0, i16 1>
  %shares = udiv <2 x i16> <i16 100, i16 undef>, %parts
  ret <2 x i16> %shares
}
