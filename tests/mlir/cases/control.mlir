// Each pair's name starts with its verdict.
func.func @src_proved_if_as_select(%c: i1, %a: i8, %b: i8) -> i8 {
  %r = scf.if %c -> i8 { scf.yield %a : i8 } else { scf.yield %b : i8 }
  return %r : i8
}
func.func @tgt_proved_if_as_select(%c: i1, %a: i8, %b: i8) -> i8 {
  %r = arith.select %c, %a, %b : i8
  return %r : i8
}

func.func @src_refuted_select_as_branch(%c: i1, %a: i8, %b: i8) -> i8 {
  %r = arith.select %c, %a, %b : i8
  return %r : i8
}
func.func @tgt_refuted_select_as_branch(%c: i1, %a: i8, %b: i8) -> i8 {
  cf.cond_br %c, ^done(%a : i8), ^done(%b : i8)
^done(%r: i8):
  return %r : i8
}

func.func @src_refuted_switch_on_low_bits(%n: index, %a: i8, %b: i8) -> i8 {
  %r = scf.index_switch %n -> i8 case 1 { scf.yield %a : i8 } default { scf.yield %b : i8 }
  return %r : i8
}
func.func @tgt_refuted_switch_on_low_bits(%n: index, %a: i8, %b: i8) -> i8 {
  %low = arith.index_cast %n : index to i32
  cf.switch %low : i32, [default: ^done(%b : i8), 1: ^done(%a : i8)]
^done(%r: i8):
  return %r : i8
}

func.func @src_refuted_assertion_dropped(%c: i1) {
  cf.assert %c, "holds"
  return
}
func.func @tgt_refuted_assertion_dropped(%c: i1) {
  return
}

func.func @src_proved_assertion_used(%c: i1) -> i1 {
  cf.assert %c, "holds"
  return %c : i1
}
func.func @tgt_proved_assertion_used(%c: i1) -> i1 {
  cf.assert %c, "holds"
  %true = arith.constant true
  return %true : i1
}

func.func private @abort()
func.func @src_proved_assertion_lowered(%c: i1) {
  cf.assert %c, "holds"
  return
}
func.func @tgt_proved_assertion_lowered(%c: i1) {
  scf.if %c {} else { func.call @abort() : () -> () }
  return
}

// The counter would pass 127, and yet the loop makes two trips.
func.func @src_refuted_trip_count(%a: i8) -> i8 {
  %c0 = arith.constant 0 : i8
  %c100 = arith.constant 100 : i8
  %c127 = arith.constant 127 : i8
  %r = scf.for %i = %c0 to %c127 step %c100 iter_args(%last = %a) -> i8 : i8 { scf.yield %i : i8 }
  return %r : i8
}
func.func @tgt_refuted_trip_count(%a: i8) -> i8 {
  %r = arith.constant 0 : i8
  return %r : i8
}

func.func @src_proved_unsigned_trip_count(%a: i8) -> i8 {
  %c0 = arith.constant 0 : i8
  %c100 = arith.constant 100 : i8
  %c250 = arith.constant 250 : i8
  %r = scf.for unsigned %i = %c0 to %c250 step %c100 iter_args(%last = %a) -> i8 : i8 { scf.yield %i : i8 }
  return %r : i8
}
func.func @tgt_proved_unsigned_trip_count(%a: i8) -> i8 {
  %r = arith.constant 200 : i8
  return %r : i8
}

func.func @src_refuted_step_may_be_zero(%step: index) {
  return
}
func.func @tgt_refuted_step_may_be_zero(%step: index) {
  %c0 = arith.constant 0 : index
  scf.for %i = %c0 to %c0 step %step {}
  return
}

func.func @src_proved_idle_loop_deleted(%c: i1) {
  scf.while : () -> () { scf.condition(%c) } do { scf.yield }
  return
}
func.func @tgt_proved_idle_loop_deleted(%c: i1) {
  return
}

func.func private @ask() -> i8
func.func @src_refuted_calls_merged() -> (i8, i8) {
  %a = call @ask() : () -> i8
  %b = call @ask() : () -> i8
  return %a, %b : i8, i8
}
func.func @tgt_refuted_calls_merged() -> (i8, i8) {
  %a = call @ask() : () -> i8
  return %a, %a : i8, i8
}

// The attribute of the callee would allow it, and has no meaning here.
func.func private @pure() attributes {llvm.readnone}
func.func @src_unsupported_callee() {
  call @pure() : () -> ()
  return
}
func.func @tgt_unsupported_callee() {
  return
}

func.func @src_unsupported_signature(%m: memref<4xi8>) {
  return
}
func.func @tgt_unsupported_signature(%m: memref<8xi8>) {
  return
}

func.func @src_proved_loop_split(%length: i16) -> index {
  %n = arith.index_castui %length : i16 to index
  %r = affine.for %i = 0 to %n step 8 iter_args(%sum = %n) -> index {
    %size = affine.min affine_map<(d0)[s0] -> (8, s0 - d0)>(%i)[%n]
    %next = arith.addi %sum, %size : index
    affine.yield %next : index
  }
  return %r : index
}
func.func @tgt_proved_loop_split(%length: i16) -> index {
  %n = arith.index_castui %length : i16 to index
  %c8 = arith.constant 8 : index
  %whole = affine.apply affine_map<()[s0] -> (s0 - s0 mod 8)>()[%n]
  %first = affine.for %i = 0 to %whole step 8 iter_args(%sum = %n) -> index {
    %next = arith.addi %sum, %c8 : index
    affine.yield %next : index
  }
  %r = affine.for %i = %whole to %n step 8 iter_args(%sum = %first) -> index {
    %size = arith.subi %n, %i : index
    %next = arith.addi %sum, %size : index
    affine.yield %next : index
  }
  return %r : index
}

// Both loops make the trip at 200.
func.func @src_refuted_loops_overlap(%length: i8) -> index {
  %n = arith.index_castui %length : i8 to index
  %r = affine.for %i = 0 to %n iter_args(%sum = %n) -> index {
    %next = arith.xori %sum, %i : index
    affine.yield %next : index
  }
  return %r : index
}
func.func @tgt_refuted_loops_overlap(%length: i8) -> index {
  %n = arith.index_castui %length : i8 to index
  %first = affine.for %i = 0 to min affine_map<()[s0] -> (s0, 201)>()[%n] iter_args(%sum = %n) -> index {
    %next = arith.xori %sum, %i : index
    affine.yield %next : index
  }
  %r = affine.for %i = 200 to %n iter_args(%sum = %first) -> index {
    %next = arith.xori %sum, %i : index
    affine.yield %next : index
  }
  return %r : index
}
