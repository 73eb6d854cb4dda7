#include <gtest/gtest.h>

#include "collision/grid.h"
#include "formats/level_text.h"
#include "lab/session.h"
#include "support/samples.h"

namespace jumplab::test {
namespace {

double drawn_x(Session& session, Micros time) {
  session.run_until(time);
  return session.lane(0).position_at(time).x.to_double();
}

TEST(Drawing, ASteadyRunMovesEvenlyOnAnyDisplay) {
  for (const int tick_rate : {20, 60, 240}) {
    for (const int display : {30, 144, 165}) {
      Session session(scene_of(long_floor(), {pinned().set(Param::TickRate, tick_rate)}));
      session.apply(hold(right));
      double previous = drawn_x(session, micros_per_second);
      for (int frame = display + 1; frame < 3 * display; ++frame) {
        const double x = drawn_x(session, frame * micros_per_second / display);
        ASSERT_NEAR(x - previous, 9.0 / display, 1e-4) << tick_rate << " Hz on " << display;
        previous = x;
      }
    }
  }
}

TEST(Drawing, ARespawnDoesNotSmearAcrossTheLevel) {
  Session session(scene_of("P.........^\n###########", {pinned(), pinned().set(Param::MaxSpeed, 5)}));
  session.apply(hold(right));
  std::vector<double> previous = {0.5, 0.5};
  int cuts = 0;
  for (Micros time = 0; time < 2 * micros_per_second; time += 1000) {
    session.run_until(time);
    for (std::size_t i = 0; i < 2; ++i) {
      const double x = session.lanes()[i].position_at(time).x.to_double();
      if (x < previous[i]) {
        ++cuts;
        EXPECT_NEAR(x, 0.5, 0.02);
      }
      previous[i] = x;
    }
  }
  EXPECT_EQ(cuts, 2);
}

TEST(Lane, CuesTheJumpTheCoinAndTheLandingNewestFirst) {
  const Level level = parse_level("o\n.\nP\n#");
  Lane lane(pinned().set(Param::JumpHeight, 2), level);
  lane.tick(level);
  EXPECT_EQ(lane.cues()[0].events, Flags<Event>{});

  lane.hold(jump);
  while (!lane.tick(level).events.has(Event::Landed)) continue;
  EXPECT_TRUE(lane.cues()[0].events.has(Event::Landed));
  EXPECT_EQ(lane.cues()[0].time, lane.last_tick_time());
  EXPECT_NEAR(lane.cues()[0].fall_speed, 14, 1.5);
  EXPECT_TRUE(lane.cues()[1].events.has(Event::TouchedCoin));  // once, though it is touched for many ticks
  EXPECT_TRUE(lane.cues()[2].events.has(Event::Jumped));
  EXPECT_EQ(lane.cues()[2].time, time_of_tick(pinned(), 2));
}

TEST(Lane, ShiftsWithItsLevelAndForgetsTheCoinsLeftBehind) {
  const Level level = parse_level("Po..o.......\n############");
  Lane lane(pinned(), level);
  lane.hold(right);
  while (lane.coins().size() < 2) lane.tick(level);
  const Micros between_ticks = lane.last_tick_time() + 5000;
  const Vec2 drawn = lane.position_at(between_ticks);
  lane.shift(3);
  EXPECT_EQ(lane.position_at(between_ticks), (drawn - Vec2{Fixed::whole(3), zero}));
  EXPECT_EQ(lane.coins(), (std::vector<Cell>{{1, 1}}));
}

TEST(Lane, TicksOnTimeForHours) {
  EXPECT_EQ(time_of_tick(pinned().set(Param::TickRate, 240), std::int64_t{240} * 6 * 3600),
            micros_per_second * 6 * 3600);
  EXPECT_EQ(time_of_tick(pinned().set(Param::TickRate, 59.94), 5994), micros_per_second * 100);
}

TEST(Lane, ChangingTheTickRateInMidJumpKeepsTheArc) {
  for (const int rate : {20, 144, 240}) {
    Session session(scene_of(long_floor(), {pinned().set(Param::AirControl, 0)}));
    session.apply(hold(right));
    session.run_until(500'000);
    session.apply(hold(right | jump));
    session.run_until(600'000);
    session.apply(set(0, Param::TickRate, rate));
    session.run_until(850'000);
    const State& state = session.lane(0).state();
    EXPECT_NEAR(state.position.y.to_double(), 4.5, 0.01) << rate;
    EXPECT_NEAR(state.velocity.x.to_double() * rate, 9, 1e-4) << rate;
  }
}

// A lane with overlap collision sinks in on purpose.
bool has_a_body_in_a_solid(const Session& session) {
  return std::ranges::any_of(session.lanes(), [&](const Lane& lane) {
    return !lane.tuning().is_on(Param::OverlapCollision) &&
           overlaps_solid(session.level(), body_at(lane.state().position, lane.rules()));
  });
}

TEST(Lane, NoEditOrRejoinLeavesABodyInsideASolid) {
  Random random(1);
  for (int round = 0; round < 25; ++round) {
    const std::string level = round == 0 ? ".\nP\n#" : random_level(random, "########^C");
    Session session(scene_of(level, {random_tuning(random), random_tuning(random)}));
    for (int i = 0; i < 200; ++i) {
      const int lane = random.between(0, 1);
      const Param size = random.chance(0.5) ? Param::BodyWidth : Param::BodyHeight;
      const Param id = random.chance(0.5) ? size : static_cast<Param>(random.between(0, param_count - 1));
      const Action edit = set(lane, id, random_value(random, parameter(id), 0.5));
      for (const Action& action :
           {hold(random_buttons(random)), random.chance(0.2) ? Action{.act = Act::Rejoin} : edit}) {
        session.run_until(session.now() + random.between(0, 80'000));
        session.apply(action);
        ASSERT_FALSE(has_a_body_in_a_solid(session)) << round << ' ' << i;
      }
    }
  }
}

TEST(Lane, CountsACoinOnceAndKeepsItUntilTheLevelStartsOver) {
  Session session(scene_of("P.oo.C.o.^\n##########", {pinned()}));
  session.apply(hold(right));
  session.run_until(5 * micros_per_second);
  EXPECT_GT(session.lane(0).deaths(), 1);
  EXPECT_EQ(session.lane(0).coins().size(), 3U);
  session.apply({.act = Act::GoTo, .value = 1});
  EXPECT_EQ(session.lane(0).coins().size(), 3U);
  session.apply({.act = Act::GoTo, .value = 0});
  EXPECT_TRUE(session.lane(0).coins().empty());
}

}  // namespace
}  // namespace jumplab::test
