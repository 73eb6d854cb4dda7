#include <gtest/gtest.h>

#include "support/player.h"
#include "support/windows.h"

namespace jumplab::test {
namespace {

// A falling player whose next tick is `early_by` ticks before the first that starts on the ground.
Player about_to_land(const Tuning& tuning, int early_by) {
  Player player(tuning, "P\n" + repeated(".\n", 40) + "#");
  player.play(Player(player).play_until(nothing, Event::Landed) - early_by);
  return player;
}

int jumps_when_early(const Tuning& tuning, int early_by) {
  return about_to_land(tuning, early_by).play(early_by + 600, jump);
}

TEST(JumpBuffer, RemembersAnEarlyPressToTheTickAtAnyTickRate) {
  for (const auto [rate, seconds, ticks] : window_cases) {
    const Tuning tuning = pinned().set(Param::TickRate, rate).set(Param::JumpBuffer, seconds);
    EXPECT_EQ(jumps_when_early(tuning, 1), 1) << rate << " Hz, " << seconds;
    EXPECT_EQ(jumps_when_early(tuning, ticks), 1) << rate << " Hz, " << seconds;
    EXPECT_EQ(jumps_when_early(tuning, ticks + 1), 0) << rate << " Hz, " << seconds;
  }
}

TEST(JumpBuffer, AtZeroOrSwitchedOffAPressInTheAirIsLost) {
  for (const Param id : {Param::JumpBuffer, Param::UseJumpBuffer}) {
    EXPECT_EQ(jumps_when_early(pinned().set(id, 0), 0), 1);
    EXPECT_EQ(jumps_when_early(pinned().set(id, 0), 1), 0);
  }
}

TEST(JumpBuffer, JumpsOnTheFirstTickOnTheGround) {
  Player player = about_to_land(pinned(), 4);
  EXPECT_EQ(player.play_until(jump, Event::Jumped), 5);
}

TEST(JumpBuffer, ATapBeforeLandingIsOneShortHop) {
  Player tapper(pinned());
  tapper.tick(jump);
  const double hop = tapper.y() - 1 + Player(tapper).peak(nothing);
  ASSERT_LT(hop, 1.5);

  for (int early_by = 1; early_by <= 6; ++early_by) {
    Player player = about_to_land(pinned(), early_by);
    player.tick(jump);
    player.play(early_by - 1);
    EXPECT_NEAR(player.peak(nothing), hop, hair) << early_by;
    EXPECT_EQ(player.play(100), 0);
  }
}

TEST(JumpBuffer, HoldingThroughTheLandingIsAFullJump) {
  Player player = about_to_land(pinned(), 3);
  player.play(3, jump);
  EXPECT_NEAR(player.peak(jump), 3.5, hair);
}

TEST(JumpBuffer, OnePressIsOneJumpEvenIfTheJumpEndsInsideTheWindow) {
  EXPECT_EQ(Player(pinned().set(Param::JumpBuffer, 1), "#\nP\n#").play(200, jump), 1);
}

}  // namespace
}  // namespace jumplab::test
