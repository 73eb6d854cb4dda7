#include <gtest/gtest.h>

#include "sim/playground.h"

namespace jumplab::test {
namespace {

double height_after_holding(const Tuning& tuning, int ticks) {
  Player player(tuning);
  double top = 0;
  for (int tick = 0; tick == 0 || !player.state.grounded; ++tick) {
    player.tick(tick < ticks ? jump : nothing);
    top = std::max(top, player.y() - 1);
  }
  return top;
}

// How much upward speed the next tick takes, in tiles per second.
double speed_lost(Player player, Buttons held) {
  const double before = player.vy();
  player.tick(held);
  return before - player.vy();
}

constexpr double pinned_pull = 20.0 / 21;  // the launch speed, over the ticks of the rise

TEST(ReleaseClamp, DropsOnlyARiseThatIsFasterThanItsThreshold) {
  Player player(pinned_but(
      {{Param::UseJumpCut, 0}, {Param::UseReleaseClamp, 1}, {Param::ReleaseSpeed, 5}, {Param::ReleaseAbove, 10}}));
  player.play(10, jump);  // 10.48 is left
  EXPECT_NEAR(player.vy() - speed_lost(player, nothing), 5 - pinned_pull, hair);
  player.tick(jump);
  EXPECT_NEAR(speed_lost(player, nothing), pinned_pull, hair);
}

TEST(ReleaseGravity, ActsFromTheReleaseToTheTop) {
  Player player(pinned_but({{Param::UseJumpCut, 0}, {Param::UseReleaseGravity, 1}, {Param::ReleaseGravity, 3}}));
  player.play(3, jump);
  EXPECT_NEAR(speed_lost(player, jump), pinned_pull, hair);
  EXPECT_NEAR(speed_lost(player, nothing), pinned_pull * 3, hair);
  player.play_until(nothing, [&](const Events&) { return player.vy() < 0; });
  EXPECT_NEAR(speed_lost(player, nothing), pinned_pull * 1.5, hair);
}

TEST(Sustain, KeepsTheLaunchSpeedWhileHeldToItsLastTick) {
  Player player(pinned_but({{Param::UseJumpCut, 0}, {Param::UseSustain, 1}, {Param::SustainTime, 0.1}}));
  player.play(5, jump);
  EXPECT_EQ(speed_lost(player, jump), 0);
  EXPECT_GT(speed_lost(player, nothing), 0);
  player.tick(jump);
  EXPECT_GT(speed_lost(player, jump), 0);
}

TEST(MinimumHeight, IsWhatATapReachesWhateverElseShapesTheJump) {
  for (const Param also :
       {Param::UseJumpCut, Param::UseApexHang, Param::UseSustain, Param::UseReleaseGravity, Param::UseReleaseClamp}) {
    for (const double integrator : {0, 1, 2}) {
      for (const double least : {0.5, 1.0}) {
        const Tuning tuning = pinned_but(
            {{Param::UseMinHeight, 1}, {Param::MinJumpHeight, least}, {also, 1}, {Param::Integrator, integrator}});
        EXPECT_NEAR(height_after_holding(tuning, 1), least, 0.005) << parameter(also).key << ' ' << integrator;
        EXPECT_NEAR(height_after_holding(tuning, 99), 3.5, 0.005) << parameter(also).key << ' ' << integrator;
      }
    }
  }
}

TEST(VariableHeight, WithEveryKindSwitchedOffATapIsAFullJump) {
  EXPECT_NEAR(height_after_holding(pinned_but({{Param::UseJumpCut, 0}}), 1), 3.5, hair);
}

TEST(MinimumHold, MakesEveryShorterPressTheSameJump) {
  const Tuning tuning = pinned_but({{Param::MinHold, 5}});
  EXPECT_EQ(height_after_holding(tuning, 1), height_after_holding(pinned(), 5));
  EXPECT_EQ(height_after_holding(tuning, 5), height_after_holding(pinned(), 5));
  EXPECT_EQ(height_after_holding(tuning, 6), height_after_holding(pinned(), 6));
}

TEST(ReleaseDelay, LengthensEveryHoldByItsTicks) {
  for (const int delay : {0, 1, 3}) {
    for (const int held : {1, 2, 10})
      EXPECT_EQ(height_after_holding(pinned_but({{Param::ReleaseDelay, delay}}), held),
                height_after_holding(pinned(), held + delay));
  }
}

TEST(JumpDelay, AddsToTheInputDelayForTheJumpAlone) {
  Player player(pinned_but({{Param::InputDelay, 2}, {Param::JumpDelay, 3}}));
  player.play(2, right | jump);
  EXPECT_EQ(player.vx(), 0);
  player.tick(right | jump);
  EXPECT_GT(player.vx(), 0);
  EXPECT_EQ(player.play_until(right | jump, Event::Jumped), 3);
}

TEST(ApexHang, ChangesGravityInsideItsBandAndLeavesTheHeight) {
  for (const double needs_hold : {0, 1}) {
    const Tuning tuning = pinned_but({{Param::UseApexHang, 1},
                                      {Param::ApexBand, 0.25},
                                      {Param::ApexGravity, 0.5},
                                      {Param::ApexNeedsHold, needs_hold}});
    EXPECT_NEAR(height_after_holding(tuning, 99), 3.5, 0.001);
    Player player(tuning);
    player.tick(jump);
    const double pull = speed_lost(player, jump);
    const double band = (player.vy() + pull) / 4;
    for (; player.vy() > band; player.tick(jump)) EXPECT_NEAR(speed_lost(player, jump), pull, hair);
    for (; player.vy() > -band; player.tick(jump)) {
      EXPECT_NEAR(speed_lost(player, jump), pull / 2, hair);
      if (player.vy() > 0) continue;
      EXPECT_NEAR(speed_lost(player, nothing), pull * (needs_hold == 1 ? 1.5 : 0.5), hair);
    }
    EXPECT_NEAR(speed_lost(player, jump), pull * 1.5, hair);
  }
}

TEST(FastFall, PullsHarderAndRaisesTheCapButOnlyOnTheWayDown) {
  for (const bool on : {true, false}) {
    const Tuning tuning =
        pinned_but({{Param::UseFastFall, on}, {Param::FastFallSpeed, 40}, {Param::FastFallGravity, 2}});
    EXPECT_NEAR(Player(tuning).peak(jump | key::down), 3.5, hair);
    Player player = in_mid_air(tuning);
    EXPECT_NEAR(speed_lost(player, key::down), pinned_pull * (on ? 3 : 1.5), hair);
    player.play(60, key::down);
    EXPECT_NEAR(player.vy(), on ? -40 : -24, hair);
    player.tick();
    EXPECT_NEAR(player.vy(), -24, hair);
  }
}

}  // namespace
}  // namespace jumplab::test
