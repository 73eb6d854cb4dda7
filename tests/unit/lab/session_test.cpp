#include "lab/session.h"

#include <gtest/gtest.h>

#include "support/samples.h"

namespace jumplab::test {
namespace {

void play_for(Session& session, int ms, Buttons held = nothing) {
  session.apply(hold(held));
  session.run_until(session.now() + ms * micros_per_ms);
}

bool together(const Session& session) { return session.lane(0).state().position == session.lane(1).state().position; }

// Lane A has run farther than lane B, and both are still at top speed.
Session drifted_apart(const std::string& level = long_floor(), const Tuning& other = pinned()) {
  Session session(scene_of(level, {pinned(), Tuning(other).set(Param::MaxSpeed, 3)}));
  play_for(session, 500, right);
  return session;
}

TEST(Session, LanesTickAtTheirOwnRatesAndEachPlaysAsItWouldAlone) {
  const std::vector<Tuning> tunings = {pinned().set(Param::TickRate, 20), pinned(), pinned().set(Param::TickRate, 144)};
  const auto played = [](const std::vector<Tuning>& lanes) {
    Session session(scene_of(long_floor(), lanes));
    session.apply({.act = Act::AutoRejoin, .value = 0});
    Random random(1);
    for (int i = 0; i < 100; ++i) play_for(session, 70, random_buttons(random));
    return session;
  };
  const Session all = played(tunings);
  for (std::size_t i = 0; i < tunings.size(); ++i) {
    EXPECT_EQ(static_cast<double>(all.lanes()[i].ticks()), 7 * tunings[i][Param::TickRate]);
    EXPECT_EQ(all.lanes()[i].hash(), played({tunings[i]}).lane(0).hash());
  }
}

TEST(Rejoin, OnRequestTakesTheLeadersPlaceSpeedAndCoinsButNotItsTuning) {
  Session session = drifted_apart("P...o.......\n############", pinned().set(Param::TickRate, 240));
  const State leader = session.lane(0).state();
  ASSERT_TRUE(session.lane(1).coins().empty());
  session.apply({.act = Act::Rejoin});
  EXPECT_EQ(session.lane(0).state(), leader);
  EXPECT_TRUE(together(session));
  EXPECT_NEAR(session.lane(1).state().velocity.x.to_double() * 240, 9, 1e-4);
  EXPECT_EQ(session.lane(1).coins().size(), 1U);
  EXPECT_EQ(session.lane(1).tuning()[Param::MaxSpeed], 3);
}

TEST(Rejoin, GoesToWhicheverLaneLeads) {
  Session session = drifted_apart();
  const Vec2 behind = session.lane(1).state().position;
  session.apply({.act = Act::Lead, .lane = 1});
  session.apply({.act = Act::Rejoin});
  EXPECT_EQ(session.lane(0).state().position, behind);
}

TEST(Rejoin, HappensWhenTheLeaderRespawnsEvenWithAutomaticRejoinOff) {
  Session session = drifted_apart("P.......^\n#########");
  session.apply({.act = Act::AutoRejoin, .value = 0});
  while (session.lane(0).deaths() == 0) play_for(session, 1, right);
  EXPECT_FALSE(together(session));
  session.run_until(session.lane(0).next_tick_time());
  EXPECT_TRUE(together(session));
  EXPECT_LT(session.lane(1).state().position.x, one);
}

TEST(Rejoin, HappensByItselfShortlyAfterEveryLaneHasComeToRest) {
  Session session = drifted_apart();
  while (!session.lane(0).at_rest()) play_for(session, 1);
  const Micros rested = session.now();
  session.run_until(rested + Session::rejoin_delay - 40'000);
  EXPECT_FALSE(together(session));
  session.run_until(rested + Session::rejoin_delay);
  EXPECT_TRUE(together(session));
}

TEST(Rejoin, WaitsForALaneThatIsStillSliding) {
  Session session = drifted_apart(long_floor(), pinned().set(Param::Friction, 1));
  play_for(session, 3500);
  EXPECT_FALSE(together(session));
  play_for(session, 300);
  EXPECT_TRUE(together(session));
}

TEST(Rejoin, DoesNotHappenByItselfWhenSwitchedOff) {
  Session session = drifted_apart();
  session.apply({.act = Act::AutoRejoin, .value = 0});
  play_for(session, 10'000);
  EXPECT_FALSE(together(session));
}

TEST(Rejoin, DoesNotWaitForAFollowerThatKeepsDying) {
  Session session(
      scene_of("P........\n##..#####", {pinned(), pinned().set(Param::UseJump, 0).set(Param::MaxSpeed, 2)}));
  play_for(session, 4000, right | jump);
  EXPECT_EQ(session.lane(0).deaths(), 0);
  EXPECT_GT(session.lane(1).deaths(), 0);
  EXPECT_TRUE(together(session));
}

TEST(Rejoin, WaitsForAFormerLeaderThatDiedLongAgo) {
  Session session(
      scene_of("^.P" + repeated(".", 80) + '\n' + repeated("#", 83), {pinned().set(Param::Friction, 3), pinned()}));
  while (session.lane(0).deaths() == 0) play_for(session, 1, left);
  play_for(session, 1000, right);
  session.apply({.act = Act::Lead, .lane = 1});
  play_for(session, 2000);
  EXPECT_GT(session.lane(0).state().position.x, session.lane(1).state().position.x + Fixed::whole(10));
}

TEST(Session, AFinishedLeaderHandsNobodyTheGoalAndThenTheLevelStartsOver) {
  Session session = drifted_apart("P...G\n#####");
  ASSERT_EQ(session.lane(0).state().status, Status::Finished);
  session.apply({.act = Act::Rejoin});
  play_for(session, 1500);
  EXPECT_EQ(session.lane(0).state().status, Status::Finished);
  EXPECT_EQ(session.lane(1).state().status, Status::Playing);
  play_for(session, 500);
  for (const Lane& lane : session.lanes()) EXPECT_EQ(lane.state().position, feet_at({0, 1}));
}

}  // namespace
}  // namespace jumplab::test
