func.func @lin(%i: index, %j: index, %x: index) -> (index, index, index, index) {
  %l = affine.linearize_index disjoint [%i, %j] by (4, 8) : index
  %d:2 = affine.delinearize_index %l into (4, 8) : index, index
  %e:3 = affine.delinearize_index %x into (1, 6, 4) : index, index, index
  return %d#0, %d#1, %e#0, %e#1 : index, index, index, index
}
func.func @exp(%m: memref<?xi32>, %n: index, %i: index, %j: index) -> i32 {
  %a = memref.assume_alignment %m, 16 : memref<?xi32>
  %e = memref.expand_shape %a [[0, 1]] output_shape [%n, 4] : memref<?xi32> into memref<?x4xi32>
  %v = memref.load %e[%i, %j] : memref<?x4xi32>
  return %v : i32
}
func.func @minmax(%x: f32, %y: f32, %v: vector<4xf32>) -> (f32, f32, f32, f32, i1) {
  %a = arith.maxnumf %x, %y : f32
  %b = arith.minimumf %x, %y : f32
  %c = math.clampf %x to [%y, %a] : f32
  %d = vector.reduction <maxnumf>, %v, %x : vector<4xf32> into f32
  %n = math.isnan %x : f32
  return %a, %b, %c, %d, %n : f32, f32, f32, f32, i1
}
func.func @lanes(%a: vector<2xi32>, %b: vector<2xi32>, %m: vector<2x2xi32>, %i: index) -> (vector<2xi32>, vector<2xi32>, i32, vector<4xindex>, vector<2x2xi32>) {
  %z = vector.interleave %a, %b : vector<2xi32> -> vector<4xi32>
  %e, %o = vector.deinterleave %z : vector<4xi32> -> vector<2xi32>
  %p:2 = vector.to_elements %o : vector<2xi32>
  %f = vector.from_elements %p#1, %p#0 : vector<2xi32>
  %x = vector.extract %m[1, %i] : i32 from vector<2x2xi32>
  %s = vector.step : vector<4xindex>
  %y = vector.insert %x, %m[0, %i] : i32 into vector<2x2xi32>
  return %e, %f, %x, %s, %y : vector<2xi32>, vector<2xi32>, i32, vector<4xindex>, vector<2x2xi32>
}
llvm.mlir.global internal constant @k(42 : i32) : i32
llvm.func @pair(%a: i32 {llvm.noundef}, %b: f32, %p: !llvm.ptr {llvm.noalias, llvm.align = 4}) -> i32 {
  %one = llvm.mlir.constant(1 : i64) : i64
  %four = llvm.mlir.constant(4 : i64) : i64
  %s = llvm.alloca %one x !llvm.struct<(i32, f32, array<2 x i16>)> : (i64) -> !llvm.ptr
  %f0 = llvm.getelementptr inbounds %s[0, 0] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<(i32, f32, array<2 x i16>)>
  %f1 = llvm.getelementptr inbounds %s[0, 1] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<(i32, f32, array<2 x i16>)>
  llvm.store %a, %f0 : i32, !llvm.ptr
  llvm.store %b, %f1 : f32, !llvm.ptr
  %x = llvm.load %f0 : !llvm.ptr -> i32
  %y = llvm.load %f1 : !llvm.ptr -> i32
  %t = llvm.alloca %one x i32 : (i64) -> !llvm.ptr
  llvm.intr.lifetime.start %t : !llvm.ptr
  "llvm.intr.memcpy"(%t, %p, %four) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
  %c = llvm.load %t : !llvm.ptr -> i32
  llvm.intr.lifetime.end %t : !llvm.ptr
  %g = llvm.mlir.addressof @k : !llvm.ptr
  %k = llvm.load %g : !llvm.ptr -> i32
  %u = llvm.mlir.undef : !llvm.struct<(i32, i32)>
  %v = llvm.insertvalue %x, %u[0] : !llvm.struct<(i32, i32)>
  %w = llvm.insertvalue %k, %v[1] : !llvm.struct<(i32, i32)>
  %e = llvm.extractvalue %w[0] : !llvm.struct<(i32, i32)>
  %r = llvm.add %e, %y overflow<nsw> : i32
  %q = llvm.intr.fshl(%r, %c, %k) : (i32, i32, i32) -> i32
  llvm.return %q : i32
}
