#version 450
#extension GL_KHR_memory_scope_semantics : enable
#extension GL_EXT_shader_explicit_arithmetic_types : enable
#extension GL_KHR_shader_subgroup_arithmetic : enable
layout(binding = 0) uniform Inputs { uint i, j; };
struct Pair { uint first; uvec2 second; };
layout(std430, binding = 1) buffer Data { uint count; Pair pairs[]; };
layout(std430, binding = 1) buffer Words { uint words[]; };
layout(std430, binding = 2) buffer Results { uint r, s; };
layout(std430, binding = 3) readonly buffer Rows { layout(row_major) mat2x4 rows; };
layout(std430, binding = 3) readonly buffer Numbers { float numbers[8]; };
layout(binding = 4, r32ui) uniform uimage1D picture;
layout(constant_id = 3) const uint CHOSEN = 4u;
const uint TWICE = CHOSEN * 2u;
layout(std430, binding = 5) readonly buffer Flag { uint flag; };
layout(std430, binding = 6) buffer Plain { uint plain; };
layout(std430, binding = 6) coherent buffer Seen { uint seen; };
shared uint tile[8], never_read[8];
shared float scale;
void main() {}

// expect: proved
void src_offsets() { r = pairs[1].second.y; }
void tgt_offsets() { r = words[9]; }

// expect: proved
void src_row_major() { r = floatBitsToUint(rows[1][2]); }
void tgt_row_major() { r = floatBitsToUint(numbers[5]); }

// expect: proved
void src_length() { r = words.length() < 2 ? 0u : (words.length() - 2) / 4u; }
void tgt_length() { r = pairs.length(); }

// expect: refuted
void src_elements_may_be_one() { words[i] = 1u; words[j] = 2u; r = words[i]; }
void tgt_elements_may_be_one() { words[i] = 1u; words[j] = 2u; r = 1u; }

// expect: proved
void src_bindings_are_apart() { r = 1u; words[j] = 2u; s = r; }
void tgt_bindings_are_apart() { r = 1u; words[j] = 2u; s = 1u; }

// expect: refuted ub
void src_guarded_load() { r = i < words.length() ? words[i] : 0u; }
void tgt_guarded_load() { uint word = words[i]; r = i < words.length() ? word : 0u; }

// expect: refuted
void src_lost_store() { if (i == 77777u) count = 0u; }
void tgt_lost_store() {}

// expect: proved
void src_own_array() { uint own[3] = uint[](5u, 6u, 7u); own[i] = 9u; r = own[j]; }
void tgt_own_array() { r = i == j ? 9u : 5u + j; }

// expect: refuted
void src_own_array_is_written() { uint own[2][2] = uint[][](uint[](1u, 2u), uint[](3u, 4u)); own[i][j] = 9u; r = own[1][0]; }
void tgt_own_array_is_written() { r = i == 0u && j == 1u ? 9u : 3u; }

// expect: proved
void src_uninitialised() { uint x; if (i > 3u) x = j; r = x; s = x; }
void tgt_uninitialised() { r = j; s = j; }

// expect: refuted
void src_initialised() { uint x = 0u; if (i > 3u) x = j; r = x; }
void tgt_initialised() { uint x; if (i > 3u) x = j; r = x; }

// What is computed from an undefined value is a value.
// expect: refuted
void src_computed_from_undefined() { uint x, y = x & 1u; r = y; s = y; }
void tgt_computed_from_undefined() { r = 0u; s = 1u; }

// expect: refuted
void src_atomic() { atomicAdd(count, 1u); }
void tgt_atomic() { count += 1u; }

// expect: refuted call
void src_order_of_atomics() { atomicOr(count, 1u); atomicOr(r, 2u); }
void tgt_order_of_atomics() { atomicOr(r, 2u); atomicOr(count, 1u); }

// expect: proved
void src_exchange() { uint old = atomicCompSwap(count, i, j); r = count; }
void tgt_exchange() { uint old = atomicCompSwap(count, i, j); r = old == i ? j : old; }

// expect: refuted
void src_load_after_barrier() { tile[i] = j; barrier(); r = tile[0]; }
void tgt_load_after_barrier() { tile[i] = j; uint early = tile[0]; barrier(); r = early; }

// expect: refuted
void src_store_before_barrier() { tile[i] = j; barrier(); }
void tgt_store_before_barrier() { barrier(); tile[i] = j; }

// expect: proved
void src_read_only_across_barrier() { barrier(); r = floatBitsToUint(numbers[i]); }
void tgt_read_only_across_barrier() { uint early = floatBitsToUint(numbers[i & 7u]); barrier(); r = early; }

// expect: refuted call
void src_subgroup_sum_sinks() { uint sum = subgroupAdd(j); if (i == 0u) r = sum; }
void tgt_subgroup_sum_sinks() { if (i == 0u) r = subgroupAdd(j); }

// expect: refuted
void src_image_is_read_again() { uint x = imageLoad(picture, 0).x; imageStore(picture, int(i), uvec4(x + 1u)); r = imageLoad(picture, 0).x; }
void tgt_image_is_read_again() { uint x = imageLoad(picture, 0).x; imageStore(picture, int(i), uvec4(x + 1u)); r = x; }

// expect: refuted call
void src_image_write() { imageStore(picture, int(i), uvec4(j)); }
void tgt_image_write() { imageStore(picture, int(j), uvec4(i)); }

// expect: proved
void src_specialised() { r = TWICE; }
void tgt_specialised() { uint x = CHOSEN; r = x + x; }

// expect: refuted
void src_default_is_no_constant() { r = TWICE; }
void tgt_default_is_no_constant() { r = 8u; }

// expect: proved
void src_atomic_load_of_a_constant() { r = atomicLoad(flag, gl_ScopeDevice, 0, 0) * 2u; }
void tgt_atomic_load_of_a_constant() { r = atomicLoad(flag, gl_ScopeDevice, 0, 0) << 1; }

// expect: unsupported
void src_views_of_two_kinds() { plain = 1u; seen = 2u; r = plain; }
void tgt_views_of_two_kinds() { plain = 1u; seen = 2u; r = 1u; }

// expect: proved
void src_nobody_reads_it() { never_read[i] = j; barrier(); r = tile[0]; }
void tgt_nobody_reads_it() { barrier(); r = tile[0]; }

// expect: proved
void src_shared_in_dead_code() { bool debug = false; if (debug) scale += 1.0; r = tile[0]; }
void tgt_shared_in_dead_code() { r = tile[0]; }

// expect: unsupported
void src_shared_goes() { scale = 1.0; barrier(); float unused = scale; }
void tgt_shared_goes() { barrier(); }

// expect: refuted ub
void src_index_is_signed() { r = words[i & 255u]; }
void tgt_index_is_signed() { r = words[int8_t(i)]; }
