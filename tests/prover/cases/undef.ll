; Undef, poison and freeze.

; expect: proved
define i8 @src_poison_to_undef() {
  ret i8 poison
}
define i8 @tgt_poison_to_undef() {
  ret i8 undef
}

; expect: refuted poison
define i8 @src_poison_to_undef_reversed() {
  ret i8 undef
}
define i8 @tgt_poison_to_undef_reversed() {
  ret i8 poison
}

; expect: proved
define i8 @src_undef_to_value() {
  ret i8 undef
}
define i8 @tgt_undef_to_value() {
  ret i8 7
}

; expect: refuted value|undef
define i8 @src_undef_to_value_reversed() {
  ret i8 7
}
define i8 @tgt_undef_to_value_reversed() {
  ret i8 undef
}

; expect: proved
define i8 @src_frozen_undef() {
  ret i8 undef
}
define i8 @tgt_frozen_undef() {
  %r = freeze i8 undef
  ret i8 %r
}

; expect: refuted undef
define i8 @src_frozen_undef_reversed() {
  %r = freeze i8 undef
  ret i8 %r
}
define i8 @tgt_frozen_undef_reversed() {
  ret i8 undef
}

; expect: proved
define i8 @src_frozen_poison() {
  %r = freeze i8 poison
  ret i8 %r
}
define i8 @tgt_frozen_poison() {
  %r = freeze i8 undef
  ret i8 %r
}

; expect: proved
define i8 @src_frozen_poison_reversed() {
  %r = freeze i8 undef
  ret i8 %r
}
define i8 @tgt_frozen_poison_reversed() {
  %r = freeze i8 poison
  ret i8 %r
}

; expect: proved
define i8 @src_freeze_added(i8 %x) {
  ret i8 %x
}
define i8 @tgt_freeze_added(i8 %x) {
  %r = freeze i8 %x
  ret i8 %r
}

; expect: refuted poison|undef
define i8 @src_freeze_added_reversed(i8 %x) {
  %r = freeze i8 %x
  ret i8 %r
}
define i8 @tgt_freeze_added_reversed(i8 %x) {
  ret i8 %x
}

; expect: proved
define i8 @src_freeze_of_defined(i8 noundef %x) {
  %r = freeze i8 %x
  ret i8 %r
}
define i8 @tgt_freeze_of_defined(i8 noundef %x) {
  ret i8 %x
}

; expect: proved
define i8 @src_freeze_twice(i8 %x) {
  %a = freeze i8 %x
  %r = freeze i8 %a
  ret i8 %r
}
define i8 @tgt_freeze_twice(i8 %x) {
  %r = freeze i8 %x
  ret i8 %r
}

; expect: proved
define i8 @src_freezes_merged(i8 %x) {
  %a = freeze i8 %x
  %b = freeze i8 %x
  %r = sub i8 %a, %b
  ret i8 %r
}
define i8 @tgt_freezes_merged(i8 %x) {
  ret i8 0
}

; expect: refuted value
define i8 @src_freezes_merged_reversed(i8 %x) {
  ret i8 0
}
define i8 @tgt_freezes_merged_reversed(i8 %x) {
  %a = freeze i8 %x
  %b = freeze i8 %x
  %r = sub i8 %a, %b
  ret i8 %r
}

; expect: proved
define i8 @src_sum_to_product(i8 %x) {
  %r = add i8 %x, %x
  ret i8 %r
}
define i8 @tgt_sum_to_product(i8 %x) {
  %r = mul i8 %x, 2
  ret i8 %r
}

; expect: refuted value|undef
; expect: proved --undef none
define i8 @src_sum_to_product_reversed(i8 %x) {
  %r = mul i8 %x, 2
  ret i8 %r
}
define i8 @tgt_sum_to_product_reversed(i8 %x) {
  %r = add i8 %x, %x
  ret i8 %r
}

; expect: proved
define i8 @src_reading_cancels(i8 %x) {
  ret i8 %x
}
define i8 @tgt_reading_cancels(i8 %x) {
  %twice = add i8 %x, %x
  %r = sub i8 %twice, %x
  ret i8 %r
}

; expect: refuted value|undef
define i8 @src_partial_reading_does_not_cancel(i8 %x) {
  %r = and i8 %x, 1
  ret i8 %r
}
define i8 @tgt_partial_reading_does_not_cancel(i8 %x) {
  %bit = and i8 %x, 1
  %twice = add i8 %bit, %bit
  %r = sub i8 %twice, %bit
  ret i8 %r
}

; expect: proved
define i8 @src_xor_with_itself() {
  %r = xor i8 undef, undef
  ret i8 %r
}
define i8 @tgt_xor_with_itself() {
  ret i8 0
}

; expect: refuted value|undef
define i8 @src_xor_with_itself_reversed() {
  ret i8 0
}
define i8 @tgt_xor_with_itself_reversed() {
  %r = xor i8 undef, undef
  ret i8 %r
}

; expect: proved
define i8 @src_partly_undef() {
  ret i8 undef
}
define i8 @tgt_partly_undef() {
  %r = or i8 undef, 1
  ret i8 %r
}

; expect: refuted value|undef
define i8 @src_partly_undef_reversed() {
  %r = or i8 undef, 1
  ret i8 %r
}
define i8 @tgt_partly_undef_reversed() {
  ret i8 undef
}

; expect: refuted poison
define i8 @src_flag_on_undef() {
  ret i8 undef
}
define i8 @tgt_flag_on_undef() {
  %r = add nsw i8 undef, 1
  ret i8 %r
}

; expect: proved
define i8 @src_undef_may_overflow() {
  %r = add nsw i8 undef, 1
  ret i8 %r
}
define i8 @tgt_undef_may_overflow() {
  ret i8 poison
}

; expect: refuted poison
define i1 @src_select_to_and(i1 %a, i1 %b) {
  %r = select i1 %a, i1 %b, i1 false
  ret i1 %r
}
define i1 @tgt_select_to_and(i1 %a, i1 %b) {
  %r = and i1 %a, %b
  ret i1 %r
}

; expect: proved
define i1 @src_select_to_and_reversed(i1 %a, i1 %b) {
  %r = and i1 %a, %b
  ret i1 %r
}
define i1 @tgt_select_to_and_reversed(i1 %a, i1 %b) {
  %r = select i1 %a, i1 %b, i1 false
  ret i1 %r
}

; expect: proved
define i1 @src_select_to_frozen_and(i1 %a, i1 %b) {
  %r = select i1 %a, i1 %b, i1 false
  ret i1 %r
}
define i1 @tgt_select_to_frozen_and(i1 %a, i1 %b) {
  %fixed = freeze i1 %b
  %r = and i1 %a, %fixed
  ret i1 %r
}

; expect: refuted poison
define i8 @src_select_of_undef(i1 %c, i8 %x) {
  %r = select i1 %c, i8 %x, i8 undef
  ret i8 %r
}
define i8 @tgt_select_of_undef(i1 %c, i8 %x) {
  ret i8 %x
}

; expect: proved
define i8 @src_select_of_poison(i1 %c, i8 %x) {
  %r = select i1 %c, i8 %x, i8 poison
  ret i8 %r
}
define i8 @tgt_select_of_poison(i1 %c, i8 %x) {
  ret i8 %x
}

; expect: proved
define i8 @src_select_of_equal_arms(i1 %c, i8 %x) {
  %r = select i1 %c, i8 %x, i8 %x
  ret i8 %r
}
define i8 @tgt_select_of_equal_arms(i1 %c, i8 %x) {
  ret i8 %x
}

; expect: refuted poison
define i8 @src_select_of_equal_arms_reversed(i1 %c, i8 %x) {
  ret i8 %x
}
define i8 @tgt_select_of_equal_arms_reversed(i1 %c, i8 %x) {
  %r = select i1 %c, i8 %x, i8 %x
  ret i8 %r
}

; expect: proved
define i8 @src_freeze_moved_up(i8 %x) {
  %even = shl i8 %x, 1
  %r = freeze i8 %even
  ret i8 %r
}
define i8 @tgt_freeze_moved_up(i8 %x) {
  %fixed = freeze i8 %x
  %r = shl i8 %fixed, 1
  ret i8 %r
}

; expect: refuted value
define i8 @src_freeze_moved_up_reversed(i8 %x) {
  %fixed = freeze i8 %x
  %r = shl i8 %fixed, 1
  ret i8 %r
}
define i8 @tgt_freeze_moved_up_reversed(i8 %x) {
  %even = shl i8 %x, 1
  %r = freeze i8 %even
  ret i8 %r
}

; expect: refuted value
define <2 x i8> @src_one_choice_serves_all_lanes(i8 %x) {
  %a = freeze i8 poison
  %v = insertelement <2 x i8> poison, i8 %a, i32 0
  %r = insertelement <2 x i8> %v, i8 %a, i32 1
  ret <2 x i8> %r
}
define <2 x i8> @tgt_one_choice_serves_all_lanes(i8 %x) {
  ret <2 x i8> <i8 0, i8 1>
}

; expect: proved
define <2 x i8> @src_lanes_freeze_apart(i8 %x) {
  %r = freeze <2 x i8> poison
  ret <2 x i8> %r
}
define <2 x i8> @tgt_lanes_freeze_apart(i8 %x) {
  ret <2 x i8> <i8 0, i8 1>
}

; expect: refuted ub
define void @src_branch_on_undef_added() {
  ret void
}
define void @tgt_branch_on_undef_added() {
  br i1 undef, label %one, label %other
one:
  ret void
other:
  ret void
}
