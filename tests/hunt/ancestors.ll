%pair = type { i32, i32 }
@0 = private constant [2 x i8] c"a\00"
@"a table" = global [4 x i32] zeroinitializer

declare void @take(i32, i8*)
declare i32 @llvm.ctlz.i32(i32, i1)
declare { i32, i1 } @llvm.uadd.with.overflow.i32(i32, i32)
declare float @llvm.minnum.f32(float, float)

define internal i32 @loop(i32 %0, %pair* %1) {
  br label %3
3:
  %i = phi i32 [ 0, %2 ], [ %next, %3 ]
  %field = getelementptr inbounds %pair, %pair* %1, i64 0, i32 1
  %old = load i32, i32* %field, !range !0
  %cell = getelementptr [4 x i32], [4 x i32]* @"a table", i32 0, i32 %i
  store i32 %old, i32* %cell
  call void @take(i32 %i, i8* getelementptr ([2 x i8], [2 x i8]* @0, i64 0, i64 0))
  %next = add nsw i32 %i, 1
  switch i32 %next, label %3 [ i32 4, label %done ]
done:
  ret i32 %0
}

define zeroext i16 @bits(i32 signext %x) {
  %zeros = call i32 @llvm.ctlz.i32(i32 %x, i1 true)
  %both = call { i32, i1 } @llvm.uadd.with.overflow.i32(i32 %x, i32 -2147483648)
  %sum = extractvalue { i32, i1 } %both, 0
  %any = or i32 %sum, %zeros
  %small = icmp ult i32 %any, 31
  %chosen = select i1 %small, i32 %any, i32 7
  %narrow = trunc i32 %chosen to i16
  ret i16 %narrow
}

define double @least(float %x) {
  %least = call float @llvm.minnum.f32(float %x, float 1.5)
  %wide = fpext float %least to double
  ret double %wide
}

define <4 x i8> @lanes(<2 x i8> %x) {
  %shifted = shl <2 x i8> %x, <i8 1, i8 2>
  %spread = shufflevector <2 x i8> %shifted, <2 x i8> zeroinitializer, <4 x i32> <i32 0, i32 2, i32 1, i32 3>
  ret <4 x i8> %spread
}

!0 = !{i32 0, i32 9}
