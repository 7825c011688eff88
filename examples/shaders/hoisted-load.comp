#version 450
// spirv-opt 2023.1 moves the load of `total` out of the loop that stores to it:
//   assay run --passes ssa-rewrite,loop-invariant-code-motion examples/shaders/hoisted-load.comp
layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer Sum { int count; int total; };

void main() {
  for (int i = 0; i < 3; i++) total += count;
}
