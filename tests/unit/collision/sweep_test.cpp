#include "collision/sweep.h"

#include <gtest/gtest.h>

#include "collision/grid.h"
#include "formats/level_text.h"
#include "support/samples.h"

namespace jumplab::test {
namespace {

Vec2 vec(double x, double y) { return {Fixed::nearest(x), Fixed::nearest(y)}; }
Aabb box_at(double x, double y, double width = 1, double height = 1) { return {vec(x, y), vec(x + width, y + height)}; }

// The slow, obvious way: creep on, and where a step would overlap, try each axis alone and give up
// the one that is blocked.
Slide creep(const Level& level, Aabb box, Vec2 motion, int steps) {
  Slide result;
  const auto try_move = [&](Vec2 distance) {
    const bool free = !overlaps_solid(level, box + result.path.before_hit + distance);
    if (free) result.path.before_hit += distance;
    return free;
  };
  const auto creep_by = [&](Vec2 distance, bool& blocked) {
    if (blocked || try_move(distance)) return;
    blocked = true;
    for (Fixed stride = one / 256; stride > zero; stride = stride / 2) {  // closes the last gap
      try_move({stride * distance.x.sign(), stride * distance.y.sign()});
    }
  };
  for (int i = 0; i < steps; ++i) {
    if (try_move({result.blocked_x ? zero : motion.x / steps, result.blocked_y ? zero : motion.y / steps})) continue;
    creep_by({motion.x / steps, zero}, result.blocked_x);
    creep_by({zero, motion.y / steps}, result.blocked_y);
  }
  return result;
}

TEST(Slide, StopsExactlyAgainstEachSideOfARoom) {
  const Level room = parse_level("#####\n#...#\n#.P.#\n#...#\n#####");
  const Aabb box = box_at(2.25, 2.25, 0.5, 0.5);
  EXPECT_EQ(slide(room, box, vec(30, 0)).path.total(), vec(1.25, 0));
  EXPECT_EQ(slide(room, box, vec(-30, 0)).path.total(), vec(-1.25, 0));
  EXPECT_EQ(slide(room, box, vec(0, 30)).path.total(), vec(0, 1.25));
  EXPECT_EQ(slide(room, box, vec(0, -30)).path.total(), vec(0, -1.25));
  EXPECT_EQ(slide(room, box, vec(32, -16)).path.total(), vec(1.25, -1.25));
}

TEST(Slide, ArrivingFlushIsNotAHit) {
  const Level level = parse_level("P.#");
  EXPECT_FALSE(slide(level, box_at(0, 0), vec(1, 0)).blocked_x);
  EXPECT_TRUE(slide(level, box_at(0, 0), {one + smallest, zero}).blocked_x);
}

TEST(Slide, ACornerMetExactlyIsALandingFromEitherSide) {
  const Level level = parse_level("P....\n.....\n..#..");
  for (const double side : {-1, 1}) {
    const Slide moved = slide(level, box_at(2 + 2 * side, 2), vec(-1.5 * side, -1.5));
    EXPECT_TRUE(moved.blocked_y);
    EXPECT_FALSE(moved.blocked_x);
    EXPECT_EQ(moved.path.total(), vec(-1.5 * side, -1));
  }
}

// Boxes sit on a lattice of sixteenths and move by quarters, so exact ties are common, and events
// that are not ties are further apart than a creeping step.
TEST(Slide, AgreesWithCreepingThereInTinySteps) {
  Random random(1);
  int hits = 0;
  for (int round = 0; round < 40; ++round) {
    const Level level = parse_level(random_level(random));
    for (int i = 0; i < 60; ++i) {
      const auto draw = [&](int low, int high, double unit) { return random.between(low, high) * unit; };
      const Vec2 corner{Fixed::nearest(draw(0, 380, 0.0625)), Fixed::nearest(draw(16, 220, 0.0625))};
      const Vec2 size{Fixed::nearest(draw(1, 6, 0.25)), Fixed::nearest(draw(1, 6, 0.25))};
      const Vec2 motion{Fixed::nearest(draw(-12, 12, 0.25)), Fixed::nearest(draw(-12, 12, 0.25))};
      const Aabb box{corner, corner + size};
      if (overlaps_solid(level, box)) continue;

      const Slide moved = slide(level, box, motion);
      const Slide expected = creep(level, box, motion, 2048);
      ASSERT_FALSE(overlaps_solid(level, box + moved.path.total()));
      ASSERT_EQ(moved.blocked_x, expected.blocked_x) << round << ' ' << i;
      ASSERT_EQ(moved.blocked_y, expected.blocked_y) << round << ' ' << i;
      ASSERT_EQ(moved.path.total(), expected.path.total()) << round << ' ' << i;
      hits += moved.blocked_x || moved.blocked_y ? 1 : 0;
    }
  }
  EXPECT_GT(hits, 100);
}

TEST(Sweep, SaysWhenTheBoxesFirstOverlap) {
  EXPECT_EQ(sweep(box_at(0, 0), vec(8, 0), box_at(3, 0)), one / 4);
  EXPECT_EQ(sweep(box_at(0, 0), vec(-8, -8), box_at(-5, -5)), one / 2);
  EXPECT_EQ(sweep(box_at(0, 0), {}, box_at(0.5, 0.5)), zero);
}

TEST(Sweep, GrazingOrJustReachingIsAMiss) {
  EXPECT_FALSE(sweep(box_at(0, 0), vec(8, 0), box_at(3, 1)));
  EXPECT_FALSE(sweep(box_at(0, 0), vec(2, 0), box_at(3, 0)));
  EXPECT_FALSE(sweep(box_at(0, 0), vec(8, 8), box_at(4, 2)));
}

TEST(WayOut, IsTheShortestMoveToFreeSpace) {
  const Level level = parse_level("P....\n...##\n#####");
  EXPECT_EQ(way_out(level, box_at(1, 1)), Vec2{});
  EXPECT_EQ(way_out(level, box_at(2.25, 1)), vec(-0.25, 0));
  EXPECT_EQ(way_out(level, box_at(3, 1.75)), vec(0, 0.25));
  EXPECT_EQ(way_out(level, box_at(-0.5, 0.75)), vec(0.5, 0.25));
}

TEST(WayOut, IsNeverThePit) { EXPECT_EQ(way_out(parse_level("P\n#\n#\n#"), box_at(0, 0)), vec(0, 3)); }

}  // namespace
}  // namespace jumplab::test
