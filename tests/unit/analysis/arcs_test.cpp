#include "analysis/arcs.h"

#include <gtest/gtest.h>

#include "support/player.h"

namespace jumplab::test {
namespace {

std::vector<Vec2> really_jumped(Player player, Buttons way, Buttons afterwards) {
  std::vector<Vec2> points{player.state.position};
  for (Events events; !events.has_any({Event::Landed, Event::Died});) {
    events = player.tick(points.size() == 1 ? way | jump : way | afterwards);
    points.push_back(player.state.position);
  }
  return points;
}

TEST(Arcs, AreExactlyWhatARunningJumpThenDoes) {
  const std::string half = "..............##..\n..................\n...........#...^..\n#############..###";
  for (const Buttons way : {right, left}) {
    for (const int integrator : {0, 1, 2}) {
      const Tuning tuning = pinned().set(Param::Integrator, integrator).set(Param::TickRate, 30 + 45 * integrator);
      const std::string level = std::string(half).replace(38, 1, "P");
      Player player(tuning, way == right ? level : mirrored(level));
      player.play(static_cast<int>(player.tick_rate / 5), way);
      while (player.state.velocity.x != zero) {
        const Arcs arcs = predict_arcs(player.state, tuning, player.rules, *player.level);
        ASSERT_EQ(arcs.full, really_jumped(player, way, jump));
        ASSERT_EQ(arcs.tap, really_jumped(player, way, nothing));
        player.tick(way);
      }
    }
  }
}

TEST(Arcs, DraggingTheApexPutsTheTopOfTheJumpThere) {
  const Tuning tuning = with_apex_at(pinned(), 4.5, 6);
  const Player player(tuning);
  const Arcs arcs = predict_arcs(player.state, tuning, player.rules, *player.level);
  const Vec2 top = std::ranges::max(arcs.full, {}, &Vec2::y);
  for (const Vec2 point : {top, arcs.apex}) {
    EXPECT_NEAR(point.x.to_double() - player.x(), 4.5, hair);
    EXPECT_NEAR(point.y.to_double() - player.y(), 6, hair);
  }
}

TEST(Arcs, DraggingTooFarStopsAtTheEndsOfTheSliders) {
  EXPECT_EQ(with_apex_at(pinned(), -5, -5), pinned().set(Param::JumpHeight, 0.25).set(Param::TimeToApex, 0.1));
  EXPECT_EQ(with_apex_at(pinned(), 500, 500), pinned().set(Param::JumpHeight, 16).set(Param::TimeToApex, 2));
}

}  // namespace
}  // namespace jumplab::test
