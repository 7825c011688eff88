func.func @saxpy(%a: f32, %x: memref<?xf32>, %y: memref<?xf32>, %k: f32) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %n = memref.dim %x, %c0 : memref<?xf32>
  scf.for %i = %c0 to %n step %c1 {
    %ak = arith.mulf %a, %k : f32
    %e = math.erf %ak : f32
    %u = memref.load %x[%i] : memref<?xf32>
    %v = memref.load %y[%i] : memref<?xf32>
    %p = arith.mulf %e, %u : f32
    %s = arith.addf %p, %v : f32
    memref.store %s, %y[%i] : memref<?xf32>
  }
  return
}
func.func @sum2d(%m: memref<?x?xi32>, %k: i32) -> i32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %z = arith.constant 0 : i32
  %h = memref.dim %m, %c0 : memref<?x?xi32>
  %r:2 = scf.for %i = %c0 to %h step %c1 iter_args(%a = %z, %same = %k) -> (i32, i32) {
    %w = memref.dim %m, %c1 : memref<?x?xi32>
    %q = scf.for %j = %c0 to %w step %c1 iter_args(%b = %a) -> i32 {
      %kk = arith.muli %same, %k : i32
      %v = memref.load %m[%i, %j] : memref<?x?xi32>
      %t = arith.xori %v, %kk : i32
      %s = arith.addi %b, %t : i32
      scf.yield %s : i32
    }
    scf.yield %q, %same : i32, i32
  }
  return %r#0 : i32
}
func.func @chunks(%out: memref<10xindex>) -> index {
  %c0 = arith.constant 0 : index
  %c4 = arith.constant 4 : index
  %n = arith.constant 10 : index
  %r = scf.for %i = %c0 to %n step %c4 iter_args(%t = %c0) -> index {
    %s = affine.min affine_map<(d0)[s0] -> (4, s0 - d0)>(%i)[%n]
    memref.store %s, %out[%i] : memref<10xindex>
    %u = arith.addi %t, %s : index
    scf.yield %u : index
  }
  return %r : index
}
func.func @dynchunks(%out: memref<?xindex>) {
  %c0 = arith.constant 0 : index
  %c4 = arith.constant 4 : index
  %n = memref.dim %out, %c0 : memref<?xindex>
  scf.for %i = %c0 to %n step %c4 {
    %s = affine.min affine_map<(d0)[s0] -> (4, s0 - d0)>(%i)[%n]
    memref.store %s, %out[%i] : memref<?xindex>
  }
  return
}
func.func @gcd(%a: i16, %b: i16) -> i16 {
  %z = arith.constant 0 : i16
  %r:3 = scf.while (%x = %a, %y = %b, %k = %z) : (i16, i16, i16) -> (i16, i16, i16) {
    %c = arith.cmpi ne, %y, %z : i16
    scf.condition(%c) %x, %y, %k : i16, i16, i16
  } do {
  ^bb0(%x: i16, %y: i16, %k: i16):
    %m = arith.remui %x, %y : i16
    %n = arith.addi %m, %k : i16
    scf.yield %y, %n, %k : i16, i16, i16
  }
  return %r#0 : i16
}
func.func @offset(%m: memref<16xi32>, %v: i32) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c8 = arith.constant 8 : index
  scf.for %i = %c0 to %c8 step %c1 {
    %j = arith.muli %i, %c2 : index
    %in = arith.cmpi slt, %j, %c8 : index
    scf.if %in {
      memref.store %v, %m[%j] : memref<16xi32>
    }
  }
  scf.for %i = %c0 to %c1 step %c2 {
    memref.store %v, %m[%c1] : memref<16xi32>
  }
  return
}
