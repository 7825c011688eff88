#version 450
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in uvec4 joints;
layout(location = 3) in vec4 weights;
layout(location = 0) out Surface { vec3 normal; flat uint material; float fog; } surface;
layout(binding = 0) uniform Scene { mat4 view; layout(row_major) mat4 projection; mat4 bones[64]; };
layout(push_constant) uniform Draw { uint material; float density; };

mat4 blend() {
  mat4 sum = mat4(0.0);
  for (int i = 0; i < 4; i++) sum += bones[joints[i]] * weights[i];
  return sum;
}

void main() {
  mat4 model = view * blend();
  vec4 seen = model * vec4(position, 1.0);
  surface.normal = normalize(transpose(inverse(mat3(model))) * normal);
  surface.material = material + uint(gl_InstanceIndex);
  surface.fog = 1.0 - exp2(-density * length(seen.xyz) * 1.44 * 0.5);
  gl_Position = projection * seen;
}
