func.func private @log(i32)
memref.global "private" constant @table : memref<4xi32> = dense<[1, 10, 100, 1000]>
memref.global "private" @counter : memref<i32> = dense<0>
func.func private @unused(%x: i32) -> i32 { return %x : i32 }
func.func private @scale(%x: i32, %k: i32, %dead: i32) -> (i32, i32) {
  %c2 = arith.constant 2 : i32
  %big = arith.cmpi sgt, %k, %c2 : i32
  %r = scf.if %big -> i32 {
    %m = arith.muli %x, %k : i32
    scf.yield %m : i32
  } else {
    scf.yield %x : i32
  }
  return %r, %k : i32, i32
}
func.func private @seven() -> i32 {
  %c = arith.constant 7 : i32
  return %c : i32
}
func.func private @low(%x: i32) -> i1 {
  %c = arith.constant 256 : i32
  %r = arith.cmpi ult, %x, %c : i32
  return %r : i1
}
func.func private @bump(%m: memref<?xi32>, %i: index) {
  %v = memref.load %m[%i] : memref<?xi32>
  %w = arith.addi %v, %v : i32
  memref.store %w, %m[%i] : memref<?xi32>
  return
}
func.func @main(%x: i32, %b: i8, %m: memref<?xi32>, %i: index) -> (i32, i1) {
  %c3 = arith.constant 3 : i32
  %c2 = arith.constant 2 : index
  %a:2 = call @scale(%x, %c3, %x) : (i32, i32, i32) -> (i32, i32)
  %s = call @seven() : () -> i32
  call @log(%s) : (i32) -> ()
  call @bump(%m, %i) : (memref<?xi32>, index) -> ()
  %t = memref.get_global @table : memref<4xi32>
  %k = memref.load %t[%c2] : memref<4xi32>
  %g = memref.get_global @counter : memref<i32>
  memref.store %k, %g[] : memref<i32>
  %w = arith.extui %b : i8 to i32
  %l = call @low(%w) : (i32) -> i1
  %r = arith.addi %a#0, %s : i32
  return %r, %l : i32, i1
}
func.func @indirect() -> i32 {
  %f = func.constant @seven : () -> i32
  %r = func.call_indirect %f() : () -> i32
  return %r : i32
}
