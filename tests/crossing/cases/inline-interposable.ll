; The linker may choose another @g, so its body proves nothing.
; PASSES: inline
; EDITED: s/call i8 @weak\(\)/add i8 1, 0/ => f:refuted
; EDITED: s/call i8 @preemptible\(\)/add i8 1, 0/ => h:unsupported
define weak i8 @weak() {
  ret i8 1
}
define i8 @preemptible() {
  ret i8 1
}
define i8 @f() {
  %y = call i8 @weak()
  ret i8 %y
}
define i8 @h() {
  %y = call i8 @preemptible()
  ret i8 %y
}
!llvm.module.flags = !{!0}
!0 = !{i32 1, !"SemanticInterposition", i32 1}
