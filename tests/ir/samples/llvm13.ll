; What LLVM 13 accepts and later releases dropped.
%list = type { %list*, i32 (i8*, ...)* }

@cell = global i32 0
@table = constant { [2 x i8*] } zeroinitializer
@entry = global i8** getelementptr inbounds ({ [2 x i8*] }, { [2 x i8*] }* @table, i32 0, inrange i32 0, i32 1)
@quotient = global i64 udiv exact (i64 ptrtoint (i32* @cell to i64), i64 4)
@choice = global i32 select (i1 icmp ult (i32* @cell, i32* inttoptr (i64 64 to i32*)), i32 1, i32 2)
@real = global double fneg (double sitofp (i32 ptrtoint (i32* @cell to i32) to double))
@lane = global i32 extractelement (<2 x i32> shufflevector (<2 x i32> <i32 1, i32 2>, <2 x i32> undef, <2 x i32> zeroinitializer), i32 0)
@member = global i32 extractvalue ({ i32 } insertvalue ({ i32 } undef, i32 3, 0), 0)
@bytes = alias i8, bitcast (i32* @cell to i8*)

declare void @use(i8 addrspace(3)* nocapture readonly) argmemonly
declare void @llvm.dbg.value(metadata, metadata, metadata)

define i32 @walk(%list* %node, x86_mmx %mmx) readnone {
  %1 = getelementptr %list, %list* %node, i64 0, i32 1
  %2 = load i32 (i8*, ...)*, i32 (i8*, ...)** %1
  %3 = call i32 (i8*, ...) %2(i8* null, i32 1)
  %4 = alloca i32*
  store i32* @cell, i32** %4
  call void bitcast (void (i8 addrspace(3)*)* @use to void (i32)*)(i32 %3)
  %5 = bitcast x86_mmx %mmx to <2 x i32>
  ret i32 %3
}
