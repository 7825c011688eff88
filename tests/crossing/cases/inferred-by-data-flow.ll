; The loop is too long to unroll, and the promises are all that changes.
; PASSES: function-attrs
; GIVES: f:proved
; WRONG: s/ptr readonly captures\(none\) %p/ptr readnone captures(none) %p/
; WRONG: s/ptr writeonly captures\(address_is_null\) %r/ptr readonly captures(address_is_null) %r/
; WRONG: s/captures\(address_is_null\)/captures(none)/
; WRONG: s/, ptr %kept/, ptr captures(none) %kept/
; WRONG: s/, ptr %kept/, ptr captures(address) %kept/
; WRONG: s/initializes\(\(0, 8\)\)/initializes((0, 9))/
; WRONG: s/ptr readonly captures\(none\) %p/ptr initializes((0, 8)) %p/
; WRONG: s/memory\(read, argmem: readwrite/memory(argmem: readwrite/
; WRONG: s/argmem: readwrite/argmem: read/
; WRONG: s/nounwind/nounwind willreturn/
; WRONG: s/define /define range(i32 0, 1) /
; EDITED: s/define /define range(i32 0, 2) / => f:proved
define i32 @f(ptr %p, ptr %q, ptr %r, ptr %kept, i32 noundef %n) {
entry:
  store ptr %kept, ptr %q
  %none = icmp eq ptr %r, null
  br i1 %none, label %exit, label %body
body:
  %i = phi i32 [ 0, %entry ], [ %next, %body ]
  %place = getelementptr ptr, ptr %p, i32 %i
  %far = load ptr, ptr %place
  %a = load i32, ptr %far
  %b = mul i32 %a, %i
  %c = xor i32 %b, %n
  %d = mul i32 %c, %a
  %e = add i32 %d, %b
  store i32 %e, ptr %r
  %next = add i32 %i, 2
  %again = icmp ne i32 %next, %n
  br i1 %again, label %body, label %exit
exit:
  %done = phi i32 [ 0, %entry ], [ 1, %body ]
  ret i32 %done
}
