; PASSES: function-attrs
; GIVES: get:proved put:proved f:proved
; EDITED: s/argmem: write/argmem: read/ => get:proved put:refuted f:proved
define i8 @get(ptr %p) {
  %r = load i8, ptr %p
  ret i8 %r
}
define void @put(ptr %p, i8 %v) {
  store i8 %v, ptr %p
  ret void
}
define void @f(ptr %a, ptr %b) {
  %v = call i8 @get(ptr %a)
  call void @put(ptr %b, i8 %v)
  ret void
}
