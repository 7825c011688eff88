; RUN: opt -passes=instsimplify -S < %s | assay check --llvm 22 %s -
; FIXME: Value mismatch
; For example with %v = 0 (0x0)

define half @energy(half %v) {
  %square = fmul nsz half %v, %v
  %positive = fadd half %square, 0xH0000
  ret half %positive
}
