#include <gtest/gtest.h>

#include <cmath>

#include "analysis/measure.h"
#include "support/player.h"

namespace jumplab::test {
namespace {

constexpr int run_up = 30;

// Runs at an obstacle, and tries the jump on every tick, from starts spread over one tick's run.
bool gets_past(const Tuning& tuning, const std::string& level, int far_x, int far_y, int starts) {
  for (int start = 0; start < starts; ++start) {
    Player runner(tuning, level);
    runner.state.position.x += runner.rules.walk.on_ground.top_speed * start / starts;
    for (double before = -1; runner.x() != before && runner.y() > -1; runner.tick(right)) {
      before = runner.x();
      if (before < run_up - (far_y > 1 ? 10 : 1)) continue;
      Player jumper = runner;
      jumper.play_until(right | jump, [&](const Events&) { return jumper.state.grounded || jumper.y() < 0; });
      if (jumper.state.grounded && jumper.y() == far_y && jumper.body().max.x > Fixed::whole(far_x)) return true;
      if (runner.state.status != Status::Playing) break;
    }
  }
  return false;
}

bool crosses_gap(const Tuning& tuning, int width) {
  const std::string level = 'P' + repeated(".", run_up + width + 29) + '\n' + repeated("#", run_up) +
                            repeated(".", width) + repeated("#", 30) + '\n';
  return gets_past(tuning, level, run_up + width, 1, 64);
}

bool climbs_ledge(const Tuning& tuning, int height) {
  const std::string wall = repeated(".", run_up - 1) + repeated("#", 30) + '\n';
  const std::string level = repeated('.' + wall, height - 1) + 'P' + wall + repeated("#", run_up + 30) + '\n';
  return gets_past(tuning, level, run_up, height + 1, 1);
}

Tuning some_jumper(Random& random) {
  using enum Param;
  Tuning tuning = pinned().set(TickRate, random.between(20, 120)).set(Integrator, random.between(0, 2));
  tuning.set(MaxSpeed, random.between(40, 140) / 10.0).set(JumpHeight, random.between(20, 120) / 20.0);
  tuning.set(TimeToApex, random.between(25, 55) / 100.0).set(CoyoteTime, random.between(0, 12) / 100.0);
  return tuning.set(BodyWidth, random.between(5, 30) / 20.0);
}

TEST(WidestGap, CanBeCrossedInARealLevelAndATileMoreCannot) {
  Random random(10);
  for (int round = 0; round < 30; ++round) {
    const Tuning tuning = some_jumper(random);
    const double widest = measure(tuning).widest_gap.value_or(0);
    EXPECT_TRUE(crosses_gap(tuning, static_cast<int>(widest))) << round << ": " << widest;
    EXPECT_FALSE(crosses_gap(tuning, static_cast<int>(widest) + 1)) << round << ": " << widest;
  }
}

TEST(WidestGap, GrowsByTheRunOfCoyoteTimeLessWhatTheFallCostsAndIgnoresInputDelay) {
  const auto widest = [](const Tuning& tuning) { return measure(tuning).widest_gap.value_or(0); };
  const double gain = widest(pinned()) - widest(pinned().set(Param::UseCoyote, 0));
  EXPECT_GT(gain, 0.5);
  EXPECT_LT(gain, 0.9);
  EXPECT_EQ(widest(pinned().set(Param::InputDelay, 9)), widest(pinned()));
}

TEST(HighestLedge, CanBeClimbedInARealLevelAndATileMoreCannot) {
  Random random(11);
  for (int round = 0; round < 30; ++round) {
    const Tuning tuning = some_jumper(random);
    const auto highest = static_cast<int>(measure(tuning).highest_ledge.value_or(0));
    ASSERT_GT(highest, 0) << round;
    EXPECT_TRUE(climbs_ledge(tuning, highest)) << round;
    EXPECT_FALSE(climbs_ledge(tuning, highest + 1)) << round;
  }
}

TEST(HighestLedge, IsThreeForAJumpOfExactlyThreeAndTwoForAHairLess) {
  for (const int rate : {20, 30, 60, 144, 240}) {
    for (const int integrator : {0, 1, 2}) {
      SCOPED_TRACE(testing::Message() << rate << " Hz, integrator " << integrator);
      Tuning tuning = pinned().set(Param::TickRate, rate).set(Param::Integrator, integrator);
      EXPECT_EQ(measure(tuning.set(Param::JumpHeight, 3)).highest_ledge, 3);
      EXPECT_TRUE(climbs_ledge(tuning, 3));
      EXPECT_EQ(measure(tuning.set(Param::JumpHeight, 2.99)).highest_ledge, 2);
      EXPECT_FALSE(climbs_ledge(tuning, 3));
    }
  }
}

TEST(WidestGap, IsCrossedUnderALowFallCapToo) {
  const Tuning tuning = pinned().set(Param::MaxFallSpeed, 2);
  const auto widest = static_cast<int>(measure(tuning).widest_gap.value_or(0));
  EXPECT_TRUE(crosses_gap(tuning, widest));
  EXPECT_FALSE(crosses_gap(tuning, widest + 1));
}

TEST(HighestLedge, CountsStepUpAndABoostedJumpThatCannotSteer) {
  using enum Param;
  const Tuning stepping = pinned().set(UseStepUp, 1).set(StepUp, 0.6);
  const Tuning boosted = pinned().set(UseAirControl, 0).set(UseJumpBoost, 1).set(JumpBoost, 15);
  for (const auto& [tuning, highest] : {std::pair(stepping, 4), std::pair(boosted, 3)}) {
    EXPECT_EQ(measure(tuning).highest_ledge, highest);
    EXPECT_TRUE(climbs_ledge(tuning, highest));
    EXPECT_FALSE(climbs_ledge(tuning, highest + 1));
  }
}

TEST(HighestLedge, IsFromStandingWhenARunUpLowersTheJump) {
  using enum Param;
  const Tuning tuning = pinned().set(UseJogJump, 1).set(JogLaunch, 0.6);
  EXPECT_EQ(measure(tuning).highest_ledge, 3);
  EXPECT_EQ(measure(Tuning(tuning).set(UseAirControl, 0)).highest_ledge, 1);
}

}  // namespace
}  // namespace jumplab::test
