#include <gtest/gtest.h>

#include "support/player.h"

namespace jumplab::test {
namespace {

double height_when_held_for(const Tuning& tuning, int ticks) {
  Player player(tuning);
  player.play(ticks, jump);
  const double so_far = player.y() - 1;
  return so_far + player.peak(nothing);
}

TEST(JumpCut, LettingGoMultipliesTheSpeedOnce) {
  constexpr double gravity_per_tick = 2 * 3.5 / (0.35 * 0.35) / 60;
  Player player(pinned().set(Param::JumpCut, 0.4));
  player.play(3, jump);
  const double speed = player.vy();
  player.tick();
  EXPECT_NEAR(player.vy(), speed * 0.4 - gravity_per_tick, hair);
  player.tick(jump);
  player.tick();
  EXPECT_NEAR(player.vy(), speed * 0.4 - 3 * gravity_per_tick, hair);
}

TEST(JumpCut, EveryExtraTickOfHoldingJumpsHigher) {
  for (int ticks = 1; ticks < 21; ++ticks) {
    EXPECT_LT(height_when_held_for(pinned(), ticks), height_when_held_for(pinned(), ticks + 1)) << ticks;
  }
}

TEST(JumpCut, AtZeroTheRiseStopsDead) {
  Player player(pinned().set(Param::JumpCut, 0));
  player.play(5, jump);
  EXPECT_EQ(player.peak(nothing), 0);
}

TEST(JumpCut, AtOneOrSwitchedOffATapIsAFullJump) {
  EXPECT_NEAR(height_when_held_for(pinned().set(Param::JumpCut, 1), 1), 3.5, hair);
  EXPECT_NEAR(height_when_held_for(pinned().set(Param::UseJumpCut, 0), 1), 3.5, hair);
}

TEST(JumpCut, LettingGoOnTheWayDownChangesNothing) {
  Player holding(pinned());
  holding.play(25, jump);
  Player letting_go = holding;
  holding.tick(jump);
  letting_go.tick();
  EXPECT_EQ(letting_go.vy(), holding.vy());
}

TEST(JumpCut, CountsAReleaseThatFallsBetweenTwoTicks) {
  Player player(pinned());
  player.tick(jump);
  player.latch.hold(nothing);
  EXPECT_LT(player.peak(jump), 1);
}

}  // namespace
}  // namespace jumplab::test
