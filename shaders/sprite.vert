#version 300 es
// One instance is one sprite or shape. Its four corners come from the vertex number, so there is no mesh.

layout(location = 0) in vec4 a_box; // centre and size, in world units. A negative size flips a sprite
layout(location = 1) in float a_rotation;
layout(location = 2) in vec4 a_color;
layout(location = 3) in uvec4 a_source; // a frame's corner and size; or form, corners, 0 and roundness

uniform vec2 u_camera;   // the world point in the middle of the viewport
uniform float u_scale;   // pixels per world unit
uniform vec2 u_viewport; // pixels
uniform sampler2D u_atlas;

out vec2 v_point; // in a sprite, where in the atlas; in a shape, pixels from its centre
flat out vec3 v_size; // half width, half height and corner radius, in pixels
flat out vec4 v_color;
flat out uvec3 v_source;

void main() {
  vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0;
  bool is_shape = a_source.z == 0u;
  vec2 half_size = a_box.zw / 2.0 * u_scale;
  vec2 reach = corner * (half_size + (is_shape ? 1.0 : 0.0)); // a pixel more, for a shape's soft edge

  vec2 texel = vec2(a_source.xy) + vec2(a_source.zw) * (0.5 + corner * vec2(0.5, -0.5));
  v_point = is_shape ? reach : texel / vec2(textureSize(u_atlas, 0));
  v_size = vec3(half_size, min(half_size.x, half_size.y) * float(a_source.w) / 65535.0);
  v_color = a_color;
  v_source = a_source.xyz;

  float c = cos(a_rotation);
  float s = sin(a_rotation);
  vec2 pixel = (a_box.xy - u_camera) * u_scale + mat2(c, s, -s, c) * reach;
  gl_Position = vec4(pixel / u_viewport * 2.0, 0.0, 1.0);
}
