// Points and boxes, in tiles, with y up.
#pragma once

#include <algorithm>

#include "core/fixed.h"

namespace jumplab {

struct Vec2 {
  Fixed x, y;

  constexpr bool operator==(const Vec2&) const = default;
  constexpr Vec2 operator+(Vec2 other) const { return {x + other.x, y + other.y}; }
  constexpr Vec2 operator-(Vec2 other) const { return {x - other.x, y - other.y}; }
  constexpr Vec2 operator*(Fixed factor) const { return {x * factor, y * factor}; }
  constexpr Vec2& operator+=(Vec2 other) { return *this = *this + other; }
  constexpr Vec2& operator-=(Vec2 other) { return *this = *this - other; }
};

// An axis-aligned bounding box.
struct Aabb {
  Vec2 min, max;

  constexpr Aabb operator+(Vec2 offset) const { return {min + offset, max + offset}; }
};

// Boxes that only touch do not overlap. That is what lets a body slide flush along a floor.
constexpr bool overlaps(Aabb a, Aabb b) {
  return a.min.x < b.max.x && a.max.x > b.min.x && a.min.y < b.max.y && a.max.y > b.min.y;
}

// The smallest box that holds `box` at every moment of `motion`.
constexpr Aabb swept_bounds(Aabb box, Vec2 motion) {
  const Vec2 back{std::min(motion.x, zero), std::min(motion.y, zero)};
  return {box.min + back, box.max + (motion - back)};
}

}  // namespace jumplab
