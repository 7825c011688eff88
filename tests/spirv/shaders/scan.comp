#version 450
#extension GL_KHR_shader_subgroup_arithmetic : enable
layout(local_size_x_id = 0) in;
layout(std430, binding = 0) buffer Data { uint total; uint values[]; };
layout(binding = 1, r32ui) uniform uimage2D counts;
layout(binding = 2, rgba8) uniform image2D picture;
shared uint partial[gl_WorkGroupSize.x];
shared uint greatest;

void main() {
  uint own = gl_LocalInvocationID.x, id = gl_GlobalInvocationID.x;
  partial[own] = id < values.length() ? values[id] : 0u;
  atomicMax(greatest, subgroupAdd(partial[own]));
  for (uint gap = 1u; gap < gl_WorkGroupSize.x; gap <<= 1) {
    barrier();
    uint before = own >= gap ? partial[own - gap] : 0u;
    barrier();
    partial[own] += before;
  }
  values[id] = partial[own];
  uint seen = total;
  while (own == 0u) {
    uint found = atomicCompSwap(total, seen, seen + greatest);
    if (found == seen) break;
    seen = found;
  }
  ivec2 at = ivec2(id % 16u, id / 16u);
  vec4 texel = imageLoad(picture, at);
  imageAtomicAdd(counts, ivec2(texel.rg * 255.0), 1u);
  imageStore(picture, at, 1.0 - texel);
}
