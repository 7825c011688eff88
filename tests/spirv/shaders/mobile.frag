#version 310 es
precision mediump float;
layout(location = 0) in vec2 uv;
layout(location = 1) flat in int rings;
layout(location = 0) out vec4 colour;
layout(location = 1) out vec4 unused;
layout(binding = 0) uniform sampler2D picture;

float brightness(vec3 c) { return dot(c, vec3(0.0, 1.0, 0.0)) * 0.5 * 1.2; }

void main() {
  vec4 best;
  float most = -1.0;
  for (int i = 0; i < rings; i++) {
    vec4 texel = textureOffset(picture, uv * (1.0 + float(i * 2) / 50.0), ivec2(1, -1));
    if (brightness(texel.rgb) > most) {
      most = brightness(texel.rgb);
      best = texel;
    }
  }
  colour.rgb = mix(best.rgb, vec3(most), 0.25) + 0.0;
}
