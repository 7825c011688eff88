; The callee is pure for the calls that are left, but not for the one that is lost.
; PASSES: called-value-propagation
; EDITED: s/call void @g\(i8 2\)/call void @g(i8 1)/; /store/d; s/^(define internal.*) \{/\1 memory(none) nounwind willreturn {/ => g:proved f:refuted
@seen = global i8 0
define internal void @g(i8 noundef %x) {
  %is_two = icmp eq i8 %x, 2
  br i1 %is_two, label %note, label %end
note:
  store i8 1, ptr @seen
  br label %end
end:
  ret void
}
define void @f() {
  call void @g(i8 1)
  call void @g(i8 2)
  ret void
}
