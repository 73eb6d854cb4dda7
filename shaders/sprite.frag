#version 300 es
// Sprites come from the atlas. Shapes are drawn from their distance to the edge, so they are sharp at any zoom.
precision highp float;

in vec2 v_point;
flat in vec3 v_size;
flat in vec4 v_color;
flat in uvec3 v_source;

uniform sampler2D u_atlas;

out vec4 color;

const uint RAMP = 1u;
const uint TOP_RIGHT = 2u;

// Negative inside.
float distance_to_box() {
  uint corner = (v_point.x > 0.0 ? 1u : 0u) + (v_point.y < 0.0 ? 2u : 0u);
  float radius = ((v_source.y >> corner) & 1u) == 1u ? v_size.z : 0.0;
  vec2 outside = abs(v_point) - v_size.xy + radius;
  return length(max(outside, 0.0)) + min(max(outside.x, outside.y), 0.0) - radius;
}

float distance_to_ramp() {
  float uphill = (v_source.y & TOP_RIGHT) != 0u ? v_point.x : -v_point.x;
  float to_slope = dot(vec2(uphill, v_point.y), normalize(vec2(-v_size.y, v_size.x)));
  return max(to_slope, distance_to_box());
}

// Black and white stay, and middle grey becomes the tint. So one drawing serves every lane and both themes.
vec4 tinted(vec4 texel) {
  const float GREY = 128.0 / 255.0;
  vec3 shade = texel.rgb / max(texel.a, 0.001);
  vec3 darker = v_color.rgb * shade / GREY;
  vec3 lighter = mix(v_color.rgb, vec3(1.0), (shade - GREY) / (1.0 - GREY));
  return vec4(mix(darker, lighter, step(GREY, shade)), texel.a * v_color.a);
}

void main() {
  if (v_source.z > 0u) {
    color = tinted(texture(u_atlas, v_point, -0.5)); // the bias prefers the sharper mipmap
  } else {
    float edge = v_source.x == RAMP ? distance_to_ramp() : distance_to_box();
    color = vec4(v_color.rgb, v_color.a * clamp(0.5 - edge, 0.0, 1.0));
  }
}
