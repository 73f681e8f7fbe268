#version 300 es
// One instance for each sweep: a quad that lies along the travel and just holds the ink. All in pixels.

uniform vec2 picture_size;

layout(location = 0) in vec3 from;  // centre and long radius
layout(location = 1) in vec3 to;
layout(location = 2) in vec3 nib;  // unit long axis, and the short radius or 0 for a round nib

// Quads are small, so passing a value costs more than working it out again for each pixel.
flat out vec4 start_and_axis;
flat out vec2 travel;  // in the nib's frame: x along its long axis, y across
flat out vec3 radii;   // long at the start, long at the end, and short or 0

void main() {
  vec2 axis = nib.xy;
  mat2 to_page = mat2(axis, vec2(-axis.y, axis.x));
  start_and_axis = vec4(from.xy, axis);
  radii = vec3(from.z, to.z, nib.z);
  travel = (to.xy - from.xy) * to_page;
  // A sweep of length zero is given a trace of travel along the long axis, so that it has a direction.
  if (dot(travel, travel) < 1e-12) travel = vec2(1e-6, 0.0);
  vec2 heading = normalize(travel);
  vec2 normal = vec2(-heading.y, heading.x);

  // Half a pixel for the ramp, and a little for the rasteriser's rounding.
  const float margin = 0.56;
  vec2 largest = vec2(max(from.z, to.z));
  if (nib.z > 0.0) largest.y = nib.z;
  vec2 side = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0;
  vec2 corner = 0.5 * travel + side.x * heading * (0.5 * length(travel) + length(largest * heading) + margin) +
                side.y * normal * (length(largest * normal) + margin);
  gl_Position = vec4((from.xy + to_page * corner) / picture_size * 2.0 - 1.0, 0.0, 1.0);
}
