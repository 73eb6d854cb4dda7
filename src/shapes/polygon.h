// Convex polygons and the separating axis test, in floats. This folder serves the collision bench,
// where shapes are free to rotate; the simulation has only boxes, and its own exact code for them.
#pragma once

#include <glm/vec2.hpp>
#include <optional>
#include <span>
#include <vector>

namespace jumplab::shapes {

using Point = glm::vec2;

// Corners in anticlockwise order.
using Polygon = std::vector<Point>;

struct Contact {
  Point normal;  // the shortest way for the first shape to get out
  float depth;   // how far it must go
};

// Where a shape's shadow starts and ends along an axis.
struct Extent {
  float min, max;
};

Extent project(std::span<const Point> points, Point axis);

// Convex shapes are apart exactly when their shadows are apart along the normal of some edge.
// Touching is not overlapping.
std::optional<Contact> collide(const Polygon& a, const Polygon& b);

// The fraction of `motion` at which `a` first overlaps `b`: zero if it does from the start.
std::optional<float> time_of_impact(const Polygon& a, Point motion, const Polygon& b);

Polygon convex_hull(std::vector<Point> points);

// Everything that the polygon covers on its way.
Polygon swept_volume(const Polygon& polygon, Point motion);

}  // namespace jumplab::shapes
