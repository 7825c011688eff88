// Each pair's name starts with its verdict.
func.func @src_proved_flag_dropped(%a: i8, %b: i8) -> i8 {
  %r = arith.addi %a, %b overflow<nsw, nuw> : i8
  return %r : i8
}
func.func @tgt_proved_flag_dropped(%a: i8, %b: i8) -> i8 {
  %r = arith.addi %b, %a overflow<nuw> : i8
  return %r : i8
}

func.func @src_refuted_flag_added(%a: i16) -> i8 {
  %r = arith.trunci %a : i16 to i8
  return %r : i8
}
func.func @tgt_refuted_flag_added(%a: i16) -> i8 {
  %r = arith.trunci %a overflow<nuw> : i16 to i8
  return %r : i8
}

func.func @src_refuted_exact_added(%a: i8, %b: i8) -> i8 {
  %r = arith.divui %a, %b : i8
  return %r : i8
}
func.func @tgt_refuted_exact_added(%a: i8, %b: i8) -> i8 {
  %r = arith.divui %a, %b exact : i8
  return %r : i8
}

func.func @src_refuted_no_nan_added(%a: f32, %b: f32) -> f32 {
  %r = arith.addf %a, %b : f32
  return %r : f32
}
func.func @tgt_refuted_no_nan_added(%a: f32, %b: f32) -> f32 {
  %r = arith.addf %a, %b fastmath<nnan> : f32
  return %r : f32
}

func.func @src_proved_floor_as_shift(%a: i8) -> i8 {
  %c = arith.constant 4 : i8
  %r = arith.floordivsi %a, %c : i8
  return %r : i8
}
func.func @tgt_proved_floor_as_shift(%a: i8) -> i8 {
  %c = arith.constant 2 : i8
  %r = arith.shrsi %a, %c : i8
  return %r : i8
}

func.func @src_refuted_ceiling_as_quotient(%a: index, %b: index) -> index {
  %r = index.ceildivs %a, %b
  return %r : index
}
func.func @tgt_refuted_ceiling_as_quotient(%a: index, %b: index) -> index {
  %r = index.divs %a, %b
  return %r : index
}

func.func @src_refuted_select_as_and(%a: i1, %b: i1) -> i1 {
  %false = arith.constant false
  %r = arith.select %a, %b, %false : i1
  return %r : i1
}
func.func @tgt_refuted_select_as_and(%a: i1, %b: i1) -> i1 {
  %r = arith.andi %a, %b : i1
  return %r : i1
}

func.func @src_proved_poison_refined(%a: i8) -> i8 {
  %r = ub.poison : i8
  return %r : i8
}
func.func @tgt_proved_poison_refined(%a: i8) -> i8 {
  return %a : i8
}

func.func @src_proved_maxnum_gives_either_zero() -> f32 {
  %a = arith.constant 0.0 : f32
  %b = arith.constant -0.0 : f32
  %r = arith.maxnumf %a, %b : f32
  return %r : f32
}
func.func @tgt_proved_maxnum_gives_either_zero() -> f32 {
  %r = arith.constant -0.0 : f32
  return %r : f32
}

func.func @src_refuted_maximum_orders_zeros() -> f32 {
  %a = arith.constant 0.0 : f32
  %b = arith.constant -0.0 : f32
  %r = arith.maximumf %a, %b : f32
  return %r : f32
}
func.func @tgt_refuted_maximum_orders_zeros() -> f32 {
  %r = arith.constant -0.0 : f32
  return %r : f32
}

func.func @src_refuted_count_of_zero(%a: i8) -> i8 {
  %r = math.ctlz %a : i8
  return %r : i8
}
func.func @tgt_refuted_count_of_zero(%a: i8) -> i8 {
  %r = "llvm.intr.ctlz"(%a) <{is_zero_poison = true}> : (i8) -> i8
  return %r : i8
}

func.func @src_proved_clamp(%x: f32, %low: f32, %high: f32) -> f32 {
  %r = math.clampf %x to [%low, %high] : f32
  return %r : f32
}
func.func @tgt_proved_clamp(%x: f32, %low: f32, %high: f32) -> f32 {
  %capped = arith.minimumf %x, %high : f32
  %r = arith.maximumf %capped, %low : f32
  return %r : f32
}

func.func @src_proved_cube(%a: i8) -> i8 {
  %c = arith.constant 3 : i8
  %r = math.ipowi %a, %c : i8
  return %r : i8
}
func.func @tgt_proved_cube(%a: i8) -> i8 {
  %square = arith.muli %a, %a : i8
  %r = arith.muli %square, %a : i8
  return %r : i8
}

func.func @src_unknown_value_of_erf() -> f32 {
  %a = arith.constant 1.0 : f32
  %r = math.erf %a : f32
  return %r : f32
}
func.func @tgt_unknown_value_of_erf() -> f32 {
  %r = arith.constant 0.842700779 : f32
  return %r : f32
}

func.func @src_unsupported_rounding_mode(%a: f32) -> f16 {
  %r = arith.truncf %a : f32 to f16
  return %r : f16
}
func.func @tgt_unsupported_rounding_mode(%a: f32) -> f16 {
  %r = arith.truncf %a downward : f32 to f16
  return %r : f16
}

func.func @src_unsupported_attribute(%a: i8) -> i8 {
  return %a : i8
}
func.func @tgt_unsupported_attribute(%a: i8) -> i8 {
  %r = arith.andi %a, %a {promise} : i8
  return %r : i8
}
