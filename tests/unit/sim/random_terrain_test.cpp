#include <gtest/gtest.h>

#include <map>

#include "sim/playground.h"
#include "tuning/presets.h"

namespace jumplab::test {
namespace {

constexpr int jumbled_rounds = 300;

// Wild tunings mostly fly or crawl, so every other one is a playable one with all its moves.
Tuning wild_or_playable(Random& random, int round) {
  if (round % 2 == 0) return random_tuning(random, 0.4);
  Tuning tuning = preset("acrobat").tuning;
  for (const Param id : {Param::TickRate, Param::Integrator, Param::StepUp, Param::MaxSpeed})
    tuning.set(id, random_value(random, parameter(id)));
  return tuning.set(Param::BodyWidth, random.between(1, 5) / 4.0).set(Param::BodyHeight, random.between(1, 5) / 4.0);
}

TEST(RandomTerrain, NeverEndsATickInsideAnythingUnlessCrushed) {
  Random random(11);
  std::map<Event, int> seen;
  for (int round = 0; round < jumbled_rounds; ++round) {
    Player player(wild_or_playable(random, round).set(Param::OverlapCollision, 0), jumbled_level(random));
    Buttons held;
    for (int tick = 0; tick < 500 && player.state.status != Status::Finished; ++tick) {
      const Events events = player.tick(held = fidget(random, held));
      ASSERT_FALSE(player.inside_solid()) << round << ' ' << tick;
      ASSERT_EQ(inside_terrain(player), events.has(Event::Crushed)) << round << ' ' << tick;
      if (player.state.grounded && player.state.status == Status::Playing) {
        ASSERT_TRUE(drop_to_ground({*player.level, player.state.clock}, player.body(), zero)) << round << ' ' << tick;
      }
      for (const Event event : {Event::Crushed, Event::Stomped, Event::Sprang, Event::SteppedUp, Event::LeftLadder,
                                Event::DroppedThrough, Event::WallJumped, Event::SlippedRoundCorner}) {
        seen[event] += events.has(event) ? 1 : 0;
      }
    }
  }
  for (const auto& [event, count] : seen) EXPECT_GT(count, 5) << "event " << static_cast<int>(event);
}

TEST(RandomTerrain, KeepsEverySpeedWithinTheLimitAndReportsTheWholeMove) {
  Random random(12);
  for (int round = 0; round < jumbled_rounds; ++round) {
    const Tuning tuning = random_tuning(random, 0.9);
    Player player(tuning, jumbled_level(random));
    Buttons held;
    for (int tick = 0; tick < 300; ++tick) {
      const Vec2 from = player.state.position;
      const Events events = player.tick(held = fidget(random, held));
      ASSERT_LE(std::max(abs(player.state.velocity.x), abs(player.state.velocity.y)), speed_limit) << round;
      if (events.has_any({Event::Respawned}) || player.rules.overlap_collision) continue;
      // Getting under a platform or a ladder's top takes the smallest step there is.
      const Vec2 unreported = player.state.position - from - events.carried - events.path.total();
      ASSERT_LE(abs(unreported.x) + abs(unreported.y), smallest) << round << ' ' << tick;
    }
  }
}

TEST(RandomTerrain, InAMirroredLevelIsTheMirroredRunToTheBit) {
  Random random(13);
  int compared = 0;
  for (int round = 0; round < jumbled_rounds; ++round) {
    const Tuning tuning = wild_or_playable(random, round).set(Param::OverlapCollision, 0);
    const std::string level = jumbled_level(random);
    Player player(tuning, level);
    Player image(tuning, reflected(level));
    image.state.facing = -1;

    // A body that starts a life in too small a space must pick a side to come out on.
    const auto starts_buried = [&] {
      return overlaps_solid(*player.level, body_at(feet_at(player.state.checkpoint), player.rules));
    };
    if (starts_buried()) continue;
    Buttons held;
    for (int tick = 0; tick < 500 && (player.state.status != Status::Dead || !starts_buried()); ++tick, ++compared) {
      held = fidget(random, held);
      ASSERT_EQ(player.tick(held).bits, image.tick(reflected(held)).bits) << round << ' ' << tick;
      const State& seen = image.state;
      const int width = image.level->width();
      ASSERT_EQ(player.state.position, (Vec2{Fixed::whole(width) - seen.position.x, seen.position.y}))
          << round << ' ' << tick;
      ASSERT_EQ(player.state.velocity, (Vec2{-seen.velocity.x, seen.velocity.y})) << round << ' ' << tick;
      ASSERT_EQ(player.state.checkpoint, (Cell{width - 1 - seen.checkpoint.x, seen.checkpoint.y}))
          << round << ' ' << tick;
    }
  }
  EXPECT_GT(compared, jumbled_rounds * 300);
}

// One seed is one level, one run of input, and one choice of mechanics at their usual values.
struct Trial {
  explicit Trial(int seed) : random(seed), level(jumbled_level(random)) {
    for (const Parameter& entry : parameters()) {
      if (entry.unit == Unit::Switch || entry.unit == Unit::Choice)
        tuning.set(entry.id, random_value(random, entry, 0));
    }
    tuning.set(Param::OverlapCollision, 0);
  }

  // Whether the two ends of the parameter's range take the body different ways.
  bool tells_apart(const Parameter& entry, bool switched_on) const {
    Tuning base = tuning;
    if (entry.switched_by) base.set(*entry.switched_by, switched_on ? 1 : 0);
    Player low(base.set(entry.id, entry.range.min), level);
    Player high(base.set(entry.id, entry.range.max), level);
    Random input = random;
    Buttons held;
    for (int tick = 0; tick < 400; ++tick) {
      low.tick(held = fidget(input, held));
      high.tick(held);
      if (low.state.position != high.state.position) return true;
    }
    return false;
  }

  Random random;
  std::string level;
  Tuning tuning;
};

TEST(EveryParameter, ChangesSomeTrajectoryButNoneWithItsSwitchOff) {
  std::vector<Trial> trials;
  trials.reserve(300);
  for (int seed = 0; seed < 300; ++seed) trials.emplace_back(seed);
  for (const Parameter& entry : parameters()) {
    if (entry.is_cosmetic()) continue;  // cosmetics_test.cpp holds these to the opposite
    // The trials in which it matters are the ones in which its switch has something to take away.
    int telling = 0;
    for (const Trial& trial : trials) {
      if (!trial.tells_apart(entry, true)) continue;
      EXPECT_FALSE(entry.switched_by && trial.tells_apart(entry, false)) << entry.key;
      if (++telling == 4) break;
    }
    EXPECT_GT(telling, 0) << entry.key;
  }
}

}  // namespace
}  // namespace jumplab::test
