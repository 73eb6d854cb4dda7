// The engine's components: plain data, with no behaviour and no knowledge of any game.
#pragma once

#include <cstdint>
#include <entt/entity/entity.hpp>
#include <glm/vec2.hpp>
#include <string>

#include "assets/image.h"
#include "assets/sheet.h"

namespace jumplab::engine {

constexpr Color faded(Color color, float opacity) {
  return (color & 0xffffffU) | static_cast<Color>(static_cast<float>(color >> 24U) * opacity) << 24U;
}

// A tint replaces an image's middle grey, and leaves its black and white alone. So this one changes nothing.
inline constexpr Color no_tint = 0xff808080;

struct Transform {
  glm::vec2 position{};  // of a shape's centre or a sprite's pivot, with y up
  float rotation = 0;    // radians, anticlockwise
  glm::vec2 scale{1};    // of a sprite. A negative one flips it
};

// A frame of a sheet. Higher layers are drawn over lower ones.
struct Sprite {
  const Sheet* sheet;
  Color tint = no_tint;
  std::uint8_t layer = 0;
  std::uint16_t frame = 0;
};

// Plays one of the sprite's animations.
struct Animator {
  int animation = 0;
  std::uint32_t step = 0;
  float seconds = 0;  // into that step
  float speed = 1;
};

enum class Form : std::uint8_t {
  Box,
  Ramp,  // the half of the box that is under its diagonal; the high end is on the right if TopRight is set
};

enum Corners : std::uint8_t { TopLeft = 1, TopRight = 2, BottomLeft = 4, BottomRight = 8, AllCorners = 15 };

// Flat colour, which is sharp at any size.
struct Shape {
  glm::vec2 size{1, 1};
  Color color = 0;
  std::uint8_t layer = 0;
  Form form = Form::Box;
  float radius = 0;  // of a box's rounded corners
  std::uint8_t corners = AllCorners;
};

// One line of text, in a sheet of the kind "font". The transform's scale is its size.
struct Label {
  const Sheet* font;
  std::string words;
  Color tint = no_tint;
  std::uint8_t layer = 0;
  float anchor = 0.5F;  // which part is at the position: 0 for the left end, and 1 for the right
};

// In world units a second.
struct Velocity {
  glm::vec2 linear{};
  float gravity = 0;
};

// A sprite that fades as it grows or shrinks, and then dies.
struct Particle {
  float seconds_left;
  float opacity_lost;  // each second
  float growth = 0;    // likewise, as a share of its size
};

// Follows another entity's place, turn and scale.
struct Attached {
  entt::entity parent;
  glm::vec2 offset{};
};

// It is removed at the end of the frame, so that no system has an entity vanish under it.
struct Dead {};

}  // namespace jumplab::engine
