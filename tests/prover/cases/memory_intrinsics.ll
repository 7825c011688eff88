; The intrinsics that access memory or compute with pointers.

; expect: refuted
define void @src_move_as_a_copy(ptr %p, ptr %q) {
  call void @llvm.memmove.p0.p0.i64(ptr %p, ptr %q, i64 4, i1 false)
  ret void
}
define void @tgt_move_as_a_copy(ptr %p, ptr %q) {
  call void @llvm.memcpy.p0.p0.i64(ptr %p, ptr %q, i64 4, i1 false)
  ret void
}

; expect: proved
define void @src_move_as_a_copy_reversed(ptr %p, ptr %q) {
  call void @llvm.memcpy.p0.p0.i64(ptr %p, ptr %q, i64 4, i1 false)
  ret void
}
define void @tgt_move_as_a_copy_reversed(ptr %p, ptr %q) {
  call void @llvm.memmove.p0.p0.i64(ptr %p, ptr %q, i64 4, i1 false)
  ret void
}

; expect: refuted
define void @src_move_gains_noalias(ptr %p, ptr %q) {
  call void @llvm.memmove.p0.p0.i64(ptr %p, ptr %q, i64 4, i1 false)
  ret void
}
define void @tgt_move_gains_noalias(ptr %p, ptr %q) {
  call void @llvm.memmove.p0.p0.i64(ptr noalias %p, ptr %q, i64 4, i1 false)
  ret void
}

; expect: proved
define void @src_move_from_a_constant(ptr %p) {
  call void @llvm.memmove.p0.p0.i64(ptr %p, ptr @fixed, i64 4, i1 false)
  ret void
}
define void @tgt_move_from_a_constant(ptr %p) {
  call void @llvm.memcpy.p0.p0.i64(ptr %p, ptr @fixed, i64 4, i1 false)
  ret void
}

; expect: proved
; expect: proved --undef all
define void @src_inline_copy(ptr %p, ptr %q) {
  call void @llvm.memcpy.p0.p0.i64(ptr %p, ptr %q, i64 4, i1 false)
  ret void
}
define void @tgt_inline_copy(ptr %p, ptr %q) {
  call void @llvm.memcpy.inline.p0.p0.i64(ptr %p, ptr %q, i64 4, i1 false)
  ret void
}

; expect: unknown
define void @src_inline_copy_reversed(ptr %p, ptr %q) {
  call void @llvm.memcpy.inline.p0.p0.i64(ptr %p, ptr %q, i64 4, i1 false)
  ret void
}
define void @tgt_inline_copy_reversed(ptr %p, ptr %q) {
  call void @llvm.memcpy.p0.p0.i64(ptr %p, ptr %q, i64 4, i1 false)
  ret void
}

; expect: proved
define void @src_inline_fill(ptr %p) {
  call void @llvm.memset.p0.i64(ptr %p, i8 1, i64 4, i1 false)
  ret void
}
define void @tgt_inline_fill(ptr %p) {
  call void @llvm.memset.inline.p0.i64(ptr %p, i8 1, i64 4, i1 false)
  ret void
}

; expect: unknown
define void @src_inline_fill_reversed(ptr %p) {
  call void @llvm.memset.inline.p0.i64(ptr %p, i8 1, i64 4, i1 false)
  ret void
}
define void @tgt_inline_fill_reversed(ptr %p) {
  call void @llvm.memset.p0.i64(ptr %p, i8 1, i64 4, i1 false)
  ret void
}

; expect: unsupported
define void @src_copy_gains_initializes(ptr %p, ptr %q) {
  call void @llvm.memcpy.p0.p0.i64(ptr %p, ptr %q, i64 4, i1 false)
  ret void
}
define void @tgt_copy_gains_initializes(ptr %p, ptr %q) {
  call void @llvm.memcpy.p0.p0.i64(ptr initializes((0, 8)) %p, ptr %q, i64 4, i1 false)
  ret void
}

; expect: refuted
define void @src_fill_of_a_local_in_tail_position() {
  %a = alloca i32
  call void @llvm.memset.p0.i64(ptr %a, i8 1, i64 4, i1 false)
  ret void
}
define void @tgt_fill_of_a_local_in_tail_position() {
  %a = alloca i32
  tail call void @llvm.memset.p0.i64(ptr %a, i8 1, i64 4, i1 false)
  ret void
}

; expect: refuted
define void @src_life_shortened() {
  %a = alloca i32
  call void @llvm.lifetime.start.p0(ptr %a)
  store i32 1, ptr %a
  ret void
}
define void @tgt_life_shortened() {
  %a = alloca i32
  call void @llvm.lifetime.start.p0(ptr %a)
  call void @llvm.lifetime.end.p0(ptr %a)
  store i32 1, ptr %a
  ret void
}

; expect: proved
; expect: proved --undef all
define <2 x i8> @src_masked_load(ptr %p, <2 x i8> %v) {
  %r = call <2 x i8> @llvm.masked.load.v2i8.p0(ptr %p, <2 x i1> <i1 true, i1 false>, <2 x i8> %v)
  ret <2 x i8> %r
}
define <2 x i8> @tgt_masked_load(ptr %p, <2 x i8> %v) {
  %x = load i8, ptr %p
  %r = insertelement <2 x i8> %v, i8 %x, i32 0
  ret <2 x i8> %r
}

; expect: refuted
define <2 x i8> @src_masked_load_loses_its_default(ptr %p, <2 x i1> %m) {
  %r = call <2 x i8> @llvm.masked.load.v2i8.p0(ptr %p, <2 x i1> %m, <2 x i8> zeroinitializer)
  ret <2 x i8> %r
}
define <2 x i8> @tgt_masked_load_loses_its_default(ptr %p, <2 x i1> %m) {
  %r = call <2 x i8> @llvm.masked.load.v2i8.p0(ptr %p, <2 x i1> %m, <2 x i8> poison)
  ret <2 x i8> %r
}

; expect: refuted
define <2 x i8> @src_masked_load_gains_readnone(ptr %p, <2 x i1> %m) {
  %r = call <2 x i8> @llvm.masked.load.v2i8.p0(ptr %p, <2 x i1> %m, <2 x i8> zeroinitializer)
  ret <2 x i8> %r
}
define <2 x i8> @tgt_masked_load_gains_readnone(ptr %p, <2 x i1> %m) {
  %r = call <2 x i8> @llvm.masked.load.v2i8.p0(ptr readnone %p, <2 x i1> %m, <2 x i8> zeroinitializer)
  ret <2 x i8> %r
}

; expect: proved
define <2 x ptr> @src_masked_load_of_pointers(ptr %p) {
  %r = call <2 x ptr> @llvm.masked.load.v2p0.p0(ptr align 8 %p, <2 x i1> splat (i1 true), <2 x ptr> poison)
  ret <2 x ptr> %r
}
define <2 x ptr> @tgt_masked_load_of_pointers(ptr %p) {
  %r = load <2 x ptr>, ptr %p, align 8
  ret <2 x ptr> %r
}

; expect: proved
define void @src_masked_store(ptr %p) {
  call void @llvm.masked.store.v2i8.p0(<2 x i8> <i8 1, i8 2>, ptr %p, <2 x i1> <i1 false, i1 true>)
  ret void
}
define void @tgt_masked_store(ptr %p) {
  %f = getelementptr i8, ptr %p, i64 1
  store i8 2, ptr %f
  ret void
}

; expect: proved
define void @src_masked_store_reversed(ptr %p) {
  %f = getelementptr i8, ptr %p, i64 1
  store i8 2, ptr %f
  ret void
}
define void @tgt_masked_store_reversed(ptr %p) {
  call void @llvm.masked.store.v2i8.p0(<2 x i8> <i8 1, i8 2>, ptr %p, <2 x i1> <i1 false, i1 true>)
  ret void
}

; expect: refuted
define void @src_masked_store_unmasked(ptr %p, <2 x i1> %m) {
  call void @llvm.masked.store.v2i8.p0(<2 x i8> <i8 1, i8 2>, ptr %p, <2 x i1> %m)
  ret void
}
define void @tgt_masked_store_unmasked(ptr %p, <2 x i1> %m) {
  store <2 x i8> <i8 1, i8 2>, ptr %p, align 1
  ret void
}

; expect: refuted
define void @src_masked_store_of_a_local_in_tail_position() {
  %a = alloca i32
  call void @llvm.masked.store.v2i8.p0(<2 x i8> <i8 1, i8 2>, ptr %a, <2 x i1> splat (i1 true))
  ret void
}
define void @tgt_masked_store_of_a_local_in_tail_position() {
  %a = alloca i32
  tail call void @llvm.masked.store.v2i8.p0(<2 x i8> <i8 1, i8 2>, ptr %a, <2 x i1> splat (i1 true))
  ret void
}

; expect: proved
define <2 x i8> @src_gather(ptr noundef %p) {
  %v = getelementptr i8, ptr %p, <2 x i64> <i64 0, i64 1>
  %r = call <2 x i8> @llvm.masked.gather.v2i8.v2p0(<2 x ptr> %v, <2 x i1> splat (i1 true), <2 x i8> poison)
  ret <2 x i8> %r
}
define <2 x i8> @tgt_gather(ptr noundef %p) {
  %r = load <2 x i8>, ptr %p, align 1
  ret <2 x i8> %r
}

; expect: proved
define <2 x i8> @src_gather_reversed(ptr noundef %p) {
  %r = load <2 x i8>, ptr %p, align 1
  ret <2 x i8> %r
}
define <2 x i8> @tgt_gather_reversed(ptr noundef %p) {
  %v = getelementptr i8, ptr %p, <2 x i64> <i64 0, i64 1>
  %r = call <2 x i8> @llvm.masked.gather.v2i8.v2p0(<2 x ptr> %v, <2 x i1> splat (i1 true), <2 x i8> poison)
  ret <2 x i8> %r
}

; expect: refuted
define <2 x i8> @src_gather_in_another_order(ptr noundef %p) {
  %v = getelementptr i8, ptr %p, <2 x i64> <i64 1, i64 0>
  %r = call <2 x i8> @llvm.masked.gather.v2i8.v2p0(<2 x ptr> %v, <2 x i1> splat (i1 true), <2 x i8> poison)
  ret <2 x i8> %r
}
define <2 x i8> @tgt_gather_in_another_order(ptr noundef %p) {
  %r = load <2 x i8>, ptr %p, align 1
  ret <2 x i8> %r
}

; expect: proved
define void @src_scatter_to_one_place(ptr noundef %p) {
  %v = getelementptr i8, ptr %p, <2 x i64> zeroinitializer
  call void @llvm.masked.scatter.v2i8.v2p0(<2 x i8> <i8 1, i8 2>, <2 x ptr> %v, <2 x i1> splat (i1 true))
  ret void
}
define void @tgt_scatter_to_one_place(ptr noundef %p) {
  store i8 2, ptr %p
  ret void
}

; expect: proved
define void @src_scatter_to_one_place_reversed(ptr noundef %p) {
  store i8 2, ptr %p
  ret void
}
define void @tgt_scatter_to_one_place_reversed(ptr noundef %p) {
  %v = getelementptr i8, ptr %p, <2 x i64> zeroinitializer
  call void @llvm.masked.scatter.v2i8.v2p0(<2 x i8> <i8 1, i8 2>, <2 x ptr> %v, <2 x i1> splat (i1 true))
  ret void
}

; expect: proved
define i64 @src_object_size() {
  %r = call i64 @llvm.objectsize.i64.p0(ptr @g, i1 false, i1 false, i1 false)
  ret i64 %r
}
define i64 @tgt_object_size() {
  ret i64 4
}

; expect: refuted
define i64 @src_least_object_size_too_large() {
  %r = call i64 @llvm.objectsize.i64.p0(ptr @g, i1 true, i1 false, i1 false)
  ret i64 %r
}
define i64 @tgt_least_object_size_too_large() {
  ret i64 5
}

; expect: proved
define i64 @src_object_size_of_null() {
  %r = call i64 @llvm.objectsize.i64.p0(ptr null, i1 false, i1 false, i1 false)
  ret i64 %r
}
define i64 @tgt_object_size_of_null() {
  ret i64 0
}

; expect: refuted
define i64 @src_object_size_of_null_is_unknown() {
  %r = call i64 @llvm.objectsize.i64.p0(ptr null, i1 false, i1 true, i1 false)
  ret i64 %r
}
define i64 @tgt_object_size_of_null_is_unknown() {
  ret i64 0
}

; expect: proved
define ptr @src_mask_of_an_aligned_pointer(ptr align 8 %p) {
  %r = call ptr @llvm.ptrmask.p0.i64(ptr %p, i64 -8)
  ret ptr %r
}
define ptr @tgt_mask_of_an_aligned_pointer(ptr align 8 %p) {
  ret ptr %p
}

; expect: refuted
define ptr @src_mask_of_a_less_aligned_pointer(ptr align 4 %p) {
  %r = call ptr @llvm.ptrmask.p0.i64(ptr %p, i64 -8)
  ret ptr %r
}
define ptr @tgt_mask_of_a_less_aligned_pointer(ptr align 4 %p) {
  ret ptr %p
}

; expect: proved
define ptr @src_nusw(ptr %p, i64 %i) {
  %r = getelementptr nusw i8, ptr %p, i64 %i
  ret ptr %r
}
define ptr @tgt_nusw(ptr %p, i64 %i) {
  %r = getelementptr i8, ptr %p, i64 %i
  ret ptr %r
}

; expect: refuted
define ptr @src_nusw_reversed(ptr %p, i64 %i) {
  %r = getelementptr i8, ptr %p, i64 %i
  ret ptr %r
}
define ptr @tgt_nusw_reversed(ptr %p, i64 %i) {
  %r = getelementptr nusw i8, ptr %p, i64 %i
  ret ptr %r
}

; expect: proved
define ptr @src_inbounds_implies_nusw(ptr noundef %p) {
  %r = getelementptr inbounds i8, ptr %p, i64 4
  ret ptr %r
}
define ptr @tgt_inbounds_implies_nusw(ptr noundef %p) {
  %r = getelementptr nusw i8, ptr %p, i64 4
  ret ptr %r
}

; expect: refuted
define ptr @src_inbounds_implies_nusw_reversed(ptr noundef %p) {
  %r = getelementptr nusw i8, ptr %p, i64 4
  ret ptr %r
}
define ptr @tgt_inbounds_implies_nusw_reversed(ptr noundef %p) {
  %r = getelementptr inbounds i8, ptr %p, i64 4
  ret ptr %r
}

@g = global i32 0
@fixed = constant i32 7
