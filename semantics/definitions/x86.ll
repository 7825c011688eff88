; The meaning of x86 intrinsics, after the instruction set's definition of each instruction.
; @intrinsic.x86.NAME defines @llvm.x86.NAME; a parameter named %imm is an immediate.
; tests/prover/x86_test.c runs each definition beside the real instruction.

; Shifts. A count of the lane's width or more shifts every bit out. A count in a register is its
; low 64 bits.

define <8 x i16> @intrinsic.x86.sse2.psll.w(<8 x i16> %a, <8 x i16> %b) {
  %halves = bitcast <8 x i16> %b to <2 x i64>
  %count = extractelement <2 x i64> %halves, i32 0
  %r = call <8 x i16> @shl.all.v8i16(<8 x i16> %a, i64 %count)
  ret <8 x i16> %r
}

define <8 x i16> @intrinsic.x86.sse2.pslli.w(<8 x i16> %a, i32 %b) {
  %count = zext i32 %b to i64
  %r = call <8 x i16> @shl.all.v8i16(<8 x i16> %a, i64 %count)
  ret <8 x i16> %r
}

define <8 x i16> @intrinsic.x86.avx512.psllv.w.128(<8 x i16> %a, <8 x i16> %b) {
  %r = call <8 x i16> @shl.v8i16(<8 x i16> %a, <8 x i16> %b)
  ret <8 x i16> %r
}

define <16 x i16> @intrinsic.x86.avx2.psll.w(<16 x i16> %a, <8 x i16> %b) {
  %halves = bitcast <8 x i16> %b to <2 x i64>
  %count = extractelement <2 x i64> %halves, i32 0
  %r = call <16 x i16> @shl.all.v16i16(<16 x i16> %a, i64 %count)
  ret <16 x i16> %r
}

define <16 x i16> @intrinsic.x86.avx2.pslli.w(<16 x i16> %a, i32 %b) {
  %count = zext i32 %b to i64
  %r = call <16 x i16> @shl.all.v16i16(<16 x i16> %a, i64 %count)
  ret <16 x i16> %r
}

define <16 x i16> @intrinsic.x86.avx512.psllv.w.256(<16 x i16> %a, <16 x i16> %b) {
  %r = call <16 x i16> @shl.v16i16(<16 x i16> %a, <16 x i16> %b)
  ret <16 x i16> %r
}

define <32 x i16> @intrinsic.x86.avx512.psll.w.512(<32 x i16> %a, <8 x i16> %b) {
  %halves = bitcast <8 x i16> %b to <2 x i64>
  %count = extractelement <2 x i64> %halves, i32 0
  %r = call <32 x i16> @shl.all.v32i16(<32 x i16> %a, i64 %count)
  ret <32 x i16> %r
}

define <32 x i16> @intrinsic.x86.avx512.pslli.w.512(<32 x i16> %a, i32 %b) {
  %count = zext i32 %b to i64
  %r = call <32 x i16> @shl.all.v32i16(<32 x i16> %a, i64 %count)
  ret <32 x i16> %r
}

define <32 x i16> @intrinsic.x86.avx512.psllv.w.512(<32 x i16> %a, <32 x i16> %b) {
  %r = call <32 x i16> @shl.v32i16(<32 x i16> %a, <32 x i16> %b)
  ret <32 x i16> %r
}

define <4 x i32> @intrinsic.x86.sse2.psll.d(<4 x i32> %a, <4 x i32> %b) {
  %halves = bitcast <4 x i32> %b to <2 x i64>
  %count = extractelement <2 x i64> %halves, i32 0
  %r = call <4 x i32> @shl.all.v4i32(<4 x i32> %a, i64 %count)
  ret <4 x i32> %r
}

define <4 x i32> @intrinsic.x86.sse2.pslli.d(<4 x i32> %a, i32 %b) {
  %count = zext i32 %b to i64
  %r = call <4 x i32> @shl.all.v4i32(<4 x i32> %a, i64 %count)
  ret <4 x i32> %r
}

define <4 x i32> @intrinsic.x86.avx2.psllv.d(<4 x i32> %a, <4 x i32> %b) {
  %r = call <4 x i32> @shl.v4i32(<4 x i32> %a, <4 x i32> %b)
  ret <4 x i32> %r
}

define <8 x i32> @intrinsic.x86.avx2.psll.d(<8 x i32> %a, <4 x i32> %b) {
  %halves = bitcast <4 x i32> %b to <2 x i64>
  %count = extractelement <2 x i64> %halves, i32 0
  %r = call <8 x i32> @shl.all.v8i32(<8 x i32> %a, i64 %count)
  ret <8 x i32> %r
}

define <8 x i32> @intrinsic.x86.avx2.pslli.d(<8 x i32> %a, i32 %b) {
  %count = zext i32 %b to i64
  %r = call <8 x i32> @shl.all.v8i32(<8 x i32> %a, i64 %count)
  ret <8 x i32> %r
}

define <8 x i32> @intrinsic.x86.avx2.psllv.d.256(<8 x i32> %a, <8 x i32> %b) {
  %r = call <8 x i32> @shl.v8i32(<8 x i32> %a, <8 x i32> %b)
  ret <8 x i32> %r
}

define <16 x i32> @intrinsic.x86.avx512.psll.d.512(<16 x i32> %a, <4 x i32> %b) {
  %halves = bitcast <4 x i32> %b to <2 x i64>
  %count = extractelement <2 x i64> %halves, i32 0
  %r = call <16 x i32> @shl.all.v16i32(<16 x i32> %a, i64 %count)
  ret <16 x i32> %r
}

define <16 x i32> @intrinsic.x86.avx512.pslli.d.512(<16 x i32> %a, i32 %b) {
  %count = zext i32 %b to i64
  %r = call <16 x i32> @shl.all.v16i32(<16 x i32> %a, i64 %count)
  ret <16 x i32> %r
}

define <16 x i32> @intrinsic.x86.avx512.psllv.d.512(<16 x i32> %a, <16 x i32> %b) {
  %r = call <16 x i32> @shl.v16i32(<16 x i32> %a, <16 x i32> %b)
  ret <16 x i32> %r
}

define <2 x i64> @intrinsic.x86.sse2.psll.q(<2 x i64> %a, <2 x i64> %b) {
  %count = extractelement <2 x i64> %b, i32 0
  %r = call <2 x i64> @shl.all.v2i64(<2 x i64> %a, i64 %count)
  ret <2 x i64> %r
}

define <2 x i64> @intrinsic.x86.sse2.pslli.q(<2 x i64> %a, i32 %b) {
  %count = zext i32 %b to i64
  %r = call <2 x i64> @shl.all.v2i64(<2 x i64> %a, i64 %count)
  ret <2 x i64> %r
}

define <2 x i64> @intrinsic.x86.avx2.psllv.q(<2 x i64> %a, <2 x i64> %b) {
  %r = call <2 x i64> @shl.v2i64(<2 x i64> %a, <2 x i64> %b)
  ret <2 x i64> %r
}

define <4 x i64> @intrinsic.x86.avx2.psll.q(<4 x i64> %a, <2 x i64> %b) {
  %count = extractelement <2 x i64> %b, i32 0
  %r = call <4 x i64> @shl.all.v4i64(<4 x i64> %a, i64 %count)
  ret <4 x i64> %r
}

define <4 x i64> @intrinsic.x86.avx2.pslli.q(<4 x i64> %a, i32 %b) {
  %count = zext i32 %b to i64
  %r = call <4 x i64> @shl.all.v4i64(<4 x i64> %a, i64 %count)
  ret <4 x i64> %r
}

define <4 x i64> @intrinsic.x86.avx2.psllv.q.256(<4 x i64> %a, <4 x i64> %b) {
  %r = call <4 x i64> @shl.v4i64(<4 x i64> %a, <4 x i64> %b)
  ret <4 x i64> %r
}

define <8 x i64> @intrinsic.x86.avx512.psll.q.512(<8 x i64> %a, <2 x i64> %b) {
  %count = extractelement <2 x i64> %b, i32 0
  %r = call <8 x i64> @shl.all.v8i64(<8 x i64> %a, i64 %count)
  ret <8 x i64> %r
}

define <8 x i64> @intrinsic.x86.avx512.pslli.q.512(<8 x i64> %a, i32 %b) {
  %count = zext i32 %b to i64
  %r = call <8 x i64> @shl.all.v8i64(<8 x i64> %a, i64 %count)
  ret <8 x i64> %r
}

define <8 x i64> @intrinsic.x86.avx512.psllv.q.512(<8 x i64> %a, <8 x i64> %b) {
  %r = call <8 x i64> @shl.v8i64(<8 x i64> %a, <8 x i64> %b)
  ret <8 x i64> %r
}

define <8 x i16> @intrinsic.x86.sse2.psrl.w(<8 x i16> %a, <8 x i16> %b) {
  %halves = bitcast <8 x i16> %b to <2 x i64>
  %count = extractelement <2 x i64> %halves, i32 0
  %r = call <8 x i16> @lshr.all.v8i16(<8 x i16> %a, i64 %count)
  ret <8 x i16> %r
}

define <8 x i16> @intrinsic.x86.sse2.psrli.w(<8 x i16> %a, i32 %b) {
  %count = zext i32 %b to i64
  %r = call <8 x i16> @lshr.all.v8i16(<8 x i16> %a, i64 %count)
  ret <8 x i16> %r
}

define <8 x i16> @intrinsic.x86.avx512.psrlv.w.128(<8 x i16> %a, <8 x i16> %b) {
  %r = call <8 x i16> @lshr.v8i16(<8 x i16> %a, <8 x i16> %b)
  ret <8 x i16> %r
}

define <16 x i16> @intrinsic.x86.avx2.psrl.w(<16 x i16> %a, <8 x i16> %b) {
  %halves = bitcast <8 x i16> %b to <2 x i64>
  %count = extractelement <2 x i64> %halves, i32 0
  %r = call <16 x i16> @lshr.all.v16i16(<16 x i16> %a, i64 %count)
  ret <16 x i16> %r
}

define <16 x i16> @intrinsic.x86.avx2.psrli.w(<16 x i16> %a, i32 %b) {
  %count = zext i32 %b to i64
  %r = call <16 x i16> @lshr.all.v16i16(<16 x i16> %a, i64 %count)
  ret <16 x i16> %r
}

define <16 x i16> @intrinsic.x86.avx512.psrlv.w.256(<16 x i16> %a, <16 x i16> %b) {
  %r = call <16 x i16> @lshr.v16i16(<16 x i16> %a, <16 x i16> %b)
  ret <16 x i16> %r
}

define <32 x i16> @intrinsic.x86.avx512.psrl.w.512(<32 x i16> %a, <8 x i16> %b) {
  %halves = bitcast <8 x i16> %b to <2 x i64>
  %count = extractelement <2 x i64> %halves, i32 0
  %r = call <32 x i16> @lshr.all.v32i16(<32 x i16> %a, i64 %count)
  ret <32 x i16> %r
}

define <32 x i16> @intrinsic.x86.avx512.psrli.w.512(<32 x i16> %a, i32 %b) {
  %count = zext i32 %b to i64
  %r = call <32 x i16> @lshr.all.v32i16(<32 x i16> %a, i64 %count)
  ret <32 x i16> %r
}

define <32 x i16> @intrinsic.x86.avx512.psrlv.w.512(<32 x i16> %a, <32 x i16> %b) {
  %r = call <32 x i16> @lshr.v32i16(<32 x i16> %a, <32 x i16> %b)
  ret <32 x i16> %r
}

define <4 x i32> @intrinsic.x86.sse2.psrl.d(<4 x i32> %a, <4 x i32> %b) {
  %halves = bitcast <4 x i32> %b to <2 x i64>
  %count = extractelement <2 x i64> %halves, i32 0
  %r = call <4 x i32> @lshr.all.v4i32(<4 x i32> %a, i64 %count)
  ret <4 x i32> %r
}

define <4 x i32> @intrinsic.x86.sse2.psrli.d(<4 x i32> %a, i32 %b) {
  %count = zext i32 %b to i64
  %r = call <4 x i32> @lshr.all.v4i32(<4 x i32> %a, i64 %count)
  ret <4 x i32> %r
}

define <4 x i32> @intrinsic.x86.avx2.psrlv.d(<4 x i32> %a, <4 x i32> %b) {
  %r = call <4 x i32> @lshr.v4i32(<4 x i32> %a, <4 x i32> %b)
  ret <4 x i32> %r
}

define <8 x i32> @intrinsic.x86.avx2.psrl.d(<8 x i32> %a, <4 x i32> %b) {
  %halves = bitcast <4 x i32> %b to <2 x i64>
  %count = extractelement <2 x i64> %halves, i32 0
  %r = call <8 x i32> @lshr.all.v8i32(<8 x i32> %a, i64 %count)
  ret <8 x i32> %r
}

define <8 x i32> @intrinsic.x86.avx2.psrli.d(<8 x i32> %a, i32 %b) {
  %count = zext i32 %b to i64
  %r = call <8 x i32> @lshr.all.v8i32(<8 x i32> %a, i64 %count)
  ret <8 x i32> %r
}

define <8 x i32> @intrinsic.x86.avx2.psrlv.d.256(<8 x i32> %a, <8 x i32> %b) {
  %r = call <8 x i32> @lshr.v8i32(<8 x i32> %a, <8 x i32> %b)
  ret <8 x i32> %r
}

define <16 x i32> @intrinsic.x86.avx512.psrl.d.512(<16 x i32> %a, <4 x i32> %b) {
  %halves = bitcast <4 x i32> %b to <2 x i64>
  %count = extractelement <2 x i64> %halves, i32 0
  %r = call <16 x i32> @lshr.all.v16i32(<16 x i32> %a, i64 %count)
  ret <16 x i32> %r
}

define <16 x i32> @intrinsic.x86.avx512.psrli.d.512(<16 x i32> %a, i32 %b) {
  %count = zext i32 %b to i64
  %r = call <16 x i32> @lshr.all.v16i32(<16 x i32> %a, i64 %count)
  ret <16 x i32> %r
}

define <16 x i32> @intrinsic.x86.avx512.psrlv.d.512(<16 x i32> %a, <16 x i32> %b) {
  %r = call <16 x i32> @lshr.v16i32(<16 x i32> %a, <16 x i32> %b)
  ret <16 x i32> %r
}

define <2 x i64> @intrinsic.x86.sse2.psrl.q(<2 x i64> %a, <2 x i64> %b) {
  %count = extractelement <2 x i64> %b, i32 0
  %r = call <2 x i64> @lshr.all.v2i64(<2 x i64> %a, i64 %count)
  ret <2 x i64> %r
}

define <2 x i64> @intrinsic.x86.sse2.psrli.q(<2 x i64> %a, i32 %b) {
  %count = zext i32 %b to i64
  %r = call <2 x i64> @lshr.all.v2i64(<2 x i64> %a, i64 %count)
  ret <2 x i64> %r
}

define <2 x i64> @intrinsic.x86.avx2.psrlv.q(<2 x i64> %a, <2 x i64> %b) {
  %r = call <2 x i64> @lshr.v2i64(<2 x i64> %a, <2 x i64> %b)
  ret <2 x i64> %r
}

define <4 x i64> @intrinsic.x86.avx2.psrl.q(<4 x i64> %a, <2 x i64> %b) {
  %count = extractelement <2 x i64> %b, i32 0
  %r = call <4 x i64> @lshr.all.v4i64(<4 x i64> %a, i64 %count)
  ret <4 x i64> %r
}

define <4 x i64> @intrinsic.x86.avx2.psrli.q(<4 x i64> %a, i32 %b) {
  %count = zext i32 %b to i64
  %r = call <4 x i64> @lshr.all.v4i64(<4 x i64> %a, i64 %count)
  ret <4 x i64> %r
}

define <4 x i64> @intrinsic.x86.avx2.psrlv.q.256(<4 x i64> %a, <4 x i64> %b) {
  %r = call <4 x i64> @lshr.v4i64(<4 x i64> %a, <4 x i64> %b)
  ret <4 x i64> %r
}

define <8 x i64> @intrinsic.x86.avx512.psrl.q.512(<8 x i64> %a, <2 x i64> %b) {
  %count = extractelement <2 x i64> %b, i32 0
  %r = call <8 x i64> @lshr.all.v8i64(<8 x i64> %a, i64 %count)
  ret <8 x i64> %r
}

define <8 x i64> @intrinsic.x86.avx512.psrli.q.512(<8 x i64> %a, i32 %b) {
  %count = zext i32 %b to i64
  %r = call <8 x i64> @lshr.all.v8i64(<8 x i64> %a, i64 %count)
  ret <8 x i64> %r
}

define <8 x i64> @intrinsic.x86.avx512.psrlv.q.512(<8 x i64> %a, <8 x i64> %b) {
  %r = call <8 x i64> @lshr.v8i64(<8 x i64> %a, <8 x i64> %b)
  ret <8 x i64> %r
}

define <8 x i16> @intrinsic.x86.sse2.psra.w(<8 x i16> %a, <8 x i16> %b) {
  %halves = bitcast <8 x i16> %b to <2 x i64>
  %count = extractelement <2 x i64> %halves, i32 0
  %r = call <8 x i16> @ashr.all.v8i16(<8 x i16> %a, i64 %count)
  ret <8 x i16> %r
}

define <8 x i16> @intrinsic.x86.sse2.psrai.w(<8 x i16> %a, i32 %b) {
  %count = zext i32 %b to i64
  %r = call <8 x i16> @ashr.all.v8i16(<8 x i16> %a, i64 %count)
  ret <8 x i16> %r
}

define <8 x i16> @intrinsic.x86.avx512.psrav.w.128(<8 x i16> %a, <8 x i16> %b) {
  %r = call <8 x i16> @ashr.v8i16(<8 x i16> %a, <8 x i16> %b)
  ret <8 x i16> %r
}

define <16 x i16> @intrinsic.x86.avx2.psra.w(<16 x i16> %a, <8 x i16> %b) {
  %halves = bitcast <8 x i16> %b to <2 x i64>
  %count = extractelement <2 x i64> %halves, i32 0
  %r = call <16 x i16> @ashr.all.v16i16(<16 x i16> %a, i64 %count)
  ret <16 x i16> %r
}

define <16 x i16> @intrinsic.x86.avx2.psrai.w(<16 x i16> %a, i32 %b) {
  %count = zext i32 %b to i64
  %r = call <16 x i16> @ashr.all.v16i16(<16 x i16> %a, i64 %count)
  ret <16 x i16> %r
}

define <16 x i16> @intrinsic.x86.avx512.psrav.w.256(<16 x i16> %a, <16 x i16> %b) {
  %r = call <16 x i16> @ashr.v16i16(<16 x i16> %a, <16 x i16> %b)
  ret <16 x i16> %r
}

define <32 x i16> @intrinsic.x86.avx512.psra.w.512(<32 x i16> %a, <8 x i16> %b) {
  %halves = bitcast <8 x i16> %b to <2 x i64>
  %count = extractelement <2 x i64> %halves, i32 0
  %r = call <32 x i16> @ashr.all.v32i16(<32 x i16> %a, i64 %count)
  ret <32 x i16> %r
}

define <32 x i16> @intrinsic.x86.avx512.psrai.w.512(<32 x i16> %a, i32 %b) {
  %count = zext i32 %b to i64
  %r = call <32 x i16> @ashr.all.v32i16(<32 x i16> %a, i64 %count)
  ret <32 x i16> %r
}

define <32 x i16> @intrinsic.x86.avx512.psrav.w.512(<32 x i16> %a, <32 x i16> %b) {
  %r = call <32 x i16> @ashr.v32i16(<32 x i16> %a, <32 x i16> %b)
  ret <32 x i16> %r
}

define <4 x i32> @intrinsic.x86.sse2.psra.d(<4 x i32> %a, <4 x i32> %b) {
  %halves = bitcast <4 x i32> %b to <2 x i64>
  %count = extractelement <2 x i64> %halves, i32 0
  %r = call <4 x i32> @ashr.all.v4i32(<4 x i32> %a, i64 %count)
  ret <4 x i32> %r
}

define <4 x i32> @intrinsic.x86.sse2.psrai.d(<4 x i32> %a, i32 %b) {
  %count = zext i32 %b to i64
  %r = call <4 x i32> @ashr.all.v4i32(<4 x i32> %a, i64 %count)
  ret <4 x i32> %r
}

define <4 x i32> @intrinsic.x86.avx2.psrav.d(<4 x i32> %a, <4 x i32> %b) {
  %r = call <4 x i32> @ashr.v4i32(<4 x i32> %a, <4 x i32> %b)
  ret <4 x i32> %r
}

define <8 x i32> @intrinsic.x86.avx2.psra.d(<8 x i32> %a, <4 x i32> %b) {
  %halves = bitcast <4 x i32> %b to <2 x i64>
  %count = extractelement <2 x i64> %halves, i32 0
  %r = call <8 x i32> @ashr.all.v8i32(<8 x i32> %a, i64 %count)
  ret <8 x i32> %r
}

define <8 x i32> @intrinsic.x86.avx2.psrai.d(<8 x i32> %a, i32 %b) {
  %count = zext i32 %b to i64
  %r = call <8 x i32> @ashr.all.v8i32(<8 x i32> %a, i64 %count)
  ret <8 x i32> %r
}

define <8 x i32> @intrinsic.x86.avx2.psrav.d.256(<8 x i32> %a, <8 x i32> %b) {
  %r = call <8 x i32> @ashr.v8i32(<8 x i32> %a, <8 x i32> %b)
  ret <8 x i32> %r
}

define <16 x i32> @intrinsic.x86.avx512.psra.d.512(<16 x i32> %a, <4 x i32> %b) {
  %halves = bitcast <4 x i32> %b to <2 x i64>
  %count = extractelement <2 x i64> %halves, i32 0
  %r = call <16 x i32> @ashr.all.v16i32(<16 x i32> %a, i64 %count)
  ret <16 x i32> %r
}

define <16 x i32> @intrinsic.x86.avx512.psrai.d.512(<16 x i32> %a, i32 %b) {
  %count = zext i32 %b to i64
  %r = call <16 x i32> @ashr.all.v16i32(<16 x i32> %a, i64 %count)
  ret <16 x i32> %r
}

define <16 x i32> @intrinsic.x86.avx512.psrav.d.512(<16 x i32> %a, <16 x i32> %b) {
  %r = call <16 x i32> @ashr.v16i32(<16 x i32> %a, <16 x i32> %b)
  ret <16 x i32> %r
}

define <2 x i64> @intrinsic.x86.avx512.psra.q.128(<2 x i64> %a, <2 x i64> %b) {
  %count = extractelement <2 x i64> %b, i32 0
  %r = call <2 x i64> @ashr.all.v2i64(<2 x i64> %a, i64 %count)
  ret <2 x i64> %r
}

define <2 x i64> @intrinsic.x86.avx512.psrai.q.128(<2 x i64> %a, i32 %b) {
  %count = zext i32 %b to i64
  %r = call <2 x i64> @ashr.all.v2i64(<2 x i64> %a, i64 %count)
  ret <2 x i64> %r
}

define <2 x i64> @intrinsic.x86.avx512.psrav.q.128(<2 x i64> %a, <2 x i64> %b) {
  %r = call <2 x i64> @ashr.v2i64(<2 x i64> %a, <2 x i64> %b)
  ret <2 x i64> %r
}

define <4 x i64> @intrinsic.x86.avx512.psra.q.256(<4 x i64> %a, <2 x i64> %b) {
  %count = extractelement <2 x i64> %b, i32 0
  %r = call <4 x i64> @ashr.all.v4i64(<4 x i64> %a, i64 %count)
  ret <4 x i64> %r
}

define <4 x i64> @intrinsic.x86.avx512.psrai.q.256(<4 x i64> %a, i32 %b) {
  %count = zext i32 %b to i64
  %r = call <4 x i64> @ashr.all.v4i64(<4 x i64> %a, i64 %count)
  ret <4 x i64> %r
}

define <4 x i64> @intrinsic.x86.avx512.psrav.q.256(<4 x i64> %a, <4 x i64> %b) {
  %r = call <4 x i64> @ashr.v4i64(<4 x i64> %a, <4 x i64> %b)
  ret <4 x i64> %r
}

define <8 x i64> @intrinsic.x86.avx512.psra.q.512(<8 x i64> %a, <2 x i64> %b) {
  %count = extractelement <2 x i64> %b, i32 0
  %r = call <8 x i64> @ashr.all.v8i64(<8 x i64> %a, i64 %count)
  ret <8 x i64> %r
}

define <8 x i64> @intrinsic.x86.avx512.psrai.q.512(<8 x i64> %a, i32 %b) {
  %count = zext i32 %b to i64
  %r = call <8 x i64> @ashr.all.v8i64(<8 x i64> %a, i64 %count)
  ret <8 x i64> %r
}

define <8 x i64> @intrinsic.x86.avx512.psrav.q.512(<8 x i64> %a, <8 x i64> %b) {
  %r = call <8 x i64> @ashr.v8i64(<8 x i64> %a, <8 x i64> %b)
  ret <8 x i64> %r
}

; Averages and products.

define <16 x i8> @intrinsic.x86.sse2.pavg.b(<16 x i8> %a, <16 x i8> %b) {
  %x = zext <16 x i8> %a to <16 x i16>
  %y = zext <16 x i8> %b to <16 x i16>
  %sum = add <16 x i16> %x, %y
  %rounded = add <16 x i16> %sum, splat (i16 1)
  %half = lshr <16 x i16> %rounded, splat (i16 1)
  %r = trunc <16 x i16> %half to <16 x i8>
  ret <16 x i8> %r
}

define <32 x i8> @intrinsic.x86.avx2.pavg.b(<32 x i8> %a, <32 x i8> %b) {
  %x = zext <32 x i8> %a to <32 x i16>
  %y = zext <32 x i8> %b to <32 x i16>
  %sum = add <32 x i16> %x, %y
  %rounded = add <32 x i16> %sum, splat (i16 1)
  %half = lshr <32 x i16> %rounded, splat (i16 1)
  %r = trunc <32 x i16> %half to <32 x i8>
  ret <32 x i8> %r
}

define <64 x i8> @intrinsic.x86.avx512.pavg.b.512(<64 x i8> %a, <64 x i8> %b) {
  %x = zext <64 x i8> %a to <64 x i16>
  %y = zext <64 x i8> %b to <64 x i16>
  %sum = add <64 x i16> %x, %y
  %rounded = add <64 x i16> %sum, splat (i16 1)
  %half = lshr <64 x i16> %rounded, splat (i16 1)
  %r = trunc <64 x i16> %half to <64 x i8>
  ret <64 x i8> %r
}

define <8 x i16> @intrinsic.x86.sse2.pavg.w(<8 x i16> %a, <8 x i16> %b) {
  %x = zext <8 x i16> %a to <8 x i32>
  %y = zext <8 x i16> %b to <8 x i32>
  %sum = add <8 x i32> %x, %y
  %rounded = add <8 x i32> %sum, splat (i32 1)
  %half = lshr <8 x i32> %rounded, splat (i32 1)
  %r = trunc <8 x i32> %half to <8 x i16>
  ret <8 x i16> %r
}

define <16 x i16> @intrinsic.x86.avx2.pavg.w(<16 x i16> %a, <16 x i16> %b) {
  %x = zext <16 x i16> %a to <16 x i32>
  %y = zext <16 x i16> %b to <16 x i32>
  %sum = add <16 x i32> %x, %y
  %rounded = add <16 x i32> %sum, splat (i32 1)
  %half = lshr <16 x i32> %rounded, splat (i32 1)
  %r = trunc <16 x i32> %half to <16 x i16>
  ret <16 x i16> %r
}

define <32 x i16> @intrinsic.x86.avx512.pavg.w.512(<32 x i16> %a, <32 x i16> %b) {
  %x = zext <32 x i16> %a to <32 x i32>
  %y = zext <32 x i16> %b to <32 x i32>
  %sum = add <32 x i32> %x, %y
  %rounded = add <32 x i32> %sum, splat (i32 1)
  %half = lshr <32 x i32> %rounded, splat (i32 1)
  %r = trunc <32 x i32> %half to <32 x i16>
  ret <32 x i16> %r
}

define <8 x i16> @intrinsic.x86.sse2.pmulh.w(<8 x i16> %a, <8 x i16> %b) {
  %x = sext <8 x i16> %a to <8 x i32>
  %y = sext <8 x i16> %b to <8 x i32>
  %product = mul <8 x i32> %x, %y
  %high = lshr <8 x i32> %product, splat (i32 16)
  %r = trunc <8 x i32> %high to <8 x i16>
  ret <8 x i16> %r
}

define <16 x i16> @intrinsic.x86.avx2.pmulh.w(<16 x i16> %a, <16 x i16> %b) {
  %x = sext <16 x i16> %a to <16 x i32>
  %y = sext <16 x i16> %b to <16 x i32>
  %product = mul <16 x i32> %x, %y
  %high = lshr <16 x i32> %product, splat (i32 16)
  %r = trunc <16 x i32> %high to <16 x i16>
  ret <16 x i16> %r
}

define <32 x i16> @intrinsic.x86.avx512.pmulh.w.512(<32 x i16> %a, <32 x i16> %b) {
  %x = sext <32 x i16> %a to <32 x i32>
  %y = sext <32 x i16> %b to <32 x i32>
  %product = mul <32 x i32> %x, %y
  %high = lshr <32 x i32> %product, splat (i32 16)
  %r = trunc <32 x i32> %high to <32 x i16>
  ret <32 x i16> %r
}

define <8 x i16> @intrinsic.x86.sse2.pmulhu.w(<8 x i16> %a, <8 x i16> %b) {
  %x = zext <8 x i16> %a to <8 x i32>
  %y = zext <8 x i16> %b to <8 x i32>
  %product = mul <8 x i32> %x, %y
  %high = lshr <8 x i32> %product, splat (i32 16)
  %r = trunc <8 x i32> %high to <8 x i16>
  ret <8 x i16> %r
}

define <16 x i16> @intrinsic.x86.avx2.pmulhu.w(<16 x i16> %a, <16 x i16> %b) {
  %x = zext <16 x i16> %a to <16 x i32>
  %y = zext <16 x i16> %b to <16 x i32>
  %product = mul <16 x i32> %x, %y
  %high = lshr <16 x i32> %product, splat (i32 16)
  %r = trunc <16 x i32> %high to <16 x i16>
  ret <16 x i16> %r
}

define <32 x i16> @intrinsic.x86.avx512.pmulhu.w.512(<32 x i16> %a, <32 x i16> %b) {
  %x = zext <32 x i16> %a to <32 x i32>
  %y = zext <32 x i16> %b to <32 x i32>
  %product = mul <32 x i32> %x, %y
  %high = lshr <32 x i32> %product, splat (i32 16)
  %r = trunc <32 x i32> %high to <32 x i16>
  ret <32 x i16> %r
}

define <8 x i16> @intrinsic.x86.ssse3.pmul.hr.sw.128(<8 x i16> %a, <8 x i16> %b) {
  %x = sext <8 x i16> %a to <8 x i32>
  %y = sext <8 x i16> %b to <8 x i32>
  %product = mul <8 x i32> %x, %y
  %scaled = lshr <8 x i32> %product, splat (i32 14)
  %rounded = add <8 x i32> %scaled, splat (i32 1)
  %half = lshr <8 x i32> %rounded, splat (i32 1)
  %r = trunc <8 x i32> %half to <8 x i16>
  ret <8 x i16> %r
}

define <16 x i16> @intrinsic.x86.avx2.pmul.hr.sw(<16 x i16> %a, <16 x i16> %b) {
  %x = sext <16 x i16> %a to <16 x i32>
  %y = sext <16 x i16> %b to <16 x i32>
  %product = mul <16 x i32> %x, %y
  %scaled = lshr <16 x i32> %product, splat (i32 14)
  %rounded = add <16 x i32> %scaled, splat (i32 1)
  %half = lshr <16 x i32> %rounded, splat (i32 1)
  %r = trunc <16 x i32> %half to <16 x i16>
  ret <16 x i16> %r
}

define <32 x i16> @intrinsic.x86.avx512.pmul.hr.sw.512(<32 x i16> %a, <32 x i16> %b) {
  %x = sext <32 x i16> %a to <32 x i32>
  %y = sext <32 x i16> %b to <32 x i32>
  %product = mul <32 x i32> %x, %y
  %scaled = lshr <32 x i32> %product, splat (i32 14)
  %rounded = add <32 x i32> %scaled, splat (i32 1)
  %half = lshr <32 x i32> %rounded, splat (i32 1)
  %r = trunc <32 x i32> %half to <32 x i16>
  ret <32 x i16> %r
}

define <4 x i32> @intrinsic.x86.sse2.pmadd.wd(<8 x i16> %a, <8 x i16> %b) {
  %x = sext <8 x i16> %a to <8 x i32>
  %y = sext <8 x i16> %b to <8 x i32>
  %products = mul <8 x i32> %x, %y
  %even = shufflevector <8 x i32> %products, <8 x i32> poison, <4 x i32> <i32 0, i32 2, i32 4, i32 6>
  %odd = shufflevector <8 x i32> %products, <8 x i32> poison, <4 x i32> <i32 1, i32 3, i32 5, i32 7>
  %r = add <4 x i32> %even, %odd
  ret <4 x i32> %r
}

define <8 x i32> @intrinsic.x86.avx2.pmadd.wd(<16 x i16> %a, <16 x i16> %b) {
  %x = sext <16 x i16> %a to <16 x i32>
  %y = sext <16 x i16> %b to <16 x i32>
  %products = mul <16 x i32> %x, %y
  %even = shufflevector <16 x i32> %products, <16 x i32> poison, <8 x i32> <i32 0, i32 2, i32 4, i32 6, i32 8, i32 10, i32 12, i32 14>
  %odd = shufflevector <16 x i32> %products, <16 x i32> poison, <8 x i32> <i32 1, i32 3, i32 5, i32 7, i32 9, i32 11, i32 13, i32 15>
  %r = add <8 x i32> %even, %odd
  ret <8 x i32> %r
}

define <16 x i32> @intrinsic.x86.avx512.pmaddw.d.512(<32 x i16> %a, <32 x i16> %b) {
  %x = sext <32 x i16> %a to <32 x i32>
  %y = sext <32 x i16> %b to <32 x i32>
  %products = mul <32 x i32> %x, %y
  %even = shufflevector <32 x i32> %products, <32 x i32> poison, <16 x i32> <i32 0, i32 2, i32 4, i32 6, i32 8, i32 10, i32 12, i32 14, i32 16, i32 18, i32 20, i32 22, i32 24, i32 26, i32 28, i32 30>
  %odd = shufflevector <32 x i32> %products, <32 x i32> poison, <16 x i32> <i32 1, i32 3, i32 5, i32 7, i32 9, i32 11, i32 13, i32 15, i32 17, i32 19, i32 21, i32 23, i32 25, i32 27, i32 29, i32 31>
  %r = add <16 x i32> %even, %odd
  ret <16 x i32> %r
}

define <8 x i16> @intrinsic.x86.ssse3.pmadd.ub.sw.128(<16 x i8> %a, <16 x i8> %b) {
  %x = zext <16 x i8> %a to <16 x i16>
  %y = sext <16 x i8> %b to <16 x i16>
  %products = mul <16 x i16> %x, %y
  %even = shufflevector <16 x i16> %products, <16 x i16> poison, <8 x i32> <i32 0, i32 2, i32 4, i32 6, i32 8, i32 10, i32 12, i32 14>
  %odd = shufflevector <16 x i16> %products, <16 x i16> poison, <8 x i32> <i32 1, i32 3, i32 5, i32 7, i32 9, i32 11, i32 13, i32 15>
  %r = call <8 x i16> @llvm.sadd.sat.v8i16(<8 x i16> %even, <8 x i16> %odd)
  ret <8 x i16> %r
}

define <16 x i16> @intrinsic.x86.avx2.pmadd.ub.sw(<32 x i8> %a, <32 x i8> %b) {
  %x = zext <32 x i8> %a to <32 x i16>
  %y = sext <32 x i8> %b to <32 x i16>
  %products = mul <32 x i16> %x, %y
  %even = shufflevector <32 x i16> %products, <32 x i16> poison, <16 x i32> <i32 0, i32 2, i32 4, i32 6, i32 8, i32 10, i32 12, i32 14, i32 16, i32 18, i32 20, i32 22, i32 24, i32 26, i32 28, i32 30>
  %odd = shufflevector <32 x i16> %products, <32 x i16> poison, <16 x i32> <i32 1, i32 3, i32 5, i32 7, i32 9, i32 11, i32 13, i32 15, i32 17, i32 19, i32 21, i32 23, i32 25, i32 27, i32 29, i32 31>
  %r = call <16 x i16> @llvm.sadd.sat.v16i16(<16 x i16> %even, <16 x i16> %odd)
  ret <16 x i16> %r
}

define <32 x i16> @intrinsic.x86.avx512.pmaddubs.w.512(<64 x i8> %a, <64 x i8> %b) {
  %x = zext <64 x i8> %a to <64 x i16>
  %y = sext <64 x i8> %b to <64 x i16>
  %products = mul <64 x i16> %x, %y
  %even = shufflevector <64 x i16> %products, <64 x i16> poison, <32 x i32> <i32 0, i32 2, i32 4, i32 6, i32 8, i32 10, i32 12, i32 14, i32 16, i32 18, i32 20, i32 22, i32 24, i32 26, i32 28, i32 30, i32 32, i32 34, i32 36, i32 38, i32 40, i32 42, i32 44, i32 46, i32 48, i32 50, i32 52, i32 54, i32 56, i32 58, i32 60, i32 62>
  %odd = shufflevector <64 x i16> %products, <64 x i16> poison, <32 x i32> <i32 1, i32 3, i32 5, i32 7, i32 9, i32 11, i32 13, i32 15, i32 17, i32 19, i32 21, i32 23, i32 25, i32 27, i32 29, i32 31, i32 33, i32 35, i32 37, i32 39, i32 41, i32 43, i32 45, i32 47, i32 49, i32 51, i32 53, i32 55, i32 57, i32 59, i32 61, i32 63>
  %r = call <32 x i16> @llvm.sadd.sat.v32i16(<32 x i16> %even, <32 x i16> %odd)
  ret <32 x i16> %r
}

define <2 x i64> @intrinsic.x86.sse2.psad.bw(<16 x i8> %a, <16 x i8> %b) {
  %high = call <16 x i8> @llvm.umax.v16i8(<16 x i8> %a, <16 x i8> %b)
  %low = call <16 x i8> @llvm.umin.v16i8(<16 x i8> %a, <16 x i8> %b)
  %distances = sub <16 x i8> %high, %low
  %sums1 = zext <16 x i8> %distances to <16 x i16>
  %even1 = shufflevector <16 x i16> %sums1, <16 x i16> poison, <8 x i32> <i32 0, i32 2, i32 4, i32 6, i32 8, i32 10, i32 12, i32 14>
  %odd1 = shufflevector <16 x i16> %sums1, <16 x i16> poison, <8 x i32> <i32 1, i32 3, i32 5, i32 7, i32 9, i32 11, i32 13, i32 15>
  %sums2 = add <8 x i16> %even1, %odd1
  %even2 = shufflevector <8 x i16> %sums2, <8 x i16> poison, <4 x i32> <i32 0, i32 2, i32 4, i32 6>
  %odd2 = shufflevector <8 x i16> %sums2, <8 x i16> poison, <4 x i32> <i32 1, i32 3, i32 5, i32 7>
  %sums4 = add <4 x i16> %even2, %odd2
  %even4 = shufflevector <4 x i16> %sums4, <4 x i16> poison, <2 x i32> <i32 0, i32 2>
  %odd4 = shufflevector <4 x i16> %sums4, <4 x i16> poison, <2 x i32> <i32 1, i32 3>
  %sums8 = add <2 x i16> %even4, %odd4
  %r = zext <2 x i16> %sums8 to <2 x i64>
  ret <2 x i64> %r
}

define <4 x i64> @intrinsic.x86.avx2.psad.bw(<32 x i8> %a, <32 x i8> %b) {
  %high = call <32 x i8> @llvm.umax.v32i8(<32 x i8> %a, <32 x i8> %b)
  %low = call <32 x i8> @llvm.umin.v32i8(<32 x i8> %a, <32 x i8> %b)
  %distances = sub <32 x i8> %high, %low
  %sums1 = zext <32 x i8> %distances to <32 x i16>
  %even1 = shufflevector <32 x i16> %sums1, <32 x i16> poison, <16 x i32> <i32 0, i32 2, i32 4, i32 6, i32 8, i32 10, i32 12, i32 14, i32 16, i32 18, i32 20, i32 22, i32 24, i32 26, i32 28, i32 30>
  %odd1 = shufflevector <32 x i16> %sums1, <32 x i16> poison, <16 x i32> <i32 1, i32 3, i32 5, i32 7, i32 9, i32 11, i32 13, i32 15, i32 17, i32 19, i32 21, i32 23, i32 25, i32 27, i32 29, i32 31>
  %sums2 = add <16 x i16> %even1, %odd1
  %even2 = shufflevector <16 x i16> %sums2, <16 x i16> poison, <8 x i32> <i32 0, i32 2, i32 4, i32 6, i32 8, i32 10, i32 12, i32 14>
  %odd2 = shufflevector <16 x i16> %sums2, <16 x i16> poison, <8 x i32> <i32 1, i32 3, i32 5, i32 7, i32 9, i32 11, i32 13, i32 15>
  %sums4 = add <8 x i16> %even2, %odd2
  %even4 = shufflevector <8 x i16> %sums4, <8 x i16> poison, <4 x i32> <i32 0, i32 2, i32 4, i32 6>
  %odd4 = shufflevector <8 x i16> %sums4, <8 x i16> poison, <4 x i32> <i32 1, i32 3, i32 5, i32 7>
  %sums8 = add <4 x i16> %even4, %odd4
  %r = zext <4 x i16> %sums8 to <4 x i64>
  ret <4 x i64> %r
}

define <8 x i64> @intrinsic.x86.avx512.psad.bw.512(<64 x i8> %a, <64 x i8> %b) {
  %high = call <64 x i8> @llvm.umax.v64i8(<64 x i8> %a, <64 x i8> %b)
  %low = call <64 x i8> @llvm.umin.v64i8(<64 x i8> %a, <64 x i8> %b)
  %distances = sub <64 x i8> %high, %low
  %sums1 = zext <64 x i8> %distances to <64 x i16>
  %even1 = shufflevector <64 x i16> %sums1, <64 x i16> poison, <32 x i32> <i32 0, i32 2, i32 4, i32 6, i32 8, i32 10, i32 12, i32 14, i32 16, i32 18, i32 20, i32 22, i32 24, i32 26, i32 28, i32 30, i32 32, i32 34, i32 36, i32 38, i32 40, i32 42, i32 44, i32 46, i32 48, i32 50, i32 52, i32 54, i32 56, i32 58, i32 60, i32 62>
  %odd1 = shufflevector <64 x i16> %sums1, <64 x i16> poison, <32 x i32> <i32 1, i32 3, i32 5, i32 7, i32 9, i32 11, i32 13, i32 15, i32 17, i32 19, i32 21, i32 23, i32 25, i32 27, i32 29, i32 31, i32 33, i32 35, i32 37, i32 39, i32 41, i32 43, i32 45, i32 47, i32 49, i32 51, i32 53, i32 55, i32 57, i32 59, i32 61, i32 63>
  %sums2 = add <32 x i16> %even1, %odd1
  %even2 = shufflevector <32 x i16> %sums2, <32 x i16> poison, <16 x i32> <i32 0, i32 2, i32 4, i32 6, i32 8, i32 10, i32 12, i32 14, i32 16, i32 18, i32 20, i32 22, i32 24, i32 26, i32 28, i32 30>
  %odd2 = shufflevector <32 x i16> %sums2, <32 x i16> poison, <16 x i32> <i32 1, i32 3, i32 5, i32 7, i32 9, i32 11, i32 13, i32 15, i32 17, i32 19, i32 21, i32 23, i32 25, i32 27, i32 29, i32 31>
  %sums4 = add <16 x i16> %even2, %odd2
  %even4 = shufflevector <16 x i16> %sums4, <16 x i16> poison, <8 x i32> <i32 0, i32 2, i32 4, i32 6, i32 8, i32 10, i32 12, i32 14>
  %odd4 = shufflevector <16 x i16> %sums4, <16 x i16> poison, <8 x i32> <i32 1, i32 3, i32 5, i32 7, i32 9, i32 11, i32 13, i32 15>
  %sums8 = add <8 x i16> %even4, %odd4
  %r = zext <8 x i16> %sums8 to <8 x i64>
  ret <8 x i64> %r
}

define <16 x i8> @intrinsic.x86.ssse3.psign.b.128(<16 x i8> %a, <16 x i8> %b) {
  %is.negative = icmp slt <16 x i8> %b, zeroinitializer
  %is.zero = icmp eq <16 x i8> %b, zeroinitializer
  %negated = sub <16 x i8> zeroinitializer, %a
  %signed = select <16 x i1> %is.negative, <16 x i8> %negated, <16 x i8> %a
  %r = select <16 x i1> %is.zero, <16 x i8> zeroinitializer, <16 x i8> %signed
  ret <16 x i8> %r
}

define <32 x i8> @intrinsic.x86.avx2.psign.b(<32 x i8> %a, <32 x i8> %b) {
  %is.negative = icmp slt <32 x i8> %b, zeroinitializer
  %is.zero = icmp eq <32 x i8> %b, zeroinitializer
  %negated = sub <32 x i8> zeroinitializer, %a
  %signed = select <32 x i1> %is.negative, <32 x i8> %negated, <32 x i8> %a
  %r = select <32 x i1> %is.zero, <32 x i8> zeroinitializer, <32 x i8> %signed
  ret <32 x i8> %r
}

define <8 x i16> @intrinsic.x86.ssse3.psign.w.128(<8 x i16> %a, <8 x i16> %b) {
  %is.negative = icmp slt <8 x i16> %b, zeroinitializer
  %is.zero = icmp eq <8 x i16> %b, zeroinitializer
  %negated = sub <8 x i16> zeroinitializer, %a
  %signed = select <8 x i1> %is.negative, <8 x i16> %negated, <8 x i16> %a
  %r = select <8 x i1> %is.zero, <8 x i16> zeroinitializer, <8 x i16> %signed
  ret <8 x i16> %r
}

define <16 x i16> @intrinsic.x86.avx2.psign.w(<16 x i16> %a, <16 x i16> %b) {
  %is.negative = icmp slt <16 x i16> %b, zeroinitializer
  %is.zero = icmp eq <16 x i16> %b, zeroinitializer
  %negated = sub <16 x i16> zeroinitializer, %a
  %signed = select <16 x i1> %is.negative, <16 x i16> %negated, <16 x i16> %a
  %r = select <16 x i1> %is.zero, <16 x i16> zeroinitializer, <16 x i16> %signed
  ret <16 x i16> %r
}

define <4 x i32> @intrinsic.x86.ssse3.psign.d.128(<4 x i32> %a, <4 x i32> %b) {
  %is.negative = icmp slt <4 x i32> %b, zeroinitializer
  %is.zero = icmp eq <4 x i32> %b, zeroinitializer
  %negated = sub <4 x i32> zeroinitializer, %a
  %signed = select <4 x i1> %is.negative, <4 x i32> %negated, <4 x i32> %a
  %r = select <4 x i1> %is.zero, <4 x i32> zeroinitializer, <4 x i32> %signed
  ret <4 x i32> %r
}

define <8 x i32> @intrinsic.x86.avx2.psign.d(<8 x i32> %a, <8 x i32> %b) {
  %is.negative = icmp slt <8 x i32> %b, zeroinitializer
  %is.zero = icmp eq <8 x i32> %b, zeroinitializer
  %negated = sub <8 x i32> zeroinitializer, %a
  %signed = select <8 x i1> %is.negative, <8 x i32> %negated, <8 x i32> %a
  %r = select <8 x i1> %is.zero, <8 x i32> zeroinitializer, <8 x i32> %signed
  ret <8 x i32> %r
}

; Horizontal operations and packs. Each 128 bits of the result come from the same 128 bits of
; the first operand, and then of the second.

define <8 x i16> @intrinsic.x86.ssse3.phadd.w.128(<8 x i16> %a, <8 x i16> %b) {
  %even = shufflevector <8 x i16> %a, <8 x i16> %b, <8 x i32> <i32 0, i32 2, i32 4, i32 6, i32 8, i32 10, i32 12, i32 14>
  %odd = shufflevector <8 x i16> %a, <8 x i16> %b, <8 x i32> <i32 1, i32 3, i32 5, i32 7, i32 9, i32 11, i32 13, i32 15>
  %r = add <8 x i16> %even, %odd
  ret <8 x i16> %r
}

define <16 x i16> @intrinsic.x86.avx2.phadd.w(<16 x i16> %a, <16 x i16> %b) {
  %even = shufflevector <16 x i16> %a, <16 x i16> %b, <16 x i32> <i32 0, i32 2, i32 4, i32 6, i32 16, i32 18, i32 20, i32 22, i32 8, i32 10, i32 12, i32 14, i32 24, i32 26, i32 28, i32 30>
  %odd = shufflevector <16 x i16> %a, <16 x i16> %b, <16 x i32> <i32 1, i32 3, i32 5, i32 7, i32 17, i32 19, i32 21, i32 23, i32 9, i32 11, i32 13, i32 15, i32 25, i32 27, i32 29, i32 31>
  %r = add <16 x i16> %even, %odd
  ret <16 x i16> %r
}

define <4 x i32> @intrinsic.x86.ssse3.phadd.d.128(<4 x i32> %a, <4 x i32> %b) {
  %even = shufflevector <4 x i32> %a, <4 x i32> %b, <4 x i32> <i32 0, i32 2, i32 4, i32 6>
  %odd = shufflevector <4 x i32> %a, <4 x i32> %b, <4 x i32> <i32 1, i32 3, i32 5, i32 7>
  %r = add <4 x i32> %even, %odd
  ret <4 x i32> %r
}

define <8 x i32> @intrinsic.x86.avx2.phadd.d(<8 x i32> %a, <8 x i32> %b) {
  %even = shufflevector <8 x i32> %a, <8 x i32> %b, <8 x i32> <i32 0, i32 2, i32 8, i32 10, i32 4, i32 6, i32 12, i32 14>
  %odd = shufflevector <8 x i32> %a, <8 x i32> %b, <8 x i32> <i32 1, i32 3, i32 9, i32 11, i32 5, i32 7, i32 13, i32 15>
  %r = add <8 x i32> %even, %odd
  ret <8 x i32> %r
}

define <8 x i16> @intrinsic.x86.ssse3.phadd.sw.128(<8 x i16> %a, <8 x i16> %b) {
  %even = shufflevector <8 x i16> %a, <8 x i16> %b, <8 x i32> <i32 0, i32 2, i32 4, i32 6, i32 8, i32 10, i32 12, i32 14>
  %odd = shufflevector <8 x i16> %a, <8 x i16> %b, <8 x i32> <i32 1, i32 3, i32 5, i32 7, i32 9, i32 11, i32 13, i32 15>
  %r = call <8 x i16> @llvm.sadd.sat.v8i16(<8 x i16> %even, <8 x i16> %odd)
  ret <8 x i16> %r
}

define <16 x i16> @intrinsic.x86.avx2.phadd.sw(<16 x i16> %a, <16 x i16> %b) {
  %even = shufflevector <16 x i16> %a, <16 x i16> %b, <16 x i32> <i32 0, i32 2, i32 4, i32 6, i32 16, i32 18, i32 20, i32 22, i32 8, i32 10, i32 12, i32 14, i32 24, i32 26, i32 28, i32 30>
  %odd = shufflevector <16 x i16> %a, <16 x i16> %b, <16 x i32> <i32 1, i32 3, i32 5, i32 7, i32 17, i32 19, i32 21, i32 23, i32 9, i32 11, i32 13, i32 15, i32 25, i32 27, i32 29, i32 31>
  %r = call <16 x i16> @llvm.sadd.sat.v16i16(<16 x i16> %even, <16 x i16> %odd)
  ret <16 x i16> %r
}

define <4 x float> @intrinsic.x86.sse3.hadd.ps(<4 x float> %a, <4 x float> %b) {
  %even = shufflevector <4 x float> %a, <4 x float> %b, <4 x i32> <i32 0, i32 2, i32 4, i32 6>
  %odd = shufflevector <4 x float> %a, <4 x float> %b, <4 x i32> <i32 1, i32 3, i32 5, i32 7>
  %r = fadd <4 x float> %even, %odd
  ret <4 x float> %r
}

define <8 x float> @intrinsic.x86.avx.hadd.ps.256(<8 x float> %a, <8 x float> %b) {
  %even = shufflevector <8 x float> %a, <8 x float> %b, <8 x i32> <i32 0, i32 2, i32 8, i32 10, i32 4, i32 6, i32 12, i32 14>
  %odd = shufflevector <8 x float> %a, <8 x float> %b, <8 x i32> <i32 1, i32 3, i32 9, i32 11, i32 5, i32 7, i32 13, i32 15>
  %r = fadd <8 x float> %even, %odd
  ret <8 x float> %r
}

define <2 x double> @intrinsic.x86.sse3.hadd.pd(<2 x double> %a, <2 x double> %b) {
  %even = shufflevector <2 x double> %a, <2 x double> %b, <2 x i32> <i32 0, i32 2>
  %odd = shufflevector <2 x double> %a, <2 x double> %b, <2 x i32> <i32 1, i32 3>
  %r = fadd <2 x double> %even, %odd
  ret <2 x double> %r
}

define <4 x double> @intrinsic.x86.avx.hadd.pd.256(<4 x double> %a, <4 x double> %b) {
  %even = shufflevector <4 x double> %a, <4 x double> %b, <4 x i32> <i32 0, i32 4, i32 2, i32 6>
  %odd = shufflevector <4 x double> %a, <4 x double> %b, <4 x i32> <i32 1, i32 5, i32 3, i32 7>
  %r = fadd <4 x double> %even, %odd
  ret <4 x double> %r
}

define <8 x i16> @intrinsic.x86.ssse3.phsub.w.128(<8 x i16> %a, <8 x i16> %b) {
  %even = shufflevector <8 x i16> %a, <8 x i16> %b, <8 x i32> <i32 0, i32 2, i32 4, i32 6, i32 8, i32 10, i32 12, i32 14>
  %odd = shufflevector <8 x i16> %a, <8 x i16> %b, <8 x i32> <i32 1, i32 3, i32 5, i32 7, i32 9, i32 11, i32 13, i32 15>
  %r = sub <8 x i16> %even, %odd
  ret <8 x i16> %r
}

define <16 x i16> @intrinsic.x86.avx2.phsub.w(<16 x i16> %a, <16 x i16> %b) {
  %even = shufflevector <16 x i16> %a, <16 x i16> %b, <16 x i32> <i32 0, i32 2, i32 4, i32 6, i32 16, i32 18, i32 20, i32 22, i32 8, i32 10, i32 12, i32 14, i32 24, i32 26, i32 28, i32 30>
  %odd = shufflevector <16 x i16> %a, <16 x i16> %b, <16 x i32> <i32 1, i32 3, i32 5, i32 7, i32 17, i32 19, i32 21, i32 23, i32 9, i32 11, i32 13, i32 15, i32 25, i32 27, i32 29, i32 31>
  %r = sub <16 x i16> %even, %odd
  ret <16 x i16> %r
}

define <4 x i32> @intrinsic.x86.ssse3.phsub.d.128(<4 x i32> %a, <4 x i32> %b) {
  %even = shufflevector <4 x i32> %a, <4 x i32> %b, <4 x i32> <i32 0, i32 2, i32 4, i32 6>
  %odd = shufflevector <4 x i32> %a, <4 x i32> %b, <4 x i32> <i32 1, i32 3, i32 5, i32 7>
  %r = sub <4 x i32> %even, %odd
  ret <4 x i32> %r
}

define <8 x i32> @intrinsic.x86.avx2.phsub.d(<8 x i32> %a, <8 x i32> %b) {
  %even = shufflevector <8 x i32> %a, <8 x i32> %b, <8 x i32> <i32 0, i32 2, i32 8, i32 10, i32 4, i32 6, i32 12, i32 14>
  %odd = shufflevector <8 x i32> %a, <8 x i32> %b, <8 x i32> <i32 1, i32 3, i32 9, i32 11, i32 5, i32 7, i32 13, i32 15>
  %r = sub <8 x i32> %even, %odd
  ret <8 x i32> %r
}

define <8 x i16> @intrinsic.x86.ssse3.phsub.sw.128(<8 x i16> %a, <8 x i16> %b) {
  %even = shufflevector <8 x i16> %a, <8 x i16> %b, <8 x i32> <i32 0, i32 2, i32 4, i32 6, i32 8, i32 10, i32 12, i32 14>
  %odd = shufflevector <8 x i16> %a, <8 x i16> %b, <8 x i32> <i32 1, i32 3, i32 5, i32 7, i32 9, i32 11, i32 13, i32 15>
  %r = call <8 x i16> @llvm.ssub.sat.v8i16(<8 x i16> %even, <8 x i16> %odd)
  ret <8 x i16> %r
}

define <16 x i16> @intrinsic.x86.avx2.phsub.sw(<16 x i16> %a, <16 x i16> %b) {
  %even = shufflevector <16 x i16> %a, <16 x i16> %b, <16 x i32> <i32 0, i32 2, i32 4, i32 6, i32 16, i32 18, i32 20, i32 22, i32 8, i32 10, i32 12, i32 14, i32 24, i32 26, i32 28, i32 30>
  %odd = shufflevector <16 x i16> %a, <16 x i16> %b, <16 x i32> <i32 1, i32 3, i32 5, i32 7, i32 17, i32 19, i32 21, i32 23, i32 9, i32 11, i32 13, i32 15, i32 25, i32 27, i32 29, i32 31>
  %r = call <16 x i16> @llvm.ssub.sat.v16i16(<16 x i16> %even, <16 x i16> %odd)
  ret <16 x i16> %r
}

define <4 x float> @intrinsic.x86.sse3.hsub.ps(<4 x float> %a, <4 x float> %b) {
  %even = shufflevector <4 x float> %a, <4 x float> %b, <4 x i32> <i32 0, i32 2, i32 4, i32 6>
  %odd = shufflevector <4 x float> %a, <4 x float> %b, <4 x i32> <i32 1, i32 3, i32 5, i32 7>
  %r = fsub <4 x float> %even, %odd
  ret <4 x float> %r
}

define <8 x float> @intrinsic.x86.avx.hsub.ps.256(<8 x float> %a, <8 x float> %b) {
  %even = shufflevector <8 x float> %a, <8 x float> %b, <8 x i32> <i32 0, i32 2, i32 8, i32 10, i32 4, i32 6, i32 12, i32 14>
  %odd = shufflevector <8 x float> %a, <8 x float> %b, <8 x i32> <i32 1, i32 3, i32 9, i32 11, i32 5, i32 7, i32 13, i32 15>
  %r = fsub <8 x float> %even, %odd
  ret <8 x float> %r
}

define <2 x double> @intrinsic.x86.sse3.hsub.pd(<2 x double> %a, <2 x double> %b) {
  %even = shufflevector <2 x double> %a, <2 x double> %b, <2 x i32> <i32 0, i32 2>
  %odd = shufflevector <2 x double> %a, <2 x double> %b, <2 x i32> <i32 1, i32 3>
  %r = fsub <2 x double> %even, %odd
  ret <2 x double> %r
}

define <4 x double> @intrinsic.x86.avx.hsub.pd.256(<4 x double> %a, <4 x double> %b) {
  %even = shufflevector <4 x double> %a, <4 x double> %b, <4 x i32> <i32 0, i32 4, i32 2, i32 6>
  %odd = shufflevector <4 x double> %a, <4 x double> %b, <4 x i32> <i32 1, i32 5, i32 3, i32 7>
  %r = fsub <4 x double> %even, %odd
  ret <4 x double> %r
}

define <4 x float> @intrinsic.x86.sse3.addsub.ps(<4 x float> %a, <4 x float> %b) {
  %differences = fsub <4 x float> %a, %b
  %sums = fadd <4 x float> %a, %b
  %r = shufflevector <4 x float> %differences, <4 x float> %sums, <4 x i32> <i32 0, i32 5, i32 2, i32 7>
  ret <4 x float> %r
}

define <8 x float> @intrinsic.x86.avx.addsub.ps.256(<8 x float> %a, <8 x float> %b) {
  %differences = fsub <8 x float> %a, %b
  %sums = fadd <8 x float> %a, %b
  %r = shufflevector <8 x float> %differences, <8 x float> %sums, <8 x i32> <i32 0, i32 9, i32 2, i32 11, i32 4, i32 13, i32 6, i32 15>
  ret <8 x float> %r
}

define <2 x double> @intrinsic.x86.sse3.addsub.pd(<2 x double> %a, <2 x double> %b) {
  %differences = fsub <2 x double> %a, %b
  %sums = fadd <2 x double> %a, %b
  %r = shufflevector <2 x double> %differences, <2 x double> %sums, <2 x i32> <i32 0, i32 3>
  ret <2 x double> %r
}

define <4 x double> @intrinsic.x86.avx.addsub.pd.256(<4 x double> %a, <4 x double> %b) {
  %differences = fsub <4 x double> %a, %b
  %sums = fadd <4 x double> %a, %b
  %r = shufflevector <4 x double> %differences, <4 x double> %sums, <4 x i32> <i32 0, i32 5, i32 2, i32 7>
  ret <4 x double> %r
}

define <16 x i8> @intrinsic.x86.sse2.packsswb.128(<8 x i16> %a, <8 x i16> %b) {
  %both = shufflevector <8 x i16> %a, <8 x i16> %b, <16 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15>
  %raised = call <16 x i16> @llvm.smax.v16i16(<16 x i16> %both, <16 x i16> splat (i16 -128))
  %limited = call <16 x i16> @llvm.smin.v16i16(<16 x i16> %raised, <16 x i16> splat (i16 127))
  %r = trunc <16 x i16> %limited to <16 x i8>
  ret <16 x i8> %r
}

define <32 x i8> @intrinsic.x86.avx2.packsswb(<16 x i16> %a, <16 x i16> %b) {
  %both = shufflevector <16 x i16> %a, <16 x i16> %b, <32 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 16, i32 17, i32 18, i32 19, i32 20, i32 21, i32 22, i32 23, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15, i32 24, i32 25, i32 26, i32 27, i32 28, i32 29, i32 30, i32 31>
  %raised = call <32 x i16> @llvm.smax.v32i16(<32 x i16> %both, <32 x i16> splat (i16 -128))
  %limited = call <32 x i16> @llvm.smin.v32i16(<32 x i16> %raised, <32 x i16> splat (i16 127))
  %r = trunc <32 x i16> %limited to <32 x i8>
  ret <32 x i8> %r
}

define <64 x i8> @intrinsic.x86.avx512.packsswb.512(<32 x i16> %a, <32 x i16> %b) {
  %both = shufflevector <32 x i16> %a, <32 x i16> %b, <64 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 32, i32 33, i32 34, i32 35, i32 36, i32 37, i32 38, i32 39, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15, i32 40, i32 41, i32 42, i32 43, i32 44, i32 45, i32 46, i32 47, i32 16, i32 17, i32 18, i32 19, i32 20, i32 21, i32 22, i32 23, i32 48, i32 49, i32 50, i32 51, i32 52, i32 53, i32 54, i32 55, i32 24, i32 25, i32 26, i32 27, i32 28, i32 29, i32 30, i32 31, i32 56, i32 57, i32 58, i32 59, i32 60, i32 61, i32 62, i32 63>
  %raised = call <64 x i16> @llvm.smax.v64i16(<64 x i16> %both, <64 x i16> splat (i16 -128))
  %limited = call <64 x i16> @llvm.smin.v64i16(<64 x i16> %raised, <64 x i16> splat (i16 127))
  %r = trunc <64 x i16> %limited to <64 x i8>
  ret <64 x i8> %r
}

define <16 x i8> @intrinsic.x86.sse2.packuswb.128(<8 x i16> %a, <8 x i16> %b) {
  %both = shufflevector <8 x i16> %a, <8 x i16> %b, <16 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15>
  %raised = call <16 x i16> @llvm.smax.v16i16(<16 x i16> %both, <16 x i16> splat (i16 0))
  %limited = call <16 x i16> @llvm.smin.v16i16(<16 x i16> %raised, <16 x i16> splat (i16 255))
  %r = trunc <16 x i16> %limited to <16 x i8>
  ret <16 x i8> %r
}

define <32 x i8> @intrinsic.x86.avx2.packuswb(<16 x i16> %a, <16 x i16> %b) {
  %both = shufflevector <16 x i16> %a, <16 x i16> %b, <32 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 16, i32 17, i32 18, i32 19, i32 20, i32 21, i32 22, i32 23, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15, i32 24, i32 25, i32 26, i32 27, i32 28, i32 29, i32 30, i32 31>
  %raised = call <32 x i16> @llvm.smax.v32i16(<32 x i16> %both, <32 x i16> splat (i16 0))
  %limited = call <32 x i16> @llvm.smin.v32i16(<32 x i16> %raised, <32 x i16> splat (i16 255))
  %r = trunc <32 x i16> %limited to <32 x i8>
  ret <32 x i8> %r
}

define <64 x i8> @intrinsic.x86.avx512.packuswb.512(<32 x i16> %a, <32 x i16> %b) {
  %both = shufflevector <32 x i16> %a, <32 x i16> %b, <64 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 32, i32 33, i32 34, i32 35, i32 36, i32 37, i32 38, i32 39, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15, i32 40, i32 41, i32 42, i32 43, i32 44, i32 45, i32 46, i32 47, i32 16, i32 17, i32 18, i32 19, i32 20, i32 21, i32 22, i32 23, i32 48, i32 49, i32 50, i32 51, i32 52, i32 53, i32 54, i32 55, i32 24, i32 25, i32 26, i32 27, i32 28, i32 29, i32 30, i32 31, i32 56, i32 57, i32 58, i32 59, i32 60, i32 61, i32 62, i32 63>
  %raised = call <64 x i16> @llvm.smax.v64i16(<64 x i16> %both, <64 x i16> splat (i16 0))
  %limited = call <64 x i16> @llvm.smin.v64i16(<64 x i16> %raised, <64 x i16> splat (i16 255))
  %r = trunc <64 x i16> %limited to <64 x i8>
  ret <64 x i8> %r
}

define <8 x i16> @intrinsic.x86.sse2.packssdw.128(<4 x i32> %a, <4 x i32> %b) {
  %both = shufflevector <4 x i32> %a, <4 x i32> %b, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %raised = call <8 x i32> @llvm.smax.v8i32(<8 x i32> %both, <8 x i32> splat (i32 -32768))
  %limited = call <8 x i32> @llvm.smin.v8i32(<8 x i32> %raised, <8 x i32> splat (i32 32767))
  %r = trunc <8 x i32> %limited to <8 x i16>
  ret <8 x i16> %r
}

define <16 x i16> @intrinsic.x86.avx2.packssdw(<8 x i32> %a, <8 x i32> %b) {
  %both = shufflevector <8 x i32> %a, <8 x i32> %b, <16 x i32> <i32 0, i32 1, i32 2, i32 3, i32 8, i32 9, i32 10, i32 11, i32 4, i32 5, i32 6, i32 7, i32 12, i32 13, i32 14, i32 15>
  %raised = call <16 x i32> @llvm.smax.v16i32(<16 x i32> %both, <16 x i32> splat (i32 -32768))
  %limited = call <16 x i32> @llvm.smin.v16i32(<16 x i32> %raised, <16 x i32> splat (i32 32767))
  %r = trunc <16 x i32> %limited to <16 x i16>
  ret <16 x i16> %r
}

define <32 x i16> @intrinsic.x86.avx512.packssdw.512(<16 x i32> %a, <16 x i32> %b) {
  %both = shufflevector <16 x i32> %a, <16 x i32> %b, <32 x i32> <i32 0, i32 1, i32 2, i32 3, i32 16, i32 17, i32 18, i32 19, i32 4, i32 5, i32 6, i32 7, i32 20, i32 21, i32 22, i32 23, i32 8, i32 9, i32 10, i32 11, i32 24, i32 25, i32 26, i32 27, i32 12, i32 13, i32 14, i32 15, i32 28, i32 29, i32 30, i32 31>
  %raised = call <32 x i32> @llvm.smax.v32i32(<32 x i32> %both, <32 x i32> splat (i32 -32768))
  %limited = call <32 x i32> @llvm.smin.v32i32(<32 x i32> %raised, <32 x i32> splat (i32 32767))
  %r = trunc <32 x i32> %limited to <32 x i16>
  ret <32 x i16> %r
}

define <8 x i16> @intrinsic.x86.sse41.packusdw(<4 x i32> %a, <4 x i32> %b) {
  %both = shufflevector <4 x i32> %a, <4 x i32> %b, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %raised = call <8 x i32> @llvm.smax.v8i32(<8 x i32> %both, <8 x i32> splat (i32 0))
  %limited = call <8 x i32> @llvm.smin.v8i32(<8 x i32> %raised, <8 x i32> splat (i32 65535))
  %r = trunc <8 x i32> %limited to <8 x i16>
  ret <8 x i16> %r
}

define <16 x i16> @intrinsic.x86.avx2.packusdw(<8 x i32> %a, <8 x i32> %b) {
  %both = shufflevector <8 x i32> %a, <8 x i32> %b, <16 x i32> <i32 0, i32 1, i32 2, i32 3, i32 8, i32 9, i32 10, i32 11, i32 4, i32 5, i32 6, i32 7, i32 12, i32 13, i32 14, i32 15>
  %raised = call <16 x i32> @llvm.smax.v16i32(<16 x i32> %both, <16 x i32> splat (i32 0))
  %limited = call <16 x i32> @llvm.smin.v16i32(<16 x i32> %raised, <16 x i32> splat (i32 65535))
  %r = trunc <16 x i32> %limited to <16 x i16>
  ret <16 x i16> %r
}

define <32 x i16> @intrinsic.x86.avx512.packusdw.512(<16 x i32> %a, <16 x i32> %b) {
  %both = shufflevector <16 x i32> %a, <16 x i32> %b, <32 x i32> <i32 0, i32 1, i32 2, i32 3, i32 16, i32 17, i32 18, i32 19, i32 4, i32 5, i32 6, i32 7, i32 20, i32 21, i32 22, i32 23, i32 8, i32 9, i32 10, i32 11, i32 24, i32 25, i32 26, i32 27, i32 12, i32 13, i32 14, i32 15, i32 28, i32 29, i32 30, i32 31>
  %raised = call <32 x i32> @llvm.smax.v32i32(<32 x i32> %both, <32 x i32> splat (i32 0))
  %limited = call <32 x i32> @llvm.smin.v32i32(<32 x i32> %raised, <32 x i32> splat (i32 65535))
  %r = trunc <32 x i32> %limited to <32 x i16>
  ret <32 x i16> %r
}

; Permutations.

define <16 x i8> @intrinsic.x86.ssse3.pshuf.b.128(<16 x i8> %a, <16 x i8> %b) {
  %indices = and <16 x i8> %b, splat (i8 15)
  %picked = call <16 x i8> @lookup.v16i8.v16i8(<16 x i8> %a, <16 x i8> %indices)
  %clears = icmp slt <16 x i8> %b, zeroinitializer
  %r = select <16 x i1> %clears, <16 x i8> zeroinitializer, <16 x i8> %picked
  ret <16 x i8> %r
}

define <32 x i8> @intrinsic.x86.avx2.pshuf.b(<32 x i8> %a, <32 x i8> %b) {
  %near = and <32 x i8> %b, splat (i8 15)
  %indices = or <32 x i8> %near, <i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 16, i8 16, i8 16, i8 16, i8 16, i8 16, i8 16, i8 16, i8 16, i8 16, i8 16, i8 16, i8 16, i8 16, i8 16, i8 16>
  %picked = call <32 x i8> @lookup.v32i8.v32i8(<32 x i8> %a, <32 x i8> %indices)
  %clears = icmp slt <32 x i8> %b, zeroinitializer
  %r = select <32 x i1> %clears, <32 x i8> zeroinitializer, <32 x i8> %picked
  ret <32 x i8> %r
}

define <64 x i8> @intrinsic.x86.avx512.pshuf.b.512(<64 x i8> %a, <64 x i8> %b) {
  %near = and <64 x i8> %b, splat (i8 15)
  %indices = or <64 x i8> %near, <i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 16, i8 16, i8 16, i8 16, i8 16, i8 16, i8 16, i8 16, i8 16, i8 16, i8 16, i8 16, i8 16, i8 16, i8 16, i8 16, i8 32, i8 32, i8 32, i8 32, i8 32, i8 32, i8 32, i8 32, i8 32, i8 32, i8 32, i8 32, i8 32, i8 32, i8 32, i8 32, i8 48, i8 48, i8 48, i8 48, i8 48, i8 48, i8 48, i8 48, i8 48, i8 48, i8 48, i8 48, i8 48, i8 48, i8 48, i8 48>
  %picked = call <64 x i8> @lookup.v64i8.v64i8(<64 x i8> %a, <64 x i8> %indices)
  %clears = icmp slt <64 x i8> %b, zeroinitializer
  %r = select <64 x i1> %clears, <64 x i8> zeroinitializer, <64 x i8> %picked
  ret <64 x i8> %r
}

define <4 x float> @intrinsic.x86.avx.vpermilvar.ps(<4 x float> %a, <4 x i32> %b) {
  %indices = and <4 x i32> %b, splat (i32 3)
  %r = call <4 x float> @lookup.v4f32.v4f32(<4 x float> %a, <4 x i32> %indices)
  ret <4 x float> %r
}

define <8 x float> @intrinsic.x86.avx.vpermilvar.ps.256(<8 x float> %a, <8 x i32> %b) {
  %near = and <8 x i32> %b, splat (i32 3)
  %indices = or <8 x i32> %near, <i32 0, i32 0, i32 0, i32 0, i32 4, i32 4, i32 4, i32 4>
  %r = call <8 x float> @lookup.v8f32.v8f32(<8 x float> %a, <8 x i32> %indices)
  ret <8 x float> %r
}

define <16 x float> @intrinsic.x86.avx512.vpermilvar.ps.512(<16 x float> %a, <16 x i32> %b) {
  %near = and <16 x i32> %b, splat (i32 3)
  %indices = or <16 x i32> %near, <i32 0, i32 0, i32 0, i32 0, i32 4, i32 4, i32 4, i32 4, i32 8, i32 8, i32 8, i32 8, i32 12, i32 12, i32 12, i32 12>
  %r = call <16 x float> @lookup.v16f32.v16f32(<16 x float> %a, <16 x i32> %indices)
  ret <16 x float> %r
}

define <2 x double> @intrinsic.x86.avx.vpermilvar.pd(<2 x double> %a, <2 x i64> %b) {
  %selectors = lshr <2 x i64> %b, splat (i64 1)
  %indices = and <2 x i64> %selectors, splat (i64 1)
  %r = call <2 x double> @lookup.v2f64.v2f64(<2 x double> %a, <2 x i64> %indices)
  ret <2 x double> %r
}

define <4 x double> @intrinsic.x86.avx.vpermilvar.pd.256(<4 x double> %a, <4 x i64> %b) {
  %selectors = lshr <4 x i64> %b, splat (i64 1)
  %near = and <4 x i64> %selectors, splat (i64 1)
  %indices = or <4 x i64> %near, <i64 0, i64 0, i64 2, i64 2>
  %r = call <4 x double> @lookup.v4f64.v4f64(<4 x double> %a, <4 x i64> %indices)
  ret <4 x double> %r
}

define <8 x double> @intrinsic.x86.avx512.vpermilvar.pd.512(<8 x double> %a, <8 x i64> %b) {
  %selectors = lshr <8 x i64> %b, splat (i64 1)
  %near = and <8 x i64> %selectors, splat (i64 1)
  %indices = or <8 x i64> %near, <i64 0, i64 0, i64 2, i64 2, i64 4, i64 4, i64 6, i64 6>
  %r = call <8 x double> @lookup.v8f64.v8f64(<8 x double> %a, <8 x i64> %indices)
  ret <8 x double> %r
}

define <8 x i32> @intrinsic.x86.avx2.permd(<8 x i32> %a, <8 x i32> %b) {
  %indices = and <8 x i32> %b, splat (i32 7)
  %r = call <8 x i32> @lookup.v8i32.v8i32(<8 x i32> %a, <8 x i32> %indices)
  ret <8 x i32> %r
}

define <8 x float> @intrinsic.x86.avx2.permps(<8 x float> %a, <8 x i32> %b) {
  %indices = and <8 x i32> %b, splat (i32 7)
  %r = call <8 x float> @lookup.v8f32.v8f32(<8 x float> %a, <8 x i32> %indices)
  ret <8 x float> %r
}

define <16 x i8> @intrinsic.x86.avx512.permvar.qi.128(<16 x i8> %a, <16 x i8> %b) {
  %indices = and <16 x i8> %b, splat (i8 15)
  %r = call <16 x i8> @lookup.v16i8.v16i8(<16 x i8> %a, <16 x i8> %indices)
  ret <16 x i8> %r
}

define <32 x i8> @intrinsic.x86.avx512.permvar.qi.256(<32 x i8> %a, <32 x i8> %b) {
  %indices = and <32 x i8> %b, splat (i8 31)
  %r = call <32 x i8> @lookup.v32i8.v32i8(<32 x i8> %a, <32 x i8> %indices)
  ret <32 x i8> %r
}

define <64 x i8> @intrinsic.x86.avx512.permvar.qi.512(<64 x i8> %a, <64 x i8> %b) {
  %indices = and <64 x i8> %b, splat (i8 63)
  %r = call <64 x i8> @lookup.v64i8.v64i8(<64 x i8> %a, <64 x i8> %indices)
  ret <64 x i8> %r
}

define <8 x i16> @intrinsic.x86.avx512.permvar.hi.128(<8 x i16> %a, <8 x i16> %b) {
  %indices = and <8 x i16> %b, splat (i16 7)
  %r = call <8 x i16> @lookup.v8i16.v8i16(<8 x i16> %a, <8 x i16> %indices)
  ret <8 x i16> %r
}

define <16 x i16> @intrinsic.x86.avx512.permvar.hi.256(<16 x i16> %a, <16 x i16> %b) {
  %indices = and <16 x i16> %b, splat (i16 15)
  %r = call <16 x i16> @lookup.v16i16.v16i16(<16 x i16> %a, <16 x i16> %indices)
  ret <16 x i16> %r
}

define <32 x i16> @intrinsic.x86.avx512.permvar.hi.512(<32 x i16> %a, <32 x i16> %b) {
  %indices = and <32 x i16> %b, splat (i16 31)
  %r = call <32 x i16> @lookup.v32i16.v32i16(<32 x i16> %a, <32 x i16> %indices)
  ret <32 x i16> %r
}

define <16 x i32> @intrinsic.x86.avx512.permvar.si.512(<16 x i32> %a, <16 x i32> %b) {
  %indices = and <16 x i32> %b, splat (i32 15)
  %r = call <16 x i32> @lookup.v16i32.v16i32(<16 x i32> %a, <16 x i32> %indices)
  ret <16 x i32> %r
}

define <16 x float> @intrinsic.x86.avx512.permvar.sf.512(<16 x float> %a, <16 x i32> %b) {
  %indices = and <16 x i32> %b, splat (i32 15)
  %r = call <16 x float> @lookup.v16f32.v16f32(<16 x float> %a, <16 x i32> %indices)
  ret <16 x float> %r
}

define <4 x i64> @intrinsic.x86.avx512.permvar.di.256(<4 x i64> %a, <4 x i64> %b) {
  %indices = and <4 x i64> %b, splat (i64 3)
  %r = call <4 x i64> @lookup.v4i64.v4i64(<4 x i64> %a, <4 x i64> %indices)
  ret <4 x i64> %r
}

define <8 x i64> @intrinsic.x86.avx512.permvar.di.512(<8 x i64> %a, <8 x i64> %b) {
  %indices = and <8 x i64> %b, splat (i64 7)
  %r = call <8 x i64> @lookup.v8i64.v8i64(<8 x i64> %a, <8 x i64> %indices)
  ret <8 x i64> %r
}

define <4 x double> @intrinsic.x86.avx512.permvar.df.256(<4 x double> %a, <4 x i64> %b) {
  %indices = and <4 x i64> %b, splat (i64 3)
  %r = call <4 x double> @lookup.v4f64.v4f64(<4 x double> %a, <4 x i64> %indices)
  ret <4 x double> %r
}

define <8 x double> @intrinsic.x86.avx512.permvar.df.512(<8 x double> %a, <8 x i64> %b) {
  %indices = and <8 x i64> %b, splat (i64 7)
  %r = call <8 x double> @lookup.v8f64.v8f64(<8 x double> %a, <8 x i64> %indices)
  ret <8 x double> %r
}

define <16 x i8> @intrinsic.x86.avx512.vpermi2var.qi.128(<16 x i8> %a, <16 x i8> %b, <16 x i8> %c) {
  %indices = and <16 x i8> %b, splat (i8 15)
  %first = call <16 x i8> @lookup.v16i8.v16i8(<16 x i8> %a, <16 x i8> %indices)
  %second = call <16 x i8> @lookup.v16i8.v16i8(<16 x i8> %c, <16 x i8> %indices)
  %which = and <16 x i8> %b, splat (i8 16)
  %is.first = icmp eq <16 x i8> %which, zeroinitializer
  %r = select <16 x i1> %is.first, <16 x i8> %first, <16 x i8> %second
  ret <16 x i8> %r
}

define <32 x i8> @intrinsic.x86.avx512.vpermi2var.qi.256(<32 x i8> %a, <32 x i8> %b, <32 x i8> %c) {
  %indices = and <32 x i8> %b, splat (i8 31)
  %first = call <32 x i8> @lookup.v32i8.v32i8(<32 x i8> %a, <32 x i8> %indices)
  %second = call <32 x i8> @lookup.v32i8.v32i8(<32 x i8> %c, <32 x i8> %indices)
  %which = and <32 x i8> %b, splat (i8 32)
  %is.first = icmp eq <32 x i8> %which, zeroinitializer
  %r = select <32 x i1> %is.first, <32 x i8> %first, <32 x i8> %second
  ret <32 x i8> %r
}

define <64 x i8> @intrinsic.x86.avx512.vpermi2var.qi.512(<64 x i8> %a, <64 x i8> %b, <64 x i8> %c) {
  %indices = and <64 x i8> %b, splat (i8 63)
  %first = call <64 x i8> @lookup.v64i8.v64i8(<64 x i8> %a, <64 x i8> %indices)
  %second = call <64 x i8> @lookup.v64i8.v64i8(<64 x i8> %c, <64 x i8> %indices)
  %which = and <64 x i8> %b, splat (i8 64)
  %is.first = icmp eq <64 x i8> %which, zeroinitializer
  %r = select <64 x i1> %is.first, <64 x i8> %first, <64 x i8> %second
  ret <64 x i8> %r
}

define <8 x i16> @intrinsic.x86.avx512.vpermi2var.hi.128(<8 x i16> %a, <8 x i16> %b, <8 x i16> %c) {
  %indices = and <8 x i16> %b, splat (i16 7)
  %first = call <8 x i16> @lookup.v8i16.v8i16(<8 x i16> %a, <8 x i16> %indices)
  %second = call <8 x i16> @lookup.v8i16.v8i16(<8 x i16> %c, <8 x i16> %indices)
  %which = and <8 x i16> %b, splat (i16 8)
  %is.first = icmp eq <8 x i16> %which, zeroinitializer
  %r = select <8 x i1> %is.first, <8 x i16> %first, <8 x i16> %second
  ret <8 x i16> %r
}

define <16 x i16> @intrinsic.x86.avx512.vpermi2var.hi.256(<16 x i16> %a, <16 x i16> %b, <16 x i16> %c) {
  %indices = and <16 x i16> %b, splat (i16 15)
  %first = call <16 x i16> @lookup.v16i16.v16i16(<16 x i16> %a, <16 x i16> %indices)
  %second = call <16 x i16> @lookup.v16i16.v16i16(<16 x i16> %c, <16 x i16> %indices)
  %which = and <16 x i16> %b, splat (i16 16)
  %is.first = icmp eq <16 x i16> %which, zeroinitializer
  %r = select <16 x i1> %is.first, <16 x i16> %first, <16 x i16> %second
  ret <16 x i16> %r
}

define <32 x i16> @intrinsic.x86.avx512.vpermi2var.hi.512(<32 x i16> %a, <32 x i16> %b, <32 x i16> %c) {
  %indices = and <32 x i16> %b, splat (i16 31)
  %first = call <32 x i16> @lookup.v32i16.v32i16(<32 x i16> %a, <32 x i16> %indices)
  %second = call <32 x i16> @lookup.v32i16.v32i16(<32 x i16> %c, <32 x i16> %indices)
  %which = and <32 x i16> %b, splat (i16 32)
  %is.first = icmp eq <32 x i16> %which, zeroinitializer
  %r = select <32 x i1> %is.first, <32 x i16> %first, <32 x i16> %second
  ret <32 x i16> %r
}

define <4 x i32> @intrinsic.x86.avx512.vpermi2var.d.128(<4 x i32> %a, <4 x i32> %b, <4 x i32> %c) {
  %indices = and <4 x i32> %b, splat (i32 3)
  %first = call <4 x i32> @lookup.v4i32.v4i32(<4 x i32> %a, <4 x i32> %indices)
  %second = call <4 x i32> @lookup.v4i32.v4i32(<4 x i32> %c, <4 x i32> %indices)
  %which = and <4 x i32> %b, splat (i32 4)
  %is.first = icmp eq <4 x i32> %which, zeroinitializer
  %r = select <4 x i1> %is.first, <4 x i32> %first, <4 x i32> %second
  ret <4 x i32> %r
}

define <8 x i32> @intrinsic.x86.avx512.vpermi2var.d.256(<8 x i32> %a, <8 x i32> %b, <8 x i32> %c) {
  %indices = and <8 x i32> %b, splat (i32 7)
  %first = call <8 x i32> @lookup.v8i32.v8i32(<8 x i32> %a, <8 x i32> %indices)
  %second = call <8 x i32> @lookup.v8i32.v8i32(<8 x i32> %c, <8 x i32> %indices)
  %which = and <8 x i32> %b, splat (i32 8)
  %is.first = icmp eq <8 x i32> %which, zeroinitializer
  %r = select <8 x i1> %is.first, <8 x i32> %first, <8 x i32> %second
  ret <8 x i32> %r
}

define <16 x i32> @intrinsic.x86.avx512.vpermi2var.d.512(<16 x i32> %a, <16 x i32> %b, <16 x i32> %c) {
  %indices = and <16 x i32> %b, splat (i32 15)
  %first = call <16 x i32> @lookup.v16i32.v16i32(<16 x i32> %a, <16 x i32> %indices)
  %second = call <16 x i32> @lookup.v16i32.v16i32(<16 x i32> %c, <16 x i32> %indices)
  %which = and <16 x i32> %b, splat (i32 16)
  %is.first = icmp eq <16 x i32> %which, zeroinitializer
  %r = select <16 x i1> %is.first, <16 x i32> %first, <16 x i32> %second
  ret <16 x i32> %r
}

define <2 x i64> @intrinsic.x86.avx512.vpermi2var.q.128(<2 x i64> %a, <2 x i64> %b, <2 x i64> %c) {
  %indices = and <2 x i64> %b, splat (i64 1)
  %first = call <2 x i64> @lookup.v2i64.v2i64(<2 x i64> %a, <2 x i64> %indices)
  %second = call <2 x i64> @lookup.v2i64.v2i64(<2 x i64> %c, <2 x i64> %indices)
  %which = and <2 x i64> %b, splat (i64 2)
  %is.first = icmp eq <2 x i64> %which, zeroinitializer
  %r = select <2 x i1> %is.first, <2 x i64> %first, <2 x i64> %second
  ret <2 x i64> %r
}

define <4 x i64> @intrinsic.x86.avx512.vpermi2var.q.256(<4 x i64> %a, <4 x i64> %b, <4 x i64> %c) {
  %indices = and <4 x i64> %b, splat (i64 3)
  %first = call <4 x i64> @lookup.v4i64.v4i64(<4 x i64> %a, <4 x i64> %indices)
  %second = call <4 x i64> @lookup.v4i64.v4i64(<4 x i64> %c, <4 x i64> %indices)
  %which = and <4 x i64> %b, splat (i64 4)
  %is.first = icmp eq <4 x i64> %which, zeroinitializer
  %r = select <4 x i1> %is.first, <4 x i64> %first, <4 x i64> %second
  ret <4 x i64> %r
}

define <8 x i64> @intrinsic.x86.avx512.vpermi2var.q.512(<8 x i64> %a, <8 x i64> %b, <8 x i64> %c) {
  %indices = and <8 x i64> %b, splat (i64 7)
  %first = call <8 x i64> @lookup.v8i64.v8i64(<8 x i64> %a, <8 x i64> %indices)
  %second = call <8 x i64> @lookup.v8i64.v8i64(<8 x i64> %c, <8 x i64> %indices)
  %which = and <8 x i64> %b, splat (i64 8)
  %is.first = icmp eq <8 x i64> %which, zeroinitializer
  %r = select <8 x i1> %is.first, <8 x i64> %first, <8 x i64> %second
  ret <8 x i64> %r
}

define <4 x float> @intrinsic.x86.avx512.vpermi2var.ps.128(<4 x float> %a, <4 x i32> %b, <4 x float> %c) {
  %indices = and <4 x i32> %b, splat (i32 3)
  %first = call <4 x float> @lookup.v4f32.v4f32(<4 x float> %a, <4 x i32> %indices)
  %second = call <4 x float> @lookup.v4f32.v4f32(<4 x float> %c, <4 x i32> %indices)
  %which = and <4 x i32> %b, splat (i32 4)
  %is.first = icmp eq <4 x i32> %which, zeroinitializer
  %r = select <4 x i1> %is.first, <4 x float> %first, <4 x float> %second
  ret <4 x float> %r
}

define <8 x float> @intrinsic.x86.avx512.vpermi2var.ps.256(<8 x float> %a, <8 x i32> %b, <8 x float> %c) {
  %indices = and <8 x i32> %b, splat (i32 7)
  %first = call <8 x float> @lookup.v8f32.v8f32(<8 x float> %a, <8 x i32> %indices)
  %second = call <8 x float> @lookup.v8f32.v8f32(<8 x float> %c, <8 x i32> %indices)
  %which = and <8 x i32> %b, splat (i32 8)
  %is.first = icmp eq <8 x i32> %which, zeroinitializer
  %r = select <8 x i1> %is.first, <8 x float> %first, <8 x float> %second
  ret <8 x float> %r
}

define <16 x float> @intrinsic.x86.avx512.vpermi2var.ps.512(<16 x float> %a, <16 x i32> %b, <16 x float> %c) {
  %indices = and <16 x i32> %b, splat (i32 15)
  %first = call <16 x float> @lookup.v16f32.v16f32(<16 x float> %a, <16 x i32> %indices)
  %second = call <16 x float> @lookup.v16f32.v16f32(<16 x float> %c, <16 x i32> %indices)
  %which = and <16 x i32> %b, splat (i32 16)
  %is.first = icmp eq <16 x i32> %which, zeroinitializer
  %r = select <16 x i1> %is.first, <16 x float> %first, <16 x float> %second
  ret <16 x float> %r
}

define <2 x double> @intrinsic.x86.avx512.vpermi2var.pd.128(<2 x double> %a, <2 x i64> %b, <2 x double> %c) {
  %indices = and <2 x i64> %b, splat (i64 1)
  %first = call <2 x double> @lookup.v2f64.v2f64(<2 x double> %a, <2 x i64> %indices)
  %second = call <2 x double> @lookup.v2f64.v2f64(<2 x double> %c, <2 x i64> %indices)
  %which = and <2 x i64> %b, splat (i64 2)
  %is.first = icmp eq <2 x i64> %which, zeroinitializer
  %r = select <2 x i1> %is.first, <2 x double> %first, <2 x double> %second
  ret <2 x double> %r
}

define <4 x double> @intrinsic.x86.avx512.vpermi2var.pd.256(<4 x double> %a, <4 x i64> %b, <4 x double> %c) {
  %indices = and <4 x i64> %b, splat (i64 3)
  %first = call <4 x double> @lookup.v4f64.v4f64(<4 x double> %a, <4 x i64> %indices)
  %second = call <4 x double> @lookup.v4f64.v4f64(<4 x double> %c, <4 x i64> %indices)
  %which = and <4 x i64> %b, splat (i64 4)
  %is.first = icmp eq <4 x i64> %which, zeroinitializer
  %r = select <4 x i1> %is.first, <4 x double> %first, <4 x double> %second
  ret <4 x double> %r
}

define <8 x double> @intrinsic.x86.avx512.vpermi2var.pd.512(<8 x double> %a, <8 x i64> %b, <8 x double> %c) {
  %indices = and <8 x i64> %b, splat (i64 7)
  %first = call <8 x double> @lookup.v8f64.v8f64(<8 x double> %a, <8 x i64> %indices)
  %second = call <8 x double> @lookup.v8f64.v8f64(<8 x double> %c, <8 x i64> %indices)
  %which = and <8 x i64> %b, splat (i64 8)
  %is.first = icmp eq <8 x i64> %which, zeroinitializer
  %r = select <8 x i1> %is.first, <8 x double> %first, <8 x double> %second
  ret <8 x double> %r
}

define <4 x float> @intrinsic.x86.sse41.insertps(<4 x float> %a, <4 x float> %b, i8 %imm) {
  %from = lshr i8 %imm, 6
  %high = lshr i8 %imm, 4
  %to = and i8 %high, 3
  %item = extractelement <4 x float> %b, i8 %from
  %inserted = insertelement <4 x float> %a, float %item, i8 %to
  %low = trunc i8 %imm to i4
  %clears = bitcast i4 %low to <4 x i1>
  %r = select <4 x i1> %clears, <4 x float> zeroinitializer, <4 x float> %inserted
  ret <4 x float> %r
}

; Operations under the sign bits of a mask, and tests of bits.

define <16 x i8> @intrinsic.x86.sse41.pblendvb(<16 x i8> %a, <16 x i8> %b, <16 x i8> %c) {
  %signs = icmp slt <16 x i8> %c, zeroinitializer
  %r = select <16 x i1> %signs, <16 x i8> %b, <16 x i8> %a
  ret <16 x i8> %r
}

define <32 x i8> @intrinsic.x86.avx2.pblendvb(<32 x i8> %a, <32 x i8> %b, <32 x i8> %c) {
  %signs = icmp slt <32 x i8> %c, zeroinitializer
  %r = select <32 x i1> %signs, <32 x i8> %b, <32 x i8> %a
  ret <32 x i8> %r
}

define <4 x float> @intrinsic.x86.sse41.blendvps(<4 x float> %a, <4 x float> %b, <4 x float> %c) {
  %bits = bitcast <4 x float> %c to <4 x i32>
  %signs = icmp slt <4 x i32> %bits, zeroinitializer
  %r = select <4 x i1> %signs, <4 x float> %b, <4 x float> %a
  ret <4 x float> %r
}

define <8 x float> @intrinsic.x86.avx.blendv.ps.256(<8 x float> %a, <8 x float> %b, <8 x float> %c) {
  %bits = bitcast <8 x float> %c to <8 x i32>
  %signs = icmp slt <8 x i32> %bits, zeroinitializer
  %r = select <8 x i1> %signs, <8 x float> %b, <8 x float> %a
  ret <8 x float> %r
}

define <2 x double> @intrinsic.x86.sse41.blendvpd(<2 x double> %a, <2 x double> %b, <2 x double> %c) {
  %bits = bitcast <2 x double> %c to <2 x i64>
  %signs = icmp slt <2 x i64> %bits, zeroinitializer
  %r = select <2 x i1> %signs, <2 x double> %b, <2 x double> %a
  ret <2 x double> %r
}

define <4 x double> @intrinsic.x86.avx.blendv.pd.256(<4 x double> %a, <4 x double> %b, <4 x double> %c) {
  %bits = bitcast <4 x double> %c to <4 x i64>
  %signs = icmp slt <4 x i64> %bits, zeroinitializer
  %r = select <4 x i1> %signs, <4 x double> %b, <4 x double> %a
  ret <4 x double> %r
}

define i32 @intrinsic.x86.sse2.pmovmskb.128(<16 x i8> %a) {
  %signs = icmp slt <16 x i8> %a, zeroinitializer
  %packed = bitcast <16 x i1> %signs to i16
  %r = zext i16 %packed to i32
  ret i32 %r
}

define i32 @intrinsic.x86.avx2.pmovmskb(<32 x i8> %a) {
  %signs = icmp slt <32 x i8> %a, zeroinitializer
  %r = bitcast <32 x i1> %signs to i32
  ret i32 %r
}

define i32 @intrinsic.x86.sse.movmsk.ps(<4 x float> %a) {
  %bits = bitcast <4 x float> %a to <4 x i32>
  %signs = icmp slt <4 x i32> %bits, zeroinitializer
  %packed = bitcast <4 x i1> %signs to i4
  %r = zext i4 %packed to i32
  ret i32 %r
}

define i32 @intrinsic.x86.avx.movmsk.ps.256(<8 x float> %a) {
  %bits = bitcast <8 x float> %a to <8 x i32>
  %signs = icmp slt <8 x i32> %bits, zeroinitializer
  %packed = bitcast <8 x i1> %signs to i8
  %r = zext i8 %packed to i32
  ret i32 %r
}

define i32 @intrinsic.x86.sse2.movmsk.pd(<2 x double> %a) {
  %bits = bitcast <2 x double> %a to <2 x i64>
  %signs = icmp slt <2 x i64> %bits, zeroinitializer
  %packed = bitcast <2 x i1> %signs to i2
  %r = zext i2 %packed to i32
  ret i32 %r
}

define i32 @intrinsic.x86.avx.movmsk.pd.256(<4 x double> %a) {
  %bits = bitcast <4 x double> %a to <4 x i64>
  %signs = icmp slt <4 x i64> %bits, zeroinitializer
  %packed = bitcast <4 x i1> %signs to i4
  %r = zext i4 %packed to i32
  ret i32 %r
}

define <4 x float> @intrinsic.x86.avx.maskload.ps(ptr %p, <4 x i32> %mask) {
  %signs = icmp slt <4 x i32> %mask, zeroinitializer
  %r = call <4 x float> @llvm.masked.load.v4f32.p0(ptr align 1 %p, <4 x i1> %signs, <4 x float> zeroinitializer)
  ret <4 x float> %r
}

define void @intrinsic.x86.avx.maskstore.ps(ptr %p, <4 x i32> %mask, <4 x float> %a) {
  %signs = icmp slt <4 x i32> %mask, zeroinitializer
  call void @llvm.masked.store.v4f32.p0(<4 x float> %a, ptr align 1 %p, <4 x i1> %signs)
  ret void
}

define <8 x float> @intrinsic.x86.avx.maskload.ps.256(ptr %p, <8 x i32> %mask) {
  %signs = icmp slt <8 x i32> %mask, zeroinitializer
  %r = call <8 x float> @llvm.masked.load.v8f32.p0(ptr align 1 %p, <8 x i1> %signs, <8 x float> zeroinitializer)
  ret <8 x float> %r
}

define void @intrinsic.x86.avx.maskstore.ps.256(ptr %p, <8 x i32> %mask, <8 x float> %a) {
  %signs = icmp slt <8 x i32> %mask, zeroinitializer
  call void @llvm.masked.store.v8f32.p0(<8 x float> %a, ptr align 1 %p, <8 x i1> %signs)
  ret void
}

define <2 x double> @intrinsic.x86.avx.maskload.pd(ptr %p, <2 x i64> %mask) {
  %signs = icmp slt <2 x i64> %mask, zeroinitializer
  %r = call <2 x double> @llvm.masked.load.v2f64.p0(ptr align 1 %p, <2 x i1> %signs, <2 x double> zeroinitializer)
  ret <2 x double> %r
}

define void @intrinsic.x86.avx.maskstore.pd(ptr %p, <2 x i64> %mask, <2 x double> %a) {
  %signs = icmp slt <2 x i64> %mask, zeroinitializer
  call void @llvm.masked.store.v2f64.p0(<2 x double> %a, ptr align 1 %p, <2 x i1> %signs)
  ret void
}

define <4 x double> @intrinsic.x86.avx.maskload.pd.256(ptr %p, <4 x i64> %mask) {
  %signs = icmp slt <4 x i64> %mask, zeroinitializer
  %r = call <4 x double> @llvm.masked.load.v4f64.p0(ptr align 1 %p, <4 x i1> %signs, <4 x double> zeroinitializer)
  ret <4 x double> %r
}

define void @intrinsic.x86.avx.maskstore.pd.256(ptr %p, <4 x i64> %mask, <4 x double> %a) {
  %signs = icmp slt <4 x i64> %mask, zeroinitializer
  call void @llvm.masked.store.v4f64.p0(<4 x double> %a, ptr align 1 %p, <4 x i1> %signs)
  ret void
}

define <4 x i32> @intrinsic.x86.avx2.maskload.d(ptr %p, <4 x i32> %mask) {
  %signs = icmp slt <4 x i32> %mask, zeroinitializer
  %r = call <4 x i32> @llvm.masked.load.v4i32.p0(ptr align 1 %p, <4 x i1> %signs, <4 x i32> zeroinitializer)
  ret <4 x i32> %r
}

define void @intrinsic.x86.avx2.maskstore.d(ptr %p, <4 x i32> %mask, <4 x i32> %a) {
  %signs = icmp slt <4 x i32> %mask, zeroinitializer
  call void @llvm.masked.store.v4i32.p0(<4 x i32> %a, ptr align 1 %p, <4 x i1> %signs)
  ret void
}

define <8 x i32> @intrinsic.x86.avx2.maskload.d.256(ptr %p, <8 x i32> %mask) {
  %signs = icmp slt <8 x i32> %mask, zeroinitializer
  %r = call <8 x i32> @llvm.masked.load.v8i32.p0(ptr align 1 %p, <8 x i1> %signs, <8 x i32> zeroinitializer)
  ret <8 x i32> %r
}

define void @intrinsic.x86.avx2.maskstore.d.256(ptr %p, <8 x i32> %mask, <8 x i32> %a) {
  %signs = icmp slt <8 x i32> %mask, zeroinitializer
  call void @llvm.masked.store.v8i32.p0(<8 x i32> %a, ptr align 1 %p, <8 x i1> %signs)
  ret void
}

define <2 x i64> @intrinsic.x86.avx2.maskload.q(ptr %p, <2 x i64> %mask) {
  %signs = icmp slt <2 x i64> %mask, zeroinitializer
  %r = call <2 x i64> @llvm.masked.load.v2i64.p0(ptr align 1 %p, <2 x i1> %signs, <2 x i64> zeroinitializer)
  ret <2 x i64> %r
}

define void @intrinsic.x86.avx2.maskstore.q(ptr %p, <2 x i64> %mask, <2 x i64> %a) {
  %signs = icmp slt <2 x i64> %mask, zeroinitializer
  call void @llvm.masked.store.v2i64.p0(<2 x i64> %a, ptr align 1 %p, <2 x i1> %signs)
  ret void
}

define <4 x i64> @intrinsic.x86.avx2.maskload.q.256(ptr %p, <4 x i64> %mask) {
  %signs = icmp slt <4 x i64> %mask, zeroinitializer
  %r = call <4 x i64> @llvm.masked.load.v4i64.p0(ptr align 1 %p, <4 x i1> %signs, <4 x i64> zeroinitializer)
  ret <4 x i64> %r
}

define void @intrinsic.x86.avx2.maskstore.q.256(ptr %p, <4 x i64> %mask, <4 x i64> %a) {
  %signs = icmp slt <4 x i64> %mask, zeroinitializer
  call void @llvm.masked.store.v4i64.p0(<4 x i64> %a, ptr align 1 %p, <4 x i1> %signs)
  ret void
}

define i32 @intrinsic.x86.sse41.ptestz(<2 x i64> %a, <2 x i64> %b) {
  %x = bitcast <2 x i64> %a to i128
  %y = bitcast <2 x i64> %b to i128
  %common = and i128 %x, %y
  %z = icmp eq i128 %common, 0
  %r = zext i1 %z to i32
  ret i32 %r
}

define i32 @intrinsic.x86.avx.ptestz.256(<4 x i64> %a, <4 x i64> %b) {
  %x = bitcast <4 x i64> %a to i256
  %y = bitcast <4 x i64> %b to i256
  %common = and i256 %x, %y
  %z = icmp eq i256 %common, 0
  %r = zext i1 %z to i32
  ret i32 %r
}

define i32 @intrinsic.x86.sse41.ptestc(<2 x i64> %a, <2 x i64> %b) {
  %x = bitcast <2 x i64> %a to i128
  %y = bitcast <2 x i64> %b to i128
  %common = and i128 %x, %y
  %c = icmp eq i128 %common, %y
  %r = zext i1 %c to i32
  ret i32 %r
}

define i32 @intrinsic.x86.avx.ptestc.256(<4 x i64> %a, <4 x i64> %b) {
  %x = bitcast <4 x i64> %a to i256
  %y = bitcast <4 x i64> %b to i256
  %common = and i256 %x, %y
  %c = icmp eq i256 %common, %y
  %r = zext i1 %c to i32
  ret i32 %r
}

define i32 @intrinsic.x86.sse41.ptestnzc(<2 x i64> %a, <2 x i64> %b) {
  %x = bitcast <2 x i64> %a to i128
  %y = bitcast <2 x i64> %b to i128
  %common = and i128 %x, %y
  %z = icmp eq i128 %common, 0
  %c = icmp eq i128 %common, %y
  %either = or i1 %z, %c
  %nzc = xor i1 %either, true
  %r = zext i1 %nzc to i32
  ret i32 %r
}

define i32 @intrinsic.x86.avx.ptestnzc.256(<4 x i64> %a, <4 x i64> %b) {
  %x = bitcast <4 x i64> %a to i256
  %y = bitcast <4 x i64> %b to i256
  %common = and i256 %x, %y
  %z = icmp eq i256 %common, 0
  %c = icmp eq i256 %common, %y
  %either = or i1 %z, %c
  %nzc = xor i1 %either, true
  %r = zext i1 %nzc to i32
  ret i32 %r
}

; Bit i of the immediate is the result for the bits a, b and c that spell i. A term that the
; immediate leaves out, or an operand that it ignores, spreads no poison.

define <4 x i32> @intrinsic.x86.avx512.pternlog.d.128(<4 x i32> %a, <4 x i32> %b, <4 x i32> %c, i32 %imm) {
  %upper = lshr i32 %imm, 4
  %ones = call <4 x i32> @logic2.v4i32(<4 x i32> %b, <4 x i32> %c, i32 %upper)
  %zeros = call <4 x i32> @logic2.v4i32(<4 x i32> %b, <4 x i32> %c, i32 %imm)
  %r = call <4 x i32> @mux.v4i32(<4 x i32> %a, <4 x i32> %ones, <4 x i32> %zeros, i32 %imm, i32 4)
  ret <4 x i32> %r
}

define <8 x i32> @intrinsic.x86.avx512.pternlog.d.256(<8 x i32> %a, <8 x i32> %b, <8 x i32> %c, i32 %imm) {
  %upper = lshr i32 %imm, 4
  %ones = call <8 x i32> @logic2.v8i32(<8 x i32> %b, <8 x i32> %c, i32 %upper)
  %zeros = call <8 x i32> @logic2.v8i32(<8 x i32> %b, <8 x i32> %c, i32 %imm)
  %r = call <8 x i32> @mux.v8i32(<8 x i32> %a, <8 x i32> %ones, <8 x i32> %zeros, i32 %imm, i32 4)
  ret <8 x i32> %r
}

define <16 x i32> @intrinsic.x86.avx512.pternlog.d.512(<16 x i32> %a, <16 x i32> %b, <16 x i32> %c, i32 %imm) {
  %upper = lshr i32 %imm, 4
  %ones = call <16 x i32> @logic2.v16i32(<16 x i32> %b, <16 x i32> %c, i32 %upper)
  %zeros = call <16 x i32> @logic2.v16i32(<16 x i32> %b, <16 x i32> %c, i32 %imm)
  %r = call <16 x i32> @mux.v16i32(<16 x i32> %a, <16 x i32> %ones, <16 x i32> %zeros, i32 %imm, i32 4)
  ret <16 x i32> %r
}

define <2 x i64> @intrinsic.x86.avx512.pternlog.q.128(<2 x i64> %a, <2 x i64> %b, <2 x i64> %c, i32 %imm) {
  %upper = lshr i32 %imm, 4
  %ones = call <2 x i64> @logic2.v2i64(<2 x i64> %b, <2 x i64> %c, i32 %upper)
  %zeros = call <2 x i64> @logic2.v2i64(<2 x i64> %b, <2 x i64> %c, i32 %imm)
  %r = call <2 x i64> @mux.v2i64(<2 x i64> %a, <2 x i64> %ones, <2 x i64> %zeros, i32 %imm, i32 4)
  ret <2 x i64> %r
}

define <4 x i64> @intrinsic.x86.avx512.pternlog.q.256(<4 x i64> %a, <4 x i64> %b, <4 x i64> %c, i32 %imm) {
  %upper = lshr i32 %imm, 4
  %ones = call <4 x i64> @logic2.v4i64(<4 x i64> %b, <4 x i64> %c, i32 %upper)
  %zeros = call <4 x i64> @logic2.v4i64(<4 x i64> %b, <4 x i64> %c, i32 %imm)
  %r = call <4 x i64> @mux.v4i64(<4 x i64> %a, <4 x i64> %ones, <4 x i64> %zeros, i32 %imm, i32 4)
  ret <4 x i64> %r
}

define <8 x i64> @intrinsic.x86.avx512.pternlog.q.512(<8 x i64> %a, <8 x i64> %b, <8 x i64> %c, i32 %imm) {
  %upper = lshr i32 %imm, 4
  %ones = call <8 x i64> @logic2.v8i64(<8 x i64> %b, <8 x i64> %c, i32 %upper)
  %zeros = call <8 x i64> @logic2.v8i64(<8 x i64> %b, <8 x i64> %c, i32 %imm)
  %r = call <8 x i64> @mux.v8i64(<8 x i64> %a, <8 x i64> %ones, <8 x i64> %zeros, i32 %imm, i32 4)
  ret <8 x i64> %r
}

; Floats, with MXCSR as it is when a program starts. A form for one scalar takes its other lanes
; from the first operand.

define <4 x float> @intrinsic.x86.sse.min.ps(<4 x float> %a, <4 x float> %b) {
  %wins = fcmp olt <4 x float> %a, %b
  %r = select <4 x i1> %wins, <4 x float> %a, <4 x float> %b
  ret <4 x float> %r
}

define <8 x float> @intrinsic.x86.avx.min.ps.256(<8 x float> %a, <8 x float> %b) {
  %wins = fcmp olt <8 x float> %a, %b
  %r = select <8 x i1> %wins, <8 x float> %a, <8 x float> %b
  ret <8 x float> %r
}

define <4 x float> @intrinsic.x86.sse.min.ss(<4 x float> %a, <4 x float> %b) {
  %wins = fcmp olt <4 x float> %a, %b
  %all = select <4 x i1> %wins, <4 x float> %a, <4 x float> %b
  %r = shufflevector <4 x float> %all, <4 x float> %a, <4 x i32> <i32 0, i32 5, i32 6, i32 7>
  ret <4 x float> %r
}

define <4 x float> @intrinsic.x86.sse.max.ps(<4 x float> %a, <4 x float> %b) {
  %wins = fcmp ogt <4 x float> %a, %b
  %r = select <4 x i1> %wins, <4 x float> %a, <4 x float> %b
  ret <4 x float> %r
}

define <8 x float> @intrinsic.x86.avx.max.ps.256(<8 x float> %a, <8 x float> %b) {
  %wins = fcmp ogt <8 x float> %a, %b
  %r = select <8 x i1> %wins, <8 x float> %a, <8 x float> %b
  ret <8 x float> %r
}

define <4 x float> @intrinsic.x86.sse.max.ss(<4 x float> %a, <4 x float> %b) {
  %wins = fcmp ogt <4 x float> %a, %b
  %all = select <4 x i1> %wins, <4 x float> %a, <4 x float> %b
  %r = shufflevector <4 x float> %all, <4 x float> %a, <4 x i32> <i32 0, i32 5, i32 6, i32 7>
  ret <4 x float> %r
}

define <4 x float> @intrinsic.x86.sse.cmp.ps(<4 x float> %a, <4 x float> %b, i8 %imm) {
  %r = call <4 x float> @compare.v4f32(<4 x float> %a, <4 x float> %b, i8 %imm)
  ret <4 x float> %r
}

define <8 x float> @intrinsic.x86.avx.cmp.ps.256(<8 x float> %a, <8 x float> %b, i8 %imm) {
  %r = call <8 x float> @compare.v8f32(<8 x float> %a, <8 x float> %b, i8 %imm)
  ret <8 x float> %r
}

define <4 x float> @intrinsic.x86.sse.cmp.ss(<4 x float> %a, <4 x float> %b, i8 %imm) {
  %all = call <4 x float> @compare.v4f32(<4 x float> %a, <4 x float> %b, i8 %imm)
  %r = shufflevector <4 x float> %all, <4 x float> %a, <4 x i32> <i32 0, i32 5, i32 6, i32 7>
  ret <4 x float> %r
}

define i32 @intrinsic.x86.sse.comieq.ss(<4 x float> %a, <4 x float> %b) {
  %x = extractelement <4 x float> %a, i32 0
  %y = extractelement <4 x float> %b, i32 0
  %holds = fcmp oeq float %x, %y
  %r = zext i1 %holds to i32
  ret i32 %r
}

define i32 @intrinsic.x86.sse.comineq.ss(<4 x float> %a, <4 x float> %b) {
  %x = extractelement <4 x float> %a, i32 0
  %y = extractelement <4 x float> %b, i32 0
  %holds = fcmp une float %x, %y
  %r = zext i1 %holds to i32
  ret i32 %r
}

define i32 @intrinsic.x86.sse.comilt.ss(<4 x float> %a, <4 x float> %b) {
  %x = extractelement <4 x float> %a, i32 0
  %y = extractelement <4 x float> %b, i32 0
  %holds = fcmp olt float %x, %y
  %r = zext i1 %holds to i32
  ret i32 %r
}

define i32 @intrinsic.x86.sse.comile.ss(<4 x float> %a, <4 x float> %b) {
  %x = extractelement <4 x float> %a, i32 0
  %y = extractelement <4 x float> %b, i32 0
  %holds = fcmp ole float %x, %y
  %r = zext i1 %holds to i32
  ret i32 %r
}

define i32 @intrinsic.x86.sse.comigt.ss(<4 x float> %a, <4 x float> %b) {
  %x = extractelement <4 x float> %a, i32 0
  %y = extractelement <4 x float> %b, i32 0
  %holds = fcmp ogt float %x, %y
  %r = zext i1 %holds to i32
  ret i32 %r
}

define i32 @intrinsic.x86.sse.comige.ss(<4 x float> %a, <4 x float> %b) {
  %x = extractelement <4 x float> %a, i32 0
  %y = extractelement <4 x float> %b, i32 0
  %holds = fcmp oge float %x, %y
  %r = zext i1 %holds to i32
  ret i32 %r
}

define i32 @intrinsic.x86.sse.ucomieq.ss(<4 x float> %a, <4 x float> %b) {
  %x = extractelement <4 x float> %a, i32 0
  %y = extractelement <4 x float> %b, i32 0
  %holds = fcmp oeq float %x, %y
  %r = zext i1 %holds to i32
  ret i32 %r
}

define i32 @intrinsic.x86.sse.ucomineq.ss(<4 x float> %a, <4 x float> %b) {
  %x = extractelement <4 x float> %a, i32 0
  %y = extractelement <4 x float> %b, i32 0
  %holds = fcmp une float %x, %y
  %r = zext i1 %holds to i32
  ret i32 %r
}

define i32 @intrinsic.x86.sse.ucomilt.ss(<4 x float> %a, <4 x float> %b) {
  %x = extractelement <4 x float> %a, i32 0
  %y = extractelement <4 x float> %b, i32 0
  %holds = fcmp olt float %x, %y
  %r = zext i1 %holds to i32
  ret i32 %r
}

define i32 @intrinsic.x86.sse.ucomile.ss(<4 x float> %a, <4 x float> %b) {
  %x = extractelement <4 x float> %a, i32 0
  %y = extractelement <4 x float> %b, i32 0
  %holds = fcmp ole float %x, %y
  %r = zext i1 %holds to i32
  ret i32 %r
}

define i32 @intrinsic.x86.sse.ucomigt.ss(<4 x float> %a, <4 x float> %b) {
  %x = extractelement <4 x float> %a, i32 0
  %y = extractelement <4 x float> %b, i32 0
  %holds = fcmp ogt float %x, %y
  %r = zext i1 %holds to i32
  ret i32 %r
}

define i32 @intrinsic.x86.sse.ucomige.ss(<4 x float> %a, <4 x float> %b) {
  %x = extractelement <4 x float> %a, i32 0
  %y = extractelement <4 x float> %b, i32 0
  %holds = fcmp oge float %x, %y
  %r = zext i1 %holds to i32
  ret i32 %r
}

define <4 x float> @intrinsic.x86.sse41.round.ps(<4 x float> %a, i32 %imm) {
  %r = call <4 x float> @round.v4f32(<4 x float> %a, i32 %imm)
  ret <4 x float> %r
}

define <8 x float> @intrinsic.x86.avx.round.ps.256(<8 x float> %a, i32 %imm) {
  %r = call <8 x float> @round.v8f32(<8 x float> %a, i32 %imm)
  ret <8 x float> %r
}

define <4 x float> @intrinsic.x86.sse41.round.ss(<4 x float> %a, <4 x float> %b, i32 %imm) {
  %all = call <4 x float> @round.v4f32(<4 x float> %b, i32 %imm)
  %r = shufflevector <4 x float> %all, <4 x float> %a, <4 x i32> <i32 0, i32 5, i32 6, i32 7>
  ret <4 x float> %r
}

define i32 @intrinsic.x86.sse.cvtss2si(<4 x float> %a) {
  %whole = call <4 x float> @llvm.roundeven.v4f32(<4 x float> %a)
  %all = call <4 x i32> @convert.v4i32.v4f32(<4 x float> %whole)
  %r = extractelement <4 x i32> %all, i32 0
  ret i32 %r
}

define i64 @intrinsic.x86.sse.cvtss2si64(<4 x float> %a) {
  %whole = call <4 x float> @llvm.roundeven.v4f32(<4 x float> %a)
  %all = call <4 x i64> @convert.v4i64.v4f32(<4 x float> %whole)
  %r = extractelement <4 x i64> %all, i32 0
  ret i64 %r
}

define <4 x i32> @intrinsic.x86.sse2.cvtps2dq(<4 x float> %a) {
  %whole = call <4 x float> @llvm.roundeven.v4f32(<4 x float> %a)
  %r = call <4 x i32> @convert.v4i32.v4f32(<4 x float> %whole)
  ret <4 x i32> %r
}

define <8 x i32> @intrinsic.x86.avx.cvt.ps2dq.256(<8 x float> %a) {
  %whole = call <8 x float> @llvm.roundeven.v8f32(<8 x float> %a)
  %r = call <8 x i32> @convert.v8i32.v8f32(<8 x float> %whole)
  ret <8 x i32> %r
}

define i32 @intrinsic.x86.sse.cvttss2si(<4 x float> %a) {
  %whole = call <4 x float> @llvm.trunc.v4f32(<4 x float> %a)
  %all = call <4 x i32> @convert.v4i32.v4f32(<4 x float> %whole)
  %r = extractelement <4 x i32> %all, i32 0
  ret i32 %r
}

define i64 @intrinsic.x86.sse.cvttss2si64(<4 x float> %a) {
  %whole = call <4 x float> @llvm.trunc.v4f32(<4 x float> %a)
  %all = call <4 x i64> @convert.v4i64.v4f32(<4 x float> %whole)
  %r = extractelement <4 x i64> %all, i32 0
  ret i64 %r
}

define <4 x i32> @intrinsic.x86.sse2.cvttps2dq(<4 x float> %a) {
  %whole = call <4 x float> @llvm.trunc.v4f32(<4 x float> %a)
  %r = call <4 x i32> @convert.v4i32.v4f32(<4 x float> %whole)
  ret <4 x i32> %r
}

define <8 x i32> @intrinsic.x86.avx.cvtt.ps2dq.256(<8 x float> %a) {
  %whole = call <8 x float> @llvm.trunc.v8f32(<8 x float> %a)
  %r = call <8 x i32> @convert.v8i32.v8f32(<8 x float> %whole)
  ret <8 x i32> %r
}

define <2 x double> @intrinsic.x86.sse2.min.pd(<2 x double> %a, <2 x double> %b) {
  %wins = fcmp olt <2 x double> %a, %b
  %r = select <2 x i1> %wins, <2 x double> %a, <2 x double> %b
  ret <2 x double> %r
}

define <4 x double> @intrinsic.x86.avx.min.pd.256(<4 x double> %a, <4 x double> %b) {
  %wins = fcmp olt <4 x double> %a, %b
  %r = select <4 x i1> %wins, <4 x double> %a, <4 x double> %b
  ret <4 x double> %r
}

define <2 x double> @intrinsic.x86.sse2.min.sd(<2 x double> %a, <2 x double> %b) {
  %wins = fcmp olt <2 x double> %a, %b
  %all = select <2 x i1> %wins, <2 x double> %a, <2 x double> %b
  %r = shufflevector <2 x double> %all, <2 x double> %a, <2 x i32> <i32 0, i32 3>
  ret <2 x double> %r
}

define <2 x double> @intrinsic.x86.sse2.max.pd(<2 x double> %a, <2 x double> %b) {
  %wins = fcmp ogt <2 x double> %a, %b
  %r = select <2 x i1> %wins, <2 x double> %a, <2 x double> %b
  ret <2 x double> %r
}

define <4 x double> @intrinsic.x86.avx.max.pd.256(<4 x double> %a, <4 x double> %b) {
  %wins = fcmp ogt <4 x double> %a, %b
  %r = select <4 x i1> %wins, <4 x double> %a, <4 x double> %b
  ret <4 x double> %r
}

define <2 x double> @intrinsic.x86.sse2.max.sd(<2 x double> %a, <2 x double> %b) {
  %wins = fcmp ogt <2 x double> %a, %b
  %all = select <2 x i1> %wins, <2 x double> %a, <2 x double> %b
  %r = shufflevector <2 x double> %all, <2 x double> %a, <2 x i32> <i32 0, i32 3>
  ret <2 x double> %r
}

define <2 x double> @intrinsic.x86.sse2.cmp.pd(<2 x double> %a, <2 x double> %b, i8 %imm) {
  %r = call <2 x double> @compare.v2f64(<2 x double> %a, <2 x double> %b, i8 %imm)
  ret <2 x double> %r
}

define <4 x double> @intrinsic.x86.avx.cmp.pd.256(<4 x double> %a, <4 x double> %b, i8 %imm) {
  %r = call <4 x double> @compare.v4f64(<4 x double> %a, <4 x double> %b, i8 %imm)
  ret <4 x double> %r
}

define <2 x double> @intrinsic.x86.sse2.cmp.sd(<2 x double> %a, <2 x double> %b, i8 %imm) {
  %all = call <2 x double> @compare.v2f64(<2 x double> %a, <2 x double> %b, i8 %imm)
  %r = shufflevector <2 x double> %all, <2 x double> %a, <2 x i32> <i32 0, i32 3>
  ret <2 x double> %r
}

define i32 @intrinsic.x86.sse2.comieq.sd(<2 x double> %a, <2 x double> %b) {
  %x = extractelement <2 x double> %a, i32 0
  %y = extractelement <2 x double> %b, i32 0
  %holds = fcmp oeq double %x, %y
  %r = zext i1 %holds to i32
  ret i32 %r
}

define i32 @intrinsic.x86.sse2.comineq.sd(<2 x double> %a, <2 x double> %b) {
  %x = extractelement <2 x double> %a, i32 0
  %y = extractelement <2 x double> %b, i32 0
  %holds = fcmp une double %x, %y
  %r = zext i1 %holds to i32
  ret i32 %r
}

define i32 @intrinsic.x86.sse2.comilt.sd(<2 x double> %a, <2 x double> %b) {
  %x = extractelement <2 x double> %a, i32 0
  %y = extractelement <2 x double> %b, i32 0
  %holds = fcmp olt double %x, %y
  %r = zext i1 %holds to i32
  ret i32 %r
}

define i32 @intrinsic.x86.sse2.comile.sd(<2 x double> %a, <2 x double> %b) {
  %x = extractelement <2 x double> %a, i32 0
  %y = extractelement <2 x double> %b, i32 0
  %holds = fcmp ole double %x, %y
  %r = zext i1 %holds to i32
  ret i32 %r
}

define i32 @intrinsic.x86.sse2.comigt.sd(<2 x double> %a, <2 x double> %b) {
  %x = extractelement <2 x double> %a, i32 0
  %y = extractelement <2 x double> %b, i32 0
  %holds = fcmp ogt double %x, %y
  %r = zext i1 %holds to i32
  ret i32 %r
}

define i32 @intrinsic.x86.sse2.comige.sd(<2 x double> %a, <2 x double> %b) {
  %x = extractelement <2 x double> %a, i32 0
  %y = extractelement <2 x double> %b, i32 0
  %holds = fcmp oge double %x, %y
  %r = zext i1 %holds to i32
  ret i32 %r
}

define i32 @intrinsic.x86.sse2.ucomieq.sd(<2 x double> %a, <2 x double> %b) {
  %x = extractelement <2 x double> %a, i32 0
  %y = extractelement <2 x double> %b, i32 0
  %holds = fcmp oeq double %x, %y
  %r = zext i1 %holds to i32
  ret i32 %r
}

define i32 @intrinsic.x86.sse2.ucomineq.sd(<2 x double> %a, <2 x double> %b) {
  %x = extractelement <2 x double> %a, i32 0
  %y = extractelement <2 x double> %b, i32 0
  %holds = fcmp une double %x, %y
  %r = zext i1 %holds to i32
  ret i32 %r
}

define i32 @intrinsic.x86.sse2.ucomilt.sd(<2 x double> %a, <2 x double> %b) {
  %x = extractelement <2 x double> %a, i32 0
  %y = extractelement <2 x double> %b, i32 0
  %holds = fcmp olt double %x, %y
  %r = zext i1 %holds to i32
  ret i32 %r
}

define i32 @intrinsic.x86.sse2.ucomile.sd(<2 x double> %a, <2 x double> %b) {
  %x = extractelement <2 x double> %a, i32 0
  %y = extractelement <2 x double> %b, i32 0
  %holds = fcmp ole double %x, %y
  %r = zext i1 %holds to i32
  ret i32 %r
}

define i32 @intrinsic.x86.sse2.ucomigt.sd(<2 x double> %a, <2 x double> %b) {
  %x = extractelement <2 x double> %a, i32 0
  %y = extractelement <2 x double> %b, i32 0
  %holds = fcmp ogt double %x, %y
  %r = zext i1 %holds to i32
  ret i32 %r
}

define i32 @intrinsic.x86.sse2.ucomige.sd(<2 x double> %a, <2 x double> %b) {
  %x = extractelement <2 x double> %a, i32 0
  %y = extractelement <2 x double> %b, i32 0
  %holds = fcmp oge double %x, %y
  %r = zext i1 %holds to i32
  ret i32 %r
}

define <2 x double> @intrinsic.x86.sse41.round.pd(<2 x double> %a, i32 %imm) {
  %r = call <2 x double> @round.v2f64(<2 x double> %a, i32 %imm)
  ret <2 x double> %r
}

define <4 x double> @intrinsic.x86.avx.round.pd.256(<4 x double> %a, i32 %imm) {
  %r = call <4 x double> @round.v4f64(<4 x double> %a, i32 %imm)
  ret <4 x double> %r
}

define <2 x double> @intrinsic.x86.sse41.round.sd(<2 x double> %a, <2 x double> %b, i32 %imm) {
  %all = call <2 x double> @round.v2f64(<2 x double> %b, i32 %imm)
  %r = shufflevector <2 x double> %all, <2 x double> %a, <2 x i32> <i32 0, i32 3>
  ret <2 x double> %r
}

define i32 @intrinsic.x86.sse2.cvtsd2si(<2 x double> %a) {
  %whole = call <2 x double> @llvm.roundeven.v2f64(<2 x double> %a)
  %all = call <2 x i32> @convert.v2i32.v2f64(<2 x double> %whole)
  %r = extractelement <2 x i32> %all, i32 0
  ret i32 %r
}

define i64 @intrinsic.x86.sse2.cvtsd2si64(<2 x double> %a) {
  %whole = call <2 x double> @llvm.roundeven.v2f64(<2 x double> %a)
  %all = call <2 x i64> @convert.v2i64.v2f64(<2 x double> %whole)
  %r = extractelement <2 x i64> %all, i32 0
  ret i64 %r
}

define <4 x i32> @intrinsic.x86.sse2.cvtpd2dq(<2 x double> %a) {
  %whole = call <2 x double> @llvm.roundeven.v2f64(<2 x double> %a)
  %low = call <2 x i32> @convert.v2i32.v2f64(<2 x double> %whole)
  %r = shufflevector <2 x i32> %low, <2 x i32> zeroinitializer, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  ret <4 x i32> %r
}

define <4 x i32> @intrinsic.x86.avx.cvt.pd2dq.256(<4 x double> %a) {
  %whole = call <4 x double> @llvm.roundeven.v4f64(<4 x double> %a)
  %r = call <4 x i32> @convert.v4i32.v4f64(<4 x double> %whole)
  ret <4 x i32> %r
}

define i32 @intrinsic.x86.sse2.cvttsd2si(<2 x double> %a) {
  %whole = call <2 x double> @llvm.trunc.v2f64(<2 x double> %a)
  %all = call <2 x i32> @convert.v2i32.v2f64(<2 x double> %whole)
  %r = extractelement <2 x i32> %all, i32 0
  ret i32 %r
}

define i64 @intrinsic.x86.sse2.cvttsd2si64(<2 x double> %a) {
  %whole = call <2 x double> @llvm.trunc.v2f64(<2 x double> %a)
  %all = call <2 x i64> @convert.v2i64.v2f64(<2 x double> %whole)
  %r = extractelement <2 x i64> %all, i32 0
  ret i64 %r
}

define <4 x i32> @intrinsic.x86.sse2.cvttpd2dq(<2 x double> %a) {
  %whole = call <2 x double> @llvm.trunc.v2f64(<2 x double> %a)
  %low = call <2 x i32> @convert.v2i32.v2f64(<2 x double> %whole)
  %r = shufflevector <2 x i32> %low, <2 x i32> zeroinitializer, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  ret <4 x i32> %r
}

define <4 x i32> @intrinsic.x86.avx.cvtt.pd2dq.256(<4 x double> %a) {
  %whole = call <4 x double> @llvm.trunc.v4f64(<4 x double> %a)
  %r = call <4 x i32> @convert.v4i32.v4f64(<4 x double> %whole)
  ret <4 x i32> %r
}

; Operations on the bits of a general register.

define i32 @intrinsic.x86.bmi.bzhi.32(i32 %a, i32 %b) {
  %count = and i32 %b, 255
  %r = call i32 @keep.low.i32(i32 %a, i32 %count)
  ret i32 %r
}

define i32 @intrinsic.x86.bmi.bextr.32(i32 %a, i32 %b) {
  %start = and i32 %b, 255
  %upper = lshr i32 %b, 8
  %count = and i32 %upper, 255
  %fits = icmp ult i32 %start, 32
  %shifted = lshr i32 %a, %start
  %field = select i1 %fits, i32 %shifted, i32 0
  %r = call i32 @keep.low.i32(i32 %field, i32 %count)
  ret i32 %r
}

define i32 @intrinsic.x86.bmi.pdep.32(i32 %a, i32 %b) {
start:
  br label %step
step:
  %i = phi i32 [ 0, %start ], [ %next, %step ]
  %packed = phi i32 [ 0, %start ], [ %counted, %step ]
  %before = phi i32 [ 0, %start ], [ %r, %step ]
  %mask = lshr i32 %b, %i
  %takes = and i32 %mask, 1
  %shifted = lshr i32 %a, %packed
  %bit = and i32 %shifted, %takes
  %placed = shl i32 %bit, %i
  %r = or i32 %before, %placed
  %counted = add i32 %packed, %takes
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, 32
  br i1 %more, label %step, label %end
end:
  ret i32 %r
}

define i32 @intrinsic.x86.bmi.pext.32(i32 %a, i32 %b) {
start:
  br label %step
step:
  %i = phi i32 [ 0, %start ], [ %next, %step ]
  %packed = phi i32 [ 0, %start ], [ %counted, %step ]
  %before = phi i32 [ 0, %start ], [ %r, %step ]
  %mask = lshr i32 %b, %i
  %takes = and i32 %mask, 1
  %shifted = lshr i32 %a, %i
  %bit = and i32 %shifted, %takes
  %placed = shl i32 %bit, %packed
  %r = or i32 %before, %placed
  %counted = add i32 %packed, %takes
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, 32
  br i1 %more, label %step, label %end
end:
  ret i32 %r
}

define { i8, i32 } @intrinsic.x86.addcarry.32(i8 %c, i32 %a, i32 %b) {
  %carries = icmp ne i8 %c, 0
  %carry = zext i1 %carries to i33
  %x = zext i32 %a to i33
  %y = zext i32 %b to i33
  %partial = add i33 %x, %y
  %total = add i33 %partial, %carry
  %overflows = icmp slt i33 %total, 0
  %flag = zext i1 %overflows to i8
  %low = trunc i33 %total to i32
  %first = insertvalue { i8, i32 } poison, i8 %flag, 0
  %r = insertvalue { i8, i32 } %first, i32 %low, 1
  ret { i8, i32 } %r
}

define { i8, i32 } @intrinsic.x86.subborrow.32(i8 %c, i32 %a, i32 %b) {
  %carries = icmp ne i8 %c, 0
  %carry = zext i1 %carries to i33
  %x = zext i32 %a to i33
  %y = zext i32 %b to i33
  %partial = sub i33 %x, %y
  %total = sub i33 %partial, %carry
  %overflows = icmp slt i33 %total, 0
  %flag = zext i1 %overflows to i8
  %low = trunc i33 %total to i32
  %first = insertvalue { i8, i32 } poison, i8 %flag, 0
  %r = insertvalue { i8, i32 } %first, i32 %low, 1
  ret { i8, i32 } %r
}

define i64 @intrinsic.x86.bmi.bzhi.64(i64 %a, i64 %b) {
  %count = and i64 %b, 255
  %r = call i64 @keep.low.i64(i64 %a, i64 %count)
  ret i64 %r
}

define i64 @intrinsic.x86.bmi.bextr.64(i64 %a, i64 %b) {
  %start = and i64 %b, 255
  %upper = lshr i64 %b, 8
  %count = and i64 %upper, 255
  %fits = icmp ult i64 %start, 64
  %shifted = lshr i64 %a, %start
  %field = select i1 %fits, i64 %shifted, i64 0
  %r = call i64 @keep.low.i64(i64 %field, i64 %count)
  ret i64 %r
}

define i64 @intrinsic.x86.bmi.pdep.64(i64 %a, i64 %b) {
start:
  br label %step
step:
  %i = phi i64 [ 0, %start ], [ %next, %step ]
  %packed = phi i64 [ 0, %start ], [ %counted, %step ]
  %before = phi i64 [ 0, %start ], [ %r, %step ]
  %mask = lshr i64 %b, %i
  %takes = and i64 %mask, 1
  %shifted = lshr i64 %a, %packed
  %bit = and i64 %shifted, %takes
  %placed = shl i64 %bit, %i
  %r = or i64 %before, %placed
  %counted = add i64 %packed, %takes
  %next = add i64 %i, 1
  %more = icmp ult i64 %next, 64
  br i1 %more, label %step, label %end
end:
  ret i64 %r
}

define i64 @intrinsic.x86.bmi.pext.64(i64 %a, i64 %b) {
start:
  br label %step
step:
  %i = phi i64 [ 0, %start ], [ %next, %step ]
  %packed = phi i64 [ 0, %start ], [ %counted, %step ]
  %before = phi i64 [ 0, %start ], [ %r, %step ]
  %mask = lshr i64 %b, %i
  %takes = and i64 %mask, 1
  %shifted = lshr i64 %a, %i
  %bit = and i64 %shifted, %takes
  %placed = shl i64 %bit, %packed
  %r = or i64 %before, %placed
  %counted = add i64 %packed, %takes
  %next = add i64 %i, 1
  %more = icmp ult i64 %next, 64
  br i1 %more, label %step, label %end
end:
  ret i64 %r
}

define { i8, i64 } @intrinsic.x86.addcarry.64(i8 %c, i64 %a, i64 %b) {
  %carries = icmp ne i8 %c, 0
  %carry = zext i1 %carries to i65
  %x = zext i64 %a to i65
  %y = zext i64 %b to i65
  %partial = add i65 %x, %y
  %total = add i65 %partial, %carry
  %overflows = icmp slt i65 %total, 0
  %flag = zext i1 %overflows to i8
  %low = trunc i65 %total to i64
  %first = insertvalue { i8, i64 } poison, i8 %flag, 0
  %r = insertvalue { i8, i64 } %first, i64 %low, 1
  ret { i8, i64 } %r
}

define { i8, i64 } @intrinsic.x86.subborrow.64(i8 %c, i64 %a, i64 %b) {
  %carries = icmp ne i8 %c, 0
  %carry = zext i1 %carries to i65
  %x = zext i64 %a to i65
  %y = zext i64 %b to i65
  %partial = sub i65 %x, %y
  %total = sub i65 %partial, %carry
  %overflows = icmp slt i65 %total, 0
  %flag = zext i1 %overflows to i8
  %low = trunc i65 %total to i64
  %first = insertvalue { i8, i64 } poison, i8 %flag, 0
  %r = insertvalue { i8, i64 } %first, i64 %low, 1
  ret { i8, i64 } %r
}

; What the definitions above share.

define internal <16 x i16> @ashr.all.v16i16(<16 x i16> %a, i64 %count) {
  %limited = call i64 @llvm.umin.i64(i64 %count, i64 16)
  %narrow = trunc i64 %limited to i16
  %counts.first = insertelement <16 x i16> poison, i16 %narrow, i32 0
  %counts = shufflevector <16 x i16> %counts.first, <16 x i16> poison, <16 x i32> zeroinitializer
  %r = call <16 x i16> @ashr.v16i16(<16 x i16> %a, <16 x i16> %counts)
  ret <16 x i16> %r
}

define internal <16 x i32> @ashr.all.v16i32(<16 x i32> %a, i64 %count) {
  %limited = call i64 @llvm.umin.i64(i64 %count, i64 32)
  %narrow = trunc i64 %limited to i32
  %counts.first = insertelement <16 x i32> poison, i32 %narrow, i32 0
  %counts = shufflevector <16 x i32> %counts.first, <16 x i32> poison, <16 x i32> zeroinitializer
  %r = call <16 x i32> @ashr.v16i32(<16 x i32> %a, <16 x i32> %counts)
  ret <16 x i32> %r
}

define internal <2 x i64> @ashr.all.v2i64(<2 x i64> %a, i64 %count) {
  %limited = call i64 @llvm.umin.i64(i64 %count, i64 64)
  %counts.first = insertelement <2 x i64> poison, i64 %limited, i32 0
  %counts = shufflevector <2 x i64> %counts.first, <2 x i64> poison, <2 x i32> zeroinitializer
  %r = call <2 x i64> @ashr.v2i64(<2 x i64> %a, <2 x i64> %counts)
  ret <2 x i64> %r
}

define internal <32 x i16> @ashr.all.v32i16(<32 x i16> %a, i64 %count) {
  %limited = call i64 @llvm.umin.i64(i64 %count, i64 16)
  %narrow = trunc i64 %limited to i16
  %counts.first = insertelement <32 x i16> poison, i16 %narrow, i32 0
  %counts = shufflevector <32 x i16> %counts.first, <32 x i16> poison, <32 x i32> zeroinitializer
  %r = call <32 x i16> @ashr.v32i16(<32 x i16> %a, <32 x i16> %counts)
  ret <32 x i16> %r
}

define internal <4 x i32> @ashr.all.v4i32(<4 x i32> %a, i64 %count) {
  %limited = call i64 @llvm.umin.i64(i64 %count, i64 32)
  %narrow = trunc i64 %limited to i32
  %counts.first = insertelement <4 x i32> poison, i32 %narrow, i32 0
  %counts = shufflevector <4 x i32> %counts.first, <4 x i32> poison, <4 x i32> zeroinitializer
  %r = call <4 x i32> @ashr.v4i32(<4 x i32> %a, <4 x i32> %counts)
  ret <4 x i32> %r
}

define internal <4 x i64> @ashr.all.v4i64(<4 x i64> %a, i64 %count) {
  %limited = call i64 @llvm.umin.i64(i64 %count, i64 64)
  %counts.first = insertelement <4 x i64> poison, i64 %limited, i32 0
  %counts = shufflevector <4 x i64> %counts.first, <4 x i64> poison, <4 x i32> zeroinitializer
  %r = call <4 x i64> @ashr.v4i64(<4 x i64> %a, <4 x i64> %counts)
  ret <4 x i64> %r
}

define internal <8 x i16> @ashr.all.v8i16(<8 x i16> %a, i64 %count) {
  %limited = call i64 @llvm.umin.i64(i64 %count, i64 16)
  %narrow = trunc i64 %limited to i16
  %counts.first = insertelement <8 x i16> poison, i16 %narrow, i32 0
  %counts = shufflevector <8 x i16> %counts.first, <8 x i16> poison, <8 x i32> zeroinitializer
  %r = call <8 x i16> @ashr.v8i16(<8 x i16> %a, <8 x i16> %counts)
  ret <8 x i16> %r
}

define internal <8 x i32> @ashr.all.v8i32(<8 x i32> %a, i64 %count) {
  %limited = call i64 @llvm.umin.i64(i64 %count, i64 32)
  %narrow = trunc i64 %limited to i32
  %counts.first = insertelement <8 x i32> poison, i32 %narrow, i32 0
  %counts = shufflevector <8 x i32> %counts.first, <8 x i32> poison, <8 x i32> zeroinitializer
  %r = call <8 x i32> @ashr.v8i32(<8 x i32> %a, <8 x i32> %counts)
  ret <8 x i32> %r
}

define internal <8 x i64> @ashr.all.v8i64(<8 x i64> %a, i64 %count) {
  %limited = call i64 @llvm.umin.i64(i64 %count, i64 64)
  %counts.first = insertelement <8 x i64> poison, i64 %limited, i32 0
  %counts = shufflevector <8 x i64> %counts.first, <8 x i64> poison, <8 x i32> zeroinitializer
  %r = call <8 x i64> @ashr.v8i64(<8 x i64> %a, <8 x i64> %counts)
  ret <8 x i64> %r
}

define internal <16 x i16> @ashr.v16i16(<16 x i16> %a, <16 x i16> %counts) {
  %fits = icmp ult <16 x i16> %counts, splat (i16 16)
  %limited = select <16 x i1> %fits, <16 x i16> %counts, <16 x i16> splat (i16 15)
  %r = ashr <16 x i16> %a, %limited
  ret <16 x i16> %r
}

define internal <16 x i32> @ashr.v16i32(<16 x i32> %a, <16 x i32> %counts) {
  %fits = icmp ult <16 x i32> %counts, splat (i32 32)
  %limited = select <16 x i1> %fits, <16 x i32> %counts, <16 x i32> splat (i32 31)
  %r = ashr <16 x i32> %a, %limited
  ret <16 x i32> %r
}

define internal <2 x i64> @ashr.v2i64(<2 x i64> %a, <2 x i64> %counts) {
  %fits = icmp ult <2 x i64> %counts, splat (i64 64)
  %limited = select <2 x i1> %fits, <2 x i64> %counts, <2 x i64> splat (i64 63)
  %r = ashr <2 x i64> %a, %limited
  ret <2 x i64> %r
}

define internal <32 x i16> @ashr.v32i16(<32 x i16> %a, <32 x i16> %counts) {
  %fits = icmp ult <32 x i16> %counts, splat (i16 16)
  %limited = select <32 x i1> %fits, <32 x i16> %counts, <32 x i16> splat (i16 15)
  %r = ashr <32 x i16> %a, %limited
  ret <32 x i16> %r
}

define internal <4 x i32> @ashr.v4i32(<4 x i32> %a, <4 x i32> %counts) {
  %fits = icmp ult <4 x i32> %counts, splat (i32 32)
  %limited = select <4 x i1> %fits, <4 x i32> %counts, <4 x i32> splat (i32 31)
  %r = ashr <4 x i32> %a, %limited
  ret <4 x i32> %r
}

define internal <4 x i64> @ashr.v4i64(<4 x i64> %a, <4 x i64> %counts) {
  %fits = icmp ult <4 x i64> %counts, splat (i64 64)
  %limited = select <4 x i1> %fits, <4 x i64> %counts, <4 x i64> splat (i64 63)
  %r = ashr <4 x i64> %a, %limited
  ret <4 x i64> %r
}

define internal <8 x i16> @ashr.v8i16(<8 x i16> %a, <8 x i16> %counts) {
  %fits = icmp ult <8 x i16> %counts, splat (i16 16)
  %limited = select <8 x i1> %fits, <8 x i16> %counts, <8 x i16> splat (i16 15)
  %r = ashr <8 x i16> %a, %limited
  ret <8 x i16> %r
}

define internal <8 x i32> @ashr.v8i32(<8 x i32> %a, <8 x i32> %counts) {
  %fits = icmp ult <8 x i32> %counts, splat (i32 32)
  %limited = select <8 x i1> %fits, <8 x i32> %counts, <8 x i32> splat (i32 31)
  %r = ashr <8 x i32> %a, %limited
  ret <8 x i32> %r
}

define internal <8 x i64> @ashr.v8i64(<8 x i64> %a, <8 x i64> %counts) {
  %fits = icmp ult <8 x i64> %counts, splat (i64 64)
  %limited = select <8 x i1> %fits, <8 x i64> %counts, <8 x i64> splat (i64 63)
  %r = ashr <8 x i64> %a, %limited
  ret <8 x i64> %r
}

define internal <2 x double> @compare.v2f64(<2 x double> %a, <2 x double> %b, i8 %predicate) {
  %row = and i8 %predicate, 15
  ; The relations that each predicate accepts: 1 equal, 2 greater, 4 less, 8 unordered.
  %accepted = extractelement <16 x i4> <i4 1, i4 4, i4 5, i4 -8, i4 -2, i4 -5, i4 -6, i4 7, i4 -7, i4 -4, i4 -3, i4 0, i4 6, i4 3, i4 2, i4 -1>, i8 %row
  %wants = bitcast i4 %accepted to <4 x i1>
  %oeq = fcmp oeq <2 x double> %a, %b
  %wants.oeq = extractelement <4 x i1> %wants, i32 0
  %by.oeq = select i1 %wants.oeq, <2 x i1> %oeq, <2 x i1> zeroinitializer
  %ogt = fcmp ogt <2 x double> %a, %b
  %wants.ogt = extractelement <4 x i1> %wants, i32 1
  %by.ogt = select i1 %wants.ogt, <2 x i1> %ogt, <2 x i1> zeroinitializer
  %olt = fcmp olt <2 x double> %a, %b
  %wants.olt = extractelement <4 x i1> %wants, i32 2
  %by.olt = select i1 %wants.olt, <2 x i1> %olt, <2 x i1> zeroinitializer
  %uno = fcmp uno <2 x double> %a, %b
  %wants.uno = extractelement <4 x i1> %wants, i32 3
  %by.uno = select i1 %wants.uno, <2 x i1> %uno, <2 x i1> zeroinitializer
  %not.less = or <2 x i1> %by.oeq, %by.ogt
  %ordered = or <2 x i1> %not.less, %by.olt
  %holds = or <2 x i1> %ordered, %by.uno
  %bits = sext <2 x i1> %holds to <2 x i64>
  %r = bitcast <2 x i64> %bits to <2 x double>
  ret <2 x double> %r
}

define internal <4 x float> @compare.v4f32(<4 x float> %a, <4 x float> %b, i8 %predicate) {
  %row = and i8 %predicate, 15
  ; The relations that each predicate accepts: 1 equal, 2 greater, 4 less, 8 unordered.
  %accepted = extractelement <16 x i4> <i4 1, i4 4, i4 5, i4 -8, i4 -2, i4 -5, i4 -6, i4 7, i4 -7, i4 -4, i4 -3, i4 0, i4 6, i4 3, i4 2, i4 -1>, i8 %row
  %wants = bitcast i4 %accepted to <4 x i1>
  %oeq = fcmp oeq <4 x float> %a, %b
  %wants.oeq = extractelement <4 x i1> %wants, i32 0
  %by.oeq = select i1 %wants.oeq, <4 x i1> %oeq, <4 x i1> zeroinitializer
  %ogt = fcmp ogt <4 x float> %a, %b
  %wants.ogt = extractelement <4 x i1> %wants, i32 1
  %by.ogt = select i1 %wants.ogt, <4 x i1> %ogt, <4 x i1> zeroinitializer
  %olt = fcmp olt <4 x float> %a, %b
  %wants.olt = extractelement <4 x i1> %wants, i32 2
  %by.olt = select i1 %wants.olt, <4 x i1> %olt, <4 x i1> zeroinitializer
  %uno = fcmp uno <4 x float> %a, %b
  %wants.uno = extractelement <4 x i1> %wants, i32 3
  %by.uno = select i1 %wants.uno, <4 x i1> %uno, <4 x i1> zeroinitializer
  %not.less = or <4 x i1> %by.oeq, %by.ogt
  %ordered = or <4 x i1> %not.less, %by.olt
  %holds = or <4 x i1> %ordered, %by.uno
  %bits = sext <4 x i1> %holds to <4 x i32>
  %r = bitcast <4 x i32> %bits to <4 x float>
  ret <4 x float> %r
}

define internal <4 x double> @compare.v4f64(<4 x double> %a, <4 x double> %b, i8 %predicate) {
  %row = and i8 %predicate, 15
  ; The relations that each predicate accepts: 1 equal, 2 greater, 4 less, 8 unordered.
  %accepted = extractelement <16 x i4> <i4 1, i4 4, i4 5, i4 -8, i4 -2, i4 -5, i4 -6, i4 7, i4 -7, i4 -4, i4 -3, i4 0, i4 6, i4 3, i4 2, i4 -1>, i8 %row
  %wants = bitcast i4 %accepted to <4 x i1>
  %oeq = fcmp oeq <4 x double> %a, %b
  %wants.oeq = extractelement <4 x i1> %wants, i32 0
  %by.oeq = select i1 %wants.oeq, <4 x i1> %oeq, <4 x i1> zeroinitializer
  %ogt = fcmp ogt <4 x double> %a, %b
  %wants.ogt = extractelement <4 x i1> %wants, i32 1
  %by.ogt = select i1 %wants.ogt, <4 x i1> %ogt, <4 x i1> zeroinitializer
  %olt = fcmp olt <4 x double> %a, %b
  %wants.olt = extractelement <4 x i1> %wants, i32 2
  %by.olt = select i1 %wants.olt, <4 x i1> %olt, <4 x i1> zeroinitializer
  %uno = fcmp uno <4 x double> %a, %b
  %wants.uno = extractelement <4 x i1> %wants, i32 3
  %by.uno = select i1 %wants.uno, <4 x i1> %uno, <4 x i1> zeroinitializer
  %not.less = or <4 x i1> %by.oeq, %by.ogt
  %ordered = or <4 x i1> %not.less, %by.olt
  %holds = or <4 x i1> %ordered, %by.uno
  %bits = sext <4 x i1> %holds to <4 x i64>
  %r = bitcast <4 x i64> %bits to <4 x double>
  ret <4 x double> %r
}

define internal <8 x float> @compare.v8f32(<8 x float> %a, <8 x float> %b, i8 %predicate) {
  %row = and i8 %predicate, 15
  ; The relations that each predicate accepts: 1 equal, 2 greater, 4 less, 8 unordered.
  %accepted = extractelement <16 x i4> <i4 1, i4 4, i4 5, i4 -8, i4 -2, i4 -5, i4 -6, i4 7, i4 -7, i4 -4, i4 -3, i4 0, i4 6, i4 3, i4 2, i4 -1>, i8 %row
  %wants = bitcast i4 %accepted to <4 x i1>
  %oeq = fcmp oeq <8 x float> %a, %b
  %wants.oeq = extractelement <4 x i1> %wants, i32 0
  %by.oeq = select i1 %wants.oeq, <8 x i1> %oeq, <8 x i1> zeroinitializer
  %ogt = fcmp ogt <8 x float> %a, %b
  %wants.ogt = extractelement <4 x i1> %wants, i32 1
  %by.ogt = select i1 %wants.ogt, <8 x i1> %ogt, <8 x i1> zeroinitializer
  %olt = fcmp olt <8 x float> %a, %b
  %wants.olt = extractelement <4 x i1> %wants, i32 2
  %by.olt = select i1 %wants.olt, <8 x i1> %olt, <8 x i1> zeroinitializer
  %uno = fcmp uno <8 x float> %a, %b
  %wants.uno = extractelement <4 x i1> %wants, i32 3
  %by.uno = select i1 %wants.uno, <8 x i1> %uno, <8 x i1> zeroinitializer
  %not.less = or <8 x i1> %by.oeq, %by.ogt
  %ordered = or <8 x i1> %not.less, %by.olt
  %holds = or <8 x i1> %ordered, %by.uno
  %bits = sext <8 x i1> %holds to <8 x i32>
  %r = bitcast <8 x i32> %bits to <8 x float>
  ret <8 x float> %r
}

define internal <2 x i32> @convert.v2i32.v2f64(<2 x double> %whole) {
  ; What does not fit gives the least integer.
  %size = call <2 x double> @llvm.fabs.v2f64(<2 x double> %whole)
  %fits = fcmp olt <2 x double> %size, splat (double 0x41E0000000000000)
  %exact = fptosi <2 x double> %whole to <2 x i32>
  %r = select <2 x i1> %fits, <2 x i32> %exact, <2 x i32> splat (i32 -2147483648)
  ret <2 x i32> %r
}

define internal <2 x i64> @convert.v2i64.v2f64(<2 x double> %whole) {
  ; What does not fit gives the least integer.
  %size = call <2 x double> @llvm.fabs.v2f64(<2 x double> %whole)
  %fits = fcmp olt <2 x double> %size, splat (double 0x43E0000000000000)
  %exact = fptosi <2 x double> %whole to <2 x i64>
  %r = select <2 x i1> %fits, <2 x i64> %exact, <2 x i64> splat (i64 -9223372036854775808)
  ret <2 x i64> %r
}

define internal <4 x i32> @convert.v4i32.v4f32(<4 x float> %whole) {
  ; What does not fit gives the least integer.
  %size = call <4 x float> @llvm.fabs.v4f32(<4 x float> %whole)
  %fits = fcmp olt <4 x float> %size, splat (float 0x41E0000000000000)
  %exact = fptosi <4 x float> %whole to <4 x i32>
  %r = select <4 x i1> %fits, <4 x i32> %exact, <4 x i32> splat (i32 -2147483648)
  ret <4 x i32> %r
}

define internal <4 x i32> @convert.v4i32.v4f64(<4 x double> %whole) {
  ; What does not fit gives the least integer.
  %size = call <4 x double> @llvm.fabs.v4f64(<4 x double> %whole)
  %fits = fcmp olt <4 x double> %size, splat (double 0x41E0000000000000)
  %exact = fptosi <4 x double> %whole to <4 x i32>
  %r = select <4 x i1> %fits, <4 x i32> %exact, <4 x i32> splat (i32 -2147483648)
  ret <4 x i32> %r
}

define internal <4 x i64> @convert.v4i64.v4f32(<4 x float> %whole) {
  ; What does not fit gives the least integer.
  %size = call <4 x float> @llvm.fabs.v4f32(<4 x float> %whole)
  %fits = fcmp olt <4 x float> %size, splat (float 0x43E0000000000000)
  %exact = fptosi <4 x float> %whole to <4 x i64>
  %r = select <4 x i1> %fits, <4 x i64> %exact, <4 x i64> splat (i64 -9223372036854775808)
  ret <4 x i64> %r
}

define internal <8 x i32> @convert.v8i32.v8f32(<8 x float> %whole) {
  ; What does not fit gives the least integer.
  %size = call <8 x float> @llvm.fabs.v8f32(<8 x float> %whole)
  %fits = fcmp olt <8 x float> %size, splat (float 0x41E0000000000000)
  %exact = fptosi <8 x float> %whole to <8 x i32>
  %r = select <8 x i1> %fits, <8 x i32> %exact, <8 x i32> splat (i32 -2147483648)
  ret <8 x i32> %r
}

define internal i32 @keep.low.i32(i32 %a, i32 %count) {
  %fits = icmp ult i32 %count, 32
  %high = shl i32 -1, %count
  %low = xor i32 %high, -1
  %mask = select i1 %fits, i32 %low, i32 -1
  %r = and i32 %a, %mask
  ret i32 %r
}

define internal i64 @keep.low.i64(i64 %a, i64 %count) {
  %fits = icmp ult i64 %count, 64
  %high = shl i64 -1, %count
  %low = xor i64 %high, -1
  %mask = select i1 %fits, i64 %low, i64 -1
  %r = and i64 %a, %mask
  ret i64 %r
}

define internal <16 x i32> @logic1.v16i32(<16 x i32> %c, i32 %table) {
  %upper = lshr i32 %table, 1
  %one = trunc i32 %upper to i1
  %zero = trunc i32 %table to i1
  %ones = select i1 %one, <16 x i32> splat (i32 -1), <16 x i32> zeroinitializer
  %zeros = select i1 %zero, <16 x i32> splat (i32 -1), <16 x i32> zeroinitializer
  %r = call <16 x i32> @mux.v16i32(<16 x i32> %c, <16 x i32> %ones, <16 x i32> %zeros, i32 %table, i32 1)
  ret <16 x i32> %r
}

define internal <2 x i64> @logic1.v2i64(<2 x i64> %c, i32 %table) {
  %upper = lshr i32 %table, 1
  %one = trunc i32 %upper to i1
  %zero = trunc i32 %table to i1
  %ones = select i1 %one, <2 x i64> splat (i64 -1), <2 x i64> zeroinitializer
  %zeros = select i1 %zero, <2 x i64> splat (i64 -1), <2 x i64> zeroinitializer
  %r = call <2 x i64> @mux.v2i64(<2 x i64> %c, <2 x i64> %ones, <2 x i64> %zeros, i32 %table, i32 1)
  ret <2 x i64> %r
}

define internal <4 x i32> @logic1.v4i32(<4 x i32> %c, i32 %table) {
  %upper = lshr i32 %table, 1
  %one = trunc i32 %upper to i1
  %zero = trunc i32 %table to i1
  %ones = select i1 %one, <4 x i32> splat (i32 -1), <4 x i32> zeroinitializer
  %zeros = select i1 %zero, <4 x i32> splat (i32 -1), <4 x i32> zeroinitializer
  %r = call <4 x i32> @mux.v4i32(<4 x i32> %c, <4 x i32> %ones, <4 x i32> %zeros, i32 %table, i32 1)
  ret <4 x i32> %r
}

define internal <4 x i64> @logic1.v4i64(<4 x i64> %c, i32 %table) {
  %upper = lshr i32 %table, 1
  %one = trunc i32 %upper to i1
  %zero = trunc i32 %table to i1
  %ones = select i1 %one, <4 x i64> splat (i64 -1), <4 x i64> zeroinitializer
  %zeros = select i1 %zero, <4 x i64> splat (i64 -1), <4 x i64> zeroinitializer
  %r = call <4 x i64> @mux.v4i64(<4 x i64> %c, <4 x i64> %ones, <4 x i64> %zeros, i32 %table, i32 1)
  ret <4 x i64> %r
}

define internal <8 x i32> @logic1.v8i32(<8 x i32> %c, i32 %table) {
  %upper = lshr i32 %table, 1
  %one = trunc i32 %upper to i1
  %zero = trunc i32 %table to i1
  %ones = select i1 %one, <8 x i32> splat (i32 -1), <8 x i32> zeroinitializer
  %zeros = select i1 %zero, <8 x i32> splat (i32 -1), <8 x i32> zeroinitializer
  %r = call <8 x i32> @mux.v8i32(<8 x i32> %c, <8 x i32> %ones, <8 x i32> %zeros, i32 %table, i32 1)
  ret <8 x i32> %r
}

define internal <8 x i64> @logic1.v8i64(<8 x i64> %c, i32 %table) {
  %upper = lshr i32 %table, 1
  %one = trunc i32 %upper to i1
  %zero = trunc i32 %table to i1
  %ones = select i1 %one, <8 x i64> splat (i64 -1), <8 x i64> zeroinitializer
  %zeros = select i1 %zero, <8 x i64> splat (i64 -1), <8 x i64> zeroinitializer
  %r = call <8 x i64> @mux.v8i64(<8 x i64> %c, <8 x i64> %ones, <8 x i64> %zeros, i32 %table, i32 1)
  ret <8 x i64> %r
}

define internal <16 x i32> @logic2.v16i32(<16 x i32> %b, <16 x i32> %c, i32 %table) {
  %upper = lshr i32 %table, 2
  %ones = call <16 x i32> @logic1.v16i32(<16 x i32> %c, i32 %upper)
  %zeros = call <16 x i32> @logic1.v16i32(<16 x i32> %c, i32 %table)
  %r = call <16 x i32> @mux.v16i32(<16 x i32> %b, <16 x i32> %ones, <16 x i32> %zeros, i32 %table, i32 2)
  ret <16 x i32> %r
}

define internal <2 x i64> @logic2.v2i64(<2 x i64> %b, <2 x i64> %c, i32 %table) {
  %upper = lshr i32 %table, 2
  %ones = call <2 x i64> @logic1.v2i64(<2 x i64> %c, i32 %upper)
  %zeros = call <2 x i64> @logic1.v2i64(<2 x i64> %c, i32 %table)
  %r = call <2 x i64> @mux.v2i64(<2 x i64> %b, <2 x i64> %ones, <2 x i64> %zeros, i32 %table, i32 2)
  ret <2 x i64> %r
}

define internal <4 x i32> @logic2.v4i32(<4 x i32> %b, <4 x i32> %c, i32 %table) {
  %upper = lshr i32 %table, 2
  %ones = call <4 x i32> @logic1.v4i32(<4 x i32> %c, i32 %upper)
  %zeros = call <4 x i32> @logic1.v4i32(<4 x i32> %c, i32 %table)
  %r = call <4 x i32> @mux.v4i32(<4 x i32> %b, <4 x i32> %ones, <4 x i32> %zeros, i32 %table, i32 2)
  ret <4 x i32> %r
}

define internal <4 x i64> @logic2.v4i64(<4 x i64> %b, <4 x i64> %c, i32 %table) {
  %upper = lshr i32 %table, 2
  %ones = call <4 x i64> @logic1.v4i64(<4 x i64> %c, i32 %upper)
  %zeros = call <4 x i64> @logic1.v4i64(<4 x i64> %c, i32 %table)
  %r = call <4 x i64> @mux.v4i64(<4 x i64> %b, <4 x i64> %ones, <4 x i64> %zeros, i32 %table, i32 2)
  ret <4 x i64> %r
}

define internal <8 x i32> @logic2.v8i32(<8 x i32> %b, <8 x i32> %c, i32 %table) {
  %upper = lshr i32 %table, 2
  %ones = call <8 x i32> @logic1.v8i32(<8 x i32> %c, i32 %upper)
  %zeros = call <8 x i32> @logic1.v8i32(<8 x i32> %c, i32 %table)
  %r = call <8 x i32> @mux.v8i32(<8 x i32> %b, <8 x i32> %ones, <8 x i32> %zeros, i32 %table, i32 2)
  ret <8 x i32> %r
}

define internal <8 x i64> @logic2.v8i64(<8 x i64> %b, <8 x i64> %c, i32 %table) {
  %upper = lshr i32 %table, 2
  %ones = call <8 x i64> @logic1.v8i64(<8 x i64> %c, i32 %upper)
  %zeros = call <8 x i64> @logic1.v8i64(<8 x i64> %c, i32 %table)
  %r = call <8 x i64> @mux.v8i64(<8 x i64> %b, <8 x i64> %ones, <8 x i64> %zeros, i32 %table, i32 2)
  ret <8 x i64> %r
}

define internal <16 x float> @lookup.v16f32.v16f32(<16 x float> %table, <16 x i32> %indices) {
start:
  br label %lane
lane:
  %i = phi i32 [ 0, %start ], [ %next, %lane ]
  %before = phi <16 x float> [ poison, %start ], [ %r, %lane ]
  %index = extractelement <16 x i32> %indices, i32 %i
  %item = extractelement <16 x float> %table, i32 %index
  %r = insertelement <16 x float> %before, float %item, i32 %i
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, 16
  br i1 %more, label %lane, label %end
end:
  ret <16 x float> %r
}

define internal <16 x i16> @lookup.v16i16.v16i16(<16 x i16> %table, <16 x i16> %indices) {
start:
  br label %lane
lane:
  %i = phi i32 [ 0, %start ], [ %next, %lane ]
  %before = phi <16 x i16> [ poison, %start ], [ %r, %lane ]
  %index = extractelement <16 x i16> %indices, i32 %i
  %item = extractelement <16 x i16> %table, i16 %index
  %r = insertelement <16 x i16> %before, i16 %item, i32 %i
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, 16
  br i1 %more, label %lane, label %end
end:
  ret <16 x i16> %r
}

define internal <16 x i32> @lookup.v16i32.v16i32(<16 x i32> %table, <16 x i32> %indices) {
start:
  br label %lane
lane:
  %i = phi i32 [ 0, %start ], [ %next, %lane ]
  %before = phi <16 x i32> [ poison, %start ], [ %r, %lane ]
  %index = extractelement <16 x i32> %indices, i32 %i
  %item = extractelement <16 x i32> %table, i32 %index
  %r = insertelement <16 x i32> %before, i32 %item, i32 %i
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, 16
  br i1 %more, label %lane, label %end
end:
  ret <16 x i32> %r
}

define internal <16 x i8> @lookup.v16i8.v16i8(<16 x i8> %table, <16 x i8> %indices) {
start:
  br label %lane
lane:
  %i = phi i32 [ 0, %start ], [ %next, %lane ]
  %before = phi <16 x i8> [ poison, %start ], [ %r, %lane ]
  %index = extractelement <16 x i8> %indices, i32 %i
  %item = extractelement <16 x i8> %table, i8 %index
  %r = insertelement <16 x i8> %before, i8 %item, i32 %i
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, 16
  br i1 %more, label %lane, label %end
end:
  ret <16 x i8> %r
}

define internal <2 x double> @lookup.v2f64.v2f64(<2 x double> %table, <2 x i64> %indices) {
start:
  br label %lane
lane:
  %i = phi i32 [ 0, %start ], [ %next, %lane ]
  %before = phi <2 x double> [ poison, %start ], [ %r, %lane ]
  %index = extractelement <2 x i64> %indices, i32 %i
  %item = extractelement <2 x double> %table, i64 %index
  %r = insertelement <2 x double> %before, double %item, i32 %i
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, 2
  br i1 %more, label %lane, label %end
end:
  ret <2 x double> %r
}

define internal <2 x i64> @lookup.v2i64.v2i64(<2 x i64> %table, <2 x i64> %indices) {
start:
  br label %lane
lane:
  %i = phi i32 [ 0, %start ], [ %next, %lane ]
  %before = phi <2 x i64> [ poison, %start ], [ %r, %lane ]
  %index = extractelement <2 x i64> %indices, i32 %i
  %item = extractelement <2 x i64> %table, i64 %index
  %r = insertelement <2 x i64> %before, i64 %item, i32 %i
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, 2
  br i1 %more, label %lane, label %end
end:
  ret <2 x i64> %r
}

define internal <32 x i16> @lookup.v32i16.v32i16(<32 x i16> %table, <32 x i16> %indices) {
start:
  br label %lane
lane:
  %i = phi i32 [ 0, %start ], [ %next, %lane ]
  %before = phi <32 x i16> [ poison, %start ], [ %r, %lane ]
  %index = extractelement <32 x i16> %indices, i32 %i
  %item = extractelement <32 x i16> %table, i16 %index
  %r = insertelement <32 x i16> %before, i16 %item, i32 %i
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, 32
  br i1 %more, label %lane, label %end
end:
  ret <32 x i16> %r
}

define internal <32 x i8> @lookup.v32i8.v32i8(<32 x i8> %table, <32 x i8> %indices) {
start:
  br label %lane
lane:
  %i = phi i32 [ 0, %start ], [ %next, %lane ]
  %before = phi <32 x i8> [ poison, %start ], [ %r, %lane ]
  %index = extractelement <32 x i8> %indices, i32 %i
  %item = extractelement <32 x i8> %table, i8 %index
  %r = insertelement <32 x i8> %before, i8 %item, i32 %i
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, 32
  br i1 %more, label %lane, label %end
end:
  ret <32 x i8> %r
}

define internal <4 x float> @lookup.v4f32.v4f32(<4 x float> %table, <4 x i32> %indices) {
start:
  br label %lane
lane:
  %i = phi i32 [ 0, %start ], [ %next, %lane ]
  %before = phi <4 x float> [ poison, %start ], [ %r, %lane ]
  %index = extractelement <4 x i32> %indices, i32 %i
  %item = extractelement <4 x float> %table, i32 %index
  %r = insertelement <4 x float> %before, float %item, i32 %i
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, 4
  br i1 %more, label %lane, label %end
end:
  ret <4 x float> %r
}

define internal <4 x double> @lookup.v4f64.v4f64(<4 x double> %table, <4 x i64> %indices) {
start:
  br label %lane
lane:
  %i = phi i32 [ 0, %start ], [ %next, %lane ]
  %before = phi <4 x double> [ poison, %start ], [ %r, %lane ]
  %index = extractelement <4 x i64> %indices, i32 %i
  %item = extractelement <4 x double> %table, i64 %index
  %r = insertelement <4 x double> %before, double %item, i32 %i
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, 4
  br i1 %more, label %lane, label %end
end:
  ret <4 x double> %r
}

define internal <4 x i32> @lookup.v4i32.v4i32(<4 x i32> %table, <4 x i32> %indices) {
start:
  br label %lane
lane:
  %i = phi i32 [ 0, %start ], [ %next, %lane ]
  %before = phi <4 x i32> [ poison, %start ], [ %r, %lane ]
  %index = extractelement <4 x i32> %indices, i32 %i
  %item = extractelement <4 x i32> %table, i32 %index
  %r = insertelement <4 x i32> %before, i32 %item, i32 %i
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, 4
  br i1 %more, label %lane, label %end
end:
  ret <4 x i32> %r
}

define internal <4 x i64> @lookup.v4i64.v4i64(<4 x i64> %table, <4 x i64> %indices) {
start:
  br label %lane
lane:
  %i = phi i32 [ 0, %start ], [ %next, %lane ]
  %before = phi <4 x i64> [ poison, %start ], [ %r, %lane ]
  %index = extractelement <4 x i64> %indices, i32 %i
  %item = extractelement <4 x i64> %table, i64 %index
  %r = insertelement <4 x i64> %before, i64 %item, i32 %i
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, 4
  br i1 %more, label %lane, label %end
end:
  ret <4 x i64> %r
}

define internal <64 x i8> @lookup.v64i8.v64i8(<64 x i8> %table, <64 x i8> %indices) {
start:
  br label %lane
lane:
  %i = phi i32 [ 0, %start ], [ %next, %lane ]
  %before = phi <64 x i8> [ poison, %start ], [ %r, %lane ]
  %index = extractelement <64 x i8> %indices, i32 %i
  %item = extractelement <64 x i8> %table, i8 %index
  %r = insertelement <64 x i8> %before, i8 %item, i32 %i
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, 64
  br i1 %more, label %lane, label %end
end:
  ret <64 x i8> %r
}

define internal <8 x float> @lookup.v8f32.v8f32(<8 x float> %table, <8 x i32> %indices) {
start:
  br label %lane
lane:
  %i = phi i32 [ 0, %start ], [ %next, %lane ]
  %before = phi <8 x float> [ poison, %start ], [ %r, %lane ]
  %index = extractelement <8 x i32> %indices, i32 %i
  %item = extractelement <8 x float> %table, i32 %index
  %r = insertelement <8 x float> %before, float %item, i32 %i
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, 8
  br i1 %more, label %lane, label %end
end:
  ret <8 x float> %r
}

define internal <8 x double> @lookup.v8f64.v8f64(<8 x double> %table, <8 x i64> %indices) {
start:
  br label %lane
lane:
  %i = phi i32 [ 0, %start ], [ %next, %lane ]
  %before = phi <8 x double> [ poison, %start ], [ %r, %lane ]
  %index = extractelement <8 x i64> %indices, i32 %i
  %item = extractelement <8 x double> %table, i64 %index
  %r = insertelement <8 x double> %before, double %item, i32 %i
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, 8
  br i1 %more, label %lane, label %end
end:
  ret <8 x double> %r
}

define internal <8 x i16> @lookup.v8i16.v8i16(<8 x i16> %table, <8 x i16> %indices) {
start:
  br label %lane
lane:
  %i = phi i32 [ 0, %start ], [ %next, %lane ]
  %before = phi <8 x i16> [ poison, %start ], [ %r, %lane ]
  %index = extractelement <8 x i16> %indices, i32 %i
  %item = extractelement <8 x i16> %table, i16 %index
  %r = insertelement <8 x i16> %before, i16 %item, i32 %i
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, 8
  br i1 %more, label %lane, label %end
end:
  ret <8 x i16> %r
}

define internal <8 x i32> @lookup.v8i32.v8i32(<8 x i32> %table, <8 x i32> %indices) {
start:
  br label %lane
lane:
  %i = phi i32 [ 0, %start ], [ %next, %lane ]
  %before = phi <8 x i32> [ poison, %start ], [ %r, %lane ]
  %index = extractelement <8 x i32> %indices, i32 %i
  %item = extractelement <8 x i32> %table, i32 %index
  %r = insertelement <8 x i32> %before, i32 %item, i32 %i
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, 8
  br i1 %more, label %lane, label %end
end:
  ret <8 x i32> %r
}

define internal <8 x i64> @lookup.v8i64.v8i64(<8 x i64> %table, <8 x i64> %indices) {
start:
  br label %lane
lane:
  %i = phi i32 [ 0, %start ], [ %next, %lane ]
  %before = phi <8 x i64> [ poison, %start ], [ %r, %lane ]
  %index = extractelement <8 x i64> %indices, i32 %i
  %item = extractelement <8 x i64> %table, i64 %index
  %r = insertelement <8 x i64> %before, i64 %item, i32 %i
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, 8
  br i1 %more, label %lane, label %end
end:
  ret <8 x i64> %r
}

define internal <16 x i16> @lshr.all.v16i16(<16 x i16> %a, i64 %count) {
  %limited = call i64 @llvm.umin.i64(i64 %count, i64 16)
  %narrow = trunc i64 %limited to i16
  %counts.first = insertelement <16 x i16> poison, i16 %narrow, i32 0
  %counts = shufflevector <16 x i16> %counts.first, <16 x i16> poison, <16 x i32> zeroinitializer
  %r = call <16 x i16> @lshr.v16i16(<16 x i16> %a, <16 x i16> %counts)
  ret <16 x i16> %r
}

define internal <16 x i32> @lshr.all.v16i32(<16 x i32> %a, i64 %count) {
  %limited = call i64 @llvm.umin.i64(i64 %count, i64 32)
  %narrow = trunc i64 %limited to i32
  %counts.first = insertelement <16 x i32> poison, i32 %narrow, i32 0
  %counts = shufflevector <16 x i32> %counts.first, <16 x i32> poison, <16 x i32> zeroinitializer
  %r = call <16 x i32> @lshr.v16i32(<16 x i32> %a, <16 x i32> %counts)
  ret <16 x i32> %r
}

define internal <2 x i64> @lshr.all.v2i64(<2 x i64> %a, i64 %count) {
  %limited = call i64 @llvm.umin.i64(i64 %count, i64 64)
  %counts.first = insertelement <2 x i64> poison, i64 %limited, i32 0
  %counts = shufflevector <2 x i64> %counts.first, <2 x i64> poison, <2 x i32> zeroinitializer
  %r = call <2 x i64> @lshr.v2i64(<2 x i64> %a, <2 x i64> %counts)
  ret <2 x i64> %r
}

define internal <32 x i16> @lshr.all.v32i16(<32 x i16> %a, i64 %count) {
  %limited = call i64 @llvm.umin.i64(i64 %count, i64 16)
  %narrow = trunc i64 %limited to i16
  %counts.first = insertelement <32 x i16> poison, i16 %narrow, i32 0
  %counts = shufflevector <32 x i16> %counts.first, <32 x i16> poison, <32 x i32> zeroinitializer
  %r = call <32 x i16> @lshr.v32i16(<32 x i16> %a, <32 x i16> %counts)
  ret <32 x i16> %r
}

define internal <4 x i32> @lshr.all.v4i32(<4 x i32> %a, i64 %count) {
  %limited = call i64 @llvm.umin.i64(i64 %count, i64 32)
  %narrow = trunc i64 %limited to i32
  %counts.first = insertelement <4 x i32> poison, i32 %narrow, i32 0
  %counts = shufflevector <4 x i32> %counts.first, <4 x i32> poison, <4 x i32> zeroinitializer
  %r = call <4 x i32> @lshr.v4i32(<4 x i32> %a, <4 x i32> %counts)
  ret <4 x i32> %r
}

define internal <4 x i64> @lshr.all.v4i64(<4 x i64> %a, i64 %count) {
  %limited = call i64 @llvm.umin.i64(i64 %count, i64 64)
  %counts.first = insertelement <4 x i64> poison, i64 %limited, i32 0
  %counts = shufflevector <4 x i64> %counts.first, <4 x i64> poison, <4 x i32> zeroinitializer
  %r = call <4 x i64> @lshr.v4i64(<4 x i64> %a, <4 x i64> %counts)
  ret <4 x i64> %r
}

define internal <8 x i16> @lshr.all.v8i16(<8 x i16> %a, i64 %count) {
  %limited = call i64 @llvm.umin.i64(i64 %count, i64 16)
  %narrow = trunc i64 %limited to i16
  %counts.first = insertelement <8 x i16> poison, i16 %narrow, i32 0
  %counts = shufflevector <8 x i16> %counts.first, <8 x i16> poison, <8 x i32> zeroinitializer
  %r = call <8 x i16> @lshr.v8i16(<8 x i16> %a, <8 x i16> %counts)
  ret <8 x i16> %r
}

define internal <8 x i32> @lshr.all.v8i32(<8 x i32> %a, i64 %count) {
  %limited = call i64 @llvm.umin.i64(i64 %count, i64 32)
  %narrow = trunc i64 %limited to i32
  %counts.first = insertelement <8 x i32> poison, i32 %narrow, i32 0
  %counts = shufflevector <8 x i32> %counts.first, <8 x i32> poison, <8 x i32> zeroinitializer
  %r = call <8 x i32> @lshr.v8i32(<8 x i32> %a, <8 x i32> %counts)
  ret <8 x i32> %r
}

define internal <8 x i64> @lshr.all.v8i64(<8 x i64> %a, i64 %count) {
  %limited = call i64 @llvm.umin.i64(i64 %count, i64 64)
  %counts.first = insertelement <8 x i64> poison, i64 %limited, i32 0
  %counts = shufflevector <8 x i64> %counts.first, <8 x i64> poison, <8 x i32> zeroinitializer
  %r = call <8 x i64> @lshr.v8i64(<8 x i64> %a, <8 x i64> %counts)
  ret <8 x i64> %r
}

define internal <16 x i16> @lshr.v16i16(<16 x i16> %a, <16 x i16> %counts) {
  %fits = icmp ult <16 x i16> %counts, splat (i16 16)
  %shifted = lshr <16 x i16> %a, %counts
  %r = select <16 x i1> %fits, <16 x i16> %shifted, <16 x i16> zeroinitializer
  ret <16 x i16> %r
}

define internal <16 x i32> @lshr.v16i32(<16 x i32> %a, <16 x i32> %counts) {
  %fits = icmp ult <16 x i32> %counts, splat (i32 32)
  %shifted = lshr <16 x i32> %a, %counts
  %r = select <16 x i1> %fits, <16 x i32> %shifted, <16 x i32> zeroinitializer
  ret <16 x i32> %r
}

define internal <2 x i64> @lshr.v2i64(<2 x i64> %a, <2 x i64> %counts) {
  %fits = icmp ult <2 x i64> %counts, splat (i64 64)
  %shifted = lshr <2 x i64> %a, %counts
  %r = select <2 x i1> %fits, <2 x i64> %shifted, <2 x i64> zeroinitializer
  ret <2 x i64> %r
}

define internal <32 x i16> @lshr.v32i16(<32 x i16> %a, <32 x i16> %counts) {
  %fits = icmp ult <32 x i16> %counts, splat (i16 16)
  %shifted = lshr <32 x i16> %a, %counts
  %r = select <32 x i1> %fits, <32 x i16> %shifted, <32 x i16> zeroinitializer
  ret <32 x i16> %r
}

define internal <4 x i32> @lshr.v4i32(<4 x i32> %a, <4 x i32> %counts) {
  %fits = icmp ult <4 x i32> %counts, splat (i32 32)
  %shifted = lshr <4 x i32> %a, %counts
  %r = select <4 x i1> %fits, <4 x i32> %shifted, <4 x i32> zeroinitializer
  ret <4 x i32> %r
}

define internal <4 x i64> @lshr.v4i64(<4 x i64> %a, <4 x i64> %counts) {
  %fits = icmp ult <4 x i64> %counts, splat (i64 64)
  %shifted = lshr <4 x i64> %a, %counts
  %r = select <4 x i1> %fits, <4 x i64> %shifted, <4 x i64> zeroinitializer
  ret <4 x i64> %r
}

define internal <8 x i16> @lshr.v8i16(<8 x i16> %a, <8 x i16> %counts) {
  %fits = icmp ult <8 x i16> %counts, splat (i16 16)
  %shifted = lshr <8 x i16> %a, %counts
  %r = select <8 x i1> %fits, <8 x i16> %shifted, <8 x i16> zeroinitializer
  ret <8 x i16> %r
}

define internal <8 x i32> @lshr.v8i32(<8 x i32> %a, <8 x i32> %counts) {
  %fits = icmp ult <8 x i32> %counts, splat (i32 32)
  %shifted = lshr <8 x i32> %a, %counts
  %r = select <8 x i1> %fits, <8 x i32> %shifted, <8 x i32> zeroinitializer
  ret <8 x i32> %r
}

define internal <8 x i64> @lshr.v8i64(<8 x i64> %a, <8 x i64> %counts) {
  %fits = icmp ult <8 x i64> %counts, splat (i64 64)
  %shifted = lshr <8 x i64> %a, %counts
  %r = select <8 x i1> %fits, <8 x i64> %shifted, <8 x i64> zeroinitializer
  ret <8 x i64> %r
}

define internal <16 x i32> @mux.v16i32(<16 x i32> %by, <16 x i32> %ones, <16 x i32> %zeros, i32 %table, i32 %half) {
  %upper = lshr i32 %table, %half
  %difference = xor i32 %upper, %table
  %limit = shl i32 1, %half
  %field = sub i32 %limit, 1
  %changed = and i32 %difference, %field
  %matters = icmp ne i32 %changed, 0
  %flips = xor <16 x i32> %ones, %zeros
  %flipped = and <16 x i32> %flips, %by
  %mixed = xor <16 x i32> %flipped, %zeros
  %r = select i1 %matters, <16 x i32> %mixed, <16 x i32> %zeros
  ret <16 x i32> %r
}

define internal <2 x i64> @mux.v2i64(<2 x i64> %by, <2 x i64> %ones, <2 x i64> %zeros, i32 %table, i32 %half) {
  %upper = lshr i32 %table, %half
  %difference = xor i32 %upper, %table
  %limit = shl i32 1, %half
  %field = sub i32 %limit, 1
  %changed = and i32 %difference, %field
  %matters = icmp ne i32 %changed, 0
  %flips = xor <2 x i64> %ones, %zeros
  %flipped = and <2 x i64> %flips, %by
  %mixed = xor <2 x i64> %flipped, %zeros
  %r = select i1 %matters, <2 x i64> %mixed, <2 x i64> %zeros
  ret <2 x i64> %r
}

define internal <4 x i32> @mux.v4i32(<4 x i32> %by, <4 x i32> %ones, <4 x i32> %zeros, i32 %table, i32 %half) {
  %upper = lshr i32 %table, %half
  %difference = xor i32 %upper, %table
  %limit = shl i32 1, %half
  %field = sub i32 %limit, 1
  %changed = and i32 %difference, %field
  %matters = icmp ne i32 %changed, 0
  %flips = xor <4 x i32> %ones, %zeros
  %flipped = and <4 x i32> %flips, %by
  %mixed = xor <4 x i32> %flipped, %zeros
  %r = select i1 %matters, <4 x i32> %mixed, <4 x i32> %zeros
  ret <4 x i32> %r
}

define internal <4 x i64> @mux.v4i64(<4 x i64> %by, <4 x i64> %ones, <4 x i64> %zeros, i32 %table, i32 %half) {
  %upper = lshr i32 %table, %half
  %difference = xor i32 %upper, %table
  %limit = shl i32 1, %half
  %field = sub i32 %limit, 1
  %changed = and i32 %difference, %field
  %matters = icmp ne i32 %changed, 0
  %flips = xor <4 x i64> %ones, %zeros
  %flipped = and <4 x i64> %flips, %by
  %mixed = xor <4 x i64> %flipped, %zeros
  %r = select i1 %matters, <4 x i64> %mixed, <4 x i64> %zeros
  ret <4 x i64> %r
}

define internal <8 x i32> @mux.v8i32(<8 x i32> %by, <8 x i32> %ones, <8 x i32> %zeros, i32 %table, i32 %half) {
  %upper = lshr i32 %table, %half
  %difference = xor i32 %upper, %table
  %limit = shl i32 1, %half
  %field = sub i32 %limit, 1
  %changed = and i32 %difference, %field
  %matters = icmp ne i32 %changed, 0
  %flips = xor <8 x i32> %ones, %zeros
  %flipped = and <8 x i32> %flips, %by
  %mixed = xor <8 x i32> %flipped, %zeros
  %r = select i1 %matters, <8 x i32> %mixed, <8 x i32> %zeros
  ret <8 x i32> %r
}

define internal <8 x i64> @mux.v8i64(<8 x i64> %by, <8 x i64> %ones, <8 x i64> %zeros, i32 %table, i32 %half) {
  %upper = lshr i32 %table, %half
  %difference = xor i32 %upper, %table
  %limit = shl i32 1, %half
  %field = sub i32 %limit, 1
  %changed = and i32 %difference, %field
  %matters = icmp ne i32 %changed, 0
  %flips = xor <8 x i64> %ones, %zeros
  %flipped = and <8 x i64> %flips, %by
  %mixed = xor <8 x i64> %flipped, %zeros
  %r = select i1 %matters, <8 x i64> %mixed, <8 x i64> %zeros
  ret <8 x i64> %r
}

define internal <2 x double> @round.v2f64(<2 x double> %a, i32 %control) {
start:
  %mode = and i32 %control, 7
  switch i32 %mode, label %roundeven [ i32 1, label %floor i32 2, label %ceil i32 3, label %trunc ]
roundeven:
  %by.roundeven = call <2 x double> @llvm.roundeven.v2f64(<2 x double> %a)
  ret <2 x double> %by.roundeven
floor:
  %by.floor = call <2 x double> @llvm.floor.v2f64(<2 x double> %a)
  ret <2 x double> %by.floor
ceil:
  %by.ceil = call <2 x double> @llvm.ceil.v2f64(<2 x double> %a)
  ret <2 x double> %by.ceil
trunc:
  %by.trunc = call <2 x double> @llvm.trunc.v2f64(<2 x double> %a)
  ret <2 x double> %by.trunc
}

define internal <4 x float> @round.v4f32(<4 x float> %a, i32 %control) {
start:
  %mode = and i32 %control, 7
  switch i32 %mode, label %roundeven [ i32 1, label %floor i32 2, label %ceil i32 3, label %trunc ]
roundeven:
  %by.roundeven = call <4 x float> @llvm.roundeven.v4f32(<4 x float> %a)
  ret <4 x float> %by.roundeven
floor:
  %by.floor = call <4 x float> @llvm.floor.v4f32(<4 x float> %a)
  ret <4 x float> %by.floor
ceil:
  %by.ceil = call <4 x float> @llvm.ceil.v4f32(<4 x float> %a)
  ret <4 x float> %by.ceil
trunc:
  %by.trunc = call <4 x float> @llvm.trunc.v4f32(<4 x float> %a)
  ret <4 x float> %by.trunc
}

define internal <4 x double> @round.v4f64(<4 x double> %a, i32 %control) {
start:
  %mode = and i32 %control, 7
  switch i32 %mode, label %roundeven [ i32 1, label %floor i32 2, label %ceil i32 3, label %trunc ]
roundeven:
  %by.roundeven = call <4 x double> @llvm.roundeven.v4f64(<4 x double> %a)
  ret <4 x double> %by.roundeven
floor:
  %by.floor = call <4 x double> @llvm.floor.v4f64(<4 x double> %a)
  ret <4 x double> %by.floor
ceil:
  %by.ceil = call <4 x double> @llvm.ceil.v4f64(<4 x double> %a)
  ret <4 x double> %by.ceil
trunc:
  %by.trunc = call <4 x double> @llvm.trunc.v4f64(<4 x double> %a)
  ret <4 x double> %by.trunc
}

define internal <8 x float> @round.v8f32(<8 x float> %a, i32 %control) {
start:
  %mode = and i32 %control, 7
  switch i32 %mode, label %roundeven [ i32 1, label %floor i32 2, label %ceil i32 3, label %trunc ]
roundeven:
  %by.roundeven = call <8 x float> @llvm.roundeven.v8f32(<8 x float> %a)
  ret <8 x float> %by.roundeven
floor:
  %by.floor = call <8 x float> @llvm.floor.v8f32(<8 x float> %a)
  ret <8 x float> %by.floor
ceil:
  %by.ceil = call <8 x float> @llvm.ceil.v8f32(<8 x float> %a)
  ret <8 x float> %by.ceil
trunc:
  %by.trunc = call <8 x float> @llvm.trunc.v8f32(<8 x float> %a)
  ret <8 x float> %by.trunc
}

define internal <16 x i16> @shl.all.v16i16(<16 x i16> %a, i64 %count) {
  %limited = call i64 @llvm.umin.i64(i64 %count, i64 16)
  %narrow = trunc i64 %limited to i16
  %counts.first = insertelement <16 x i16> poison, i16 %narrow, i32 0
  %counts = shufflevector <16 x i16> %counts.first, <16 x i16> poison, <16 x i32> zeroinitializer
  %r = call <16 x i16> @shl.v16i16(<16 x i16> %a, <16 x i16> %counts)
  ret <16 x i16> %r
}

define internal <16 x i32> @shl.all.v16i32(<16 x i32> %a, i64 %count) {
  %limited = call i64 @llvm.umin.i64(i64 %count, i64 32)
  %narrow = trunc i64 %limited to i32
  %counts.first = insertelement <16 x i32> poison, i32 %narrow, i32 0
  %counts = shufflevector <16 x i32> %counts.first, <16 x i32> poison, <16 x i32> zeroinitializer
  %r = call <16 x i32> @shl.v16i32(<16 x i32> %a, <16 x i32> %counts)
  ret <16 x i32> %r
}

define internal <2 x i64> @shl.all.v2i64(<2 x i64> %a, i64 %count) {
  %limited = call i64 @llvm.umin.i64(i64 %count, i64 64)
  %counts.first = insertelement <2 x i64> poison, i64 %limited, i32 0
  %counts = shufflevector <2 x i64> %counts.first, <2 x i64> poison, <2 x i32> zeroinitializer
  %r = call <2 x i64> @shl.v2i64(<2 x i64> %a, <2 x i64> %counts)
  ret <2 x i64> %r
}

define internal <32 x i16> @shl.all.v32i16(<32 x i16> %a, i64 %count) {
  %limited = call i64 @llvm.umin.i64(i64 %count, i64 16)
  %narrow = trunc i64 %limited to i16
  %counts.first = insertelement <32 x i16> poison, i16 %narrow, i32 0
  %counts = shufflevector <32 x i16> %counts.first, <32 x i16> poison, <32 x i32> zeroinitializer
  %r = call <32 x i16> @shl.v32i16(<32 x i16> %a, <32 x i16> %counts)
  ret <32 x i16> %r
}

define internal <4 x i32> @shl.all.v4i32(<4 x i32> %a, i64 %count) {
  %limited = call i64 @llvm.umin.i64(i64 %count, i64 32)
  %narrow = trunc i64 %limited to i32
  %counts.first = insertelement <4 x i32> poison, i32 %narrow, i32 0
  %counts = shufflevector <4 x i32> %counts.first, <4 x i32> poison, <4 x i32> zeroinitializer
  %r = call <4 x i32> @shl.v4i32(<4 x i32> %a, <4 x i32> %counts)
  ret <4 x i32> %r
}

define internal <4 x i64> @shl.all.v4i64(<4 x i64> %a, i64 %count) {
  %limited = call i64 @llvm.umin.i64(i64 %count, i64 64)
  %counts.first = insertelement <4 x i64> poison, i64 %limited, i32 0
  %counts = shufflevector <4 x i64> %counts.first, <4 x i64> poison, <4 x i32> zeroinitializer
  %r = call <4 x i64> @shl.v4i64(<4 x i64> %a, <4 x i64> %counts)
  ret <4 x i64> %r
}

define internal <8 x i16> @shl.all.v8i16(<8 x i16> %a, i64 %count) {
  %limited = call i64 @llvm.umin.i64(i64 %count, i64 16)
  %narrow = trunc i64 %limited to i16
  %counts.first = insertelement <8 x i16> poison, i16 %narrow, i32 0
  %counts = shufflevector <8 x i16> %counts.first, <8 x i16> poison, <8 x i32> zeroinitializer
  %r = call <8 x i16> @shl.v8i16(<8 x i16> %a, <8 x i16> %counts)
  ret <8 x i16> %r
}

define internal <8 x i32> @shl.all.v8i32(<8 x i32> %a, i64 %count) {
  %limited = call i64 @llvm.umin.i64(i64 %count, i64 32)
  %narrow = trunc i64 %limited to i32
  %counts.first = insertelement <8 x i32> poison, i32 %narrow, i32 0
  %counts = shufflevector <8 x i32> %counts.first, <8 x i32> poison, <8 x i32> zeroinitializer
  %r = call <8 x i32> @shl.v8i32(<8 x i32> %a, <8 x i32> %counts)
  ret <8 x i32> %r
}

define internal <8 x i64> @shl.all.v8i64(<8 x i64> %a, i64 %count) {
  %limited = call i64 @llvm.umin.i64(i64 %count, i64 64)
  %counts.first = insertelement <8 x i64> poison, i64 %limited, i32 0
  %counts = shufflevector <8 x i64> %counts.first, <8 x i64> poison, <8 x i32> zeroinitializer
  %r = call <8 x i64> @shl.v8i64(<8 x i64> %a, <8 x i64> %counts)
  ret <8 x i64> %r
}

define internal <16 x i16> @shl.v16i16(<16 x i16> %a, <16 x i16> %counts) {
  %fits = icmp ult <16 x i16> %counts, splat (i16 16)
  %shifted = shl <16 x i16> %a, %counts
  %r = select <16 x i1> %fits, <16 x i16> %shifted, <16 x i16> zeroinitializer
  ret <16 x i16> %r
}

define internal <16 x i32> @shl.v16i32(<16 x i32> %a, <16 x i32> %counts) {
  %fits = icmp ult <16 x i32> %counts, splat (i32 32)
  %shifted = shl <16 x i32> %a, %counts
  %r = select <16 x i1> %fits, <16 x i32> %shifted, <16 x i32> zeroinitializer
  ret <16 x i32> %r
}

define internal <2 x i64> @shl.v2i64(<2 x i64> %a, <2 x i64> %counts) {
  %fits = icmp ult <2 x i64> %counts, splat (i64 64)
  %shifted = shl <2 x i64> %a, %counts
  %r = select <2 x i1> %fits, <2 x i64> %shifted, <2 x i64> zeroinitializer
  ret <2 x i64> %r
}

define internal <32 x i16> @shl.v32i16(<32 x i16> %a, <32 x i16> %counts) {
  %fits = icmp ult <32 x i16> %counts, splat (i16 16)
  %shifted = shl <32 x i16> %a, %counts
  %r = select <32 x i1> %fits, <32 x i16> %shifted, <32 x i16> zeroinitializer
  ret <32 x i16> %r
}

define internal <4 x i32> @shl.v4i32(<4 x i32> %a, <4 x i32> %counts) {
  %fits = icmp ult <4 x i32> %counts, splat (i32 32)
  %shifted = shl <4 x i32> %a, %counts
  %r = select <4 x i1> %fits, <4 x i32> %shifted, <4 x i32> zeroinitializer
  ret <4 x i32> %r
}

define internal <4 x i64> @shl.v4i64(<4 x i64> %a, <4 x i64> %counts) {
  %fits = icmp ult <4 x i64> %counts, splat (i64 64)
  %shifted = shl <4 x i64> %a, %counts
  %r = select <4 x i1> %fits, <4 x i64> %shifted, <4 x i64> zeroinitializer
  ret <4 x i64> %r
}

define internal <8 x i16> @shl.v8i16(<8 x i16> %a, <8 x i16> %counts) {
  %fits = icmp ult <8 x i16> %counts, splat (i16 16)
  %shifted = shl <8 x i16> %a, %counts
  %r = select <8 x i1> %fits, <8 x i16> %shifted, <8 x i16> zeroinitializer
  ret <8 x i16> %r
}

define internal <8 x i32> @shl.v8i32(<8 x i32> %a, <8 x i32> %counts) {
  %fits = icmp ult <8 x i32> %counts, splat (i32 32)
  %shifted = shl <8 x i32> %a, %counts
  %r = select <8 x i1> %fits, <8 x i32> %shifted, <8 x i32> zeroinitializer
  ret <8 x i32> %r
}

define internal <8 x i64> @shl.v8i64(<8 x i64> %a, <8 x i64> %counts) {
  %fits = icmp ult <8 x i64> %counts, splat (i64 64)
  %shifted = shl <8 x i64> %a, %counts
  %r = select <8 x i1> %fits, <8 x i64> %shifted, <8 x i64> zeroinitializer
  ret <8 x i64> %r
}
