; A result is `noalias` if it comes from calls that promise so, and nothing else keeps it.
; PASSES: function-attrs
; GIVES: f:proved
declare noalias ptr @make()
define ptr @f(i1 %c) {
entry:
  br i1 %c, label %then, label %exit
then:
  %new = call ptr @make()
  store i8 0, ptr %new
  br label %exit
exit:
  %r = phi ptr [ null, %entry ], [ %new, %then ]
  ret ptr %r
}
