#include <gtest/gtest.h>

#include "support/player.h"

namespace jumplab::test {
namespace {

// The sideways speed that two ticks of `steering` add just after a take-off.
double steered(const Tuning& tuning, Buttons run_up, Buttons steering) {
  Player player(tuning);
  player.play(30, run_up);
  player.tick(run_up | jump);
  const double before = player.vx();
  player.play(2, steering | jump);
  return player.vx() - before;
}

TEST(AirControl, MultipliesAccelerationAndTurning) {
  for (const double factor : {0.0, 0.05, 0.5, 1.0, 2.0}) {
    const Tuning tuning = pinned().set(Param::AirControl, factor);
    EXPECT_NEAR(steered(tuning, nothing, right), factor * 60 / 30, hair);
    EXPECT_NEAR(steered(tuning, right, left), -factor * 135 / 30, hair);
  }
}

TEST(AirControl, NeverPassesTopSpeed) { EXPECT_EQ(steered(pinned().set(Param::AirControl, 2), right, right), 0); }

TEST(AirControl, SwitchedOffThereIsNoSteeringWithOrWithoutMomentum) {
  for (const int momentum : {0, 1}) {
    const Tuning tuning = pinned().set(Param::UseAirControl, 0).set(Param::UseMomentum, momentum);
    EXPECT_EQ(steered(tuning, nothing, right), 0);
    EXPECT_EQ(steered(tuning, right, left), 0);
  }
}

TEST(AirFriction, HasItsOwnRateWhateverTheAirControlAndGroundFriction) {
  EXPECT_NEAR(steered(pinned(), right, nothing), -1, hair);
  EXPECT_NEAR(steered(pinned().set(Param::AirControl, 0).set(Param::Friction, 0), right, nothing), -1, hair);
  EXPECT_NEAR(steered(pinned().set(Param::AirFriction, 2000), right, nothing), -9, hair);
}

TEST(AirFriction, AtZeroOrSwitchedOffTheSpeedIsKept) {
  EXPECT_EQ(steered(pinned().set(Param::AirFriction, 0), right, nothing), 0);
  EXPECT_EQ(steered(pinned().set(Param::UseAirFriction, 0), right, nothing), 0);
}

}  // namespace
}  // namespace jumplab::test
