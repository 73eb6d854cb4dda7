#include "sim/touch.h"

#include <gtest/gtest.h>

#include "support/player.h"

namespace jumplab::test {
namespace {

TEST(Spikes, KillAndTheNextTickStartsOverAtRest) {
  Player player(pinned(), "P...^\n#####");
  State start = player.state;
  player.play_until(right, Event::Died);
  EXPECT_EQ(player.state.status, Status::Dead);
  EXPECT_TRUE(player.tick().has(Event::Respawned));
  start.clock = player.state.clock;  // the level's time is all that carries over
  EXPECT_EQ(player.state, start);
}

TEST(Spikes, ANearMissIsAMiss) {
  Player beside(pinned().set(Param::BodyWidth, 1.25), "^P^\n###");
  EXPECT_EQ(beside.play(5, nothing, Event::Died), 0);
  Player below(pinned().set(Param::BodyHeight, 1.5), "..#..\n..^..\n.P...\n#####");
  EXPECT_EQ(below.play(60, right, Event::Died), 0);
  Player taller(pinned().set(Param::BodyHeight, 1.55), "..#..\n..^..\nP....\n#####");
  EXPECT_GT(taller.play(60, right, Event::Died), 0);
}

TEST(Spikes, BehindAWallDoNotHurt) {
  Player player(pinned().set(Param::UseMomentum, 0).set(Param::MaxSpeed, 60).set(Param::TickRate, 20), "P#^.\n####");
  EXPECT_EQ(player.play(10, right, Event::Died), 0);
}

TEST(Spikes, DyingOnThemIsNotALandingOnTheFloorBeneath) {
  Player player(pinned().set(Param::TickRate, 20).set(Param::UseFallCap, 0), "P\n" + repeated(".\n", 60) + "^\n#");
  player.play_until(nothing, [&](const Events& events) {
    EXPECT_FALSE(events.has(Event::Landed));
    return events.has(Event::Died);
  });
}

TEST(Pits, KillOnceTheWholeBodyIsOutOfSight) {
  Player player(pinned(), "P...\n#...");
  player.play_until(right, [&](const Events& events) {
    EXPECT_EQ(events.has(Event::Died), player.body().max.y < zero);
    return events.has(Event::Died);
  });
  player.tick();
  EXPECT_EQ(player.state.position, feet_at({0, 1}));
}

TEST(Coins, AreAllTakenOnTheWayButNotFromBeyondSpikes) {
  Player player(pinned().set(Param::UseMomentum, 0).set(Param::MaxSpeed, 60).set(Param::TickRate, 20),
                "Pooo.^o\n#######");
  const Events first = player.tick(right);
  EXPECT_TRUE(first.has(Event::TouchedCoin));
  EXPECT_EQ(coins_touched(player.state, first, player.rules, *player.level),
            (std::vector<Cell>{{1, 1}, {2, 1}, {3, 1}}));
  const Events second = player.tick(right);
  EXPECT_TRUE(second.has(Event::Died));
  EXPECT_EQ(coins_touched(player.state, second, player.rules, *player.level), (std::vector<Cell>{{3, 1}}));
}

TEST(Checkpoints, AreWhereTheNextLifeStarts) {
  Player player(pinned(), "P.C..^\n######");
  player.play_until(right, Event::Died);
  player.tick();
  EXPECT_EQ(player.state.position, feet_at({2, 1}));
}

TEST(Checkpoints, CountWhenJumpedOverButNotFromTheFloorAbove) {
  Player over(pinned(), repeated(".\n", 5) + "P..C......\n##########");
  over.play_until(right | jump, Event::Landed);
  EXPECT_EQ(over.state.checkpoint, (Cell{3, 1}));

  Player upstairs(pinned(), "P....\n#####\n.....\n..C..\n#####");
  upstairs.play(60, right);
  EXPECT_EQ(upstairs.state.checkpoint, (Cell{0, 4}));
}

TEST(Checkpoints, CountWhenJumpedOverWithACoinAboveTheFlag) {
  Player player(pinned(), repeated(".\n", 4) + "...o\nP..C......\n##########");
  player.play_until(right | jump, Event::Landed);
  EXPECT_EQ(player.state.checkpoint, (Cell{3, 1}));
}

TEST(Checkpoints, OfTwoPassedInOneTickTheLaterCounts) {
  const Tuning fast = pinned().set(Param::UseMomentum, 0).set(Param::MaxSpeed, 60).set(Param::TickRate, 20);
  for (const int side : {-1, 1}) {
    Player player(fast, "..CCPCC..\n#########");
    player.tick(side > 0 ? right : left);
    EXPECT_EQ(player.state.checkpoint.x, 4 + 2 * side);
  }
}

TEST(Goal, EndsTheRunForGood) {
  Player player(pinned(), "P..G..\n######");
  EXPECT_EQ(player.play(100, right, Event::Finished), 1);
  const State finished = player.state;
  player.play(10, left | jump);
  EXPECT_EQ(finished.status, Status::Finished);
  EXPECT_EQ(player.state, finished);
}

}  // namespace
}  // namespace jumplab::test
