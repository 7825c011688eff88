; RUN: opt -passes=instcombine -S < %s | FileCheck %s
; RUN: opt -passes=instsimplify %s -o %t.bc
; RUN: opt -passes=instcombine -S %t.bc \
; RUN:   | FileCheck %s

; CHECK-LABEL: @times_four(
; CHECK-NEXT: shl i32 %x, 2
define i32 @times_four(i32 %x) {
  %same = add i32 %x, 0
  %product = mul i32 %same, 4
  ret i32 %product
}
