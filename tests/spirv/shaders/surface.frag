#version 450
layout(location = 0) in vec3 normal;
layout(location = 1) in vec3 toEye;
layout(location = 2) in vec2 uv;
layout(location = 3) in vec4 shadowPosition;
layout(location = 0) out vec4 colour;
layout(binding = 0) uniform texture2D maps[3];
layout(binding = 1) uniform sampler smoothly;
layout(binding = 2) uniform sampler2DShadow shadows;
layout(binding = 3) uniform Sun { vec3 direction; vec3 power; int mode; } sun;
layout(constant_id = 0) const int TAPS = 2;
layout(constant_id = 1) const bool TONED = true;

const float PI = 3.14159265;

vec4 map(int which) { return texture(sampler2D(maps[which], smoothly), uv); }

float distribution(float facing, float roughness) {
  float a = roughness * roughness;
  float d = facing * facing * (a * a - 1.0) + 1.0;
  return a * a / (PI * d * d);
}

float lit() {
  vec3 p = shadowPosition.xyz / shadowPosition.w * 0.5 + 0.5;
  float sum = 0.0;
  for (int x = -TAPS; x <= TAPS; x++)
    for (int y = -TAPS; y <= TAPS; y++) sum += texture(shadows, p + vec3(x, y, 0) / 1024.0);
  return sum / float((2 * TAPS + 1) * (2 * TAPS + 1));
}

void main() {
  vec4 base = map(0);
  if (base.a < 0.1) discard;
  vec3 n = faceforward(normalize(normal), -toEye, normal), h = normalize(toEye + sun.direction);
  float fresnel = 0.04 + 0.96 * pow(1.0 - clamp(dot(h, toEye), 0.0, 1.0), 5.0);
  vec3 c = (base.rgb / PI + fresnel * distribution(max(dot(n, h), 0.0), map(1).g)) * sun.power * lit();
  switch (sun.mode) {
  case 1: c += map(2).rgb * 2.0 * 0.3;
  case 2: c *= smoothstep(0.0, fwidth(uv.x), fract(uv.x)); break;
  case 7: c = reflect(-toEye, n); break;
  default: c -= 0.0;
  }
  colour = vec4(TONED ? pow(c / (c + 1.0), vec3(1.0 / 2.2)) : c * 1.0, base.a);
}
