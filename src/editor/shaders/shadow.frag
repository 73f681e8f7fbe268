#version 300 es
// A page's shadow on the desk.
precision highp float;

uniform vec2 screen_size;
uniform vec4 source;  // the page's edges
uniform float reach;

out vec4 color;

void main() {
  // The light is a little above the page.
  vec2 pixel = vec2(gl_FragCoord.x, screen_size.y - gl_FragCoord.y - 0.2 * reach);
  float outside = length(max(max(source.xy - pixel, pixel - source.zw), 0.0));
  float nearness = max(1.0 - outside / (0.8 * reach), 0.0);
  color = vec4(0.0, 0.0, 0.0, 0.13 * nearness * nearness);
}
