// Each pair's name starts with its verdict.
func.func @src_proved_regrouped(%a: index, %b: index) -> index {
  %x = affine.apply affine_map<(d0) -> (d0 + 5)>(%a)
  %r = affine.apply affine_map<(d0, d1) -> (d0 * 4 - d1)>(%x, %b)
  return %r : index
}
func.func @tgt_proved_regrouped(%a: index, %b: index) -> index {
  %r = affine.apply affine_map<(d0, d1) -> (d0 * 4 - d1 + 20)>(%a, %b)
  return %r : index
}

func.func @src_proved_difference_lowered(%a: index, %b: index) -> index {
  %r = affine.apply affine_map<(d0, d1) -> (d0 - d1)>(%a, %b)
  return %r : index
}
func.func @tgt_proved_difference_lowered(%a: index, %b: index) -> index {
  %c = arith.constant -1 : index
  %n = arith.muli %b, %c overflow<nsw> : index
  %r = arith.addi %a, %n : index
  return %r : index
}

func.func @src_refuted_modulus_as_remainder(%a: index) -> index {
  %r = affine.apply affine_map<(d0) -> (d0 mod 3)>(%a)
  return %r : index
}
func.func @tgt_refuted_modulus_as_remainder(%a: index) -> index {
  %c = arith.constant 3 : index
  %r = arith.remsi %a, %c : index
  return %r : index
}

func.func @src_proved_ceiling(%a: index) -> index {
  %r = affine.apply affine_map<(d0) -> (d0 ceildiv 4)>(%a)
  return %r : index
}
func.func @tgt_proved_ceiling(%a: index) -> index {
  %c = arith.constant 4 : index
  %r = arith.ceildivsi %a, %c : index
  return %r : index
}

func.func @src_refuted_least_as_greatest(%a: index) -> index {
  %r = affine.min affine_map<(d0) -> (d0, 4)>(%a)
  return %r : index
}
func.func @tgt_refuted_least_as_greatest(%a: index) -> index {
  %r = affine.max affine_map<(d0) -> (d0, 4)>(%a)
  return %r : index
}

func.func @src_refuted_last_trip_lost(%m: memref<4xi8>, %v: i8) {
  affine.for %i = 0 to 4 { affine.store %v, %m[3 - %i] : memref<4xi8> }
  return
}
func.func @tgt_refuted_last_trip_lost(%m: memref<4xi8>, %v: i8) {
  affine.for %i = 0 to 4 {
    affine.if affine_set<(d0) : (d0 - 1 >= 0)>(%i) { affine.store %v, %m[%i] : memref<4xi8> }
  }
  return
}

func.func @src_refuted_disjoint_added(%a: index, %b: index) -> index {
  %r = affine.linearize_index [%a, %b] by (8) : index
  return %r : index
}
func.func @tgt_refuted_disjoint_added(%a: index, %b: index) -> index {
  %r = affine.linearize_index disjoint [%a, %b] by (8) : index
  return %r : index
}

func.func @src_refuted_outer_bound_added(%a: index) -> index {
  %r:2 = affine.delinearize_index %a into (8) : index, index
  return %r#0 : index
}
func.func @tgt_refuted_outer_bound_added(%a: index) -> index {
  %r:2 = affine.delinearize_index %a into (4, 8) : index, index
  return %r#0 : index
}
