func.func @sat_add(%a: i16, %b: i16) -> i16 {
  %lo = arith.constant -32768 : i32
  %hi = arith.constant 32767 : i32
  %x = arith.extsi %a : i16 to i32
  %y = arith.extsi %b : i16 to i32
  %s = arith.addi %x, %y : i32
  %m = arith.maxsi %s, %lo : i32
  %n = arith.minsi %m, %hi : i32
  %r = arith.trunci %n : i32 to i16
  return %r : i16
}
func.func @wide(%a: i32, %b: i32) -> (i32, i32, i1, i32) {
  %lo, %hi = arith.mului_extended %a, %b : i32
  %s, %c = arith.addui_extended %lo, %a : i32, i1
  %l2, %h2 = arith.mulsi_extended %a, %b : i32
  return %s, %hi, %c, %h2 : i32, i32, i1, i32
}
func.func @divs(%a: i8, %b: i8) -> (i8, i8, i8) {
  %x = arith.ceildivui %a, %b : i8
  %y = arith.floordivsi %a, %b : i8
  %z = arith.remsi %a, %b : i8
  return %x, %y, %z : i8, i8, i8
}
func.func @tiles(%n: i16) -> (i16, i16) {
  %c = arith.constant 12 : i16
  %x = arith.ceildivui %n, %c : i16
  %y = arith.floordivsi %n, %c : i16
  return %x, %y : i16, i16
}
func.func @idx(%a: index, %b: i32) -> (index, i32, i1) {
  %c8 = index.constant 8
  %w = index.casts %b : i32 to index
  %s = index.add %a, %w
  %q = index.ceildivu %s, %c8
  %f = index.floordivs %a, %c8
  %m = index.maxs %q, %f
  %z = index.sizeof
  %t = index.mul %m, %z
  %r = index.castu %t : index to i32
  %c = index.cmp slt(%a, %w)
  return %t, %r, %c : index, i32, i1
}
func.func @floats(%x: f32, %y: f32, %i: i32) -> (f32, i1, f64) {
  %one = arith.constant 1.0 : f32
  %a = arith.mulf %x, %one : f32
  %n = arith.negf %a : f32
  %nn = arith.negf %n : f32
  %f = arith.sitofp %i : i32 to f32
  %s = arith.addf %nn, %f : f32
  %c = arith.cmpf olt, %s, %y : f32
  %m = arith.select %c, %s, %y : f32
  %e = arith.extf %m : f32 to f64
  return %m, %c, %e : f32, i1, f64
}
func.func @maths(%x: f32, %y: f32, %i: i32) -> (f32, f32, i32) {
  %a = math.absf %x : f32
  %r = math.rsqrt %a : f32
  %e = math.exp %y : f32
  %t = math.tanh %e : f32
  %g = math.erf %t : f32
  %g2 = math.erf %t : f32
  %h = math.fma %r, %g, %g2 : f32
  %fl = math.floor %x : f32
  %cs = math.copysign %fl, %y : f32
  %l = math.ctlz %i : i32
  %ab = math.absi %l : i32
  %p = math.ctpop %ab : i32
  return %h, %cs, %p : f32, f32, i32
}
func.func @checked(%a: i32, %b: i32) -> i32 {
  %z = arith.constant 0 : i32
  %t = arith.constant true
  %ok = arith.cmpi ne, %b, %z : i32
  cf.assert %ok, "division by zero"
  cf.assert %t, "never"
  %q = arith.divui %a, %b : i32
  cf.switch %q : i32, [default: ^d(%a : i32), 1: ^d(%b : i32), 7: ^e]
^e:
  return %z : i32
^d(%v: i32):
  return %v : i32
}
func.func @ranges(%a: i8, %b: i8) -> (i32, i1) {
  %c3 = arith.constant 3 : i32
  %c300 = arith.constant 300 : i32
  %x = arith.extui %a : i8 to i32
  %y = arith.extui %b : i8 to i32
  %d = arith.divsi %x, %c3 : i32
  %r = arith.remsi %y, %c300 : i32
  %m = arith.maxsi %d, %r : i32
  %c = arith.cmpi slt, %m, %c300 : i32
  return %m, %c : i32, i1
}
