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

// Whether sustain and apex hang leave the launch more than the least that it may have: two ticks of gravity.
bool has_room_to_rise(const Tuning& tuning) {
  const Launch launch = launch_of(tuning);
  return launch.speed / launch.gravity * tuning[Param::TickRate] > 2 + 1e-9;
}

TEST(Launch, IsAnotherViewOfTheSameJump) {
  Random random(1);
  for (int i = 0; i < 3000;) {
    const Tuning tuning = random_tuning(random);
    if (!has_room_to_rise(tuning) && (tuning.is_on(Param::UseSustain) || tuning.is_on(Param::UseApexHang))) continue;
    Tuning copy = Tuning(tuning).set(Param::JumpHeight, 1).set(Param::TimeToApex, 1);
    set_launch(copy, launch_of(tuning));
    ASSERT_EQ(copy, tuning) << i;
    ++i;
  }
}

TEST(Launch, GivesBackTheSameJumpWithItsRealRiseTimeWhenSustainLeavesNoRoom) {
  Random random(2);
  for (int i = 0; i < 500;) {
    const Tuning tuning = without_mistakes(random_tuning(random)).set(Param::JumpHeight, 3.5);
    if (has_room_to_rise(tuning)) continue;
    Tuning copy = tuning;
    set_launch(copy, launch_of(tuning));
    ASSERT_GE(copy[Param::TimeToApex], tuning[Param::TimeToApex]) << i;
    ASSERT_NEAR(copy[Param::JumpHeight] / tuning[Param::JumpHeight], 1, 1e-3) << i;
    ASSERT_NEAR(launch_of(copy).speed / launch_of(tuning).speed, 1, 1e-3) << i;
    ++i;
  }
}

TEST(Launch, KeepsHeightAndRiseTimeWithSustainAndApexHangAtAnyTickRateAndIntegrator) {
  using enum Param;
  Random random(3);
  for (int i = 0; i < 3000; ++i) {
    Tuning tuning = pinned();
    for (const Param id : {JumpHeight, TimeToApex, UseSustain, SustainTime, UseApexHang, ApexBand, ApexGravity,
                           ApexNeedsHold, TickRate, Integrator, FallGravity}) {
      tuning.set(id, random_value(random, parameter(id)));
    }
    Player player(tuning, "...P...\n#######");
    double top = player.y();
    int apex_tick = 0;
    for (player.tick(jump); player.y() > top; player.tick(jump)) {
      top = player.y();
      ++apex_tick;
    }
    ASSERT_NEAR((top - 1) / tuning[JumpHeight], 1, 0.005) << i;
    if (!has_room_to_rise(tuning)) continue;
    // Under a very light apex, each tick of plain gravity is worth several, and the top cannot be placed as finely.
    const double ticks_allowed = tuning.uses(ApexGravity) ? std::max(1.0, 0.5 / tuning[ApexGravity]) : 1;
    ASSERT_NEAR(apex_tick, tuning[TimeToApex] * tuning[TickRate], ticks_allowed + 0.01) << i;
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
