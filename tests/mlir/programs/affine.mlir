func.func @compose(%a: index, %b: index) -> (index, index, index) {
  %x = affine.apply affine_map<(d0) -> (d0 + 5)>(%a)
  %y = affine.apply affine_map<(d0, d1) -> (d0 * 4 - d1)>(%x, %b)
  %z = affine.apply affine_map<(d0) -> (d0 floordiv 4)>(%y)
  %m = affine.apply affine_map<(d0) -> (d0 mod 3)>(%x)
  %n = affine.min affine_map<(d0, d1) -> (d0, d1 - 2, 100)>(%x, %y)
  return %z, %m, %n : index, index, index
}
func.func @divs(%a: index) -> (index, index) {
  %x = affine.apply affine_map<()[s0] -> (s0 floordiv 7)>()[%a]
  %y = affine.apply affine_map<()[s0] -> ((s0 * 6) floordiv 3 + s0 mod 8)>()[%a]
  return %x, %y : index, index
}
func.func @stencil(%a: memref<8xf32>, %b: memref<8xf32>, %k: f32) {
  affine.for %i = 1 to 7 {
    %kk = arith.mulf %k, %k : f32
    %l = affine.load %a[%i - 1] : memref<8xf32>
    %r = affine.load %a[%i + 1] : memref<8xf32>
    %r2 = affine.load %a[%i + 1] : memref<8xf32>
    %s = arith.addf %l, %r : f32
    %t = arith.addf %s, %r2 : f32
    %u = arith.mulf %t, %kk : f32
    affine.store %u, %b[%i] : memref<8xf32>
  }
  return
}
func.func @dyn(%a: memref<?xi32>, %n: index) -> i32 {
  %z = arith.constant 0 : i32
  %r = affine.for %i = 0 to %n iter_args(%s = %z) -> i32 {
    %v = affine.load %a[%i * 2 + 1] : memref<?xi32>
    %t = arith.addi %s, %v : i32
    affine.yield %t : i32
  }
  return %r : i32
}
func.func @matmul(%a: memref<3x3xi32>, %c: memref<3x3xi32>) {
  %t = memref.alloc() : memref<3x3xi32>
  affine.for %i = 0 to 3 {
    affine.for %j = 0 to 3 {
      %v = affine.load %a[%j, %i] : memref<3x3xi32>
      affine.store %v, %t[%i, %j] : memref<3x3xi32>
      %w = affine.load %t[%i, %j] : memref<3x3xi32>
      affine.if affine_set<(d0, d1) : (d0 - d1 >= 0)>(%i, %j) {
        affine.store %w, %c[%i, %j] : memref<3x3xi32>
      }
    }
  }
  memref.dealloc %t : memref<3x3xi32>
  return
}
