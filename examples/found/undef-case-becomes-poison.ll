; RUN: opt -passes=simplifycfg -S < %s | assay check --llvm 22 %s -
; FIXME: Target is more poisonous than source
; For example with %key = 5, %value = poison

define i8 @setting(i8 %key, i8 %value) {
entry:
  switch i8 %key, label %done [
    i8 3, label %set
    i8 4, label %set
  ]

set:                                              ; preds = %entry, %entry
  br label %done

done:                                             ; preds = %set, %entry
  %result = phi i8 [ undef, %entry ], [ %value, %set ]
  ret i8 %result
}
