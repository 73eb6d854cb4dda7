#include "analysis/measure.h"

#include <gtest/gtest.h>

#include "support/player.h"

namespace jumplab::test {
namespace {

TEST(Measure, GivesWhatPlayingGives) {
  const Measurements measured = measure(pinned());
  Player player(pinned());
  EXPECT_EQ(measured.full_jump_height, Player(player).peak(jump));
  EXPECT_EQ(measured.full_jump_airtime, Player(player).play_until(jump, Event::Landed));
  EXPECT_EQ(measured.frames_to_top, 9);

  player.play(9, right);
  const double take_off = player.x();
  EXPECT_EQ(measured.top_speed, player.vx());
  EXPECT_EQ(measured.run_jump_height, player.peak(right | jump));
  const double landing = player.x();
  EXPECT_EQ(measured.run_jump_distance, landing - take_off);
  player.play(60);
  EXPECT_EQ(measured.stop_distance, player.x() - landing);
}

TEST(Measure, HasNoStoppingDistanceOnIceAndNoJumpWhenJumpingIsOff) {
  EXPECT_FALSE(measure(pinned().set(Param::Friction, 0)).stop_distance);
  const Measurements grounded = measure(pinned().set(Param::UseJump, 0));
  EXPECT_EQ(grounded.full_jump_height, 0);
  EXPECT_EQ(grounded.full_jump_airtime, 0);
  EXPECT_EQ(grounded.run_jump_distance, 0);
}

TEST(Measure, AgreesWithTheSlidersAtTheirExtremes) {
  using enum Param;
  Random random(1);
  for (int i = 0; i < 300; ++i) {
    Tuning tuning = without_mistakes(random_tuning(random, 0.8)).set(UseJump, 1);
    for (const Param overrides : {UseJogJump, UseSprintJump, UseSpeedStep, UseStartUp}) tuning.set(overrides, 0);
    const Measurements measured = measure(tuning);
    ASSERT_NEAR(measured.top_speed.value_or(0), tuning[MaxSpeed], hair) << i;
    ASSERT_NEAR(measured.full_jump_height.value_or(0) / tuning[JumpHeight], 1, 0.005) << i;
    ASSERT_EQ(measured.run_jump_height, measured.full_jump_height) << i;

    // Letting go ends a heavy apex that needs the hold, so such a tap really can go higher.
    const bool hold_weighs = tuning.uses(ApexNeedsHold) && tuning.is_on(ApexNeedsHold) && tuning[ApexGravity] > 1;
    if (hold_weighs) continue;
    ASSERT_LE(measured.tap_jump_height, measured.full_jump_height) << i;
  }
}

TEST(Measure, EndsWithSaneFiguresForAnyTuningWalkingOrRunning) {
  Random random(2);
  for (int i = 0; i < 600; ++i) {
    const Tuning tuning = random_tuning(random, i % 3 * 0.45);
    const Measurements measured = measure(tuning, i % 2 == 0 ? nothing : Buttons{Button::Run});
    for (const Figure& figure : figures()) {
      const std::optional<double> value = measured.*figure.field;
      ASSERT_TRUE(value || figure.field == &Measurements::stop_distance) << i << ' ' << figure.key;
      ASSERT_TRUE(value.value_or(0) >= 0 && value.value_or(0) < 1e6) << i << ' ' << figure.key;
    }
    ASSERT_GE(measured.widest_gap, tuning[Param::BodyWidth] - hair) << i;

    // That mistake jumps on the hold, and a delayed press then cuts the jump. The ledge allows for delays.
    if (tuning.is_on(Param::RefillBuffer) && tuning[Param::JumpDelay] > tuning[Param::ReleaseDelay]) continue;
    const double highest_jump = std::max(measured.full_jump_height, measured.run_jump_height).value_or(0);
    ASSERT_LE(measured.highest_ledge, highest_jump + 1) << i;
  }
}

TEST(Measure, GivesTheSpeedThatAFastFirstStepLeavesWhenOverspeedKeepsIt) {
  using enum Param;
  Tuning tuning = pinned().set(MaxSpeed, 2).set(UseStartUp, 1).set(StartUpSpeed, 5).set(UseOverspeed, 1);
  EXPECT_NEAR(measure(tuning.set(OverspeedDecay, 0)).top_speed.value_or(0), 5, hair);
  EXPECT_NEAR(measure(tuning.set(OverspeedDecay, 0.000001)).top_speed.value_or(0), 5, 0.01);
  EXPECT_NEAR(measure(tuning.set(OverspeedDecay, 20)).top_speed.value_or(0), 2, hair);
}

TEST(Measure, GivesTheSpeedThatSpeedStepsReallyMoveAt) {
  const Tuning tuning = pinned().set(Param::UseSpeedStep, 1).set(Param::SpeedStep, 4);
  EXPECT_NEAR(measure(tuning).top_speed.value_or(0), 8, hair);
}

}  // namespace
}  // namespace jumplab::test
