#version 300 es
// One instance for each sweep: a quad that lies along the travel and just holds the ink. All in pixels.

uniform vec2 picture_size;

layout(location = 0) in vec3 from;  // centre and long radius
layout(location = 1) in vec3 to;
layout(location = 2) in vec3 nib;  // unit long axis, and the short radius or 0 for a round nib

flat out vec4 start_and_axis;
// These are in the nib's frame: x along its long axis, y across.
flat out vec4 travel_and_nearest;
flat out vec4 radii;  // long and short at the start, then at the end
flat out vec4 normal_and_half_widths;

void main() {
  vec2 axis = nib.xy;
  mat2 to_page = mat2(axis, vec2(-axis.y, axis.x));
  // A sweep of length zero is given a trace of travel along the long axis, so that it has a direction.
  vec2 travel = (to.xy - from.xy) * to_page;
  if (dot(travel, travel) < 1e-12) travel = vec2(1e-6, 0.0);
  vec2 heading = normalize(travel);
  vec2 normal = vec2(-heading.y, heading.x);

  radii = nib.z > 0.0 ? vec4(from.z, nib.z, to.z, nib.z) : vec4(from.zz, to.zz);
  float ratio = (radii.y + radii.w) / (radii.x + radii.z);
  vec2 weighed = travel * vec2(ratio * ratio, 1.0);
  start_and_axis = vec4(from.xy, axis);
  travel_and_nearest = vec4(travel, weighed / dot(weighed, travel));
  normal_and_half_widths = vec4(normal, length(radii.xy * normal), length(radii.zw * normal));

  // Half a pixel for the ramp, and a little for the rasteriser's rounding.
  const float margin = 0.6;
  vec2 largest = max(radii.xy, radii.zw);
  vec2 side = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0;
  vec2 corner = 0.5 * travel + side.x * heading * (0.5 * length(travel) + length(largest * heading) + margin) +
                side.y * normal * (length(largest * normal) + margin);
  gl_Position = vec4((from.xy + to_page * corner) / picture_size * 2.0 - 1.0, 0.0, 1.0);
}
