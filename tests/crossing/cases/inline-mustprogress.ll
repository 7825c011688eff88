; The caller's promise to make progress does not cover the callee's loop.
; PASSES: inline
; WRONG: s/br i1 %c,/br i1 false,/
define internal void @g(i1 %spins) {
entry:
  br i1 %spins, label %loop, label %out
loop:
  br label %loop
out:
  ret void
}
define void @f(i1 noundef %c) mustprogress {
  call void @g(i1 %c)
  ret void
}
