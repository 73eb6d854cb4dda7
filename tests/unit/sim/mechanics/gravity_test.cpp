#include <gtest/gtest.h>

#include "support/player.h"

namespace jumplab::test {
namespace {

int ticks_to_come_down(const Tuning& tuning) {
  Player player(Tuning(tuning).set(Param::TimeToApex, 1).set(Param::UseFallCap, 0));
  player.play(60, jump);
  return player.play_until(jump, [&](const Events&) { return player.y() < 1 + hair; });
}

TEST(Gravity, FourTimesAsHeavyFallsInHalfTheTime) {
  EXPECT_EQ(ticks_to_come_down(pinned().set(Param::FallGravity, 4)), 30);
}

TEST(Gravity, WithoutTheHeavierFallTheWayDownMirrorsTheWayUp) {
  EXPECT_EQ(ticks_to_come_down(pinned().set(Param::FallGravity, 4).set(Param::UseFallGravity, 0)), 60);
}

TEST(Gravity, EachIntegratorMovesByItsOwnSpeed) {
  struct Case {
    int integrator;
    double share_of_new_speed;
  };
  for (const auto [integrator, share] : {Case{0, 0.5}, {1, 1}, {2, 0}}) {
    Player player(pinned().set(Param::Integrator, integrator));
    player.tick(jump);
    const Player before = player;
    player.tick(jump);
    EXPECT_NEAR((player.y() - before.y()) * 60, share * player.vy() + (1 - share) * before.vy(), hair);
  }
}

TEST(Gravity, StoresNoSpeedWhileStanding) {
  Player player(pinned());
  EXPECT_EQ(player.play(600, nothing, Event::Landed), 0);
  EXPECT_TRUE(player.state.grounded);
  EXPECT_EQ(player.vy(), 0);
}

}  // namespace
}  // namespace jumplab::test
