#include <gtest/gtest.h>

#include <map>

#include "formats/built_in_levels.h"
#include "formats/input_script.h"
#include "support/player.h"

namespace jumplab::test {
namespace {

// Input scripts, with commas for line ends.
std::vector<Stretch> route_through(std::string_view station) {
  static const std::map<std::string_view, std::string> routes = {
      {"corner", "200 right"},
      {"step_up", "24 right jump, 12 right, 108 right jump, 200 right"},
      {"apex_hang", "36 right, 72 right jump, 200 right"},
      {"variable_height", "36 right, 12 jump, 36 right, 72 right jump, 200 right"},
      {"air_jump", "24 right, 24 right jump, 12 right, 84 right jump, 200 right"},
      {"fast_fall", "24 right jump, 12 right, 120 right jump, 200 right"},
      {"run_button", "48 right run, 60 right jump run, 200 right"},
      {"run_up", "48 right, 96 right jump, 200 right"},
      {"air_speed", "36 right, 72 right jump, 200 right"},
      {"dash", "30 right, 32 right jump, 12 right dash, 200 right"},
      {"overspeed", "45 right, 5 right dash, 60 right jump, 200 right"},
      {"wall_jump",
       "26 right, 15 jump, 9 left, 17 right jump, 5 right, 9 right jump, 17, 10 right jump, 6 right, 9 right jump, 14, "
       "44 right jump, 200 right"},
      {"wall_slide", "25 right, 36, 200 right"},
      {"wall_climb", "24 right jump, 132 right up run, 200 right"},
      {"body", "200 right"},
      {"one_way", "24 right jump, 12 right, 24 right jump, 12 right, 12 down jump, 12 right, 12 down jump, 200 right"},
      {"slopes", "200 right"},
      {"ice", "60 right, 96 right jump, 200 right"},
      {"ladder", "35 right, 74 up, 200 right"},
      {"spring", "200 right"},
      {"platform", "20 right, 20 right jump, 200, 50 right jump, 200 right"},
      {"crush", "12 right jump, 12 right, 60 right jump, 12, 60 right jump, 200 right"},
      {"enemy", "20 right, 30 right jump, 10 right, 30 right jump, 200 right"},
  };
  std::string script = routes.at(station);
  std::ranges::replace(script, ',', '\n');
  return parse_input_script(script);
}

// From the station's own flag to the next, or to the goal, in one life.
bool passes_station(Player player, std::size_t station, const std::vector<Stretch>& route) {
  const std::span<const Cell> flags = player.level->stations();
  player.state = spawn(flags[station], player.rules, *player.level);
  for (const Stretch& stretch : route) {
    for (int tick = 0; tick < stretch.ticks; ++tick) {
      if (player.tick(stretch.held).has(Event::Died)) return false;
      if (station + 1 == flags.size() ? player.state.status == Status::Finished
                                      : player.state.checkpoint == flags[station + 1])
        return true;
    }
  }
  return false;
}

TEST(Stations, OfMovesAndTerrainCanBePassedWithAnyOnePressThreeTicksOut) {
  for (const std::string_view name : {"moves-1", "terrain-1"}) {
    const BuiltInLevel& level = *find_built_in_level(name);
    for (std::size_t index = 0; index < level.stations.size(); ++index) {
      const Station& station = level.stations[index];
      Tuning tuning;
      for (const Param id : station.needs) tuning.set(id, 1);
      const Player player(tuning, level.tiles);
      ASSERT_EQ(player.level->stations().size(), level.stations.size());

      const std::vector<Stretch> route = route_through(station.key);
      EXPECT_TRUE(passes_station(player, index, route)) << station.key;
      for (std::size_t stretch = 0; stretch + 1 < route.size(); ++stretch) {
        for (const int error : {-3, 3}) {
          std::vector<Stretch> sloppy = route;
          sloppy[stretch].ticks += error;
          EXPECT_TRUE(passes_station(player, index, sloppy)) << station.key << ' ' << stretch << ' ' << error;
        }
      }
    }
  }
}

}  // namespace
}  // namespace jumplab::test
