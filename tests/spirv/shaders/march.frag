#version 450
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 colour;
layout(binding = 0) uniform Clock { float time; int steps; };

mat2 turn(float a) { float c = cos(a), s = sin(a); return mat2(c, -s, s, c); }

float box(vec3 p, vec3 b) {
  vec3 q = abs(p) - b;
  return length(max(q, 0.0)) + min(max(q.x, max(q.y, q.z)), 0.0);
}

float scene(vec3 p) {
  p.xz *= turn(time / 3.0);
  p = mod(p + 2.0, 4.0) - 2.0;
  float a = box(p, vec3(0.5)), b = length(p) - sqrt(2.0) / 2.0;
  float h = clamp(0.5 + 0.5 * (b - a) / 0.3, 0.0, 1.0);
  return mix(b, a, h) - 0.3 * h * (1.0 - h);
}

bool march(vec3 from, vec3 along, out float t) {
  t = 0.0;
  for (int i = 0; i < steps; i++) {
    float d = scene(from + along * t);
    if (d < 0.001) return true;
    if (t > 50.0) break;
    t += d * 0.9 * 1.1;
  }
  return false;
}

void main() {
  vec3 along = normalize(vec3((uv - 0.5) * 2.0 * 1.7, 1.0));
  float t;
  if (!march(vec3(0, 1, -3), along, t)) {
    colour = vec4(0.2, 0.3, 0.5, 1.0) - along.y * 0.2;
    return;
  }
  vec3 p = vec3(0, 1, -3) + along * t;
  vec2 e = vec2(0.01, 0.0);
  colour = vec4(normalize(vec3(scene(p + e.xyy), scene(p + e.yxy), scene(p + e.yyx)) - scene(p)), 1.0);
}
