#include <gtest/gtest.h>

#include "sim/playground.h"

namespace jumplab::test {
namespace {

// High up, `gap` away from the level's right-hand wall.
Player beside_wall(const Tuning& tuning, double gap = 0) {
  Player player(tuning);
  place(player, 401 - 0.375 - gap, 100);
  return player;
}

TEST(WallSlide, CapsTheFallOnlyWhilePushingAgainstTheWall) {
  for (const bool on : {true, false}) {
    Player player = beside_wall(pinned_but({{Param::UseWallSlide, on}, {Param::WallSlideSpeed, 4}}));
    player.play(40, right);
    EXPECT_NEAR(player.vy(), on ? -4 : -24, hair);
    player.play(40);
    EXPECT_NEAR(player.vy(), -24, hair);
  }
}

TEST(WallJump, WorksWithinItsReachAndPushesAway) {
  const Tuning tuning = pinned_but(
      {{Param::UseWallJump, 1}, {Param::WallReach, 0.25}, {Param::WallJumpPush, 10}, {Param::WallJumpStrength, 0.5}});
  Player player = beside_wall(tuning, 0.25);
  EXPECT_NEAR(Player(player).peak(jump), 3.5 / 4, 0.01);
  EXPECT_TRUE(player.tick(jump).has(Event::WallJumped));
  EXPECT_NEAR(player.vx(), -10, hair);
  EXPECT_EQ(beside_wall(tuning, 0.2501).play(1, jump), 0);
  EXPECT_EQ(beside_wall(pinned()).play(1, jump), 0);
}

TEST(WallJump, TurnsAHeldDirectionAwayUntilTheLockEnds) {
  Player player =
      beside_wall(pinned_but({{Param::UseWallJump, 1}, {Param::WallJumpPush, 9}, {Param::WallJumpLock, 0.1}}));
  player.play(1 + 6, right | jump);
  EXPECT_NEAR(player.vx(), -9, hair);
  player.tick(right | jump);
  EXPECT_NEAR(player.vx(), -9 + 1.8, hair);
}

TEST(WallJump, ALimitHoldsUntilTheFloorBecauseWallsRenewNothing) {
  for (const int limit : {0, 1, 3}) {
    Player player = beside_wall(pinned_but({{Param::UseWallJump, 1},
                                            {Param::WallJumpLock, 0},
                                            {Param::WallJumpPush, 1},
                                            {Param::UseWallSlide, 1},
                                            {Param::UseWallJumpLimit, 1},
                                            {Param::WallJumps, limit},
                                            {Param::CoyoteTime, 1}}));
    int jumps = 0;
    for (int tap = 0; tap < 50; ++tap) jumps += player.play(1, right | jump) + player.play(3, right);
    EXPECT_EQ(jumps, limit);
    player.play_until(right, Event::Landed);
    EXPECT_FALSE(player.tick(right | jump).has(Event::WallJumped));
    player.tick(right);
    EXPECT_EQ(player.tick(right | jump).has(Event::WallJumped), limit > 0);
  }
}

TEST(WallJump, DoesNotSpendAnAirJump) {
  Player player = beside_wall(pinned_but({{Param::UseWallJump, 1}, {Param::UseAirJumps, 1}}));
  EXPECT_TRUE(player.tick(jump).has(Event::WallJumped));
  player.play(10);
  EXPECT_TRUE(player.tick(jump).has(Event::AirJumped));
}

TEST(WallClimb, GripsToTheLastTickOfItsStaminaWhichOnlyTheGroundRestores) {
  Player player =
      beside_wall(pinned_but({{Param::UseWallClimb, 1}, {Param::ClimbSpeed, 6}, {Param::ClimbStamina, 0.5}}));
  player.play(20, key::run | key::up);
  player.play(5, key::run | key::down);
  player.play(5, key::run);
  EXPECT_NEAR(player.y(), 101.5, hair);
  EXPECT_EQ(player.state.move, Move::OnWall);
  for (; !player.state.grounded; player.tick(key::run)) continue;
  player.play(30, key::run | key::up);
  EXPECT_NEAR(player.y(), 4, hair);
  player.tick(key::run | key::up);
  EXPECT_EQ(player.state.move, Move::Free);
}

TEST(WallClimb, NeedsItsSwitchAndItsButton) {
  for (const bool on : {true, false}) {
    Player player = beside_wall(pinned_but({{Param::UseWallClimb, on}}));
    player.play(5, on ? key::up : key::run | key::up);
    EXPECT_LT(player.y(), 100);
  }
}

TEST(WallClimb, EndsOnTopOfTheLedgeAtAnySpeedAndAirFriction) {
  for (const double speed : {0.5, 5.0, 20.0}) {
    for (const double friction : {0, 30, 2000}) {
      const Tuning tuning = pinned_but({{Param::UseWallClimb, 1},
                                        {Param::ClimbSpeed, speed},
                                        {Param::ClimbStamina, 10},
                                        {Param::AirFriction, friction}});
      both_ways(tuning, "..#####\nP.#####\n#######", [&](Player player, Buttons onward) {
        player.play_until(onward, Event::HitWall);
        player.play_until(key::run | key::up, Event::Landed);
        EXPECT_EQ(player.y(), 3) << speed << ' ' << friction;
      });
    }
  }
}

}  // namespace
}  // namespace jumplab::test
