#include "sim/stages.h"

#include <gtest/gtest.h>

#include "support/player.h"

namespace jumplab::test {
namespace {

TEST(Stages, EndAtTheSpeedThatStepGives) {
  Random random(31);
  for (int round = 0; round < 100; ++round) {
    const Tuning tuning = round % 2 == 0 ? pinned() : random_tuning(random);
    Player player(tuning, random_level(random, "###^S~H/GE"));
    for (int tick = 0; tick < 200; ++tick) {
      if (tick % 8 == 0) player.latch.hold(random_buttons(random));
      const Input input = player.latch.take();
      const StageSpeeds speeds = speeds_by_stage(player.state, input, player.rules, *player.level);
      step(player.state, input, player.rules, *player.level);
      ASSERT_EQ(speeds.back(), player.state.velocity) << round << ' ' << tick;
    }
  }
}

TEST(Stages, ShowEachMechanicsShareOfARunningJump) {
  const Player player(pinned());
  const StageSpeeds speeds = speeds_by_stage(player.state, {right | jump, jump}, player.rules, *player.level);
  const auto after = [&](Stage stage) { return speeds[static_cast<std::size_t>(stage)]; };
  const Fixed push = player.rules.walk.on_ground.acceleration;
  EXPECT_EQ(after(Stage::Moves), Vec2{});
  EXPECT_EQ(after(Stage::Run), (Vec2{push, zero}));
  EXPECT_EQ(after(Stage::Jump), (Vec2{push, player.rules.jumps[0].launch_speed}));
  EXPECT_EQ(after(Stage::JumpCut), after(Stage::Jump));
  EXPECT_EQ(after(Stage::Gravity).y, after(Stage::Jump).y - player.rules.jumps[0].rise_gravity);
}

}  // namespace
}  // namespace jumplab::test
