; The sum may overflow, and so be poison, but only the checked path looks at it.
define i1 @in_range(i8 %index) {
  %small = icmp slt i8 %index, 100
  %next = add nsw i8 %index, 1
  %positive = icmp sgt i8 %next, 0
  %both = select i1 %small, i1 %positive, i1 false
  ret i1 %both
}
