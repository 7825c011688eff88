; Known cases on memory: real output of opt that is wrong, and pairs that are easy to misjudge.

; opt-22 -passes=dse: Store of an equal address with other provenance removed; *cell = one past the
; end of A, fresh = start of adjacent B: a later load through *cell is defined only after the source
; expect: refuted
define void @src_dse_equal_pointer_store(ptr %cell, ptr noundef %fresh) {
top:
  %held = load ptr, ptr %cell
  %differs = icmp ne ptr %held, %fresh
  br i1 %differs, label %done, label %write
write:
  store ptr %fresh, ptr %cell
  br label %done
done:
  ret void
}
define void @tgt_dse_equal_pointer_store(ptr %cell, ptr noundef %fresh) {
top:
  %held = load ptr, ptr %cell, align 8
  %differs = icmp ne ptr %held, %fresh
  br i1 %differs, label %done, label %write

write:
  br label %done

done:
  ret void
}

; Wrong: the source leaves one fixed byte at %p, the target leaves undef.
; A caller that loads it and branches on it is defined only with the source.
; expect: refuted
define void @src_freeze_dropped_on_stored_undef(ptr %p) {
  %f = freeze i8 undef
  store i8 %f, ptr %p
  ret void
}
define void @tgt_freeze_dropped_on_stored_undef(ptr %p) {
  store i8 undef, ptr %p
  ret void
}

; Wrong: the source leaves two equal bytes, whatever the freeze picks; the target leaves 0 and 1.
; expect: refuted
define void @src_frozen_byte_stored_twice(ptr noundef %p) {
  %f = freeze i8 poison
  %q = getelementptr i8, ptr %p, i64 1
  store i8 %f, ptr %p
  store i8 %f, ptr %q
  ret void
}
define void @tgt_frozen_byte_stored_twice(ptr noundef %p) {
  %q = getelementptr i8, ptr %p, i64 1
  store i8 0, ptr %p
  store i8 1, ptr %q
  ret void
}

; opt-19 -passes=gvn: Pointer replaced by an assumed-equal one; end = one past A, next = start of
; adjacent B: source stores to B, target UB
; expect: refuted --llvm 19
define void @src_gvn_assume_swaps_provenance(ptr noundef %end, ptr noundef %next) {
  %same = icmp eq ptr %end, %next
  call void @llvm.assume(i1 %same)
  store i8 33, ptr %next
  ret void
}
define void @tgt_gvn_assume_swaps_provenance(ptr noundef %end, ptr noundef %next) {
  %same = icmp eq ptr %end, %next
  call void @llvm.assume(i1 %same)
  store i8 33, ptr %end, align 1
  ret void
}

; opt-16 -passes=gvn: Pointer replaced by one that compared equal; end = one past A, next = start of
; adjacent B: source loads from B, target UB
; expect: refuted --llvm 16
define i8 @src_gvn_branch_swaps_provenance(ptr noundef %end, ptr noundef %next) {
top:
  %same = icmp eq ptr %end, %next
  br i1 %same, label %read, label %skip
read:
  %v = load i8, ptr %next
  ret i8 %v
skip:
  ret i8 12
}
define i8 @tgt_gvn_branch_swaps_provenance(ptr noundef %end, ptr noundef %next) {
top:
  %same = icmp eq ptr %end, %next
  br i1 %same, label %read, label %skip

read:
  %v = load i8, ptr %end, align 1
  ret i8 %v

skip:
  ret i8 12
}

; opt-22 -passes=gvn: Pointer replaced by an equal global; p = one past an object that ends where
; @small starts: source reads its last byte, target UB
; expect: refuted
define i8 @src_gvn_pointer_replaced_by_global(ptr noundef %p) {
top:
  %same = icmp eq ptr %p, @small
  br i1 %same, label %read, label %skip
read:
  %prev = getelementptr i8, ptr %p, i64 -1
  %v = load i8, ptr %prev
  ret i8 %v
skip:
  ret i8 12
}
define i8 @tgt_gvn_pointer_replaced_by_global(ptr noundef %p) {
top:
  %same = icmp eq ptr %p, @small
  br i1 %same, label %read, label %skip

read:
  %v = load i8, ptr getelementptr (i8, ptr @small, i64 -1), align 1
  ret i8 %v

skip:
  ret i8 12
}

; opt-22 -passes=memcpyopt: memmove that reads past the memset region is deleted; buf[6]=1: source
; leaves buf[4]=1, target 7
; expect: refuted
define void @src_memmove_past_memset_removed(ptr %buf) {
  call void @llvm.memset.p0.i64(ptr %buf, i8 7, i64 6, i1 false)
  %from = getelementptr inbounds i8, ptr %buf, i64 2
  call void @llvm.memmove.p0.p0.i64(ptr %buf, ptr %from, i64 6, i1 false)
  ret void
}
define void @tgt_memmove_past_memset_removed(ptr %buf) {
  call void @llvm.memset.p0.i64(ptr %buf, i8 7, i64 6, i1 false)
  %from = getelementptr inbounds i8, ptr %buf, i64 2
  ret void
}

; opt-22 -passes=slp-vectorizer -slp-threshold=-1000: sub nuw x,9 becomes add nuw x,-9; pair={0,10}:
; source stores 1 in the second slot, target poison
; expect: refuted
define void @src_slp_sub_to_add_keeps_nuw(ptr %pair) {
  %second = getelementptr inbounds i16, ptr %pair, i64 1
  %a = load i16, ptr %pair
  %b = load i16, ptr %second
  %a1 = add nuw i16 %a, 20
  %b1 = sub nuw i16 %b, 9
  store i16 %a1, ptr %pair
  store i16 %b1, ptr %second
  ret void
}
define void @tgt_slp_sub_to_add_keeps_nuw(ptr %pair) {
  %1 = load <2 x i16>, ptr %pair, align 2
  %2 = add nuw <2 x i16> %1, <i16 20, i16 -9>
  store <2 x i16> %2, ptr %pair, align 2
  ret void
}

; opt-19 -passes=simplifycfg: Load speculated on the strength of conditional !dereferenceable;
; valid=false, *cell=null: source 77, target UB
; expect: refuted --llvm 19
define i16 @src_speculated_load_loses_dereferenceable(i1 %valid, ptr align 8 dereferenceable(8) %cell) {
top:
  br i1 %valid, label %read, label %done
read:
  %inner = load ptr, ptr %cell, align 8, !dereferenceable !0, !align !0
  %v = load i16, ptr %inner, align 2
  br label %done
done:
  %out = phi i16 [ %v, %read ], [ 77, %top ]
  ret i16 %out
}
define i16 @tgt_speculated_load_loses_dereferenceable(i1 %valid, ptr align 8 dereferenceable(8) %cell) {
top:
  %inner = load ptr, ptr %cell, align 8, !align !1
  %v = load i16, ptr %inner, align 2
  %out = select i1 %valid, i16 %v, i16 77
  ret i16 %out
}

; opt-16 -passes=simplifycfg: Conditional align 4 store made unconditional; slot at an odd address,
; again=false: source defined, target UB
; expect: refuted --llvm 16
define void @src_speculated_store_overaligned(ptr %slot, i1 %again) {
top:
  store i32 3, ptr %slot, align 1
  br i1 %again, label %more, label %done
more:
  store i32 9, ptr %slot, align 4
  br label %done
done:
  ret void
}
define void @tgt_speculated_store_overaligned(ptr %slot, i1 %again) {
top:
  store i32 3, ptr %slot, align 1
  %spec.store.select = select i1 %again, i32 9, i32 3
  store i32 %spec.store.select, ptr %slot, align 4
  ret void
}

; opt-16 -passes=sroa: A copied byte is carried as i5 and loses its top bits; reset=false: source
; sink[0]=0xE2, target does not keep the top three bits
; expect: refuted --llvm 16
define void @src_sroa_union_drops_high_bits(i1 noundef %reset) {
top:
  %u = alloca { i5, i8 }
  call void @llvm.memcpy.p0.p0.i64(ptr %u, ptr @seed, i64 2, i1 false)
  br i1 %reset, label %set, label %done
set:
  store i5 9, ptr %u
  %second = getelementptr i8, ptr %u, i64 1
  store i8 4, ptr %second
  br label %done
done:
  call void @llvm.memcpy.p0.p0.i64(ptr @sink, ptr %u, i64 2, i1 false)
  ret void
}
define void @tgt_sroa_union_drops_high_bits(i1 noundef %reset) {
top:
  %u.sroa.0.0.copyload = load i5, ptr @seed_5, align 1
  %u.sroa.3.0.copyload = load i8, ptr getelementptr inbounds (i8, ptr @seed_5, i64 1), align 1
  br i1 %reset, label %set, label %done

set:
  br label %done

done:
  %u.sroa.3.0 = phi i8 [ 4, %set ], [ %u.sroa.3.0.copyload, %top ]
  %u.sroa.0.0 = phi i5 [ 9, %set ], [ %u.sroa.0.0.copyload, %top ]
  store i5 %u.sroa.0.0, ptr @sink, align 1
  store i8 %u.sroa.3.0, ptr getelementptr inbounds (i8, ptr @sink, i64 1), align 1
  ret void
}

; Wrong: the added tags say the two stores never touch the same memory.
; With %a == %b the source returns 8; the target has undefined behaviour.
; expect: refuted
define i32 @src_tbaa_added_to_aliasing_accesses(ptr %a, ptr %b) {
  store i32 7, ptr %a
  store i32 8, ptr %b
  %r = load i32, ptr %a
  ret i32 %r
}
define i32 @tgt_tbaa_added_to_aliasing_accesses(ptr %a, ptr %b) {
  store i32 7, ptr %a, !tbaa !5
  store i32 8, ptr %b, !tbaa !6
  %r = load i32, ptr %a, !tbaa !5
  ret i32 %r
}

; Right: the source's own tags say that the float store cannot change the int.
; expect: proved
define i32 @src_tbaa_of_source_used(ptr %a, ptr %b) {
  store i32 7, ptr %a, !tbaa !10
  store float 1.0, ptr %b, !tbaa !11
  %r = load i32, ptr %a, !tbaa !10
  ret i32 %r
}
define i32 @tgt_tbaa_of_source_used(ptr %a, ptr %b) {
  store i32 7, ptr %a, !tbaa !10
  store float 1.0, ptr %b, !tbaa !11
  ret i32 7
}

@small = global [2 x i8] zeroinitializer
@seed = constant [2 x i8] [i8 -30, i8 1]
@sink = global [2 x i8] zeroinitializer
@seed_5 = constant [2 x i8] c"\E2\01"
!0 = !{i64 2}
!1 = !{i64 2}
!2 = !{!"root"}
!3 = !{!"apples", !2, i64 0}
!4 = !{!"pears", !2, i64 0}
!5 = !{!3, !3, i64 0}
!6 = !{!4, !4, i64 0}
!7 = !{!"root"}
!8 = !{!"int", !7, i64 0}
!9 = !{!"float", !7, i64 0}
!10 = !{!8, !8, i64 0}
!11 = !{!9, !9, i64 0}
