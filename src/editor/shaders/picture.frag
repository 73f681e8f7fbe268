#version 300 es
precision highp float;

uniform vec2 screen_size;
uniform vec4 source;  // the edges of the whole picture on the screen
uniform highp sampler2D first;

out vec4 color;

void main() {
  vec2 pixel = vec2(gl_FragCoord.x, screen_size.y - gl_FragCoord.y);
  color = texture(first, (pixel - source.xy) / (source.zw - source.xy));
}
