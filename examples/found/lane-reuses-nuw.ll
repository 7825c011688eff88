; RUN: opt '-passes=instcombine<no-verify-fixpoint>' -S < %s | assay check --llvm 22 %s -
; FIXME: Target is more poisonous than source

define i8 @first_difference(<2 x i8> %a, <2 x i8> %b, ptr %out) {
  %first = shufflevector <2 x i8> %a, <2 x i8> poison, <2 x i32> zeroinitializer
  %gaps = sub nuw <2 x i8> %first, %b
  store <2 x i8> %gaps, ptr %out, align 2
  %differences = sub <2 x i8> %a, %b
  %result = extractelement <2 x i8> %differences, i64 0
  ret i8 %result
}
