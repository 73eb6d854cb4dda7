#include "tuning/presets.h"

#include <gtest/gtest.h>

#include "analysis/measure.h"
#include "support/messages.h"
#include "support/player.h"

namespace jumplab::test {
namespace {

TEST(Presets, AreFoundInAnyCaseAndListedWhenMissed) {
  EXPECT_EQ(preset(" TextBook ").name, "Textbook");
  EXPECT_TRUE(refused([] { preset("mario"); }, "default, bare, acrobat, arcade, textbook"));
}

TEST(Presets, BareIsTheDefaultWithoutItsAssists) {
  Tuning expected = preset("default").tuning;
  EXPECT_TRUE(expected.is_on(Param::UseCoyote) && expected.is_on(Param::UseJumpBuffer));
  EXPECT_TRUE(expected.is_on(Param::UseCornerCorrection));
  EXPECT_EQ(preset("bare").tuning,
            expected.set(Param::UseCoyote, 0).set(Param::UseJumpBuffer, 0).set(Param::UseCornerCorrection, 0));
}

// The figures are worked out from the source of Hippopotaska/2DCharacterController at 60 Hz, in its
// pixels, of which a tile has 100.
TEST(Presets, TextbookMovesLikeTheDemoThatItIsTakenFrom) {
  const Measurements measured = measure(preset("textbook").tuning);
  const auto pixels = [](std::optional<double> tiles) { return tiles.value_or(0) * 100; };
  EXPECT_NEAR(pixels(measured.top_speed) / 60, 5, 0.01);
  EXPECT_EQ(measured.frames_to_top, 18);
  EXPECT_NEAR(pixels(measured.stop_distance), 27.5, 0.02);
  EXPECT_NEAR(pixels(measured.full_jump_height), 193.33, 0.02);
  EXPECT_NEAR(pixels(measured.tap_jump_height), 87.69, 0.02);
  EXPECT_EQ(measured.full_jump_airtime, 61);
  EXPECT_NEAR(pixels(measured.run_jump_height), 193.33, 0.02);
  EXPECT_NEAR(pixels(measured.run_jump_distance), 305, 0.02);
}

}  // namespace
}  // namespace jumplab::test
