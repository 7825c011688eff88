; Scalable vectors.

; expect: bounded
define <vscale x 2 x i8> @src_lanewise(<vscale x 2 x i8> %x) {
  %r = mul <vscale x 2 x i8> %x, splat (i8 2)
  ret <vscale x 2 x i8> %r
}
define <vscale x 2 x i8> @tgt_lanewise(<vscale x 2 x i8> %x) {
  %r = shl <vscale x 2 x i8> %x, splat (i8 1)
  ret <vscale x 2 x i8> %r
}

; expect: proved
define <vscale x 2 x i8> @src_every_vscale_in_range(<vscale x 2 x i8> %x) vscale_range(1,4) {
  %r = mul <vscale x 2 x i8> %x, splat (i8 2)
  ret <vscale x 2 x i8> %r
}
define <vscale x 2 x i8> @tgt_every_vscale_in_range(<vscale x 2 x i8> %x) vscale_range(1,4) {
  %r = shl <vscale x 2 x i8> %x, splat (i8 1)
  ret <vscale x 2 x i8> %r
}

; expect: unsupported
define <vscale x 2 x i8> @src_range_narrowed(<vscale x 2 x i8> %x) vscale_range(1,16) {
  ret <vscale x 2 x i8> %x
}
define <vscale x 2 x i8> @tgt_range_narrowed(<vscale x 2 x i8> %x) vscale_range(1,8) {
  ret <vscale x 2 x i8> %x
}

; expect: refuted
define i8 @src_last_lane(<vscale x 2 x i8> %x) {
  %v = call <vscale x 2 x i8> @llvm.vector.reverse.nxv2i8(<vscale x 2 x i8> %x)
  %r = extractelement <vscale x 2 x i8> %v, i32 0
  ret i8 %r
}
define i8 @tgt_last_lane(<vscale x 2 x i8> %x) {
  %r = extractelement <vscale x 2 x i8> %x, i32 1
  ret i8 %r
}

; expect: bounded
define ptr @src_size_in_memory(ptr %p) {
  %r = getelementptr <vscale x 2 x i8>, ptr %p, i64 1
  ret ptr %r
}
define ptr @tgt_size_in_memory(ptr %p) {
  %n = call i64 @llvm.vscale.i64()
  %b = shl i64 %n, 1
  %r = getelementptr i8, ptr %p, i64 %b
  ret ptr %r
}

; expect: refuted
define ptr @src_size_taken_as_least(ptr %p) {
  %r = getelementptr <vscale x 2 x i8>, ptr %p, i64 1
  ret ptr %r
}
define ptr @tgt_size_taken_as_least(ptr %p) {
  %r = getelementptr i8, ptr %p, i64 2
  ret ptr %r
}

; expect: refuted
define void @src_fixed_store_overwrites_only_part(ptr %p, <vscale x 2 x i8> %x) {
  store <vscale x 2 x i8> %x, ptr %p, align 1
  store i32 0, ptr %p, align 1
  ret void
}
define void @tgt_fixed_store_overwrites_only_part(ptr %p, <vscale x 2 x i8> %x) {
  store i32 0, ptr %p, align 1
  ret void
}

; expect: bounded
define <vscale x 2 x i8> @src_scalable_part(ptr %p) {
  %w = load <vscale x 4 x i8>, ptr %p, align 1
  %r = call <vscale x 2 x i8> @llvm.vector.extract.nxv2i8.nxv4i8(<vscale x 4 x i8> %w, i64 2)
  ret <vscale x 2 x i8> %r
}
define <vscale x 2 x i8> @tgt_scalable_part(ptr %p) {
  %q = getelementptr <vscale x 2 x i8>, ptr %p, i64 1
  %r = load <vscale x 2 x i8>, ptr %q, align 1
  ret <vscale x 2 x i8> %r
}

declare i64 @llvm.vscale.i64()
declare <vscale x 2 x i8> @llvm.vector.reverse.nxv2i8(<vscale x 2 x i8>)
declare <vscale x 2 x i8> @llvm.vector.extract.nxv2i8.nxv4i8(<vscale x 4 x i8>, i64)
