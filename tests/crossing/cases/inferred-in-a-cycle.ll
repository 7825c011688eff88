; Each may assume that the other does not unwind, and neither that the other returns.
; PASSES: function-attrs
; GIVES: even:proved odd:proved
; EDITED: s/nounwind/nounwind willreturn/ => even:unsupported odd:unsupported
; EDITED: s/nounwind/nounwind norecurse/ => even:unsupported odd:unsupported
; EDITED: s/nounwind/nounwind willreturn/; /  call void/d => even:unsupported odd:unsupported
; EDITED: /  call void/d => even:unsupported odd:unsupported
define void @even() {
  call void @odd()
  ret void
}
define void @odd() {
  call void @even()
  ret void
}
