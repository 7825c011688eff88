; PASSES: inline
; GIVES: f:proved
; EDITED: s/\[ 1, /[ 2, / => f:refuted
declare void @may_throw(i8)
declare i32 @personality(...)
define internal i8 @g(i8 %a) {
  call void @may_throw(i8 %a)
  call void @may_throw(i8 0)
  ret i8 %a
}
define i8 @f(i8 %x) personality ptr @personality {
entry:
  %y = invoke i8 @g(i8 %x) to label %next unwind label %caught
next:
  invoke void @may_throw(i8 %y) to label %done unwind label %caught
done:
  ret i8 %y
caught:
  %from = phi i8 [ 1, %entry ], [ %y, %next ]
  %pad = landingpad { ptr, i32 } catch ptr null
  ret i8 %from
}
