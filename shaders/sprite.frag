#version 300 es
// Shapes are drawn from their distance to the edge, so they are sharp at any zoom and pixel ratio.
precision highp float;

in vec2 v_pixel;
flat in vec3 v_size;
flat in vec4 v_color;
flat in uvec2 v_shape;

out vec4 color;

const uint TRIANGLE = 1u;
const uint RAMP = 2u;
const uint TOP_RIGHT = 2u;

// Negative inside.
float distance_to_box() {
  uint corner = (v_pixel.x > 0.0 ? 1u : 0u) + (v_pixel.y < 0.0 ? 2u : 0u);
  float radius = ((v_shape.y >> corner) & 1u) == 1u ? min(v_size.z, min(v_size.x, v_size.y)) : 0.0;
  vec2 outside = abs(v_pixel) - v_size.xy + radius;
  return length(max(outside, 0.0)) + min(max(outside.x, outside.y), 0.0) - radius;
}

// It points up.
float distance_to_triangle() {
  vec2 side_normal = normalize(vec2(2.0 * v_size.y, v_size.x));
  float to_side = dot(vec2(abs(v_pixel.x), v_pixel.y - v_size.y), side_normal);
  return max(to_side, -v_pixel.y - v_size.y);
}

float distance_to_ramp() {
  float uphill = (v_shape.y & TOP_RIGHT) != 0u ? v_pixel.x : -v_pixel.x;
  float to_slope = dot(vec2(uphill, v_pixel.y), normalize(vec2(-v_size.y, v_size.x)));
  return max(to_slope, distance_to_box());
}

void main() {
  float edge = v_shape.x == TRIANGLE ? distance_to_triangle() : v_shape.x == RAMP ? distance_to_ramp() : distance_to_box();
  color = vec4(v_color.rgb, v_color.a * clamp(0.5 - edge, 0.0, 1.0));
}
