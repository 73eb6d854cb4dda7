#include <gtest/gtest.h>

#include "sim/playground.h"

namespace jumplab::test {
namespace {

constexpr std::string_view lone_block = "......\n...#..\n......\nP.....\n######";

// The block spans x = 3 to 4, and the body is 0.75 wide.
bool gets_past_corner(double clip, double speed, bool on = true) {
  Player player(
      pinned_but({{Param::UseCornerCorrection, on}, {Param::CornerCorrection, 0.25}, {Param::UseAirFriction, 0}}),
      lone_block);
  place(player, 2.625 + clip, 2.099, speed, 15);
  const Events events = player.tick();
  EXPECT_NE(events.has(Event::SlippedRoundCorner), events.has(Event::HitCeiling));
  return player.vy() > 14 && player.body().max.y > Fixed::whole(3);
}

TEST(CornerCorrection, SlipsRoundAClipUpToItsSize) {
  EXPECT_TRUE(gets_past_corner(0.25, 0));
  EXPECT_FALSE(gets_past_corner(0.2501, 0));
  EXPECT_FALSE(gets_past_corner(0.01, 0, false));
}

TEST(CornerCorrection, NeverPushesAgainstTheRun) { EXPECT_FALSE(gets_past_corner(0.1, 1)); }

TEST(CornerCorrection, ForgivesAClipThatTheRunItselfClearsWithinTheTick) {
  EXPECT_TRUE(gets_past_corner(0.05, -9));
  EXPECT_FALSE(gets_past_corner(0.05, -9, false));
}

TEST(StepUp, LiftsFeetThatMeetALedgeNoFartherDownThanItsSize) {
  const auto gets_on = [](double short_by, bool on) {
    // The explicit integrator makes this first tick of the fall a level one.
    Player player(pinned_but({{Param::UseStepUp, on}, {Param::StepUp, 0.25}, {Param::Integrator, 2}}), lone_block);
    place(player, 2.6, 4 - short_by, 9);
    return player.tick(right).has(Event::SteppedUp) && player.y() == 4 && player.state.grounded && player.vx() > 8;
  };
  EXPECT_TRUE(gets_on(0.25, true));
  EXPECT_FALSE(gets_on(0.2501, true));
  EXPECT_FALSE(gets_on(0.01, false));
}

TEST(StepUp, AtAWholeTileWalksUpStairsButNotAWall) {
  both_ways(pinned_but({{Param::UseStepUp, 1}, {Param::StepUp, 1}}), "......#\n......#\n....###\nP.#####\n#######",
            [](Player player, Buttons onward) {
              EXPECT_EQ(player.play(90, onward, Event::SteppedUp), 2);
              EXPECT_EQ(player.y(), 3);
            });
}

TEST(StepUp, FindsNoLedgeUnderAWallThatAFallHasLeftBehind) {
  Player player(pinned_but({{Param::UseStepUp, 1}, {Param::StepUp, 0.3}}), lone_block);
  place(player, 2.625, 2.15, 9, -24);
  const Events events = player.tick(right);
  EXPECT_TRUE(events.has(Event::HitWall));
  EXPECT_FALSE(events.has_any({Event::SteppedUp, Event::Landed}));
}

TEST(StepUp, StopsAtTheRealTopOfSomethingLowerThanATile) {
  Player player(pinned_but({{Param::UseStepUp, 1}, {Param::StepUp, 0.5}}), "P.4..\n#####");
  player.play_until(right, Event::SteppedUp);
  EXPECT_EQ(player.y(), 1.5);
}

}  // namespace
}  // namespace jumplab::test
