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
  Random random(1);
  for (int i = 0; i < 100; ++i) {
    const Tuning tuning = without_mistakes(random_tuning(random, 0.8)).set(Param::UseJump, 1);
    const Measurements measured = measure(tuning);
    ASSERT_NEAR(measured.top_speed.value_or(0), tuning[Param::MaxSpeed], hair) << i;
    ASSERT_NEAR(measured.full_jump_height.value_or(0) / tuning[Param::JumpHeight], 1, 0.005) << i;
    ASSERT_EQ(measured.run_jump_height, measured.full_jump_height) << i;
    ASSERT_LE(measured.tap_jump_height, measured.full_jump_height) << i;
  }
}

}  // namespace
}  // namespace jumplab::test
