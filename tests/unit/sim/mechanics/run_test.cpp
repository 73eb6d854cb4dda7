#include <gtest/gtest.h>

#include "support/player.h"

namespace jumplab::test {
namespace {

Player at_top_speed(const Tuning& tuning) {
  Player player(tuning);
  player.play_until(right,
                    [&](const Events&) { return player.state.velocity.x == player.rules.walk.on_ground.top_speed; });
  return player;
}

TEST(Run, GainsLosesAndTurnsSpeedEachAtItsOwnRate) {
  for (const int rate : {60, 120, 240}) {
    Player player(pinned().set(Param::TickRate, rate));
    EXPECT_EQ(player.play_until(right, [&](const Events&) { return player.vx() > 9 - hair; }), rate * 9 / 60);
    Player turning = player;
    EXPECT_EQ(player.play_until(nothing, [&](const Events&) { return player.vx() == 0; }), rate * 9 / 90);
    EXPECT_EQ(turning.play_until(left, [&](const Events&) { return turning.vx() <= 0; }), rate * 9 / 135);
  }
}

TEST(Run, CoversTopSpeedTilesEachSecondAtAnyTickRate) {
  for (const int rate : {20, 60, 144, 240}) {
    Player player = at_top_speed(pinned().set(Param::TickRate, rate));
    const double start = player.x();
    player.play(rate, right);
    EXPECT_NEAR(player.x() - start, 9, hair);
  }
}

TEST(Run, AQuickTurnIsNoShortcutToTopSpeed) {
  Player player(pinned().set(Param::Acceleration, 6).set(Param::TurnRate, 2000));
  player.tick(left);
  player.tick(right);
  EXPECT_GE(player.vx(), 0);
  EXPECT_LE(player.vx(), 6.0 / 60 + hair);
}

TEST(Run, WithoutMomentumStartsTurnsAndStopsAtOnce) {
  Player player(pinned().set(Param::UseMomentum, 0).set(Param::MaxSpeed, 60).set(Param::TickRate, 20));
  player.tick(right);
  EXPECT_NEAR(player.vx(), 60, hair);
  player.tick(left);
  EXPECT_NEAR(player.vx(), -60, hair);
  player.tick();
  EXPECT_EQ(player.vx(), 0);
}

TEST(Run, WithoutFrictionSlidesOn) {
  Player player = at_top_speed(pinned().set(Param::Friction, 0));
  player.play(300);
  EXPECT_NEAR(player.vx(), 9, hair);
}

TEST(Run, LeftAndRightTogetherAreTheSameAsNeither) {
  for (const Buttons also : {nothing, jump}) {
    Player both = at_top_speed(pinned());
    Player neither = both;
    for (int i = 0; i < 60; ++i) {
      both.tick(left | right | also);
      neither.tick(also);
      ASSERT_EQ(both.state, neither.state);
    }
  }
}

TEST(Run, AWallTakesAllTheSpeed) {
  Player player(pinned(), "P...#\n#####");
  player.play(100, right);
  EXPECT_EQ(player.body().max.x, Fixed::whole(4));
  EXPECT_EQ(player.vx(), 0);
}

}  // namespace
}  // namespace jumplab::test
