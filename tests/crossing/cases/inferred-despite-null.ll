; Where null is valid, it leads to memory like any other pointer.
; PASSES: verify
; WRONG: s/^(define void @valid.*) \{/\1 memory(none) {/
; WRONG: s/^(define void @other_space.*) \{/\1 memory(none) {/
define void @valid() null_pointer_is_valid {
  store i8 0, ptr null
  ret void
}
define void @other_space(i64 %i) {
  %p = getelementptr i8, ptr addrspace(1) null, i64 %i
  store i8 0, ptr addrspace(1) %p
  ret void
}
