#version 450
#extension GL_EXT_control_flow_attributes : enable
#extension GL_EXT_shader_explicit_arithmetic_types : enable
layout(local_size_x = 64) in;
struct Cell { ivec2 at; uint flags; float mass; };
layout(std430, binding = 0) buffer Cells { Cell cells[]; };
layout(std430, binding = 1) buffer Keys { uint64_t keys[]; };
layout(push_constant) uniform Grid { int size; uint shift; };
uint state = 1u;

uint next() {
  state ^= state << 13;
  state ^= state >> 17;
  return state = state * 5u * 3u + 1u + 6u;
}

uint spread(uint x) {
  const uint masks[4] = uint[](0x00FF00FFu, 0x0F0F0F0Fu, 0x33333333u, 0x55555555u);
  [[unroll]] for (int i = 0; i < 4; i++) x = (x | x << (8 >> i)) & masks[i];
  return x;
}

void main() {
  uint id = gl_GlobalInvocationID.x, carry, high, low;
  Cell cell = cells[id];
  state += id;
  cell.at = (cell.at + ivec2(next() % 3u, next() >> shift) - 1) % size;
  cell.at[cell.flags & 1u] = -(-(cell.at.x / size));
  umulExtended(uaddCarry(next(), cell.flags, carry), 2654435761u, high, low);
  cell.flags = bitfieldInsert(cell.flags, high + carry, findMSB(low), 1) ^ packHalf2x16(vec2(cell.mass));
  cell.mass = uintBitsToFloat(floatBitsToUint(cell.mass) & ~0xFFu) + float(bitfieldExtract(size, 2, 5));
  keys[id] = pack64(uvec2(spread(uint(cell.at.x)), spread(uint(cell.at.y)) * 2u));
  cells[id] = cell;
}
