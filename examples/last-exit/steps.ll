; Steps of a compiler, written by hand after a bug in a graphics driver:
;
;   if (x < 0.0) { while (x < 0.0) level += gain; level *= gain; }
;
; 1. The loop's condition is found to be always true.
; 2. Its only exit goes. The code after it, now unreachable, still uses its value, which is legal.
; 3. That use gets a phi, with a source for each predecessor that can be reached. So it has none,
;    which is not legal. (LLVM would allow that in a block with no predecessor at all.)
;
;   assay check --dumps examples/last-exit/steps.ll

; *** IR Dump At Start ***
; ModuleID = 'last-exit'
define float @main(float noundef %x, float noundef %gain) {
entry:
  %is.left = fcmp olt float %x, 0.0
  br i1 %is.left, label %loop, label %end
loop:
  %level = phi float [ 0.25, %entry ], [ %raised, %body ]
  %goes.on = fcmp olt float %x, 0.0
  br i1 %goes.on, label %body, label %exit
body:
  %raised = fadd float %level, %gain
  br label %loop
exit:
  br label %after
after:
  %scaled = fmul float %level, %gain
  br label %end
end:
  %colour = phi float [ 0.25, %entry ], [ %scaled, %after ]
  ret float %colour
}

; *** IR Dump After fold-conditions on main ***
; ModuleID = 'last-exit'
define float @main(float noundef %x, float noundef %gain) {
entry:
  %is.left = fcmp olt float %x, 0.0
  br i1 %is.left, label %loop, label %end
loop:
  %level = phi float [ 0.25, %entry ], [ %raised, %body ]
  br i1 true, label %body, label %exit
body:
  %raised = fadd float %level, %gain
  br label %loop
exit:
  br label %after
after:
  %scaled = fmul float %level, %gain
  br label %end
end:
  %colour = phi float [ 0.25, %entry ], [ %scaled, %after ]
  ret float %colour
}

; *** IR Dump After remove-dead-exits on main ***
; ModuleID = 'last-exit'
define float @main(float noundef %x, float noundef %gain) {
entry:
  %is.left = fcmp olt float %x, 0.0
  br i1 %is.left, label %loop, label %end
loop:
  %level = phi float [ 0.25, %entry ], [ %raised, %body ]
  br label %body
body:
  %raised = fadd float %level, %gain
  br label %loop
exit:
  br label %after
after:
  %scaled = fmul float %level, %gain
  br label %end
end:
  %colour = phi float [ 0.25, %entry ], [ %scaled, %after ]
  ret float %colour
}

; *** IR Dump After close-loops on main ***
; ModuleID = 'last-exit'
define float @main(float noundef %x, float noundef %gain) {
entry:
  %is.left = fcmp olt float %x, 0.0
  br i1 %is.left, label %loop, label %end
loop:
  %level = phi float [ 0.25, %entry ], [ %raised, %body ]
  br label %body
body:
  %raised = fadd float %level, %gain
  br label %loop
exit:
  br label %after
after:
  %last = phi float
  %scaled = fmul float %last, %gain
  br label %end
end:
  %colour = phi float [ 0.25, %entry ], [ %scaled, %after ]
  ret float %colour
}
