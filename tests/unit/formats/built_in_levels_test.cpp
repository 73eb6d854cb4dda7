#include "formats/built_in_levels.h"

#include <gtest/gtest.h>

#include <set>

#include "lab/timeline.h"
#include "text/files.h"
#include "tuning/presets.h"

namespace jumplab::test {
namespace {

TEST(Stations, EachHasItsOwnName) {
  for (const BuiltInLevel& built_in : built_in_levels()) {
    const Level level = load_level(built_in.source());
    ASSERT_EQ(built_in.stations.size(), level.stations().size()) << built_in.name;
    std::set<std::string> names;
    for (int i = 0; i < std::ssize(level.stations()); ++i) names.insert(station_name(built_in.source(), i));
    EXPECT_EQ(names.size(), level.stations().size()) << built_in.name;
  }
}

// This one is meant to depend on the default tuning: retuning it must leave the level finishable.
TEST(Stations, CanAllBeFinishedInOneLifeWithTheDefaultTuning) {
  const std::vector<Stretch> script = parse_input_script(read_file(JUMPLAB_TEST_DATA "/stations-walkthrough.txt"));
  Timeline timeline(record_script({.level = stations_level(), .lanes = {preset("default")}}, script));
  const auto lane = [&]() -> const Lane& { return timeline.session().lane(0); };
  std::set<Cell> visited;
  while (timeline.now() < timeline.end()) {
    timeline.seek(lane().next_tick_time());
    visited.insert(lane().state().checkpoint);
  }
  EXPECT_EQ(lane().state().status, Status::Finished);
  EXPECT_EQ(lane().deaths(), 0);
  EXPECT_EQ(visited.size(), timeline.session().level().stations().size());
}

}  // namespace
}  // namespace jumplab::test
