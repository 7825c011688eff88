// Each pair's name starts with its verdict.
llvm.func @src_proved_field(%p: !llvm.ptr) -> i32 {
  %f = llvm.getelementptr inbounds %p[0, 1] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<(i8, i32)>
  %r = llvm.load %f : !llvm.ptr -> i32
  llvm.return %r : i32
}
llvm.func @tgt_proved_field(%p: !llvm.ptr) -> i32 {
  %f = llvm.getelementptr %p[4] : (!llvm.ptr) -> !llvm.ptr, i8
  %r = llvm.load %f : !llvm.ptr -> i32
  llvm.return %r : i32
}

llvm.func @src_refuted_packed_field(%p: !llvm.ptr) -> !llvm.ptr {
  %f = llvm.getelementptr %p[0, 1] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<packed (i8, i32)>
  llvm.return %f : !llvm.ptr
}
llvm.func @tgt_refuted_packed_field(%p: !llvm.ptr) -> !llvm.ptr {
  %f = llvm.getelementptr %p[4] : (!llvm.ptr) -> !llvm.ptr, i8
  llvm.return %f : !llvm.ptr
}

llvm.func @src_refuted_inbounds_added(%p: !llvm.ptr) -> !llvm.ptr {
  %f = llvm.getelementptr %p[4] : (!llvm.ptr) -> !llvm.ptr, i8
  llvm.return %f : !llvm.ptr
}
llvm.func @tgt_refuted_inbounds_added(%p: !llvm.ptr) -> !llvm.ptr {
  %f = llvm.getelementptr inbounds %p[4] : (!llvm.ptr) -> !llvm.ptr, i8
  llvm.return %f : !llvm.ptr
}

llvm.func @src_refuted_volatile_dropped(%p: !llvm.ptr) {
  %r = llvm.load volatile %p : !llvm.ptr -> i32
  llvm.return
}
llvm.func @tgt_refuted_volatile_dropped(%p: !llvm.ptr) {
  llvm.return
}

llvm.func @src_refuted_undef_as_poison() -> i8 {
  %r = llvm.mlir.undef : i8
  llvm.return %r : i8
}
llvm.func @tgt_refuted_undef_as_poison() -> i8 {
  %r = llvm.mlir.poison : i8
  llvm.return %r : i8
}

llvm.func @src_refuted_noundef_added(%a: i8) {
  llvm.return
}
llvm.func @tgt_refuted_noundef_added(%a: i8 {llvm.noundef}) {
  llvm.return
}

func.func @src_proved_carry(%a: i8, %b: i8) -> (i8, i1) {
  %sum, %carry = arith.addui_extended %a, %b : i8, i1
  return %sum, %carry : i8, i1
}
llvm.func @tgt_proved_carry(%a: i8, %b: i8) -> !llvm.struct<(i8, i1)> {
  %r = "llvm.intr.uadd.with.overflow"(%a, %b) : (i8, i8) -> !llvm.struct<(i8, i1)>
  llvm.return %r : !llvm.struct<(i8, i1)>
}

func.func @src_refuted_wrong_row(%a: vector<2x2xi8>) -> vector<2xi8> {
  %r = vector.extract %a[1] : vector<2xi8> from vector<2x2xi8>
  return %r : vector<2xi8>
}
func.func @tgt_refuted_wrong_row(%a: vector<2x2xi8>) -> vector<2xi8> {
  %rows = builtin.unrealized_conversion_cast %a : vector<2x2xi8> to !llvm.array<2 x vector<2xi8>>
  %r = llvm.extractvalue %rows[0] : !llvm.array<2 x vector<2xi8>>
  return %r : vector<2xi8>
}

func.func @src_refuted_allocated_pointer_read(%m: memref<i8>) -> i8 {
  %r = memref.load %m[] : memref<i8>
  return %r : i8
}
func.func @tgt_refuted_allocated_pointer_read(%m: memref<i8>) -> i8 {
  %d = builtin.unrealized_conversion_cast %m : memref<i8> to !llvm.struct<(ptr, ptr, i64)>
  %p = llvm.extractvalue %d[0] : !llvm.struct<(ptr, ptr, i64)>
  %r = llvm.load %p : !llvm.ptr -> i8
  return %r : i8
}

func.func @src_unsupported_cast_of_another_width(%a: index) -> i32 {
  %r = arith.index_cast %a : index to i32
  return %r : i32
}
func.func @tgt_unsupported_cast_of_another_width(%a: index) -> i32 {
  %r = builtin.unrealized_conversion_cast %a : index to i32
  return %r : i32
}
