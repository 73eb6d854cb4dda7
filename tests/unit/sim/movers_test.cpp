#include <gtest/gtest.h>

#include "sim/playground.h"

namespace jumplab::test {
namespace {

TEST(MovingPlatforms, CarryARiderOnceATickInEveryDirectionAndOnTwoAtOnce) {
  for (const std::string_view level : {"P.....\n==::::", ".:.\n.:.\n.:P\n.==", "P.\n==\n:.\n:.\n:.", ":.:\n:P:\n=.="}) {
    for (const double rate : {20, 60, 240}) {
      const bool bridging = level.ends_with("=.=");
      both_ways(pinned_but({{Param::TickRate, rate}, {Param::BodyWidth, bridging ? 2 : 0.75}}), level,
                [&](Player player, Buttons) {
                  const Mover& platform = player.level->movers().front();
                  const Vec2 seat = player.state.position - platform.start.min;
                  for (int tick = 0; tick < rate * 5; ++tick) {
                    ASSERT_TRUE(player.tick().empty() && player.state.grounded) << level << tick;
                    ASSERT_EQ(player.state.position - platform.box_at(player.state.clock).min, seat) << level << tick;
                  }
                });
    }
  }
}

TEST(MovingPlatforms, ThatPullEquallyBothWaysLeaveTheRiderWhereItIs) {
  Player player(pinned_but({{Param::BodyWidth, 2}}), "...P...\n::=.=::");
  player.walk_off(nothing);
  EXPECT_EQ(player.x(), 3.5);
}

TEST(MovingPlatforms, OnTheWayUpCatchAFallOfAnySpeed) {
  for (const double speed : {0, 24, 1900}) {
    Player player(pinned_but({{Param::UseFallCap, 0}}), "P:.\n.:.\n.:.\n.=.");
    place(player, 1.5, 1.01, 0, -speed);
    EXPECT_TRUE(player.tick().has(Event::Landed));
    EXPECT_EQ(player.state.position.y, player.level->movers().front().box_at(player.state.clock).max.y);
  }
}

TEST(MovingPlatforms, PushWithTheirSidesButDoNotSlowAFall) {
  Player player(pinned(), "P......\n::::=..\n" + repeated(".......\n", 9));
  place(player, 3.625, 9.9);
  Player clear = player;
  place(clear, 0.5, 9.9);
  for (int tick = 0; tick < 20; ++tick) {
    player.tick(right);
    clear.tick();
    ASSERT_EQ(player.y(), clear.y());
    if (tick != 5) continue;
    EXPECT_NEAR(player.x(), 3.625 - 0.2, hair);
  }
}

TEST(MovingPlatforms, LendAJumpTheirSpeedUnlessItIsDownward) {
  const auto jump_from = [](std::string_view level, double boost) {
    Player player(pinned_but({{Param::PlatformBoost, boost}}), level);
    player.play(5);
    player.tick(jump);
    return player;
  };
  const double plain = jump_from("P\n#", 1).vy();
  for (const double boost : {0, 1, 2}) {
    EXPECT_NEAR(jump_from("P...\n=:::", boost).vx(), 2 * boost, hair);
    EXPECT_NEAR(jump_from(".:\nP:\n==", boost).vy(), plain + 2 * boost, hair);
    EXPECT_EQ(jump_from("P\n=\n:", boost).vy(), plain);
  }
}

TEST(Crushing, AgainstAFloorWallOrCeilingIsADeathAndThenARespawn) {
  for (const std::string_view level : {"P.=.\n..:.\n..:.\n####", "P....\n#.::=\n#####", "P.#.\n#.:.\n..:.\n..=."}) {
    Player player(pinned_but({{Param::BodyWidth, 1.25}}), level);
    place(player, level.starts_with("P....") ? 1.625 : 2.625, 1);
    player.play_until(nothing, [&](const Events& events) {
      EXPECT_FALSE(player.inside_solid());
      EXPECT_EQ(inside_terrain(player), events.has(Event::Crushed));
      return events.has(Event::Crushed);
    });
    EXPECT_EQ(player.state.status, Status::Dead);
    EXPECT_TRUE(player.tick().has(Event::Respawned));
    EXPECT_FALSE(inside_terrain(player));
  }
}

TEST(Crushing, SparesABodyThatFitsExactly) {
  EXPECT_EQ(Player(pinned_but({{Param::BodyHeight, 1}}), "=\n:\nP\n#").play(200, nothing, Event::Crushed), 0);
  EXPECT_GT(Player(pinned_but({{Param::BodyHeight, 1.05}}), "=\n:\nP\n#").play(200, nothing, Event::Crushed), 0);
}

TEST(Crushing, IsNotWhatAPlatformDoesToAHeadThatItOnlyClipsFromTheSide) {
  both_ways(pinned_but({{Param::BodyHeight, 1.01}, {Param::BodyWidth, 0.8}}), "=::::....\n..P......\n#########",
            [](Player player, Buttons) {
              EXPECT_EQ(player.play(120, nothing, Event::Died), 0);
              EXPECT_NEAR(std::abs(player.x() - 4.5), 0.9, 0.04);
            });
}

constexpr std::string_view patrolled = "P.....E.....\n############";

TEST(Enemies, BiteFromTheSideEvenAPlayerWhoStandsStillOrRunsPastInOneTick) {
  Player still(pinned(), patrolled);
  place(still, 4, 1);
  EXPECT_EQ(still.play_until(nothing, Event::Died), 53);  // 1.75 tiles at 2 a second
  Player fast(pinned_but({{Param::TickRate, 20}, {Param::MaxSpeed, 60}}), patrolled);
  place(fast, 5, 1, 60);
  EXPECT_TRUE(fast.tick(right).has(Event::Died));
}

TEST(Enemies, AreStompedByAFallOfAnySpeedAndThenHarmless) {
  for (const double speed : {5, 24, 1900}) {
    Player player(pinned_but({{Param::UseFallCap, 0}, {Param::StompHeight, 2.5}}), patrolled);
    place(player, 6.5, 1.8, 0, -speed);
    EXPECT_TRUE(player.tick().has(Event::Stomped));
    EXPECT_NEAR(player.peak(nothing), 2.5, 0.02);
    EXPECT_EQ(player.play(400, nothing, Event::Died), 0);
  }
}

TEST(Enemies, AreStompedOnlyByFallingFeetAboveTheirMiddle) {
  const auto meeting = [](double y, double rise) {
    Player player(pinned(), patrolled);
    place(player, 5.74, y, 0, rise);
    return player.tick();
  };
  EXPECT_TRUE(meeting(1.39, -1).has(Event::Stomped));
  EXPECT_TRUE(meeting(1.37, -1).has(Event::Died));
  EXPECT_TRUE(meeting(1.6, 5).has(Event::Died));
  EXPECT_TRUE(meeting(1.76, 5).empty());
}

TEST(Enemies, AreBackAfterARespawn) {
  Player player(pinned(), patrolled);
  place(player, 6.5, 1.8, 0, -5);
  EXPECT_TRUE(player.tick().has(Event::Stomped));
  player.state.status = Status::Dead;
  EXPECT_GT(player.play(120, right, Event::Died), 0);
}

}  // namespace
}  // namespace jumplab::test
