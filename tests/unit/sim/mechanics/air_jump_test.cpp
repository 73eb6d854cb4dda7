#include <gtest/gtest.h>

#include "sim/playground.h"

namespace jumplab::test {
namespace {

int jumps_from_taps(Player& player, int taps) {
  int jumps = 0;
  for (int tap = 0; tap < taps; ++tap) jumps += player.play(1, jump) + player.play(1);
  return jumps;
}

TEST(AirJumps, AreCountedAndComeBackOnLanding) {
  for (const int count : {0, 1, 3}) {
    Player player(pinned_but({{Param::UseAirJumps, 1}, {Param::AirJumps, count}}));
    for (int flight = 0; flight < 2; ++flight) {
      EXPECT_EQ(jumps_from_taps(player, 6), 1 + count);
      player.play_until(nothing, Event::Landed);
    }
  }
}

TEST(AirJumps, SwitchedOffThereIsOnlyTheFirst) {
  Player player(pinned_but({{Param::AirJumps, 3}}));
  EXPECT_EQ(jumps_from_taps(player, 6), 1);
}

TEST(AirJumps, AreNotSpentByAJumpInCoyoteTime) {
  for (const int late_by : {6, 7}) {
    Player player(pinned_but({{Param::UseAirJumps, 1}}), "P.......\n#.......\n" + repeated("........\n", 9));
    player.walk_off();
    player.play(late_by - 1);
    const Events first = player.tick(jump);
    EXPECT_TRUE(first.has(Event::Jumped));
    EXPECT_EQ(first.has(Event::AirJumped), late_by == 7);
    player.tick();
    EXPECT_EQ(player.tick(jump).has(Event::AirJumped), late_by == 6);
  }
}

TEST(AirJumps, RiseByTheSquareOfTheirStrengthEvenFromAFastFall) {
  Player player = in_mid_air(pinned_but({{Param::UseAirJumps, 1}, {Param::AirJumpStrength, 0.5}}));
  player.play(60);
  EXPECT_NEAR(player.peak(jump), 3.5 / 4, 0.01);
}

TEST(RunUps, TheSpeedAtTakeOffPicksTheJump) {
  const auto height_at = [](double speed, bool on) {
    Player player(pinned_but({{Param::MaxSpeed, speed},
                              {Param::UseJogJump, on},
                              {Param::JogFrom, 6},
                              {Param::JogLaunch, 1.1},
                              {Param::UseSprintJump, on},
                              {Param::SprintFrom, 12},
                              {Param::SprintLaunch, 1.2}}));
    player.play(30, left);
    return player.peak(left | jump);
  };
  EXPECT_NEAR(height_at(5.9, true), 3.5, 0.01);
  EXPECT_NEAR(height_at(6, true), 3.5 * 1.21, 0.01);
  EXPECT_NEAR(height_at(11.9, true), 3.5 * 1.21, 0.01);
  EXPECT_NEAR(height_at(12, true), 3.5 * 1.44, 0.01);
  EXPECT_NEAR(height_at(12, false), 3.5, 0.01);
}

}  // namespace
}  // namespace jumplab::test
