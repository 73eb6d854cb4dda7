#include <gtest/gtest.h>

#include "formats/level_text.h"

namespace jumplab::test {
namespace {

TEST(Level, HasWallsAtItsSidesSkyAboveAndAPitBelow) {
  const Level level = parse_level("P.\n##");
  EXPECT_EQ(level.at({-1, 50}), Tile::Solid);
  EXPECT_EQ(level.at({2, -50}), Tile::Solid);
  EXPECT_EQ(level.at({0, 2}), Tile::Empty);
  EXPECT_EQ(level.at({0, -1}), Tile::Empty);
}

TEST(Level, ListsTheSpawnAndThenItsCheckpointsFromTheLeft) {
  const Level level = parse_level("....C\nC.P..\n#####");
  EXPECT_EQ(std::vector(level.stations().begin(), level.stations().end()), (std::vector<Cell>{{2, 1}, {0, 1}, {4, 2}}));
}

TEST(Level, SpikesHangOnlyWhenThereIsJustACeiling) {
  const Level level = parse_level(".##.\nP^^^\n#.##");
  EXPECT_TRUE(level.hangs({1, 1}));
  EXPECT_FALSE(level.hangs({2, 1}));
  EXPECT_FALSE(level.hangs({3, 1}));
}

}  // namespace
}  // namespace jumplab::test
