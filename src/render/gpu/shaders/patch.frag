#version 300 es
precision highp float;

uniform highp sampler2D coverage;

flat in vec4 paint;

out vec4 color;

void main() { color = paint * texelFetch(coverage, ivec2(gl_FragCoord.xy), 0).r; }
