#include "formats/race.h"

#include <gtest/gtest.h>

#include "formats/envelope.h"
#include "formats/link.h"
#include "formats/tuning_bytes.h"
#include "support/courses.h"
#include "support/messages.h"

namespace jumplab::test {
namespace {

Race sample_race() { return flawless_run(pinned(), 4'000'000'000, 10).race(); }

// Sealed soundly, whatever is in it.
std::string race_link_with(std::uint64_t generator, std::uint64_t seed, std::initializer_list<std::uint64_t> rest) {
  ByteWriter out;
  write_kind(out, LinkKind::Race);
  out.number(generator);
  out.number(seed);
  write_named_tuning(out, {"Mine", pinned()});
  for (const std::uint64_t number : rest) out.number(number);
  return seal(out.bytes());
}

TEST(RaceLink, CarriesTheSeedTheTuningAndTheRun) {
  Race race = sample_race();
  EXPECT_EQ(parse_race("https://example.org/#" + to_fragment(race)), race);
  Random random(1);
  for (int round = 0; round < 20; ++round) {
    race.named.tuning = random_tuning(random);
    EXPECT_EQ(parse_race(to_fragment(race)), race) << round;
  }
}

TEST(RaceLink, WithNoRunIsJustACourse) {
  const Race race{{"Mine", pinned()}, 5};
  EXPECT_EQ(parse_race(to_fragment(race)), race);
  EXPECT_EQ(replay(race).lane().ticks(), 0);
}

TEST(RaceLink, OfAMinuteIsUnder500Characters) {
  const Attempt run = flawless_run(pinned(), 1, 60);
  ASSERT_GT(run.lane().ticks(), 3600);
  EXPECT_LT(to_fragment(run.race()).size(), 500U);
}

TEST(RaceLink, IsToldApartFromARecording) {
  EXPECT_EQ(parse_race(to_fragment(Recording{scene_of("P\n#", {pinned()})})), std::nullopt);
  EXPECT_TRUE(refused([] { parse_link(to_fragment(sample_race())); }, "is a race"));
}

TEST(RaceLink, CutOffOrAlteredAnywhereIsRefused) {
  const std::string fragment = to_fragment(sample_race());
  for (std::size_t i = 3; i < fragment.size(); ++i) {
    EXPECT_TRUE(refused([&] { parse_race(fragment.substr(0, i)); }, "cut off")) << i;
    std::string altered = fragment;
    altered[i] = altered[i] == '0' ? '1' : '0';
    EXPECT_TRUE(refused([&] { parse_race(altered); }, "This link is")) << i;
  }
}

TEST(RaceLink, ThatIsSoundButImpossibleIsRefused) {
  const auto is_told = [](const std::string& link, std::string_view words) {
    return refused([&] { parse_race(link); }, words);
  };
  constexpr std::uint64_t six_hours = std::uint64_t{6} * 3600 * 60;
  EXPECT_TRUE(parse_race(race_link_with(1, 1, {1, six_hours, 0, 0})));
  EXPECT_TRUE(is_told(race_link_with(1, 1, {2, six_hours, 2, 0, 0, 0}), "make no sense"));
  EXPECT_TRUE(is_told(race_link_with(1, std::uint64_t{1} << 32U, {0, 0}), "make no sense"));
  EXPECT_TRUE(is_told(race_link_with(1, 1, {max_race_stretches + 1}), "make no sense"));
  EXPECT_TRUE(is_told(race_link_with(1, 1, {1, 5, 128, 0}), "make no sense"));
  EXPECT_TRUE(is_told(race_link_with(1, 1, {0}), "make no sense"));
  EXPECT_TRUE(is_told(race_link_with(1, 1, {0, 0, 0}), "newer Jumplab"));
  EXPECT_TRUE(is_told(race_link_with(2, 1, {0, 0}), "newer Jumplab"));
}

TEST(RaceLink, WhoseRunWasEditedDoesNotReplay) {
  const auto diverges = [](auto&& edit) {
    Race race = sample_race();
    edit(race);
    return refused([&] { replay(race); }, "does not play as it was recorded");
  };
  EXPECT_TRUE(diverges([](Race& race) { ++race.inputs.back().ticks; }));
  EXPECT_TRUE(diverges([](Race& race) { ++race.seed; }));
  EXPECT_TRUE(diverges([](Race& race) { race.named.tuning.set(Param::MaxSpeed, 9.1); }));
}

}  // namespace
}  // namespace jumplab::test
