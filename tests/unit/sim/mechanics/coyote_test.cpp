#include <gtest/gtest.h>

#include "support/player.h"
#include "support/windows.h"

namespace jumplab::test {
namespace {

// Deep enough to fall for over a second.
std::string high_ledge() { return "P" + repeated(".", 40) + "\n###\n" + repeated(".\n", 60); }

// The first tick that starts in the air is late by one.
bool jumps_when_late(Player player, int late_by) {
  player.walk_off();
  player.play(late_by - 1, right);
  return player.tick(right | jump).has(Event::Jumped);
}

TEST(Coyote, ForgivesALateJumpToTheTickAtAnyTickRate) {
  for (const auto [rate, seconds, ticks] : window_cases) {
    const Player player(pinned().set(Param::TickRate, rate).set(Param::CoyoteTime, seconds), high_ledge());
    EXPECT_TRUE(jumps_when_late(player, 1)) << rate << " Hz, " << seconds;
    EXPECT_TRUE(jumps_when_late(player, ticks)) << rate << " Hz, " << seconds;
    EXPECT_FALSE(jumps_when_late(player, ticks + 1)) << rate << " Hz, " << seconds;
  }
}

TEST(Coyote, AtZeroOrSwitchedOffOnlyRealGroundCounts) {
  for (const Param id : {Param::CoyoteTime, Param::UseCoyote}) {
    Player player(pinned().set(id, 0), high_ledge());
    EXPECT_FALSE(jumps_when_late(player, 1));
    player.play(Player(player).walk_off() - 1, right);
    EXPECT_TRUE(player.tick(right | jump).has(Event::Jumped));
  }
}

TEST(Coyote, AnyJumpClosesTheWindow) {
  for (const bool from_the_ground : {true, false}) {
    Player player(pinned().set(Param::CoyoteTime, 1), high_ledge());
    if (!from_the_ground) player.walk_off();
    ASSERT_TRUE(player.tick(jump).has(Event::Jumped));
    player.tick();
    EXPECT_EQ(player.play(5, jump), 0);
  }
}

TEST(Coyote, IsTheSameOnTheFirstLedgeAfterAJumpAndAfterARespawn) {
  const Player fresh(pinned(), high_ledge());
  Player jumped = fresh;
  jumped.play_until(jump, Event::Landed);
  Player died = fresh;
  died.play_until(right, Event::Died);
  for (const Player& player : {fresh, jumped, died}) {
    EXPECT_TRUE(jumps_when_late(player, 6));
    EXPECT_FALSE(jumps_when_late(player, 7));
  }
}

TEST(Coyote, WorksWhenTheVeryFirstTickLeavesTheLedge) {
  const Player player(pinned().set(Param::UseMomentum, 0).set(Param::MaxSpeed, 60),
                      "P" + repeated(".", 20) + "\n#\n.\n.");
  ASSERT_EQ(Player(player).walk_off(), 1);
  EXPECT_TRUE(jumps_when_late(player, 6));
  EXPECT_FALSE(jumps_when_late(player, 7));
}

TEST(Coyote, IsNotGivenForSpawningInTheAir) { EXPECT_EQ(Player(pinned(), "P\n.\n.\n#").play(1, jump), 0); }

TEST(Coyote, IsNotRenewedByWallsOrCeilings) {
  for (const Event bump : {Event::HitWall, Event::HitCeiling}) {
    Player player(pinned(), "##\n..\n..\nP.\n##");
    player.play_until(bump == Event::HitWall ? right | jump : jump, bump);
    player.tick();
    ASSERT_FALSE(player.state.grounded);
    EXPECT_FALSE(player.tick(jump).has(Event::Jumped));
  }
}

TEST(Coyote, ALateJumpIsAsStrongAsAnyOther) {
  Player late(pinned(), high_ledge());
  Player on_time = late;
  late.walk_off();
  late.play(5);
  late.tick(jump);
  on_time.tick(jump);
  EXPECT_EQ(late.vy(), on_time.vy());
}

}  // namespace
}  // namespace jumplab::test
