#include <gtest/gtest.h>

#include <utility>

#include "support/player.h"

namespace jumplab::test {
namespace {

TEST(Seams, NeverSlowARunAlongAFloorOrThroughATightTunnel) {
  const std::string row = repeated("#", 241) + '\n';
  const std::string floor = repeated(".", 120) + 'P' + repeated(".", 120) + '\n' + row;
  for (const std::string& level : {floor, row + floor}) {
    for (const Buttons way : {left, right}) {
      for (const double speed : {7.3, 15.0, 60.0}) {
        Player player(pinned().set(Param::UseMomentum, 0).set(Param::MaxSpeed, speed).set(Param::BodyHeight, 1), level);
        for (int tick = 0; tick < 100 / speed * 60; ++tick) {
          const Events events = player.tick(way);
          ASSERT_TRUE(events.empty() && player.state.grounded);
          ASSERT_EQ(abs(events.path.total().x), player.rules.walk.on_ground.top_speed);
        }
      }
    }
  }
}

TEST(Seams, NeverCatchABodyPressedAgainstAFloorCeilingOrWall) {
  const std::string edge = repeated("#", 104) + '\n';
  const Level room =
      parse_level(edge + repeated('#' + repeated(".", 102) + "#\n", 101) + "#P" + repeated(".", 101) + "#\n" + edge);
  const Fixed push = one / 3;
  for (const Fixed speed : {one / 4, Fixed::nearest(0.37), one}) {
    // Once round the room each way, always leaning on the surface alongside.
    for (const int turn : {1, -1}) {
      Aabb box{{one, one}, {one * 2, one * 2}};
      for (const auto& [along, against] : {std::pair<Vec2, Vec2>{{speed, zero}, {zero, -push}},
                                           {{zero, speed}, {push, zero}},
                                           {{-speed, zero}, {zero, push}},
                                           {{zero, -speed}, {-push, zero}}}) {
        const auto oriented = [&](Vec2 v) { return turn == 1 ? v : Vec2{v.y, v.x}; };
        for (Fixed gone; gone < Fixed::whole(100); gone += speed) {
          ASSERT_EQ(slide(room, box, oriented(along + against)).path.total(), oriented(along));
          box = box + oriented(along);
        }
        box = box + slide(room, box, oriented(along * Fixed::whole(8))).path.total();
      }
    }
  }
}

TEST(Seams, LeaningOnAWallChangesNeitherAJumpNorAFall) {
  const std::string shaft = repeated("#.#\n", 20) + "#P#\n" + repeated("#.#\n", 100) + "###";
  for (const Buttons way : {left, right}) {
    Player leaning(pinned().set(Param::JumpHeight, 16), shaft);
    Player free = leaning;
    for (int tick = 0; tick < 500; ++tick) {
      const Buttons also = tick > 350 ? jump : nothing;
      leaning.tick(way | also);
      free.tick(also);
      ASSERT_EQ(leaning.y(), free.y());
      ASSERT_EQ(leaning.state.grounded, free.state.grounded);
    }
  }
}

TEST(Corners, ABodyLinedUpExactlyWithABlockFallsPastItAndOneAHairOverLands) {
  for (const int side : {-1, 1}) {
    const std::string level = "P..\n...\n.#.\n...\n###";
    Player flush(pinned().set(Param::BodyWidth, 1), side > 0 ? level : mirrored(level));
    Player over = flush;
    over.state.position.x += smallest * side;
    Player in_the_open(pinned(), "P\n.\n.\n.\n#");

    EXPECT_EQ(flush.play_until(nothing, Event::Landed), in_the_open.play_until(nothing, Event::Landed));
    EXPECT_EQ(flush.y(), 1);
    over.play(100);
    EXPECT_EQ(over.y(), 3);
    EXPECT_TRUE(over.state.grounded);
    EXPECT_EQ(over.vy(), 0);
  }
}

TEST(Corners, ABodyExactlyAsWideAsAShaftJumpsUpIt) {
  Player player(pinned().set(Param::BodyWidth, 1), "#.#\n#.#\n.P.\n###");
  EXPECT_NEAR(player.peak(jump), 3.5, hair);
}

// Every combination of the ends of the sliders that decide size and speed.
std::vector<Tuning> extreme_tunings() {
  using enum Param;
  std::vector<Tuning> all = {pinned().set(UseMomentum, 0).set(MaxSpeed, 60).set(MaxFallSpeed, 200)};
  for (const Param id :
       {JumpHeight, TimeToApex, FallGravity, UseFallCap, BodyWidth, BodyHeight, TickRate, Integrator}) {
    std::vector<Tuning> doubled;
    for (Tuning tuning : all) {
      doubled.push_back(tuning.set(id, parameter(id).range.min));
      doubled.push_back(tuning.set(id, parameter(id).range.max));
    }
    all = doubled;
  }
  return all;
}

TEST(Tunnelling, TheFastestFallStopsAtTheFirstThingInItsWay) {
  const auto shaft = [](const std::string& row) { return ".P.\n" + repeated("...\n", 40) + row + "\n...\n...\n###"; };
  for (const Tuning& tuning : extreme_tunings()) {
    Player onto_floor(tuning, shaft(".#."));
    onto_floor.play_until(nothing, Event::Landed);
    ASSERT_EQ(onto_floor.y(), 4);

    Player onto_spikes(tuning, shaft(".o.\n.^."));
    bool coin = false;
    onto_spikes.play_until(nothing, [&](const Events& events) {
      coin = coin || events.has(Event::TouchedCoin);
      return events.has(Event::Died) || onto_spikes.state.grounded;
    });
    ASSERT_TRUE(coin);
    ASSERT_EQ(onto_spikes.state.status, Status::Dead);
    ASSERT_NEAR(onto_spikes.y(), 3.5, hair);
  }
}

TEST(Tunnelling, TheFastestRunStopsAtTheFirstThingInItsWay) {
  const auto track = [](const std::string& things) { return ".P........" + things + "......\n" + repeated("#", 18); };
  for (const Tuning& tuning : extreme_tunings()) {
    Player into_wall(tuning, track("#."));
    into_wall.play_until(right, Event::HitWall);
    ASSERT_EQ(into_wall.body().max.x, Fixed::whole(10));

    Player into_spikes(tuning, mirrored(track("^G")));
    into_spikes.play_until(left, Event::Died);
    ASSERT_NEAR(into_spikes.body().min.x.to_double(), 7.875, hair);

    Player into_goal(tuning, track("G^"));
    into_goal.play_until(right, Event::Finished);
    ASSERT_NEAR(into_goal.body().max.x.to_double(), 10, hair);
  }
}

TEST(Tunnelling, TheFastestJumpStopsAtAThinCeiling) {
  for (Tuning tuning : extreme_tunings()) {
    Player player(tuning.set(Param::JumpHeight, 16), ".#.\n...\n...\n...\n.P.\n###");
    player.play_until(jump, Event::HitCeiling);
    ASSERT_EQ(player.body().max.y, Fixed::whole(5));
  }
}

}  // namespace
}  // namespace jumplab::test
