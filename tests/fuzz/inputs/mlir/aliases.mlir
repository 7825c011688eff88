#map = affine_map<(d0)[s0] -> (d0 floordiv 3 - s0 * 2)>
!pair = !llvm.struct<"pair", packed (i8, array<2 x ptr>)>
"builtin.module"() ({
  "builtin.module"() <{sym_name = "inner"}> ({
    "func.func"() <{function_type = (index, !pair) -> index, sym_name = "f\0A"}> ({
    ^bb0(%i: index loc("a.mlir":1:2), %p: !pair):
      %0 = "affine.apply"(%i, %i) <{map = #map}> : (index, index) -> index loc(fused["a.mlir":2:3, unknown])
      %1 = "arith.constant"() <{value = dense<"0x0100FFFF"> : vector<2xi16>}> : () -> vector<2xi16>
      "func.return"(%0) : (index) -> ()
    }) : () -> ()
  }) : () -> ()
}) {some.spec = distinct[0]<[1.5e+00, @a::@b, {k}]>} : () -> ()
{-# dialect_resources: {} #-}
