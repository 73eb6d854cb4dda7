#version 300 es
// One instance is one sprite. Its four corners come from the vertex number, so there is no mesh.

layout(location = 0) in vec4 a_box;    // centre and size, in world units
layout(location = 1) in vec2 a_form;   // rotation, and corner radius in world units
layout(location = 2) in vec4 a_color;
layout(location = 3) in uvec2 a_shape; // which shape, and a bit for each rounded corner

uniform vec2 u_camera;   // the world point in the middle of the viewport
uniform float u_scale;   // pixels per world unit
uniform vec2 u_viewport; // pixels

out vec2 v_pixel; // from the sprite's centre, before rotation
flat out vec3 v_size; // half width, half height and corner radius, in pixels
flat out vec4 v_color;
flat out uvec2 v_shape;

void main() {
  vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0;
  v_size = vec3(a_box.zw / 2.0, a_form.y) * u_scale;
  v_pixel = corner * (v_size.xy + 1.0); // a pixel more, for the soft edge
  v_color = a_color;
  v_shape = a_shape;

  float c = cos(a_form.x);
  float s = sin(a_form.x);
  vec2 pixel = (a_box.xy - u_camera) * u_scale + mat2(c, s, -s, c) * v_pixel;
  gl_Position = vec4(pixel / u_viewport * 2.0, 0.0, 1.0);
}
