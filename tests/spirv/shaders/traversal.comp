#version 450
layout(local_size_x = 64) in;
struct Node { vec3 centre; int first, count; };
struct Hit { float distance; int id; vec2 place; };
layout(std430, binding = 0) readonly buffer Tree { int bounces; Node nodes[]; };
layout(std430, binding = 1) buffer Rays { vec3 rays[]; };

Hit trace(vec3 ray) {
  Hit hit = Hit(1e9, -1, vec2(0.0));
  for (int at = 0; at >= 0;) {
    Node node = nodes[at];
    at = node.first;
    if (node.count > 0) {
      for (int i = 0; i < node.count; i++) {
        float along = dot(nodes[i].centre, ray);
        if (along < 0.01) {
          hit.id = i;
          return hit;
        }
        if (along < hit.distance) hit = Hit(along, hit.id, ray.xy);
      }
    } else if (at > 1000) {
      return hit;
    }
  }
  return hit;
}

void main() {
  vec3 ray = rays[gl_GlobalInvocationID.x];
  for (int i = 0; i < bounces; i++) {
    Hit hit = trace(ray);
    if (hit.id < 0) break;
    ray = vec3(hit.place, hit.distance);
  }
  rays[gl_GlobalInvocationID.x] = ray;
}
