// mlir-opt 19 and 22 join the two constants, whose sum wraps, and keep `nsw`:
//   assay run --passes cse,canonicalize examples/mlir/bias.mlir
func.func @bias_twice(%x: i8) -> i8 {
  %first = arith.constant 90 : i8
  %second = arith.constant 70 : i8
  %once = arith.addi %x, %first overflow<nsw> : i8
  %twice = arith.addi %once, %second overflow<nsw> : i8
  return %twice : i8
}

func.func @larger(%x: i32, %y: i32) -> i32 {
  %is_less = arith.cmpi slt, %x, %y : i32
  %larger = scf.if %is_less -> i32 {
    scf.yield %y : i32
  } else {
    scf.yield %x : i32
  }
  return %larger : i32
}
