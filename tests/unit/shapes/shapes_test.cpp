#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>

#include "core/random.h"
#include "shapes/bounds.h"

namespace jumplab::shapes {
namespace {

constexpr float margin = 2e-3F;

float any_up_to(Random& random, float limit) { return static_cast<float>(random.fraction() * 2 - 1) * limit; }
Point any_point(Random& random, float limit) { return {any_up_to(random, limit), any_up_to(random, limit)}; }

// Corners on an ellipse, so it is convex without the help of convex_hull.
Polygon any_polygon(Random& random, float spread) {
  const Point center = any_point(random, spread);
  const Point radii = Point(1, 1) + any_point(random, 0.7F);
  Polygon polygon;
  for (int corner = 0, corners = random.between(3, 6); corner < corners; ++corner) {
    const float angle = (static_cast<float>(corner) + any_up_to(random, 0.3F)) * 6.283F / static_cast<float>(corners);
    polygon.push_back(center + radii * Point(std::cos(angle), std::sin(angle)));
  }
  return polygon;
}

Body any_body(Random& random) {
  return {{any_polygon(random, 1), any_polygon(random, 1)}, any_point(random, 3), any_up_to(random, 3)};
}

Polygon shifted(Polygon polygon, Point by) {
  for (Point& corner : polygon) corner += by;
  return polygon;
}

// The distance to the left of the line from a to b.
float left_of(Point a, Point b, Point point) {
  return ((b.x - a.x) * (point.y - a.y) - (b.y - a.y) * (point.x - a.x)) / std::hypot(b.x - a.x, b.y - a.y);
}

bool encloses(const Polygon& polygon, Point point, float slack = 0) {
  for (std::size_t i = 0; i < polygon.size(); ++i) {
    if (left_of(polygon[i], polygon[(i + 1) % polygon.size()], point) < -slack) return false;
  }
  return true;
}

// No axes: one holds a corner of the other, or two edges cross.
bool really_overlap(const Polygon& a, const Polygon& b) {
  for (std::size_t i = 0; i < a.size(); ++i) {
    for (std::size_t j = 0; j < b.size(); ++j) {
      const Point p = a[i];
      const Point q = a[(i + 1) % a.size()];
      const Point r = b[j];
      const Point s = b[(j + 1) % b.size()];
      if (left_of(p, q, r) * left_of(p, q, s) < 0 && left_of(r, s, p) * left_of(r, s, q) < 0) return true;
    }
  }
  return encloses(a, b[0]) || encloses(b, a[0]);
}

TEST(Polygons, CollideWhenTheyOverlapAndTheContactIsTheShortestWayOut) {
  Random random(1);
  int hits = 0;
  for (int round = 0; round < 500; ++round) {
    const Polygon a = any_polygon(random, 1.5F);
    const Polygon b = any_polygon(random, 1.5F);
    const std::optional<Contact> contact = collide(a, b);
    ASSERT_EQ(contact.has_value(), really_overlap(a, b)) << round;
    if (!contact || contact->depth < margin) continue;
    ++hits;
    EXPECT_FALSE(really_overlap(shifted(a, contact->normal * (contact->depth + margin)), b)) << round;
    for (int turn = 0; turn < 63; ++turn) {
      const Point way(std::cos(0.1 * turn), std::sin(0.1 * turn));
      ASSERT_TRUE(really_overlap(shifted(a, way * (contact->depth - margin)), b)) << round;
    }
  }
  EXPECT_GT(hits, 100);
}

TEST(Polygons, ThatOnlyTouchNeitherCollideNorCatchWhenSliding) {
  const Polygon square = {{0, 0}, {1, 0}, {1, 1}, {0, 1}};
  EXPECT_FALSE(collide(square, shifted(square, {1, 0})));
  EXPECT_TRUE(collide(square, shifted(square, {0.999F, 0})));
  EXPECT_FALSE(time_of_impact(square, {5, 0}, shifted(square, {2, 1})));
  EXPECT_FALSE(time_of_impact(square, {1, 0}, shifted(square, {2, 0})));
  EXPECT_EQ(time_of_impact(square, {4, 0}, shifted(square, {2, 0})), 0.25F);
  EXPECT_EQ(time_of_impact(square, {0, 0}, square), 0.0F);
}

TEST(SweptVolume, HoldsTheWholeWayAndMeetsJustWhatTheSweepHits) {
  Random random(2);
  for (int round = 0; round < 500; ++round) {
    const Polygon a = any_polygon(random, 3);
    const Polygon b = any_polygon(random, 3);
    const Point motion = any_point(random, 6);
    const Polygon volume = swept_volume(a, motion);
    for (const float time : {0.0F, 0.3F, 1.0F}) {
      for (const Point corner : a) ASSERT_TRUE(encloses(volume, corner + motion * time, margin)) << round;
    }
    ASSERT_EQ(really_overlap(volume, b), time_of_impact(a, motion, b).has_value()) << round;
  }
}

TEST(Bounds, EncloseTheBodyAndSoNeverMissARealHit) {
  Random random(3);
  int false_hits = 0;
  for (int round = 0; round < 200; ++round) {
    const Body a = any_body(random);
    const Body b = any_body(random);
    bool real = false;
    for (const Polygon& part : outlines(a, Fit::Exact)) {
      for (const Polygon& other : outlines(b, Fit::Exact)) real |= really_overlap(part, other);
    }
    ASSERT_EQ(collide(a, b, Fit::Exact).has_value(), real) << round;
    ASSERT_EQ(std::ranges::all_of(compare_aabbs(a, b), &Comparison::holds), collide(a, b, Fit::Aabb).has_value());
    for (const Fit fit : all_fits) {
      const bool hit = collide(a, b, fit).has_value();
      ASSERT_TRUE(hit || !real) << round;
      false_hits += hit && !real ? 1 : 0;
      const std::vector<Polygon> bounds = outlines(a, fit);
      for (const Point corner : a.parts[1]) ASSERT_TRUE(encloses(bounds.back(), a.to_world(corner), 0.01F)) << round;
    }
  }
  EXPECT_GT(false_hits, 20);
}

TEST(Bounds, FitATurnedSlabTightly) {
  const Body slab{{{{-4, -3}, {4, -3}, {4, 3}, {-4, 3}}}, {10, 20}, std::atan2(3.0F, 4.0F)};
  const auto extent = [&](Fit fit, Point axis) { return project(outlines(slab, fit)[0], axis); };
  EXPECT_NEAR(extent(Fit::Circle, {1, 0}).max, 15, margin);
  EXPECT_NEAR(extent(Fit::Aabb, {1, 0}).max, 15, margin);
  EXPECT_NEAR(extent(Fit::Aabb, {0, 1}).min, 15.2, margin);
  EXPECT_NEAR(extent(Fit::OrientedBox, {0.8F, 0.6F}).max, 24, margin);
}

TEST(Bounds, FirstHitWhenSmallStepsAlongTheWayDo) {
  Random random(4);
  constexpr int steps = 200;
  int hits_on_the_way = 0;
  for (int round = 0; round < 150; ++round) {
    const Fit fit = all_fits[static_cast<std::size_t>(round) % all_fits.size()];
    Body a = any_body(random);
    const Body b = any_body(random);
    a.position.x -= 6;
    const Point motion = Point(10, 0) + any_point(random, 4);
    const float impact = time_of_impact(a, motion, b, fit).value_or(1);
    const auto hits_at = [&](float time) {
      return collide({a.parts, a.position + motion * time, a.angle}, b, fit).has_value();
    };
    for (int step = 0; step < steps && impact > 0; ++step)
      ASSERT_FALSE(hits_at(impact * static_cast<float>(step) / steps)) << round;
    if (impact == 1) continue;
    EXPECT_TRUE(hits_at(impact + 1e-4F)) << round;
    hits_on_the_way += impact > 0 ? 1 : 0;
  }
  EXPECT_GT(hits_on_the_way, 40);
}

}  // namespace
}  // namespace jumplab::shapes
