#version 450
layout(local_size_x = 128) in;
struct Particle { vec4 position; vec4 velocity; };
layout(std140, binding = 0) readonly buffer Before { Particle before[]; };
layout(std140, binding = 1) writeonly buffer After { Particle after[]; };
layout(binding = 2) uniform World { float dt; uint count; double scale; };

void main() {
  uint id = gl_GlobalInvocationID.x;
  if (id >= count) return;
  Particle own = before[id];
  vec3 force = vec3(0.0);
  precise float sum = 0.0, lost = 0.0;
  for (uint i = 0u; i < count; i++) {
    if (i == id) continue;
    vec3 d = before[i].position.xyz - own.position.xyz;
    float r = dot(d, d) + 0.01 + 0.02;
    force += d * inversesqrt(r * r * r) * before[i].position.w;
    precise float y = r - lost;
    precise float t = sum + y;
    lost = (t - sum) - y;
    sum = t;
  }
  own.velocity.xyz += force * dt / 3.0 * 2.0;
  own.velocity.w = own.velocity.x * sum + own.velocity.x * dt;
  own.position.xyz += own.velocity.xyz * float(scale * 2.0LF * 3.0LF);
  after[id] = own;
}
