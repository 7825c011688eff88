; The recursion ends, but deeper than it is inlined, and a call that is left may seem not to.
; PASSES: tailcallelim
; GIVES: digits:bounded
; EDITED: s/icmp ult i64 (.*), 10/icmp ult i64 \1, 11/ => digits:refuted
define noundef i64 @digits(i64 noundef %n) nofree nosync nounwind memory(none) {
entry:
  %last = icmp ult i64 %n, 10
  br i1 %last, label %exit, label %more
more:
  %rest = udiv i64 %n, 10
  %before = call noundef i64 @digits(i64 noundef %rest)
  %count = add i64 %before, 1
  br label %exit
exit:
  %all = phi i64 [ 1, %entry ], [ %count, %more ]
  ret i64 %all
}
