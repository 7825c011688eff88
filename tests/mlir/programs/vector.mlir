func.func @dot(%a: vector<4xi32>, %b: vector<4xi32>, %s: i32) -> (i32, i32, i32) {
  %p = arith.muli %a, %b : vector<4xi32>
  %r = vector.reduction <add>, %p, %s : vector<4xi32> into i32
  %m = vector.reduction <maxsi>, %a : vector<4xi32> into i32
  %q = vector.reduction <mul>, %b, %s : vector<4xi32> into i32
  return %r, %m, %q : i32, i32, i32
}
func.func @fsum(%a: vector<4xf32>, %o: vector<1xf32>, %s: f32) -> (f32, f32, f32) {
  %b = vector.broadcast %s : f32 to vector<4xf32>
  %f = vector.fma %a, %b, %a : vector<4xf32>
  %r = vector.reduction <add>, %f : vector<4xf32> into f32
  %t = vector.reduction <mul>, %a, %s : vector<4xf32> into f32
  %u = vector.reduction <add>, %o : vector<1xf32> into f32
  return %r, %t, %u : f32, f32, f32
}
func.func @tr(%a: vector<2x3xi8>, %r: vector<2xi8>) -> (vector<2x3xi8>, vector<3x2xi8>, vector<2x2xi8>) {
  %t = vector.transpose %a, [1, 0] : vector<2x3xi8> to vector<3x2xi8>
  %u = vector.transpose %t, [1, 0] : vector<3x2xi8> to vector<2x3xi8>
  %b = vector.broadcast %r : vector<2xi8> to vector<3x2xi8>
  %s = arith.addi %t, %b : vector<3x2xi8>
  %e = vector.extract_strided_slice %s {offsets = [1, 0], sizes = [2, 2], strides = [1, 1]} : vector<3x2xi8> to vector<2x2xi8>
  %i = vector.insert_strided_slice %r, %u {offsets = [1, 1], strides = [1]} : vector<2xi8> into vector<2x3xi8>
  return %i, %s, %e : vector<2x3xi8>, vector<3x2xi8>, vector<2x2xi8>
}
func.func @mix(%a: vector<4xi16>, %b: vector<2xi16>, %n: index) -> (vector<2xi32>, vector<4xi16>, vector<2xi16>) {
  %c2 = arith.constant 2 : index
  %s = vector.shuffle %a, %b [5, 0, 4, 3] : vector<4xi16>, vector<2xi16>
  %w = vector.bitcast %s : vector<4xi16> to vector<2xi32>
  %m = vector.create_mask %n : vector<4xi1>
  %k = vector.create_mask %c2 : vector<4xi1>
  %mk = arith.xori %m, %k : vector<4xi1>
  %r = arith.select %mk, %a, %s : vector<4xi1>, vector<4xi16>
  %c = vector.shape_cast %r : vector<4xi16> to vector<2x2xi16>
  %d = vector.multi_reduction <add>, %c, %b [1] : vector<2x2xi16> to vector<2xi16>
  return %w, %r, %d : vector<2xi32>, vector<4xi16>, vector<2xi16>
}
func.func @mem(%m: memref<16xf32>, %i: index) {
  %c0 = arith.constant 0 : index
  %v = vector.load %m[%i] : memref<16xf32>, vector<4xf32>
  %w = arith.addf %v, %v : vector<4xf32>
  vector.store %w, %m[%c0] : memref<16xf32>, vector<4xf32>
  return
}
