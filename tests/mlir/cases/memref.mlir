// Each pair's name starts with its verdict.
func.func @src_refuted_arguments_alias(%a: memref<i8>, %b: memref<i8>, %x: i8, %y: i8) -> i8 {
  memref.store %x, %a[] : memref<i8>
  memref.store %y, %b[] : memref<i8>
  %r = memref.load %a[] : memref<i8>
  return %r : i8
}
func.func @tgt_refuted_arguments_alias(%a: memref<i8>, %b: memref<i8>, %x: i8, %y: i8) -> i8 {
  memref.store %x, %a[] : memref<i8>
  memref.store %y, %b[] : memref<i8>
  return %x : i8
}

func.func @src_proved_no_alias(%a: memref<i8> {llvm.noalias}, %b: memref<i8>, %x: i8, %y: i8) -> i8 {
  memref.store %x, %a[] : memref<i8>
  memref.store %y, %b[] : memref<i8>
  %r = memref.load %a[] : memref<i8>
  return %r : i8
}
func.func @tgt_proved_no_alias(%a: memref<i8> {llvm.noalias}, %b: memref<i8>, %x: i8, %y: i8) -> i8 {
  memref.store %x, %a[] : memref<i8>
  memref.store %y, %b[] : memref<i8>
  return %x : i8
}

// The address is the same, but the second index is out of bounds.
func.func @src_refuted_index_past_its_row(%m: memref<2x2xi8>) -> i8 {
  %r = affine.load %m[1, 0] : memref<2x2xi8>
  return %r : i8
}
func.func @tgt_refuted_index_past_its_row(%m: memref<2x2xi8>) -> i8 {
  %r = affine.load %m[0, 2] : memref<2x2xi8>
  return %r : i8
}

func.func @src_refuted_subview_stride_lost(%m: memref<8xi8>, %i: index) -> i8 {
  %s = memref.subview %m[1] [3] [2] : memref<8xi8> to memref<3xi8, strided<[2], offset: 1>>
  %r = memref.load %s[%i] : memref<3xi8, strided<[2], offset: 1>>
  return %r : i8
}
func.func @tgt_refuted_subview_stride_lost(%m: memref<8xi8>, %i: index) -> i8 {
  %r = affine.load %m[%i + 1] : memref<8xi8>
  return %r : i8
}

func.func @src_refuted_subview_out_of_bounds(%m: memref<8xi8>, %i: index) {
  %s = memref.subview %m[%i] [2] [1] : memref<8xi8> to memref<2xi8, strided<[1], offset: ?>>
  return
}
func.func @tgt_refuted_subview_out_of_bounds(%m: memref<8xi8>, %i: index) {
  %s = memref.subview %m[%i] [2] [2] : memref<8xi8> to memref<2xi8, strided<[2], offset: ?>>
  return
}

// reinterpret_cast counts from the base, whatever offset its operand has.
func.func @src_refuted_offset_kept(%m: memref<4xi8, strided<[1], offset: ?>>) -> i8 {
  %c = memref.reinterpret_cast %m to offset: [0], sizes: [4], strides: [1] : memref<4xi8, strided<[1], offset: ?>> to memref<4xi8>
  %r = affine.load %c[0] : memref<4xi8>
  return %r : i8
}
func.func @tgt_refuted_offset_kept(%m: memref<4xi8, strided<[1], offset: ?>>) -> i8 {
  %r = affine.load %m[0] : memref<4xi8, strided<[1], offset: ?>>
  return %r : i8
}

func.func @src_refuted_cast_added(%m: memref<?xi8>) {
  return
}
func.func @tgt_refuted_cast_added(%m: memref<?xi8>) {
  %c = memref.cast %m : memref<?xi8> to memref<4xi8>
  return
}

func.func @src_proved_collapsed(%m: memref<2x3xi8, strided<[?, ?]>>) -> i8 {
  %c = memref.collapse_shape %m [[0, 1]] : memref<2x3xi8, strided<[?, ?]>> into memref<6xi8, strided<[?]>>
  %r = affine.load %c[3] : memref<6xi8, strided<[?]>>
  return %r : i8
}
func.func @tgt_proved_collapsed(%m: memref<2x3xi8, strided<[?, ?]>>) -> i8 {
  %r = affine.load %m[1, 0] : memref<2x3xi8, strided<[?, ?]>>
  return %r : i8
}

func.func @src_refuted_alignment_assumed(%m: memref<i8>) -> i8 {
  %r = memref.load %m[] : memref<i8>
  return %r : i8
}
func.func @tgt_refuted_alignment_assumed(%m: memref<i8>) -> i8 {
  %a = memref.assume_alignment %m, 16 : memref<i8>
  %r = memref.load %a[] : memref<i8>
  return %r : i8
}

func.func @src_proved_fresh_is_poison(%x: i8) -> i8 {
  %m = memref.alloc() : memref<i8>
  %r = memref.load %m[] : memref<i8>
  return %r : i8
}
func.func @tgt_proved_fresh_is_poison(%x: i8) -> i8 {
  return %x : i8
}

func.func @src_proved_allocation_added(%x: i8) -> i8 {
  return %x : i8
}
func.func @tgt_proved_allocation_added(%x: i8) -> i8 {
  %m = memref.alloc() : memref<i8>
  memref.store %x, %m[] : memref<i8>
  %r = memref.load %m[] : memref<i8>
  memref.dealloc %m : memref<i8>
  return %r : i8
}

func.func @src_refuted_freed_early(%m: memref<i8>) -> i8 {
  %r = memref.load %m[] : memref<i8>
  memref.dealloc %m : memref<i8>
  return %r : i8
}
func.func @tgt_refuted_freed_early(%m: memref<i8>) -> i8 {
  memref.dealloc %m : memref<i8>
  %r = memref.load %m[] : memref<i8>
  return %r : i8
}

func.func @src_refuted_stack_returned(%x: i8) -> memref<i8> {
  %m = memref.alloc() : memref<i8>
  memref.store %x, %m[] : memref<i8>
  return %m : memref<i8>
}
func.func @tgt_refuted_stack_returned(%x: i8) -> memref<i8> {
  %m = memref.alloca() : memref<i8>
  memref.store %x, %m[] : memref<i8>
  return %m : memref<i8>
}

func.func @src_unsupported_stack_leaves_scope(%x: i8) {
  return
}
func.func @tgt_unsupported_stack_leaves_scope(%x: i8) {
  %m = memref.alloca_scope -> memref<i8> {
    %inner = memref.alloca() : memref<i8>
    memref.alloca_scope.return %inner : memref<i8>
  }
  memref.store %x, %m[] : memref<i8>
  return
}

func.func @src_refuted_copy_reversed(%a: memref<?xi8>, %b: memref<?xi8>) {
  memref.copy %a, %b : memref<?xi8> to memref<?xi8>
  return
}
func.func @tgt_refuted_copy_reversed(%a: memref<?xi8>, %b: memref<?xi8>) {
  memref.copy %b, %a : memref<?xi8> to memref<?xi8>
  return
}

func.func @src_proved_strided_copy(%a: memref<2xi8, strided<[3]>>, %b: memref<2xi8>) {
  memref.copy %a, %b : memref<2xi8, strided<[3]>> to memref<2xi8>
  return
}
func.func @tgt_proved_strided_copy(%a: memref<2xi8, strided<[3]>>, %b: memref<2xi8>) {
  %x = affine.load %a[0] : memref<2xi8, strided<[3]>>
  %y = affine.load %a[1] : memref<2xi8, strided<[3]>>
  affine.store %y, %b[1] : memref<2xi8>
  affine.store %x, %b[0] : memref<2xi8>
  return
}

memref.global constant @table : memref<2x2xi16> = dense<[[1, 2], [3, 4]]>
memref.global @state : memref<i16> = dense<3>
func.func @src_proved_constant_read() -> i16 {
  %t = memref.get_global @table : memref<2x2xi16>
  %r = affine.load %t[1, 0] : memref<2x2xi16>
  return %r : i16
}
func.func @tgt_proved_constant_read() -> i16 {
  %r = arith.constant 3 : i16
  return %r : i16
}

func.func @src_refuted_variable_read() -> i16 {
  %t = memref.get_global @state : memref<i16>
  %r = memref.load %t[] : memref<i16>
  return %r : i16
}
func.func @tgt_refuted_variable_read() -> i16 {
  %r = arith.constant 3 : i16
  return %r : i16
}

func.func @src_proved_temporary_in_a_loop(%m: memref<?xi8>, %n: index) {
  affine.for %i = 1 to %n {
    %t = memref.alloca() : memref<i8>
    %v = affine.load %m[%i] : memref<?xi8>
    affine.store %v, %t[] : memref<i8>
    %w = affine.load %t[] : memref<i8>
    affine.store %w, %m[%i - 1] : memref<?xi8>
  }
  return
}
func.func @tgt_proved_temporary_in_a_loop(%m: memref<?xi8>, %n: index) {
  affine.for %i = 1 to %n {
    %v = affine.load %m[%i] : memref<?xi8>
    affine.store %v, %m[%i - 1] : memref<?xi8>
  }
  return
}

// The second lap reads the object of the first.
func.func @src_refuted_earlier_object_kept(%m: memref<i8>, %x: i8) -> i8 {
  %true = arith.constant true
  %false = arith.constant false
  cf.br ^lap(%m, %x, %true : memref<i8>, i8, i1)
^lap(%old: memref<i8>, %v: i8, %again: i1):
  %new = memref.alloca() : memref<i8>
  memref.store %v, %new[] : memref<i8>
  %zero = arith.constant 0 : i8
  cf.cond_br %again, ^lap(%new, %zero, %false : memref<i8>, i8, i1), ^done
^done:
  %r = memref.load %old[] : memref<i8>
  return %r : i8
}
func.func @tgt_refuted_earlier_object_kept(%m: memref<i8>, %x: i8) -> i8 {
  %r = arith.constant 0 : i8
  return %r : i8
}
