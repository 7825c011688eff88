func.func @window(%m: memref<8x8xi32>, %i: index, %j: index, %k: index) -> i32 {
  %c1 = arith.constant 1 : index
  %s = memref.subview %m[%i, %j] [4, 4] [1, 1] : memref<8x8xi32> to memref<4x4xi32, strided<[8, 1], offset: ?>>
  %r = memref.subview %s[%c1, 0] [1, 4] [1, 1] : memref<4x4xi32, strided<[8, 1], offset: ?>> to memref<4xi32, strided<[1], offset: ?>>
  %v = memref.load %r[%k] : memref<4xi32, strided<[1], offset: ?>>
  memref.store %v, %s[%k, %c1] : memref<4x4xi32, strided<[8, 1], offset: ?>>
  return %v : i32
}
func.func @dynwindow(%m: memref<?x?xf32>, %i: index, %n: index, %k: index) -> (f32, index) {
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  %s = memref.subview %m[%i, %c2] [%n, %c2] [1, 1] : memref<?x?xf32> to memref<?x?xf32, strided<[?, 1], offset: ?>>
  %v = memref.load %s[%k, %c0] : memref<?x?xf32, strided<[?, 1], offset: ?>>
  %d = memref.dim %s, %c0 : memref<?x?xf32, strided<[?, 1], offset: ?>>
  return %v, %d : f32, index
}
func.func @flat(%m: memref<4x6xi16>, %i: index) -> i16 {
  %f = memref.collapse_shape %m [[0, 1]] : memref<4x6xi16> into memref<24xi16>
  %v = memref.load %f[%i] : memref<24xi16>
  return %v : i16
}
func.func @scratch(%a: memref<4xi32>, %b: memref<4xi32>, %i: index) -> i32 {
  %c4 = arith.constant 4 : index
  %c0 = arith.constant 0 : index
  %t = memref.alloc(%c4) : memref<?xi32>
  %dead = memref.alloc() : memref<8xf32>
  %ac = memref.cast %a : memref<4xi32> to memref<?xi32>
  memref.copy %ac, %t : memref<?xi32> to memref<?xi32>
  memref.copy %b, %b : memref<4xi32> to memref<4xi32>
  %v = memref.load %t[%i] : memref<?xi32>
  memref.store %v, %b[%c0] : memref<4xi32>
  memref.dealloc %t : memref<?xi32>
  memref.dealloc %dead : memref<8xf32>
  return %v : i32
}
func.func @fresh(%n: index, %x: f32) -> memref<?xf32> {
  %c0 = arith.constant 0 : index
  %t = memref.alloc(%n) : memref<?xf32>
  %d = memref.dim %t, %c0 : memref<?xf32>
  %e = arith.subi %d, %n : index
  memref.store %x, %t[%e] : memref<?xf32>
  return %t : memref<?xf32>
}
func.func @locals(%c: i1, %a: i32, %b: i32) -> i32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %p = memref.alloca() : memref<2xi32>
  %q = memref.alloca() : memref<i32>
  memref.store %a, %p[%c0] : memref<2xi32>
  cf.cond_br %c, ^t, ^j
^t:
  memref.store %b, %p[%c1] : memref<2xi32>
  memref.store %b, %q[] : memref<i32>
  cf.br ^j
^j:
  %x = memref.load %p[%c0] : memref<2xi32>
  %y = memref.load %q[] : memref<i32>
  %z = arith.select %c, %y, %x : i32
  return %z : i32
}
func.func @meta(%m: memref<4x4xf32>, %i: index) -> (index, index, f32) {
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  %s = memref.subview %m[%i, 1] [2, 2] [1, 2] : memref<4x4xf32> to memref<2x2xf32, strided<[4, 2], offset: ?>>
  %b, %o, %sz:2, %st:2 = memref.extract_strided_metadata %s : memref<2x2xf32, strided<[4, 2], offset: ?>> -> memref<f32>, index, index, index, index, index
  %r = memref.reinterpret_cast %b to offset: [%o], sizes: [%c2], strides: [%st#1] : memref<f32> to memref<?xf32, strided<[?], offset: ?>>
  %v = memref.load %r[%c0] : memref<?xf32, strided<[?], offset: ?>>
  return %o, %st#0, %v : index, index, f32
}
func.func @rowcopy(%m: memref<4x4xf32>, %o: memref<2x2xf32>) {
  %c1 = arith.constant 1 : index
  %s = memref.subview %m[%c1, 1] [2, 2] [1, 1] : memref<4x4xf32> to memref<2x2xf32, strided<[4, 1], offset: ?>>
  memref.copy %s, %o : memref<2x2xf32, strided<[4, 1], offset: ?>> to memref<2x2xf32>
  return
}
