; Bit casts follow the byte order.
target datalayout = "E"

; expect: proved
define i8 @src_first_lane_is_highest(i16 %n) {
  %v = bitcast i16 %n to <2 x i8>
  %r = extractelement <2 x i8> %v, i32 1
  ret i8 %r
}
define i8 @tgt_first_lane_is_highest(i16 %n) {
  %r = trunc i16 %n to i8
  ret i8 %r
}

; expect: proved
define i8 @src_first_lane_is_highest_reversed(i16 %n) {
  %r = trunc i16 %n to i8
  ret i8 %r
}
define i8 @tgt_first_lane_is_highest_reversed(i16 %n) {
  %v = bitcast i16 %n to <2 x i8>
  %r = extractelement <2 x i8> %v, i32 1
  ret i8 %r
}

; expect: refuted value
define i8 @src_first_lane_is_not_lowest(i16 noundef %n) {
  %v = bitcast i16 %n to <2 x i8>
  %r = extractelement <2 x i8> %v, i32 0
  ret i8 %r
}
define i8 @tgt_first_lane_is_not_lowest(i16 noundef %n) {
  %r = trunc i16 %n to i8
  ret i8 %r
}

; expect: proved
define i16 @src_lanes_below_a_byte() {
  %r = bitcast <4 x i4> <i4 1, i4 2, i4 3, i4 5> to i16
  ret i16 %r
}
define i16 @tgt_lanes_below_a_byte() {
  ret i16 4661
}

; expect: proved
define i16 @src_lanes_below_a_byte_reversed() {
  ret i16 4661
}
define i16 @tgt_lanes_below_a_byte_reversed() {
  %r = bitcast <4 x i4> <i4 1, i4 2, i4 3, i4 5> to i16
  ret i16 %r
}

; expect: proved
define <2 x i16> @src_between_vectors() {
  %r = bitcast <4 x i8> <i8 1, i8 2, i8 poison, i8 4> to <2 x i16>
  ret <2 x i16> %r
}
define <2 x i16> @tgt_between_vectors() {
  ret <2 x i16> <i16 258, i16 poison>
}

; expect: proved
define <2 x i16> @src_between_vectors_reversed() {
  ret <2 x i16> <i16 258, i16 poison>
}
define <2 x i16> @tgt_between_vectors_reversed() {
  %r = bitcast <4 x i8> <i8 1, i8 2, i8 poison, i8 4> to <2 x i16>
  ret <2 x i16> %r
}
