; PASSES: inline
; GIVES: f:proved
; UNNAMED: f:proved
; EDITED: s/mul i8 %x, 3/mul i8 %x, 4/ => f:refuted
; EDITED: s/mul i8 %x, 3/mul nsw i8 %x, 3/ => f:refuted
define internal i8 @leaf(i8 %a) nounwind willreturn memory(none) {
  %negative = icmp slt i8 %a, 0
  br i1 %negative, label %zero, label %triple
zero:
  ret i8 0
triple:
  %r = mul i8 %a, 3
  ret i8 %r
}
define internal i8 @middle(i8 %b) {
  %r = call i8 @leaf(i8 %b)
  %s = call i8 @leaf(i8 %r)
  ret i8 %s
}
define i8 @f(i8 %x, i1 %c) {
entry:
  br i1 %c, label %call, label %join
call:
  %y = call i8 @middle(i8 %x)
  br label %join
join:
  %z = phi i8 [ %y, %call ], [ 7, %entry ]
  ret i8 %z
}
