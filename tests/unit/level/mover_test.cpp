#include <gtest/gtest.h>

#include "formats/level_text.h"
#include "text/text.h"

namespace jumplab::test {
namespace {

TEST(Mover, APlatformGoesToTheEndOfItsTrackAndBack) {
  const Level level = parse_level("P.....\n.==:::");
  ASSERT_EQ(level.movers().size(), 1U);
  const auto left_edge_at = [&](double seconds) {
    return level.movers().front().box_at(Fixed::nearest(seconds)).min.x.to_double();
  };
  EXPECT_EQ(left_edge_at(0), 1);
  EXPECT_EQ(left_edge_at(1.5), 4);
  EXPECT_EQ(left_edge_at(2), 3);
  EXPECT_EQ(left_edge_at(3000), 1);
}

TEST(Mover, APlatformWithTwoTracksIsRefused) { EXPECT_THROW(parse_level("P..\n:=:"), InputError); }

TEST(Mover, AnEnemyTurnsShortOfWallsAndLedges) {
  const Aabb patrol = parse_level("P#.E...\n######.").movers().front().bounds();
  EXPECT_EQ(patrol.min.x.to_double(), 2.125);
  EXPECT_EQ(patrol.max.x.to_double(), 5.875);
}

}  // namespace
}  // namespace jumplab::test
