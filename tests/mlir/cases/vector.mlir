// Each pair's name starts with its verdict.
func.func @src_proved_transpose_as_shuffle(%a: vector<2x2xi8>) -> vector<2x2xi8> {
  %r = vector.transpose %a, [1, 0] : vector<2x2xi8> to vector<2x2xi8>
  return %r : vector<2x2xi8>
}
func.func @tgt_proved_transpose_as_shuffle(%a: vector<2x2xi8>) -> vector<2x2xi8> {
  %flat = vector.shape_cast %a : vector<2x2xi8> to vector<4xi8>
  %moved = vector.shuffle %flat, %flat [0, 2, 1, 7] : vector<4xi8>, vector<4xi8>
  %r = vector.shape_cast %moved : vector<4xi8> to vector<2x2xi8>
  return %r : vector<2x2xi8>
}

func.func @src_refuted_transpose_as_cast(%a: vector<2x3xi8>) -> vector<3x2xi8> {
  %r = vector.transpose %a, [1, 0] : vector<2x3xi8> to vector<3x2xi8>
  return %r : vector<3x2xi8>
}
func.func @tgt_refuted_transpose_as_cast(%a: vector<2x3xi8>) -> vector<3x2xi8> {
  %r = vector.shape_cast %a : vector<2x3xi8> to vector<3x2xi8>
  return %r : vector<3x2xi8>
}

func.func @src_refuted_poison_lane(%a: vector<2xi8>) -> vector<2xi8> {
  return %a : vector<2xi8>
}
func.func @tgt_refuted_poison_lane(%a: vector<2xi8>) -> vector<2xi8> {
  %r = vector.shuffle %a, %a [0, -1] : vector<2xi8>, vector<2xi8>
  return %r : vector<2xi8>
}

// The flat lane is the same, but the second index may be past its row.
func.func @src_refuted_position_past_its_row(%a: vector<2x2xi8>, %i: index) -> i8 {
  %flat = vector.shape_cast %a : vector<2x2xi8> to vector<4xi8>
  %r = vector.extract %flat[%i] : i8 from vector<4xi8>
  return %r : i8
}
func.func @tgt_refuted_position_past_its_row(%a: vector<2x2xi8>, %i: index) -> i8 {
  %r = vector.extract %a[0, %i] : i8 from vector<2x2xi8>
  return %r : i8
}

func.func @src_proved_integers_in_any_order(%a: vector<2xi8>, %start: i8) -> i8 {
  %r = vector.reduction <add>, %a, %start : vector<2xi8> into i8
  return %r : i8
}
func.func @tgt_proved_integers_in_any_order(%a: vector<2xi8>, %start: i8) -> i8 {
  %x, %y = vector.to_elements %a : vector<2xi8>
  %s = arith.addi %y, %start : i8
  %r = arith.addi %s, %x : i8
  return %r : i8
}

func.func @src_refuted_floats_in_another_order(%a: vector<2xf32>, %start: f32) -> f32 {
  %r = vector.reduction <add>, %a, %start : vector<2xf32> into f32
  return %r : f32
}
func.func @tgt_refuted_floats_in_another_order(%a: vector<2xf32>, %start: f32) -> f32 {
  %s = vector.reduction <add>, %a : vector<2xf32> into f32
  %r = arith.addf %s, %start : f32
  return %r : f32
}

func.func @src_proved_mask(%n: index) -> i1 {
  %mask = vector.create_mask %n : vector<4xi1>
  %r = vector.extract %mask[2] : i1 from vector<4xi1>
  return %r : i1
}
func.func @tgt_proved_mask(%n: index) -> i1 {
  %c = arith.constant 2 : index
  %r = arith.cmpi sgt, %n, %c : index
  return %r : i1
}

func.func @src_refuted_load_past_its_row(%m: memref<2x2xi8>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %a = vector.load %m[%c0, %c0] : memref<2x2xi8>, vector<2xi8>
  %b = vector.load %m[%c1, %c0] : memref<2x2xi8>, vector<2xi8>
  return
}
func.func @tgt_refuted_load_past_its_row(%m: memref<2x2xi8>) {
  %c0 = arith.constant 0 : index
  %a = vector.load %m[%c0, %c0] : memref<2x2xi8>, vector<4xi8>
  return
}

func.func @src_unsupported_scalable(%a: vector<[4]xi8>) {
  return
}
func.func @tgt_unsupported_scalable(%a: vector<[4]xi8>) {
  return
}
