; One result is kept elsewhere too, and the other may be an argument.
; PASSES: verify
; WRONG: s/define ptr @kept/define noalias ptr @kept/
; WRONG: s/define ptr @given/define noalias ptr @given/
declare noalias ptr @make()
define ptr @kept(ptr %p) {
  %new = call ptr @make()
  %inner = getelementptr i8, ptr %new, i64 1
  store ptr %inner, ptr %p
  ret ptr %new
}
define ptr @given(i1 %c, ptr %p) {
  %new = call ptr @make()
  %r = select i1 %c, ptr %new, ptr %p
  ret ptr %r
}
