// A view of a world, shown in a rectangle of the window. World y is up; window y is down.
#pragma once

#include <cmath>
#include <glm/common.hpp>
#include <glm/vec2.hpp>

namespace jumplab::engine {

// In the window's own units, which are CSS pixels in a browser.
struct Viewport {
  glm::vec2 corner{};  // top left
  glm::vec2 size{1, 1};

  glm::vec2 center() const { return corner + size / 2.0F; }
  bool contains(glm::vec2 point) const { return glm::clamp(point, corner, corner + size) == point; }
};

struct Camera {
  Viewport viewport;
  glm::vec2 center{};
  float scale = 1;  // window units per world unit

  // For what stays on the screen: one world unit is one of the window's, from the viewport's bottom left.
  static Camera flat(Viewport viewport) { return {viewport, viewport.size / 2.0F, 1}; }

  glm::vec2 half_extent() const { return viewport.size / (2 * scale); }

  glm::vec2 to_window(glm::vec2 world) const {
    return viewport.corner + viewport.size / 2.0F + (world - center) * glm::vec2(scale, -scale);
  }

  glm::vec2 to_world(glm::vec2 window) const {
    return center + (window - viewport.corner - viewport.size / 2.0F) / glm::vec2(scale, -scale);
  }
};

// Closes the distance to a target by the same share every second, whatever the frame rate. The
// target is taken to have moved steadily from `last_target`, so that uneven frames do not shake it.
template <typename Value>
Value chase(Value value, Value last_target, Value target, float seconds, float lag_seconds) {
  if (lag_seconds <= 0) return target;
  if (seconds <= 0) return value;
  const Value trail = (target - last_target) * (lag_seconds / seconds);
  return target - trail + (value - last_target + trail) * std::exp(-seconds / lag_seconds);
}

}  // namespace jumplab::engine
