; x86_fp80.

; expect: proved
define x86_fp80 @src_times_one(x86_fp80 %x) {
  %r = fmul x86_fp80 %x, 0xK3FFF8000000000000000
  ret x86_fp80 %r
}
define x86_fp80 @tgt_times_one(x86_fp80 %x) {
  ret x86_fp80 %x
}

; expect: refuted
define x86_fp80 @src_plus_zero(x86_fp80 %x) {
  %r = fadd x86_fp80 %x, 0xK00000000000000000000
  ret x86_fp80 %r
}
define x86_fp80 @tgt_plus_zero(x86_fp80 %x) {
  ret x86_fp80 %x
}

; expect: proved
define x86_fp80 @src_negated_twice(x86_fp80 %x) {
  %n = fneg x86_fp80 %x
  %r = fneg x86_fp80 %n
  ret x86_fp80 %r
}
define x86_fp80 @tgt_negated_twice(x86_fp80 %x) {
  ret x86_fp80 %x
}

; expect: proved
define x86_fp80 @src_a_third() {
  %r = fdiv x86_fp80 0xK3FFF8000000000000000, 0xK4000C000000000000000
  ret x86_fp80 %r
}
define x86_fp80 @tgt_a_third() {
  ret x86_fp80 0xK3FFDAAAAAAAAAAAAAAAB
}

; expect: proved
define x86_fp80 @src_a_third_reversed() {
  ret x86_fp80 0xK3FFDAAAAAAAAAAAAAAAB
}
define x86_fp80 @tgt_a_third_reversed() {
  %r = fdiv x86_fp80 0xK3FFF8000000000000000, 0xK4000C000000000000000
  ret x86_fp80 %r
}

; expect: proved
define i64 @src_holds_any_i64(i64 %x) {
  %f = sitofp i64 %x to x86_fp80
  %r = fptosi x86_fp80 %f to i64
  ret i64 %r
}
define i64 @tgt_holds_any_i64(i64 %x) {
  ret i64 %x
}

; expect: refuted
define i66 @src_holds_no_more(i66 %x) {
  %f = sitofp i66 %x to x86_fp80
  %r = fptosi x86_fp80 %f to i66
  ret i66 %r
}
define i66 @tgt_holds_no_more(i66 %x) {
  ret i66 %x
}

; expect: refuted
define x86_fp80 @src_through_double(x86_fp80 %x) {
  %d = fptrunc x86_fp80 %x to double
  %r = fpext double %d to x86_fp80
  ret x86_fp80 %r
}
define x86_fp80 @tgt_through_double(x86_fp80 %x) {
  ret x86_fp80 %x
}

; expect: proved
define i80 @src_copy_keeps_every_encoding(i80 %x) {
  %f = bitcast i80 %x to x86_fp80
  %a = alloca x86_fp80
  store x86_fp80 %f, ptr %a
  %r = load i80, ptr %a
  ret i80 %r
}
define i80 @tgt_copy_keeps_every_encoding(i80 %x) {
  ret i80 %x
}

; expect: unsupported
define x86_fp80 @src_unnormal_operand() {
  %r = fmul x86_fp80 0xK3FFF0000000000000001, 0xK3FFF8000000000000000
  ret x86_fp80 %r
}
define x86_fp80 @tgt_unnormal_operand() {
  ret x86_fp80 0xK3FFF8000000000000000
}

; expect: proved
define x86_fp80 @src_same_library_call(x86_fp80 %x) {
  %r = call x86_fp80 @sinl(x86_fp80 %x) memory(none)
  ret x86_fp80 %r
}
define x86_fp80 @tgt_same_library_call(x86_fp80 %x) {
  %r = call x86_fp80 @llvm.sin.f80(x86_fp80 %x)
  ret x86_fp80 %r
}

declare x86_fp80 @sinl(x86_fp80)
declare x86_fp80 @llvm.sin.f80(x86_fp80)
