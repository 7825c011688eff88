"builtin.module"() ({
  "func.func"() <{function_type = (i32) -> (), sym_name = "log", sym_visibility = "private"}> ({
  }) : () -> ()
  "memref.global"() <{constant, initial_value = dense<[1, 10, 100, 1000]> : tensor<4xi32>, sym_name = "table", sym_visibility = "private", type = memref<4xi32>}> : () -> ()
  "memref.global"() <{initial_value = dense<0> : tensor<i32>, sym_name = "counter", sym_visibility = "private", type = memref<i32>}> : () -> ()
  "func.func"() <{function_type = (i32) -> i32, sym_name = "unused", sym_visibility = "private"}> ({
  ^bb0(%arg10: i32):
    "func.return"(%arg10) : (i32) -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, i32) -> (i32, i32), sym_name = "scale", sym_visibility = "private"}> ({
  ^bb0(%arg7: i32, %arg8: i32, %arg9: i32):
    %17 = "arith.constant"() <{value = 2 : i32}> : () -> i32
    %18 = "arith.cmpi"(%arg8, %17) <{predicate = 4 : i64}> : (i32, i32) -> i1
    %19 = "scf.if"(%18) ({
      %20 = "arith.muli"(%arg7, %arg8) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      "scf.yield"(%20) : (i32) -> ()
    }, {
      "scf.yield"(%arg7) : (i32) -> ()
    }) : (i1) -> i32
    "func.return"(%19, %arg8) : (i32, i32) -> ()
  }) : () -> ()
  "func.func"() <{function_type = () -> i32, sym_name = "seven", sym_visibility = "private"}> ({
    %16 = "arith.constant"() <{value = 7 : i32}> : () -> i32
    "func.return"(%16) : (i32) -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32) -> i1, sym_name = "low", sym_visibility = "private"}> ({
  ^bb0(%arg6: i32):
    %14 = "arith.constant"() <{value = 256 : i32}> : () -> i32
    %15 = "arith.cmpi"(%arg6, %14) <{predicate = 6 : i64}> : (i32, i32) -> i1
    "func.return"(%15) : (i1) -> ()
  }) : () -> ()
  "func.func"() <{function_type = (memref<?xi32>, index) -> (), sym_name = "bump", sym_visibility = "private"}> ({
  ^bb0(%arg4: memref<?xi32>, %arg5: index):
    %12 = "memref.load"(%arg4, %arg5) : (memref<?xi32>, index) -> i32
    %13 = "arith.addi"(%12, %12) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    "memref.store"(%13, %arg4, %arg5) : (i32, memref<?xi32>, index) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i8, memref<?xi32>, index) -> (i32, i1), sym_name = "main"}> ({
  ^bb0(%arg0: i32, %arg1: i8, %arg2: memref<?xi32>, %arg3: index):
    %2 = "arith.constant"() <{value = 3 : i32}> : () -> i32
    %3 = "arith.constant"() <{value = 2 : index}> : () -> index
    %4:2 = "func.call"(%arg0, %2, %arg0) <{callee = @scale}> : (i32, i32, i32) -> (i32, i32)
    %5 = "func.call"() <{callee = @seven}> : () -> i32
    "func.call"(%5) <{callee = @log}> : (i32) -> ()
    "func.call"(%arg2, %arg3) <{callee = @bump}> : (memref<?xi32>, index) -> ()
    %6 = "memref.get_global"() <{name = @table}> : () -> memref<4xi32>
    %7 = "memref.load"(%6, %3) : (memref<4xi32>, index) -> i32
    %8 = "memref.get_global"() <{name = @counter}> : () -> memref<i32>
    "memref.store"(%7, %8) : (i32, memref<i32>) -> ()
    %9 = "arith.extui"(%arg1) : (i8) -> i32
    %10 = "func.call"(%9) <{callee = @low}> : (i32) -> i1
    %11 = "arith.addi"(%4#0, %5) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    "func.return"(%11, %10) : (i32, i1) -> ()
  }) : () -> ()
  "func.func"() <{function_type = () -> i32, sym_name = "indirect"}> ({
    %0 = "func.constant"() <{value = @seven}> : () -> (() -> i32)
    %1 = "func.call_indirect"(%0) : (() -> i32) -> i32
    "func.return"(%1) : (i32) -> ()
  }) : () -> ()
}) : () -> ()
