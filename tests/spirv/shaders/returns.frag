#version 450
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 colour;
layout(binding = 0) uniform sampler2D picture;
layout(binding = 1) uniform Options { int size, mode; };

vec4 graded(vec4 c) {
  for (int i = 0; i < size; i++) {
    for (int j = 0; j < size; j++) {
      if (c.r > float(i * j)) return c * float(j);
      if (c.g < 0.1) break;
      c.rg = c.gr * 0.9;
    }
    if (c.b > 0.5) continue;
    c.b += 0.1;
  }
  switch (mode) {
  case 0: return c;
  case 1: if (c.r > 0.3) return c.bgra;
  case 2: c *= 2.0;
  }
  return 1.0 - c;
}

void main() {
  colour = graded(texture(picture, uv)) * uv.x + uv.y;
}
