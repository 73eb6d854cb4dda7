#include "shapes/bounds.h"

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>
#include <numbers>

namespace jumplab::shapes {
namespace {

struct Circle {
  Point center;
  float radius;
};

Point direction(float angle) { return {std::cos(angle), std::sin(angle)}; }

std::vector<Polygon> placed_parts(const Body& body) {
  std::vector<Polygon> parts = body.parts;
  for (Polygon& part : parts) {
    for (Point& corner : part) corner = body.to_world(corner);
  }
  return parts;
}

std::vector<Point> corners_of(const Body& body) {
  std::vector<Point> corners;
  for (const Polygon& part : placed_parts(body)) corners.insert(corners.end(), part.begin(), part.end());
  return corners;
}

// The tightest box with sides along and across `angle`.
Polygon box_around(std::span<const Point> points, float angle) {
  const Point along = direction(angle);
  const Point across(-along.y, along.x);
  const Extent u = project(points, along);
  const Extent v = project(points, across);
  return {along * u.min + across * v.min, along * u.max + across * v.min, along * u.max + across * v.max,
          along * u.min + across * v.max};
}

// Centred on the oriented box, so that turning the body never changes its size.
Circle circle_around(const Body& body) {
  const std::vector<Point> corners = corners_of(body);
  const Polygon box = box_around(corners, body.angle);
  Circle circle{(box[0] + box[2]) / 2.0F, 0};
  for (const Point corner : corners) circle.radius = std::max(circle.radius, glm::distance(corner, circle.center));
  return circle;
}

Polygon outline_of(Circle circle) {
  constexpr int sides = 64;
  Polygon outline;
  for (int side = 0; side < sides; ++side) {
    outline.push_back(circle.center +
                      circle.radius * direction(2 * std::numbers::pi_v<float> * static_cast<float>(side) / sides));
  }
  return outline;
}

std::optional<Contact> collide(Circle a, Circle b) {
  const float distance = glm::distance(a.center, b.center);
  if (distance >= a.radius + b.radius) return std::nullopt;
  return Contact{distance > 0 ? (a.center - b.center) / distance : Point(0, 1), a.radius + b.radius - distance};
}

// The first t at which |offset + t * motion| is the sum of the radii: a quadratic's smaller root.
std::optional<float> time_of_impact(Circle a, Point motion, Circle b) {
  if (collide(a, b)) return 0.0F;
  const Point offset = a.center - b.center;
  const float reach = a.radius + b.radius;
  const float closing = -glm::dot(offset, motion);
  const float discriminant = closing * closing - glm::dot(motion, motion) * (glm::dot(offset, offset) - reach * reach);
  if (closing <= 0 || discriminant <= 0) return std::nullopt;
  const float time = (closing - std::sqrt(discriminant)) / glm::dot(motion, motion);
  return time < 1 ? std::optional(time) : std::nullopt;
}

void for_each_pair(const Body& a, const Body& b, Fit fit, auto&& visit) {
  const std::vector<Polygon> others = outlines(b, fit);
  for (const Polygon& first : outlines(a, fit)) {
    for (const Polygon& second : others) visit(first, second);
  }
}

}  // namespace

Point Body::to_world(Point local) const {
  const Point along = direction(angle);
  return position + along * local.x + Point(-along.y, along.x) * local.y;
}

std::vector<Polygon> outlines(const Body& body, Fit fit) {
  if (fit == Fit::Circle) return {outline_of(circle_around(body))};
  if (fit == Fit::Aabb) return {box_around(corners_of(body), 0)};
  if (fit == Fit::OrientedBox) return {box_around(corners_of(body), body.angle)};
  std::vector<Polygon> parts = placed_parts(body);
  if (fit == Fit::SeveralAabbs) {
    for (Polygon& part : parts) part = box_around(part, 0);
  }
  return parts;
}

std::optional<Contact> collide(const Body& a, const Body& b, Fit fit) {
  if (fit == Fit::Circle) return collide(circle_around(a), circle_around(b));
  std::optional<Contact> deepest;
  for_each_pair(a, b, fit, [&](const Polygon& first, const Polygon& second) {
    const std::optional<Contact> contact = collide(first, second);
    if (contact && (!deepest || contact->depth > deepest->depth)) deepest = contact;
  });
  return deepest;
}

std::optional<float> time_of_impact(const Body& a, Point motion, const Body& b, Fit fit) {
  if (fit == Fit::Circle) return time_of_impact(circle_around(a), motion, circle_around(b));
  std::optional<float> earliest;
  for_each_pair(a, b, fit, [&](const Polygon& first, const Polygon& second) {
    const std::optional<float> time = time_of_impact(first, motion, second);
    if (time && (!earliest || *time < *earliest)) earliest = time;
  });
  return earliest;
}

std::array<Comparison, 4> compare_aabbs(const Body& a, const Body& b) {
  const Polygon first = box_around(corners_of(a), 0);  // corner 0 is its min, and corner 2 its max
  const Polygon second = box_around(corners_of(b), 0);
  return {{{first[0].x, second[2].x}, {second[0].x, first[2].x}, {first[0].y, second[2].y}, {second[0].y, first[2].y}}};
}

}  // namespace jumplab::shapes
