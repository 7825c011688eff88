; A fault of LLVM 22, reduced from `RawVecInner::finish_grow`, as the crate semver compiles it.
;
;   assay run --passes instcombine examples/found/dropped-undef-store.ll
;
; The store is dropped, since whatever memory holds should do for undef. But it may hold poison,
; which undef may not become: a caller that loads the byte and ands it with 0 no longer gets 0.

define void @clear(ptr %p) {
  store i8 undef, ptr %p
  ret void
}
