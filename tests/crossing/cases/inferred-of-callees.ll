; What a callee may do, its caller may too.
; PASSES: function-attrs
; GIVES: f:proved
; WRONG: s/(@f\(.*\)) #/\1 nounwind #/
; WRONG: s/(@f\(.*\)) #/\1 nosync #/
; WRONG: s/(@f\(.*\)) #/\1 nofree #/
; WRONG: s/(@f\(.*\)) #/\1 willreturn #/
; WRONG: s/ptr captures\(none\) %written/ptr readonly captures(none) %written/
; WRONG: s/ptr readonly captures\(none\) %read/ptr writeonly captures(none) %read/
; WRONG: s/ptr writeonly %lent/ptr readonly %lent/
declare void @use(ptr captures(none), ptr readonly captures(none)) memory(argmem: readwrite)
declare ptr @pass(ptr readnone) memory(none) nounwind willreturn
define void @f(ptr %written, ptr %read, ptr %lent) {
  call void @use(ptr %written, ptr %read)
  %back = call ptr @pass(ptr %lent)
  store i8 0, ptr %back
  ret void
}
