#include "shapes/polygon.h"

#include <algorithm>
#include <glm/geometric.hpp>
#include <limits>

namespace jumplab::shapes {
namespace {

constexpr float infinity = std::numeric_limits<float>::infinity();

std::vector<Point> edge_normals(const Polygon& a, const Polygon& b) {
  std::vector<Point> normals;
  for (const Polygon* polygon : {&a, &b}) {
    for (Point previous = polygon->back(); const Point corner : *polygon) {
      normals.push_back(glm::normalize(Point(corner.y - previous.y, previous.x - corner.x)));
      previous = corner;
    }
  }
  return normals;
}

bool turns_left(Point a, Point b, Point c) { return (b.x - a.x) * (c.y - a.y) > (b.y - a.y) * (c.x - a.x); }

}  // namespace

Extent project(std::span<const Point> points, Point axis) {
  Extent extent{infinity, -infinity};
  for (const Point point : points) {
    extent.min = std::min(extent.min, glm::dot(point, axis));
    extent.max = std::max(extent.max, glm::dot(point, axis));
  }
  return extent;
}

std::optional<Contact> collide(const Polygon& a, const Polygon& b) {
  Contact shallowest{{}, infinity};
  for (const Point axis : edge_normals(a, b)) {
    const Extent first = project(a, axis);
    const Extent second = project(b, axis);
    for (const Contact way_out : {Contact{axis, second.max - first.min}, Contact{-axis, first.max - second.min}}) {
      if (way_out.depth <= 0) return std::nullopt;
      if (way_out.depth < shallowest.depth) shallowest = way_out;
    }
  }
  return shallowest;
}

// Along each axis the shadows overlap for a while. The shapes overlap while all of those do.
std::optional<float> time_of_impact(const Polygon& a, Point motion, const Polygon& b) {
  float enter = 0;
  float leave = 1;
  for (const Point axis : edge_normals(a, b)) {
    const Extent first = project(a, axis);
    const Extent second = project(b, axis);
    const Extent overlapping{second.min - first.max, second.max - first.min};  // as shifts of `a`
    const float speed = glm::dot(motion, axis);
    if (speed == 0 && (overlapping.min >= 0 || overlapping.max <= 0)) return std::nullopt;
    if (speed == 0) continue;
    enter = std::max(enter, std::min(overlapping.min / speed, overlapping.max / speed));
    leave = std::min(leave, std::max(overlapping.min / speed, overlapping.max / speed));
  }
  return enter < leave ? std::optional(enter) : std::nullopt;
}

// Andrew's monotone chain: the lower half from left to right, then the upper half back again.
Polygon convex_hull(std::vector<Point> points) {
  std::ranges::sort(points, {}, [](Point point) { return std::pair(point.x, point.y); });
  Polygon hull;
  for (int half = 0; half < 2; ++half) {
    const std::size_t start = hull.size();
    for (const Point point : points) {
      while (hull.size() >= start + 2 && !turns_left(hull[hull.size() - 2], hull.back(), point)) hull.pop_back();
      hull.push_back(point);
    }
    hull.pop_back();
    std::ranges::reverse(points);
  }
  return hull;
}

Polygon swept_volume(const Polygon& polygon, Point motion) {
  std::vector<Point> both_ends = polygon;
  for (const Point corner : polygon) both_ends.push_back(corner + motion);
  return convex_hull(std::move(both_ends));
}

}  // namespace jumplab::shapes
