#version 300 es
// One upright rectangle of the screen. Pixels are counted from its top left corner.

uniform vec2 screen_size;
uniform vec4 edges;  // left, top, right and bottom

void main() {
  vec2 corner = mix(edges.xy, edges.zw, vec2(gl_VertexID & 1, gl_VertexID >> 1));
  gl_Position = vec4((corner / screen_size * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
}
