#include <gtest/gtest.h>

#include "sim/playground.h"

namespace jumplab::test {
namespace {

Tuning dasher() {
  return pinned_but({{Param::UseDash, 1},
                     {Param::DashSpeed, 30},
                     {Param::DashTime, 0.1},
                     {Param::DashCooldown, 0.2},
                     {Param::DashExit, 0.5}});
}

TEST(Dash, IsAStraightLineOfTheSameLengthInEachOfEightWays) {
  for (const Buttons across : {left, nothing, right}) {
    for (const Buttons upright : {key::down, nothing, key::up}) {
      Player player = in_mid_air(dasher());
      const Input aim{across | upright, {}};
      player.tick(aim.held | key::dash);
      player.play(5, left);
      const int along = aim.held.empty() ? 1 : aim.direction();
      const double length = along != 0 && aim.vertical() != 0 ? 3 * 0.70710678 : 3;
      EXPECT_NEAR(player.x() - 200.5, length * along, hair);
      EXPECT_NEAR(player.y() - 500, length * aim.vertical(), hair);
    }
  }
}

TEST(Dash, WithTwoWaysIgnoresUpAndGoesTheWayThatIsFaced) {
  Player player = in_mid_air(dasher().set(Param::DashWays, 1));
  player.tick(left);
  player.tick(key::up | key::dash);
  EXPECT_NEAR(player.vx(), -30, hair);
  EXPECT_EQ(player.vy(), 0);
}

TEST(Dash, EndsAfterItsTicksWithItsShareOfTheSpeed) {
  Player player = in_mid_air(dasher().set(Param::UseAirFriction, 0));
  player.play(6, key::dash);
  EXPECT_NEAR(player.vx(), 30, hair);
  player.tick();
  EXPECT_NEAR(player.vx(), 15, hair);
  EXPECT_LT(player.vy(), 0);
}

TEST(Dash, IsReadyAgainOnTheTickThatTheCooldownEnds) {
  for (const int wait : {11, 12}) {
    Player player(dasher());
    player.play(6, key::dash);
    player.play(wait);
    EXPECT_EQ(player.tick(key::dash).has(Event::Dashed), wait == 12);
  }
}

TEST(Dash, IsCountedUntilTheNextLandingAndSwitchedOffDoesNothing) {
  for (const int count : {0, 1, 3}) {
    Player player =
        in_mid_air(dasher().set(Param::UseDash, count > 0 ? 1 : 0).set(Param::DashCount, std::max(count, 1)));
    int dashes = 0;
    for (int tap = 0; tap < 6; ++tap) dashes += player.play(1, key::dash, Event::Dashed) + player.play(20);
    EXPECT_EQ(dashes, count);
    player.play_until(nothing, Event::Landed);
    EXPECT_EQ(player.tick(key::dash).has(Event::Dashed), count > 0);
  }
}

TEST(Dash, AJumpEndsItEarlyAndKeepsItsSpeed) {
  Player player(dasher());
  player.play(2, key::dash);
  EXPECT_TRUE(player.tick(jump).has(Event::Jumped));
  EXPECT_NEAR(player.vx(), 30, hair);
  EXPECT_EQ(player.state.move, Move::Free);
}

}  // namespace
}  // namespace jumplab::test
