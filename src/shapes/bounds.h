// Bounding shapes: simple stand-ins for a complicated one. The simpler the stand-in, the cheaper
// the test, and the more often it reports a hit where the real shapes are apart.
#pragma once

#include <array>
#include <cstdint>

#include "shapes/polygon.h"

namespace jumplab::shapes {

// A rigid shape made of convex parts.
struct Body {
  std::vector<Polygon> parts;  // around its own origin
  Point position{};
  float angle = 0;  // radians, anticlockwise

  Point to_world(Point local) const;
};

enum class Fit : std::uint8_t { Circle, Aabb, SeveralAabbs, OrientedBox, Exact };
inline constexpr std::array all_fits = {Fit::Circle, Fit::Aabb, Fit::SeveralAabbs, Fit::OrientedBox, Fit::Exact};

// The stand-in's outlines, in the world. The circle's is only for drawing; its tests are exact.
std::vector<Polygon> outlines(const Body& body, Fit fit);

// With several parts, this is the deepest contact of any two.
std::optional<Contact> collide(const Body& a, const Body& b, Fit fit);

std::optional<float> time_of_impact(const Body& a, Point motion, const Body& b, Fit fit);

// One of the four tests that make up AABB overlap. All must hold for a hit.
struct Comparison {
  float min, max;
  bool holds() const { return min < max; }
};

// a.min.x < b.max.x, b.min.x < a.max.x, and the same for y.
std::array<Comparison, 4> compare_aabbs(const Body& a, const Body& b);

}  // namespace jumplab::shapes
