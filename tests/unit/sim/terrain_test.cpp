#include <gtest/gtest.h>

#include "sim/playground.h"

namespace jumplab::test {
namespace {

TEST(OneWay, HoldsOnlyFeetThatGotAboveIt) {
  for (const double height : {2.99, 3.0}) {
    Player player(pinned_but({{Param::JumpHeight, height}}), "---\n...\n.P.\n###");
    EXPECT_NEAR(player.peak(jump), height, hair);
    EXPECT_EQ(player.y(), height == 3 ? 4 : 1);
  }
}

TEST(OneWay, IsNoWallAndCatchesTheFastestFall) {
  Player player(pinned_but({{Param::UseFallCap, 0}}), "P.---...\n########");
  EXPECT_EQ(player.play(40, right, Event::HitWall), 0);
  EXPECT_EQ(player.y(), 1);
  place(player, 3.5, 20, 0, -1900);
  EXPECT_TRUE(player.tick().has(Event::Landed));
  EXPECT_EQ(player.y(), 2);
}

TEST(DropThrough, LetsGoOfJoinedPlatformsAndTheNextOneCatchesButSolidsHold) {
  both_ways(pinned(), "P....\n#---.\n.---.\n#####", [](Player player, Buttons onward) {
    const auto height_after_drop = [&](double x) {
      place(player, onward == right ? x : 5 - x, 3);
      player.play(40, key::down | jump);
      player.play(40);
      return player.y();
    };
    EXPECT_EQ(height_after_drop(1.374), 3);  // a toe on the solid
    for (const double x : {1.375, 2.0, 2.5, 4.3}) EXPECT_EQ(height_after_drop(x), 2) << x;
  });
}

TEST(DropThrough, NeedsBothButtonsAndLeavesNoJumpBehind) {
  Player player(pinned(), "P\n-\n.\n#");
  player.play(10, key::down);
  EXPECT_EQ(player.y(), 3);
  EXPECT_TRUE(player.tick(key::down | jump).has(Event::DroppedThrough));
  EXPECT_EQ(player.play(1) + player.play(1, jump), 0);
}

constexpr std::string_view steep_hill = R"(
......../#\.......
......./###\......
P...../#####\.....
##################)";
constexpr std::string_view gentle_hill = R"(
.........12#34.........
.......12#####34.......
P....12#########34.....
#######################)";

TEST(Slopes, AreRunOverAtFullSpeedWithTheFeetDownAndEveryJumpWorks) {
  for (const std::string_view hill : {steep_hill, gentle_hill}) {
    for (const double speed : {2, 9, 60}) {
      const Tuning tuning = pinned_but(
          {{Param::MaxSpeed, speed}, {Param::UseMomentum, 0}, {Param::UseCoyote, 0}, {Param::UseJumpBuffer, 0}});
      both_ways(tuning, hill, [&](Player player, Buttons onward) {
        double top = 0;
        for (int tick = 0; tick < (player.level->width() - 2) * 60 / speed; ++tick) {
          ASSERT_EQ(Player(player).play(1, onward | jump), 1);
          const Events events = player.tick(onward);
          ASSERT_TRUE(player.state.grounded && events.empty()) << speed << ' ' << tick;
          ASSERT_EQ(abs(events.path.total().x), player.rules.walk.on_ground.top_speed);
          top = std::max(top, player.y());
        }
        EXPECT_EQ(top, 4);
        EXPECT_EQ(player.y(), 1);
      });
    }
  }
}

TEST(Slopes, IntoAWallNeitherShakeNorCreep) {
  for (const std::string_view ramp : {"....#\n.../#\nP./##\n#####", "......#\n....12#\nP.12###\n#######"}) {
    both_ways(pinned(), ramp, [](Player player, Buttons onward) {
      player.play_until(onward, Event::HitWall);
      const Vec2 rest = player.state.position;
      EXPECT_EQ(player.y(), 3);
      for (int tick = 0; tick < 60; ++tick) {
        player.tick(tick < 30 ? onward : nothing);
        ASSERT_TRUE(player.state.grounded && player.state.position == rest);
      }
    });
  }
}

TEST(Slopes, AreLandedOnByTheBodysCornerWhichThenStaysPut) {
  for (const auto& [hill, x, surface] : {std::tuple{steep_hill, 7.125, 2.5}, std::tuple{gentle_hill, 7.125, 2.25}}) {
    Player player(pinned(), hill);
    place(player, x, 9);
    EXPECT_EQ(player.play(120, nothing, Event::Landed), 1);
    EXPECT_EQ(player.x(), x);
    EXPECT_EQ(player.y(), surface);
  }
}

constexpr std::string_view ladder_shaft = "#H#\n.H.\n.H.\nPH.\n###";

TEST(Ladders, AreTakenOnlyWithTheMiddleOfTheBodyOnThem) {
  for (const double x : {0.99, 1.0}) {
    Player player(pinned_but({{Param::LadderSpeed, 6}}), ladder_shaft);
    place(player, x, 1);
    player.play(10, key::up);
    player.play(30);
    EXPECT_NEAR(player.y(), x == 1 ? 2 : 1, hair);
  }
}

TEST(Ladders, LeadToATopThatIsStoodOnAndBackDown) {
  Player player(pinned(), ladder_shaft);
  place(player, 1.5, 1);
  player.play(90, key::up);
  EXPECT_TRUE(player.state.grounded);
  EXPECT_EQ(player.y(), 5);
  player.play(90, key::down);
  EXPECT_TRUE(player.state.grounded);
  EXPECT_EQ(player.y(), 1);
}

TEST(Ladders, AreLeftByAFullJumpEvenWithUpHeldOrBySteppingOff) {
  Player player(pinned(), repeated(".H.\n", 9) + "PH.\n###");
  place(player, 1.5, 1);
  player.play(20, key::up);
  Player stepper = player;
  stepper.play(60, right);
  EXPECT_EQ(stepper.y(), 1);
  const double from = player.y();
  EXPECT_TRUE(player.tick(key::up | jump).has(Event::LeftLadder));
  player.play(20, key::up | jump);
  EXPECT_NEAR(player.y() - from, 3.5, hair);
}

TEST(Springs, ThrowToTheirHeightWhateverTheButtonDoes) {
  for (const Param release :
       {Param::UseJumpCut, Param::UseReleaseGravity, Param::UseReleaseClamp, Param::UseSustain, Param::UseMinHeight}) {
    for (const int held_for : {0, 3, 99}) {
      Player player(pinned_but({{release, 1}, {Param::SpringHeight, 7}}), "P.\n#S");
      player.tick(jump);
      player.state.position.x += one;
      player.play_until(jump, Event::Sprang);
      double top = 0;
      for (int tick = 0; player.vy() > 0; ++tick) {
        player.tick(tick < held_for ? jump : nothing);
        top = std::max(top, player.y() - 1);
      }
      EXPECT_NEAR(top, 7, 0.02) << parameter(release).key << ' ' << held_for;
    }
  }
}

TEST(Checkpoints, OfTwoTouchedTogetherTheOneAheadCounts) {
  both_ways(pinned(), "P.CC..\n######", [](Player player, Buttons onward) {
    player.play_until(onward, [&](const Events&) { return std::abs(player.x() - 3) < 0.2; });
    EXPECT_EQ(player.state.checkpoint.x, onward == right ? 3 : 2);
  });
}

TEST(Checkpoints, OnOneWayGroundStartTheNextLifeStandingWithTheClockRunningOn) {
  Player player(pinned(), "P.C.^\n#---#\n.....");
  const int ticks = player.play_until(right, Event::Died);
  EXPECT_TRUE(player.tick().has(Event::Respawned));
  EXPECT_EQ(player.state.position, feet_at({2, 2}));
  EXPECT_TRUE(player.state.grounded);
  EXPECT_EQ(player.state.clock, player.rules.tick_seconds * (ticks + 1));
}

}  // namespace
}  // namespace jumplab::test
