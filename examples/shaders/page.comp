#version 450
// spirv-opt 2023.1 moves the minus into the divisor, which has no negative:
//   assay run --passes=-O examples/shaders/page.comp
layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer Cursor { int offset; int page; };

void main() {
  int quotient = offset / int(0x80000000);
  page = -quotient;
}
