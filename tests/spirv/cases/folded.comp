// glslang computes each target itself, since its operands are constants. So these hold assay's
// formulas against another implementation.
#version 450
layout(binding = 0) buffer Results { ivec4 r; };
void main() {}

#define OPERANDS(Q) \
  Q vec4 p = vec4(0.31, -1.7, 2.45, 0.83), q = vec4(1.27, 0.56, -0.92, 3.3); \
  Q mat4 m = mat4(p, q, p.wzxy, q.yxwz * p); \
  Q mat2x3 t = mat2x3(p.xyz, q.zwx); \
  Q ivec4 i = ivec4(-7, 29, 1 << 30, -123456); \
  Q uvec4 u = uvec4(5, 0xFFFFFFF0u, 31, 1000);

#define PAIR(name, value) \
  void src_##name() { OPERANDS(highp) r = ivec4(value); } \
  void tgt_##name() { OPERANDS(const) r = ivec4(value); }
#define FLOATS(name, value) PAIR(name, floor(vec4(value) * 256.0 + 0.37))
#define THREE(name, value) FLOATS(name, vec4(value, 0.0))

// expect: proved
FLOATS(rounding, floor(p) + 2.0 * ceil(q) + 4.0 * trunc(p) + 8.0 * roundEven(q) + 16.0 * round(p))
// expect: proved
FLOATS(parts, fract(p) + mod(p, q) * 3.0 + sign(q) + abs(p) * 5.0)
// expect: proved
FLOATS(bounds, min(p, q) + 3.0 * max(p, q) + 7.0 * clamp(p, -1.0, 0.5) + step(p, q))
// expect: proved
FLOATS(blends, mix(p, q, p.wxyz) + smoothstep(-1.0, 2.0, p))
// expect: proved
FLOATS(angles, sin(p) + 2.0 * cos(q) + tan(p) + atan(p, q) + radians(q) + degrees(p) + atan(q))
// expect: proved
FLOATS(inverse_angles, asin(p / 3.0) + 3.0 * acos(q / 4.0))
// expect: proved
FLOATS(powers, exp(p) + exp2(q) + log(abs(p)) + log2(abs(q)) + pow(abs(p), q) + inversesqrt(abs(q)))
// expect: proved
FLOATS(lengths, vec4(length(p), distance(p, q), dot(p, q), normalize(q).y))
// expect: proved
THREE(cross, cross(p.xyz, q.xyz))
// expect: proved
FLOATS(reflect, reflect(p, q) + faceforward(p, q, p))
// expect: proved
FLOATS(refract, refract(normalize(p), normalize(q), 0.7))
// expect: proved
FLOATS(products, m * p + 3.0 * (q * m) + (m * m)[2])
// expect: proved
THREE(oblong, t * p.xy + vec3(q.xyz * t, 1.0) + outerProduct(p.xyz, q.xy)[1] + (t * mat2(q))[1])
// expect: proved
PAIR(integers, i / 3 + abs(i) % 5 * 100 + (i >> 2) + abs(i) + sign(i) + clamp(i, -9, 30))
// expect: proved
PAIR(unsigned, u / 3u + u % 7u + (u >> 4) + (u << 3) + min(u, 9u) + max(u, 40u))
// expect: proved
PAIR(conversions, ivec4(p * 10.0) + ivec4(uvec4(abs(q))) + ivec4(vec4(i) / 64.0))

// glslang does not compute these.
// expect: proved
void src_inverse() { OPERANDS(highp) r = ivec4(floor((inverse(m) * m * q - q) * 256.0 + 0.5)); }
void tgt_inverse() { r = ivec4(0); }

// expect: proved
void src_determinant() { mat3 m = mat3(2, 0, 1, 1, 3, 2, 1, 1, 4); r = ivec4(determinant(m), transpose(m)[0]); }
void tgt_determinant() { r = ivec4(18, 2, 1, 1); }
