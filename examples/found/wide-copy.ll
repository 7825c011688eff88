; A fault of LLVM 22, reduced from picojson's `std::swap`.
;
;   assay run --passes instcombine examples/found/wide-copy.ll
;   assay run --passes sroa examples/found/wide-copy.ll
;
; A memcpy copies each byte by itself, so a poison byte spoils no other. Both passes put a load and
; a store of one integer in its place, and one poison byte makes all of that integer poison.

declare void @llvm.memcpy.p0.p0.i64(ptr, ptr, i64, i1)

define void @copy(ptr %to, ptr %from) {
  %held = alloca i16
  call void @llvm.memcpy.p0.p0.i64(ptr %held, ptr %from, i64 2, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr %to, ptr %held, i64 2, i1 false)
  ret void
}
