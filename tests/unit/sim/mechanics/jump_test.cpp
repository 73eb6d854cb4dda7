#include <gtest/gtest.h>

#include <cmath>
#include <utility>

#include "support/player.h"

namespace jumplab::test {
namespace {

// As a fraction of the slider's height.
double height_error(const Tuning& tuning) {
  Player player(tuning, "...P...\n#######");
  player.play(player.rules.delay.jump_press, jump);
  double top = 0;
  player.play_until(jump, [&](const Events&) { return std::exchange(top, std::max(top, player.y())) >= player.y(); });
  return std::abs((top - 1) / tuning[Param::JumpHeight] - 1);
}

TEST(Jump, IsAsHighAsTheSliderSaysAtAnyRiseTimeTickRateAndIntegrator) {
  double worst = 0;
  for (const double height : {0.25, 1.0, 3.5, 9.05, 16.0}) {
    for (const double rise : {0.1, 0.11, 0.12, 0.13, 0.17, 0.35, 0.77, 1.99, 2.0}) {
      for (const double rate : {20.0, 21.0, 24.0, 30.0, 59.94, 60.0, 144.0, 240.0}) {
        for (const int integrator : {0, 1, 2}) {
          Tuning tuning = pinned().set(Param::JumpHeight, height).set(Param::TimeToApex, rise);
          const double error = height_error(tuning.set(Param::TickRate, rate).set(Param::Integrator, integrator));
          EXPECT_LT(error, 0.005) << height << " tiles, " << rise << " s, " << rate << " Hz, " << integrator;
          worst = std::max(worst, error);
        }
      }
    }
  }
  RecordProperty("worst_percent", std::to_string(worst * 100));
}

TEST(Jump, IsAsHighAsTheSliderSaysWhateverTheOtherSlidersSay) {
  Random random(1);
  double worst = 0;
  for (int i = 0; i < 2000; ++i)
    worst = std::max(worst, height_error(without_mistakes(random_tuning(random, 0.4)).set(Param::UseJump, 1)));
  EXPECT_LT(worst, 0.005);
  RecordProperty("worst_percent", std::to_string(worst * 100));
}

TEST(Jump, PeaksAfterTheRiseTime) {
  for (const int rate : {20, 60, 240}) {
    Player player(pinned().set(Param::TickRate, rate).set(Param::TimeToApex, 0.5));
    EXPECT_EQ(player.play_until(jump, [&](const Events&) { return player.vy() <= 0; }), rate / 2);
  }
}

TEST(Jump, LeavesTheGroundOnTheTickOfThePress) {
  Player player(pinned());
  EXPECT_TRUE(player.tick(jump).has(Event::Jumped));
  EXPECT_GT(player.y(), 1);
}

TEST(Jump, HoldingTheButtonDoesNotBounce) { EXPECT_EQ(Player(pinned()).play(300, jump), 1); }

TEST(Jump, SwitchedOffDoesNothing) {
  Player player(pinned().set(Param::UseJump, 0));
  EXPECT_EQ(player.play(5, jump), 0);
  EXPECT_EQ(player.y(), 1);
}

TEST(Jump, EndsAtACeilingWithoutClingingToIt) {
  Player player(pinned(), "#\n.\nP\n#");
  player.play_until(jump, Event::HitCeiling);
  EXPECT_EQ(player.body().max.y, Fixed::whole(3));
  player.tick(jump);
  EXPECT_LT(player.body().max.y, Fixed::whole(3));
}

}  // namespace
}  // namespace jumplab::test
