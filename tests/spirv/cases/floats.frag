#version 450
layout(location = 0) in vec4 p;
layout(location = 1) in vec4 q;
layout(location = 2) flat in int n;
layout(location = 0) out float r;
layout(binding = 0) uniform sampler2D first;
layout(binding = 0) uniform mediump sampler2D coarse;
layout(binding = 1) uniform sampler2D second;
layout(binding = 2) uniform Matrices { mat2 m; };
void main() {}

// expect: proved
// expect: proved --strict-floats
void src_commuted() { r = p.x * p.y + q.x; }
void tgt_commuted() { r = q.x + p.y * p.x; }

// expect: proved rewritten
// expect: unknown --strict-floats
void src_regrouped() { r = (p.x + p.y) + p.z; }
void tgt_regrouped() { r = p.x + (p.y + p.z); }

// expect: proved rewritten
// expect: unknown --strict-floats
void src_contracted() { r = q.x - p.x * p.y; }
void tgt_contracted() { r = fma(-p.x, p.y, q.x); }

// expect: proved rewritten
void src_factored() { r = p.x * p.y + p.x * p.z; }
void tgt_factored() { r = p.x * (p.y + p.z); }

// expect: proved rewritten
void src_constants_merge() { r = (p.x * 0.7 + p.y) * 0.3 / 1.1; }
void tgt_constants_merge() { r = (p.x * 0.7 + p.y) * (0.3 / 1.1); }

// expect: proved rewritten
// expect: unknown --strict-floats
void src_cancelled() { r = (p.x + 1e30) - 1e30 + p.y * 0.0; }
void tgt_cancelled() { r = p.x; }

// expect: proved rewritten
void src_regrouped_in_a_loop() { float s = 0.0; for (int i = 0; i < n; i++) s = s * 3.0 * 5.0 + p.x; r = s; }
void tgt_regrouped_in_a_loop() { float s = 0.0; for (int i = 0; i < n; i++) s = fma(s, 15.0, p.x); r = s; }

// expect: refuted
// expect: refuted --strict-floats
void src_swapped_difference() { r = p.x - p.y; }
void tgt_swapped_difference() { r = p.y - p.x; }

// expect: refuted
void src_wrong_constant() { r = p.x * 0.3 * 0.5; }
void tgt_wrong_constant() { r = p.x * 0.151; }

// It is wrong, but by less than roundings can explain.
// expect: unknown
void src_nearly_the_same_constant() { r = p.x * 0.1; }
void tgt_nearly_the_same_constant() { r = p.x * 0.10000001; }

// expect: refuted
void src_wrong_on_a_rare_path() { r = n == 123456 ? p.x + 1.0 : p.y; }
void tgt_wrong_on_a_rare_path() { r = n == 123456 ? p.x + 2.0 : p.y; }

// expect: proved
void src_precise() { precise float t = (p.x + p.y) - p.y; r = t; }
void tgt_precise() { precise float t = (p.y + p.x) - p.y; r = t; }

// expect: refuted
void src_precise_is_regrouped() { precise float t = (p.x + p.y) - p.y; r = t; }
void tgt_precise_is_regrouped() { r = p.x; }

// expect: refuted
void src_precise_is_reordered() { precise float t = (p.x * p.y) * p.z; r = t; }
void tgt_precise_is_reordered() { precise float t = p.x * (p.y * p.z); r = t; }

// A later compiler could contract the target.
// expect: unknown
void src_precise_is_lost() { precise float t = p.x * p.y + p.z; r = t; }
void tgt_precise_is_lost() { r = p.x * p.y + p.z; }

// expect: unknown
void src_regrouped_through_precise() { precise float t = p.x + p.y; r = t - p.y; }
void tgt_regrouped_through_precise() { r = p.x; }

// expect: unknown
void src_precision_is_lowered() { r = p.x * p.y; }
void tgt_precision_is_lowered() { mediump float x = p.x, y = p.y; r = x * y; }

// They differ only on a NaN, which Vulkan lets a compiler rule out.
// expect: unknown
void src_inverted_comparison() { r = !(p.x < p.y) ? 1.0 : 2.0; }
void tgt_inverted_comparison() { r = p.x >= p.y ? 1.0 : 2.0; }

// expect: refuted
void src_comparison_of_equals() { r = p.x < p.y ? 1.0 : 2.0; }
void tgt_comparison_of_equals() { r = p.x <= p.y ? 1.0 : 2.0; }

// The identity is not known, and the two sides round differently.
// expect: unknown
void src_square_of_a_root() { r = sqrt(abs(p.x)) * sqrt(abs(p.x)) + floor(sin(p.y) * 8.0); }
void tgt_square_of_a_root() { r = abs(p.x) + floor(sin(p.y) * 8.0); }

// expect: unknown
void src_bits_of_a_rounded_value() { r = float(floatBitsToInt(exp(p.x) * exp(p.y)) & 1); }
void tgt_bits_of_a_rounded_value() { r = float(floatBitsToInt(exp(p.x + p.y)) & 1); }

// expect: proved
void src_folded_function() { float x = 0.5; r = sin(x) + pow(x, 3.0); }
void tgt_folded_function() { r = 0.47942554 + 0.125; }

// expect: refuted
void src_other_function() { r = sin(p.x); }
void tgt_other_function() { r = cos(p.x); }

// expect: proved
void src_clamped_comparison() { r = clamp(p.x, 0.0, 1.0) < 2.0 ? 1.0 : 2.0; }
void tgt_clamped_comparison() { r = 1.0; }

// expect: proved rewritten
void src_mix_at_an_end() { float t = 0.0; r = mix(p.x, p.y, t); }
void tgt_mix_at_an_end() { r = p.x; }

// expect: refuted
void src_mix_reversed() { r = mix(p.x, p.y, p.z); }
void tgt_mix_reversed() { r = mix(p.y, p.x, p.z); }

// expect: proved
void src_transposed_product() { r = (p.xy * m).y; }
void tgt_transposed_product() { r = (transpose(m) * p.xy).y; }

// expect: refuted
void src_product_reversed() { r = (p.xy * m).y; }
void tgt_product_reversed() { r = (m * p.xy).y; }

// expect: refuted
void src_lighting() { r = max(dot(normalize(p.xyz), normalize(q.xyz)), 0.0) * p.w; }
void tgt_lighting() { r = max(dot(normalize(p.xyz), q.xyz), 0.0) * p.w; }

// expect: proved
void src_sampled_twice() { r = texture(first, p.xy).x + texture(first, p.xy).y; }
void tgt_sampled_twice() { vec4 texel = texture(first, p.xy); r = texel.x + texel.y; }

// expect: refuted
void src_other_texture() { r = texture(first, p.xy).x; }
void tgt_other_texture() { r = texture(second, p.xy).x; }

// expect: refuted
void src_other_coordinate() { r = texture(first, p.xy + q.xy).x; }
void tgt_other_coordinate() { r = texture(first, p.xy - q.xy).x; }

// expect: refuted
void src_lost_bias() { r = texture(first, p.xy, p.z).x; }
void tgt_lost_bias() { r = texture(first, p.xy).x; }

// expect: unknown
void src_coordinate_rounds_otherwise() { r = texture(first, sqrt(p.xy * p.xy)).x; }
void tgt_coordinate_rounds_otherwise() { r = texture(first, abs(p.xy)).x; }

// expect: refuted
void src_other_derivative() { r = dFdx(p.x); }
void tgt_other_derivative() { r = dFdy(p.x); }

// expect: unknown
void src_packing_is_not_modelled() { float x = 1.0; r = unpackHalf2x16(packHalf2x16(vec2(x))).x; }
void tgt_packing_is_not_modelled() { r = 1.0; }

// expect: proved
void src_outside_the_domain() { float x = -2.0; r = pow(x, 2.0) * atan(x + 2.0, x); }
void tgt_outside_the_domain() { r = 4.0 * 3.14159274; }

// expect: unknown
void src_into_the_open() { r = 4.0; }
void tgt_into_the_open() { float x = -2.0; r = pow(x, 2.0); }

// expect: proved
void src_crossed_bounds() { float x = 0.0; r = clamp(x, 1.0, p.x); }
void tgt_crossed_bounds() { r = 1.0 > p.x ? 7.0 : min(1.0, p.x); }

// expect: unknown
void src_conversion_is_relaxed() { r = float(n & 0xFFF); }
void tgt_conversion_is_relaxed() { mediump int m = n & 0xFFF; r = float(m); }

// expect: unknown
void src_texel_is_relaxed() { r = texture(first, p.xy).x; }
void tgt_texel_is_relaxed() { r = texture(coarse, p.xy).x; }

// expect: proved cancelled
void src_new_divisor() { r = p.x; }
void tgt_new_divisor() { r = p.x * p.y / p.y; }

// expect: refuted
void src_wrong_at_the_least_integer() { r = (m * (p.xy + float(-(n / (1 << 31))))).x; }
void tgt_wrong_at_the_least_integer() { r = (m * (p.xy + float(n / (1 << 31)))).x; }
