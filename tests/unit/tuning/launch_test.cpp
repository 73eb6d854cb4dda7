#include "tuning/launch.h"

#include <gtest/gtest.h>

#include "support/messages.h"
#include "support/player.h"

namespace jumplab::test {
namespace {

TEST(Launch, IsTheTextbookFormulaWhenTicksStayOnTheParabola) {
  const Launch launch = launch_of(pinned().set(Param::JumpHeight, 2).set(Param::TimeToApex, 0.5));
  EXPECT_NEAR(launch.speed, 8, 1e-9);
  EXPECT_NEAR(launch.gravity, 16, 1e-9);
}

TEST(Launch, IsAnotherViewOfTheSameJump) {
  Random random(1);
  for (int i = 0; i < 3000; ++i) {
    const Tuning tuning = random_tuning(random);
    Tuning copy = Tuning(tuning).set(Param::JumpHeight, 1).set(Param::TimeToApex, 1);
    set_launch(copy, launch_of(tuning));
    ASSERT_EQ(copy, tuning) << i;
  }
}

TEST(Launch, ShowsTheSpeedAndGravityThatWereTyped) {
  for (const int integrator : {0, 1, 2}) {
    Tuning tuning = pinned().set(Param::Integrator, integrator);
    set_launch(tuning, {.speed = 17, .gravity = 43});
    EXPECT_NEAR(launch_of(tuning).speed, 17, 1e-3);
    EXPECT_NEAR(launch_of(tuning).gravity, 43, 1e-3);

    Player player(tuning);
    player.tick(jump);
    EXPECT_NEAR(player.vy(), 17 - 43.0 / 60, 1e-3);
  }
}

TEST(Launch, OutOfRangeLeavesTheTuningAlone) {
  Tuning tuning = pinned();
  EXPECT_TRUE(refused([&] { set_launch(tuning, {.speed = 100, .gravity = 100}); }, "jump_height"));
  EXPECT_TRUE(refused([&] { set_launch(tuning, {.speed = 10, .gravity = 1}); }, "time_to_apex"));
  EXPECT_TRUE(refused([&] { set_launch(tuning, {.speed = 10, .gravity = 0}); }, "above zero"));
  EXPECT_EQ(tuning, pinned());
}

}  // namespace
}  // namespace jumplab::test
