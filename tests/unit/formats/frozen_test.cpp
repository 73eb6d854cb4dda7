// Links refer to these by number or name, and do not carry them. If one of these tests fails, a change
// has altered what people's links mean: put it back, and add a new entry beside the old one.
#include <gtest/gtest.h>

#include <cmath>

#include "analysis/course/excerpt.h"
#include "formats/built_in_levels.h"
#include "formats/level_text.h"
#include "lab/run.h"
#include "support/samples.h"
#include "tuning/measured_games.h"

namespace jumplab::test {
namespace {

std::int64_t millionths(double value) { return std::llround(value * Tuning::precision); }

// Only what differs from the off values, so that a new parameter leaves it as it is.
std::uint64_t fingerprint_of(const Tuning& tuning) {
  Hash hash;
  for (std::size_t i = 0; i < param_count; ++i) {
    const auto id = static_cast<Param>(i);
    if (tuning[id] == parameter(id).off_value) continue;
    hash.add(static_cast<std::int64_t>(i));
    hash.add(millionths(tuning[id]));
  }
  return hash.value;
}

TEST(Frozen, MeasuredGamesKeepTheirOrderAndValues) {
  const std::vector<std::uint64_t> pinned_games = {0x679876435401640dU, 0x1cf107e9551894f1U, 0xa303072f591b2a55U,
                                                   0x59986ca43ff50c53U, 0x80507ceecc4fee65U, 0xcce17ec11cf0134aU,
                                                   0x87341083e18f3e88U};
  ASSERT_EQ(measured_games().size(), pinned_games.size());
  for (std::size_t i = 0; i < pinned_games.size(); ++i)
    EXPECT_EQ(fingerprint_of(measured_games()[i]), pinned_games[i]) << i;
}

TEST(Frozen, ParametersKeepTheirNumbersKeysAndOffValues) {
  const auto up_to = [](Param last) {
    Hash hash;
    for (int i = 0; i <= static_cast<int>(last); ++i) {
      const Parameter& entry = parameter(static_cast<Param>(i));
      for (const char letter : entry.key) hash.add(letter);
      hash.add(millionths(entry.off_value));
    }
    return hash.value;
  };
  EXPECT_EQ(up_to(Param::SpeedStep), 0x9889b3256df506f4U);
  EXPECT_EQ(up_to(Param::Shake), 0xf9a79677ad50da99U);
}

TEST(Frozen, ASeedAndATuningKeepTheirCourse) {
  Hash hash;
  const auto add_course = [&](const Tuning& tuning, std::uint32_t seed) {
    for (const char symbol : level_to_text(excerpt(tuning, seed, 2500).level)) hash.add(symbol);
  };
  for (std::uint32_t seed = 0; const Tuning& game : measured_games()) add_course(game, seed++);
  add_course(pinned().set(Param::UseAirJumps, 1).set(Param::UseDash, 1).set(Param::UseStepUp, 1), 4'000'000'000);
  add_course(pinned().set(Param::OverlapCollision, 1).set(Param::RefillBuffer, 1).set(Param::InputDelay, 4), 8);
  add_course(pinned().set(Param::TickRate, 20).set(Param::MaxSpeed, 25).set(Param::CoyoteTime, 0.5), 9);
  EXPECT_EQ(hash.value, 0x7ae5034161ff1b5bU);
}

TEST(Frozen, ARaceLinkStillPlaysAsItWasRun) {
  constexpr std::string_view link =
      "j1.eJxjYnzBz-KbmZfKwGJn7r-Po65W9xhjPS-vK6O8AUMDo7orGJYr2iq6KBaqG6hrAmGKup26hbq5ehyQNFDP17HSsdTJArIZG"
      "ZiESILLzr1423R4QqMiAP91GNY.566f0333";
  const Race race = parse_race(link).value_or(Race{});
  EXPECT_EQ(race.named.tuning, pinned());
  EXPECT_EQ(race.seed, 2024U);
  const auto played = replay(race);
  EXPECT_EQ(played.distance(), 386);
  EXPECT_EQ(played.score(), 53);
}

TEST(Frozen, BuiltInLevelsKeepTheirNamesAndTiles) {
  const std::vector<std::pair<std::string, std::uint64_t>> pinned_levels = {
      {"stations-1", 0xf50b0948223703aaU}, {"moves-1", 0x6b3de167677b160eU}, {"terrain-1", 0xcb150ed91d64d607U}};
  ASSERT_EQ(built_in_levels().size(), pinned_levels.size());
  for (const auto& [name, expected] : pinned_levels) {
    Hash hash;
    for (const char symbol : level_to_text(load_level({.built_in = true, .content = name}))) hash.add(symbol);
    EXPECT_EQ(hash.value, expected) << name;
  }
}

}  // namespace
}  // namespace jumplab::test
