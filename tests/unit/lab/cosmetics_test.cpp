// The camera and the effects are part of a tuning, and no part of the simulation.
#include <gtest/gtest.h>

#include "formats/link.h"
#include "lab/timeline.h"
#include "support/courses.h"

namespace jumplab::test {
namespace {

Tuning restyled(Tuning tuning, Random& random) {
  for (const Parameter& entry : parameters()) {
    if (entry.is_cosmetic()) tuning.set(entry.id, random_value(random, entry, 0.5));
  }
  return tuning;
}

Hash hash_at_the_end(const Recording& recording) {
  Timeline timeline(recording);
  timeline.seek(timeline.end());
  return timeline.session().hash();
}

TEST(Cosmetics, AreTheCameraAndTheEffects) {
  EXPECT_EQ(std::ranges::count_if(parameters(), &Parameter::is_cosmetic), 9);
}

TEST(Cosmetics, NeverChangeAHashEvenWhenEditedInMidRun) {
  Random random(21);
  for (int round = 0; round < 60; ++round) {
    const Tuning tuning = round % 2 == 0 ? pinned() : random_tuning(random);
    Recording plain{.start = scene_of(random_level(random, "##o^~"), {tuning}), .duration_ms = 4000};
    Recording styled = plain;
    styled.start.lanes[0].tuning = restyled(tuning, random);
    for (int time = 0; time < 3500; time += random.between(1, 300)) {
      plain.actions.push_back(hold(random_buttons(random), time));
      styled.actions.push_back(plain.actions.back());
      for (const Parameter& entry : parameters()) {
        if (entry.is_cosmetic()) styled.actions.push_back(set(0, entry.id, random_value(random, entry), time));
      }
    }
    EXPECT_EQ(hash_at_the_end(styled), hash_at_the_end(plain)) << round;
  }
}

TEST(Cosmetics, NeverChangeACourse) {
  Random random(22);
  const Hash plain = flawless_run(pinned(), 2, 30).lane().hash();
  for (int round = 0; round < 5; ++round)
    EXPECT_EQ(flawless_run(restyled(pinned(), random), 2, 30).lane().hash(), plain);
}

TEST(Cosmetics, TravelInLinks) {
  for (const Parameter& entry : parameters()) {
    if (!entry.is_cosmetic()) continue;
    for (const double value : {entry.range.min, entry.range.max}) {
      const Tuning tuning = pinned().set(entry.id, value);
      const Recording recording = parse_link(to_fragment(Recording{scene_of("P\n#", {tuning})}));
      EXPECT_EQ(recording.start.lanes[0].tuning[entry.id], value) << entry.key;
      const Race race = parse_race(to_fragment(Race{{"Mine", tuning}, 1})).value_or(Race{});
      EXPECT_EQ(race.named.tuning[entry.id], value) << entry.key;
    }
  }
}

}  // namespace
}  // namespace jumplab::test
