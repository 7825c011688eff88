; RUN: not opt -passes=verify -S %s 2>&1 | FileCheck %s

; CHECK: Only PHI nodes may reference their own value
define i32 @circular() {
  %x = add i32 %x, 1
  ret i32 %x
}
