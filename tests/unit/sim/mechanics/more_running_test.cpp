#include <gtest/gtest.h>

#include "sim/playground.h"

namespace jumplab::test {
namespace {

double speed_after(Player& player, int ticks, Buttons held) {
  player.play(ticks, held);
  return player.vx();
}

TEST(RunButton, ChangesTheTopSpeedAndRatesAndCoastsUnderItsOwnFriction) {
  for (const bool on : {true, false}) {
    Player player(pinned_but(
        {{Param::UseRunButton, on}, {Param::RunSpeed, 14}, {Param::RunAcceleration, 30}, {Param::RunFriction, 6}}));
    EXPECT_NEAR(speed_after(player, 2, right | key::run), on ? 1 : 2, hair);
    EXPECT_NEAR(speed_after(player, 60, right | key::run), on ? 14 : 9, hair);
    EXPECT_NEAR(speed_after(player, 2, nothing), on ? 13.8 : 6, hair);
    EXPECT_NEAR(speed_after(player, 60, right), 9, hair);
  }
}

TEST(AirRates, TakeThePlaceOfAirControlWithATopSpeedOfTheirOwn) {
  for (const bool on : {true, false}) {
    Player player = in_mid_air(pinned_but({{Param::UseAirRates, on},
                                           {Param::AirAcceleration, 30},
                                           {Param::AirTurnRate, 120},
                                           {Param::UseAirMaxSpeed, on},
                                           {Param::AirMaxSpeed, 11}}));
    EXPECT_NEAR(speed_after(player, 1, right), on ? 0.5 : 0.8, hair);
    EXPECT_NEAR(speed_after(player, 60, right), on ? 11 : 9, hair);
    EXPECT_NEAR(speed_after(player, 1, left), on ? 11 - 2 : 9 - 1.8, hair);
  }
}

TEST(Overspeed, IsLostAtItsOwnRateDownToTopSpeedAndAtZeroIsKept) {
  for (const bool on : {true, false}) {
    Player player(pinned_but({{Param::UseOverspeed, on}, {Param::OverspeedDecay, 6}, {Param::AirOverspeedDecay, 0}}));
    place(player, 200, 1, 20);
    EXPECT_NEAR(speed_after(player, 5, right), on ? 19.5 : 15, hair);
    EXPECT_NEAR(speed_after(player, 200, right), 9, hair);
    place(player, 200, 500, 20);
    EXPECT_NEAR(speed_after(player, 5, right), on ? 20 : 16, hair);
  }
}

TEST(SkidStop, EndsATurnThatIsUnderItsSpeedAndOnTheGround) {
  const auto turned_from = [](double speed, double y, bool on) {
    Player player(pinned_but({{Param::UseTurnSnap, on}, {Param::TurnSnap, 4}}));
    place(player, 200, y, speed);
    return speed_after(player, 1, left);
  };
  EXPECT_NEAR(turned_from(3.9, 1, true), -1, hair);
  EXPECT_NEAR(turned_from(4, 1, true), 4 - 2.25, hair);
  EXPECT_NEAR(turned_from(3.9, 9, true), 3.9 - 1.8, hair);
  EXPECT_NEAR(turned_from(3.9, 1, false), 3.9 - 2.25, hair);
}

TEST(StartUpStep, CreepsForItsTicksAfterEveryStandButNotInTheAir) {
  const Tuning tuning = pinned_but(
      {{Param::UseMomentum, 0}, {Param::UseStartUp, 1}, {Param::StartUpTime, 0.1}, {Param::StartUpSpeed, 0.5}});
  Player player(tuning);
  for (int start = 0; start < 2; ++start) {
    EXPECT_NEAR(speed_after(player, 6, right), 0.5, hair);
    EXPECT_NEAR(speed_after(player, 1, right), 9, hair);
    player.play(2);
  }
  Player falling = in_mid_air(tuning);
  EXPECT_NEAR(speed_after(falling, 1, right), 9, hair);
  Player without(Tuning(tuning).set(Param::UseStartUp, 0));
  EXPECT_NEAR(speed_after(without, 1, right), 9, hair);
}

TEST(RisingDrag, ActsOnlyOnASlowRise) {
  const auto kept_at = [](double rise, bool on) {
    Player player(pinned_but(
        {{Param::UseAirFriction, 0}, {Param::UseAirDrag, on}, {Param::AirDrag, 6}, {Param::AirDragBelow, 12}}));
    place(player, 200, 9, 5, rise);
    return speed_after(player, 1, nothing);
  };
  EXPECT_NEAR(kept_at(12.1, true), 5, hair);
  EXPECT_NEAR(kept_at(12, true), 4.5, hair);
  EXPECT_NEAR(kept_at(0.1, true), 4.5, hair);
  EXPECT_NEAR(kept_at(0, true), 5, hair);
  EXPECT_NEAR(kept_at(6, false), 5, hair);
}

TEST(Ice, ScalesTheRatesUntilAFootIsOnPlainGround) {
  Player player(pinned_but({{Param::IceGrip, 0.1}}), "..P...........\n#~~~~~~~~~~~~~");
  EXPECT_NEAR(speed_after(player, 10, right), 1, hair);
  EXPECT_NEAR(speed_after(player, 2, nothing), 0.7, hair);
  place(player, 1.37, 1);
  EXPECT_NEAR(speed_after(player, 1, right), 1, hair);
}

TEST(Ice, IsSlipperyEvenWithoutMomentum) {
  Player player(pinned_but({{Param::UseMomentum, 0}, {Param::IceGrip, 0.1}}), "..P...\n~~~~~~");
  EXPECT_LT(speed_after(player, 5, right), 2);
}

}  // namespace
}  // namespace jumplab::test
