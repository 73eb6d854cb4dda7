// The engine's components: plain data, with no behaviour and no knowledge of any game.
#pragma once

#include <cstdint>
#include <entt/entity/entity.hpp>
#include <glm/vec2.hpp>

namespace jumplab::engine {

// Red in the lowest byte, alpha in the highest.
using Color = std::uint32_t;

constexpr Color faded(Color color, float opacity) {
  return (color & 0xffffffU) | static_cast<Color>(static_cast<float>(color >> 24U) * opacity) << 24U;
}

struct Transform {
  glm::vec2 position{};  // of the centre, with y up
  float rotation = 0;    // radians, anticlockwise
};

enum class Shape : std::uint8_t {
  Box,
  Triangle,  // pointing up
  Ramp,      // the half of the box that is under its diagonal; the high end is on the right if TopRight is set
};

enum Corners : std::uint8_t { TopLeft = 1, TopRight = 2, BottomLeft = 4, BottomRight = 8, AllCorners = 15 };

struct Sprite {
  glm::vec2 size{1, 1};
  Color color = 0;
  std::uint8_t layer = 0;  // higher layers are drawn over lower ones
  Shape shape = Shape::Box;
  float radius = 0;  // of a box's rounded corners
  std::uint8_t corners = AllCorners;
};

// Keeps an entity at an offset from another.
struct Attached {
  entt::entity parent;
  glm::vec2 offset{};
};

}  // namespace jumplab::engine
