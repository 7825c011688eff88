; LLVM knows what std::terminate does, and the declaration does not say.
; PASSES: inferattrs
; GIVES: f:unknown
target triple = "x86_64-pc-linux-gnu"
declare void @_ZSt9terminatev()
define void @f() {
  call void @_ZSt9terminatev()
  ret void
}
