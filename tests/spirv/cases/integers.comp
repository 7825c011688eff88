#version 450
#extension GL_EXT_shader_explicit_arithmetic_types : enable
layout(binding = 0) uniform Inputs { int a, b; uint u, v; int64_t wide; ivec4 lanes; };
layout(binding = 1) buffer Results { int r; uint s; int64_t t; };
void main() {}

// expect: proved
void src_wraps() { r = a + 1 > a ? 1 : 0; }
void tgt_wraps() { r = a != 0x7FFFFFFF ? 1 : 0; }

// expect: refuted
void src_overflow_is_defined() { r = a + 1 > a ? 1 : 0; }
void tgt_overflow_is_defined() { r = 1; }

// A quotient by zero is any value, and nothing worse.
// expect: proved
void src_quotient_by_zero() { uint zero = 0u; s = u / zero; }
void tgt_quotient_by_zero() { s = 7u; }

// expect: refuted
void src_goes_on_after_quotient_by_zero() { uint zero = 0u; s = u / zero; r = 1; }
void tgt_goes_on_after_quotient_by_zero() { r = 2; s = 0u; }

// expect: proved
void src_hoisted_quotient() { s = v != 0u ? u / v : 0u; }
void tgt_hoisted_quotient() { uint q = u / v; s = v != 0u ? q : 0u; }

// expect: refuted
void src_guard_of_quotient() { s = v != 0u ? u / v : 0u; }
void tgt_guard_of_quotient() { s = u / v; }

// expect: refuted
void src_least_by_minus_one() { r = -a; }
void tgt_least_by_minus_one() { int m = -1; r = a / m; }

// expect: proved
void src_long_shift() { s = u << v; }
void tgt_long_shift() { s = u << (v & 31u); }

// expect: refuted
void src_masked_shift() { s = u << (v & 31u); }
void tgt_masked_shift() { s = u << v; }

// It does not spread as poison would.
// expect: refuted
void src_undefined_bits_are_masked() { uint n = 40u; s = (u >> n) & 1u; }
void tgt_undefined_bits_are_masked() { s = 2u; }

// expect: refuted
void src_shift_by_wide_count() { s = u << (wide & 31l); }
void tgt_shift_by_wide_count() { s = u << (wide & 0x10000001Fl); }

// expect: proved
void src_remainder_has_sign_of_divisor() { r = a % 8; }
void tgt_remainder_has_sign_of_divisor() { r = a & 7; }

// expect: refuted
void src_signed_quotient() { r = a / 4; }
void tgt_signed_quotient() { r = a >> 2; }

// expect: proved
void src_field() { s = bitfieldInsert(u, bitfieldExtract(v, 4, 8), 24, 8); }
void tgt_field() { s = (u & 0xFFFFFFu) | (v >> 4 << 24); }

// expect: proved
void src_empty_and_whole_fields() { r = bitfieldExtract(a, 32, 0) + bitfieldInsert(a, b, 0, 32); }
void tgt_empty_and_whole_fields() { r = b; }

// expect: proved
void src_signed_field() { r = bitfieldExtract(a, 8, 4); }
void tgt_signed_field() { r = a << 20 >> 28; }

// expect: proved
void src_highest_bit() { r = findMSB(a); }
void tgt_highest_bit() { r = findMSB(uint(a < 0 ? ~a : a)); }

// expect: proved
void src_lowest_bit() { r = findLSB(u); }
void tgt_lowest_bit() { r = findMSB(u & -u); }

// expect: proved
void src_carry() { uint carry; s = uaddCarry(u, v, carry); r = int(carry); }
void tgt_carry() { uint64_t sum = uint64_t(u) + v; s = uint(sum); r = int(sum >> 32); }

// expect: proved
void src_borrow() { uint borrow; s = usubBorrow(u, v, borrow); r = int(borrow); }
void tgt_borrow() { s = u - v; r = v > u ? 1 : 0; }

// expect: proved
void src_whole_product() { int high, low; imulExtended(a, b, high, low); t = pack64(ivec2(low, high)); }
void tgt_whole_product() { t = int64_t(a) * int64_t(b); }

// expect: proved
void src_halves() { r = unpack32(wide).y; }
void tgt_halves() { r = int(wide >> 32); }

// expect: proved
void src_clamp() { r = clamp(a, b, 5); }
void tgt_clamp() { r = max(min(a, 5), b); }

// Its bounds may be the wrong way round.
// expect: refuted
void src_new_clamp() { r = min(max(a, b), 5); }
void tgt_new_clamp() { r = clamp(a, b, 5); }

// expect: proved
void src_any_and_all() { r = any(lessThan(lanes.xy, ivec2(0))) ? 1 : 0; }
void tgt_any_and_all() { r = all(greaterThanEqual(lanes.yx, ivec2(0))) ? 0 : 1; }

// expect: refuted
void src_swizzle() { r = (lanes.wzyx - lanes).y; }
void tgt_swizzle() { r = (lanes.wyzx - lanes).y; }

// expect: proved
void src_dynamic_lane() { r = (lanes + 1)[a & 1]; }
void tgt_dynamic_lane() { r = ((a & 1) == 0 ? lanes.x : lanes.y) + 1; }

// expect: proved
void src_negated_quotient() { r = -(a / 10); }
void tgt_negated_quotient() { r = a / -10; }
