#include "formats/link.h"

#include <gtest/gtest.h>

#include "formats/built_in_levels.h"
#include "formats/bytes.h"
#include "formats/envelope.h"
#include "formats/tuning_json.h"
#include "lab/timeline.h"
#include "support/messages.h"
#include "support/samples.h"
#include "tuning/measured_games.h"
#include "tuning/presets.h"

namespace jumplab::test {
namespace {

std::string random_name(Random& random) {
  std::string name;
  while (name.size() < max_name_bytes) name += static_cast<char>(random.between('!', '~'));
  return name;
}

// Well formed, though not playable: its checks are made up.
Recording any_recording(Random& random) {
  Recording recording{{.level = random.chance(0.5) ? stations_level() : LevelSource{false, random_level(random)}}};
  const int last_lane = random.between(0, max_lanes - 1);
  for (int lane = 0; lane <= last_lane; ++lane) {
    Tuning tuning = random_tuning(random);
    tuning.set(Param::Acceleration, 1 + random.fraction() * 1999);  // typed, with every decimal
    recording.start.lanes.push_back({random_name(random), tuning});
  }
  recording.start.leader = random.between(0, last_lane);
  recording.start.auto_rejoin = random.chance(0.5);
  for (int count = random.between(0, 60); count > 0; --count) {
    const int time_ms = recording.duration_ms += random.between(0, 3) * random.between(0, 40'000);
    const auto id = static_cast<Param>(random.between(0, param_count - 1));
    Action action = set(random.between(0, last_lane), id, random_tuning(random)[id], time_ms);
    action.act = static_cast<Act>(random.between(0, static_cast<int>(Act::Count) - 1));
    recording.actions.push_back(action.act == Act::Hold ? hold(random_buttons(random), time_ms) : action);
    if (random.chance(0.1)) recording.checks.push_back({time_ms, {~static_cast<std::uint64_t>(time_ms)}});
  }
  return recording;
}

Recording two_lanes() {
  return {
      {.level = stations_level(), .lanes = {{"Heavy", pinned()}, {"Höyhen", pinned().set(Param::TimeToApex, 0.8)}}}};
}

void open_link(std::string_view link) { Timeline(parse_link(link)).seek(0); }

TEST(Link, GivesBackExactlyWhatWentIn) {
  Random random(1);
  for (int i = 0; i < 150; ++i) {
    const Recording recording = any_recording(random);
    ASSERT_EQ(parse_link(to_link(recording)), recording) << i;
  }
}

// The longest link to any two presets, after `edit` has been at each. Each must also open as it was made.
std::size_t longest_link_to_two_presets(int rounds, auto&& edit) {
  constexpr std::size_t site_address = 50;
  std::size_t longest = 0;
  for (const Preset& first : presets()) {
    for (const Preset& other : presets()) {
      for (int round = 0; round < rounds; ++round) {
        Recording recording{{.level = stations_level(), .lanes = {first.named, other.named}}};
        for (NamedTuning& lane : recording.start.lanes) edit(lane);
        const std::string fragment = '#' + to_fragment(recording);
        EXPECT_EQ(parse_link(fragment), recording);
        longest = std::max(longest, site_address + fragment.size());
      }
    }
  }
  testing::Test::RecordProperty("worst_length", std::to_string(longest));
  return longest;
}

TEST(Link, WithAnyTwoPresetsIsUnder300Characters) {
  EXPECT_LT(longest_link_to_two_presets(1, [](NamedTuning&) {}), 300U);
}

TEST(Link, WithTwoTuningsIsUnder300CharactersWhateverTheBasicSlidersAndNames) {
  Random random(2);
  const auto edit = [&](NamedTuning& lane) {
    lane.name = random_name(random);
    for (const Parameter& entry : parameters()) {
      if (entry.group <= Group::Air) lane.tuning.set(entry.id, random_value(random, entry, 0));
    }
  };
  EXPECT_LT(longest_link_to_two_presets(15, edit), 300U);
}

TEST(Link, WithEveryParameterOfTwoTuningsChangedIsUnder1000Characters) {
  Random random(4);
  const auto edit = [&](NamedTuning& lane) { lane = {random_name(random), random_tuning(random, 0)}; };
  EXPECT_LT(longest_link_to_two_presets(3, edit), 1000U);
}

TEST(Link, SurvivesWhatMailAndChatDoToIt) {
  const std::string link = to_link(two_lanes());
  const std::string wrapped = link.substr(0, 60) + "\r\n  " + link.substr(60);
  for (const std::string& sent : {to_fragment(two_lanes()), wrapped, "Try this: " + link + ".", '<' + link + '>',
                                  "[mine](" + link + ')', "\xEF\xBB\xBF" + link + "\r\n"}) {
    EXPECT_EQ(parse_link(sent), two_lanes()) << sent;
  }
}

TEST(Link, CutOffAnywhereIsNamedAsCutOff) {
  const std::string link = to_link(two_lanes());
  for (std::size_t length = 0; length < link.size(); ++length) {
    const char* cause = length > link.find('#') + 1 ? "cut off" : "not a Jumplab link";
    EXPECT_TRUE(refused([&] { parse_link(link.substr(0, length)); }, cause)) << length;
  }
}

TEST(Link, WithAnyOneCharacterChangedOrLostIsRefused) {
  const std::string fragment = to_fragment(two_lanes());
  for (std::size_t i = 0; i < fragment.size(); ++i) {
    const bool in_the_body = i > 2 && i < fragment.rfind('.');
    const char* cause = in_the_body ? "damaged" : "link";
    for (const char other : std::string_view("AZaz0129-_.%")) {
      if (other == fragment[i]) continue;
      ASSERT_TRUE(refused([&] { parse_link(std::string(fragment).replace(i, 1, 1, other)); }, cause)) << i << other;
    }
    ASSERT_TRUE(refused([&] { parse_link(std::string(fragment).erase(i, 1)); }, cause)) << i;
  }
}

TEST(Link, FromANewerVersionSaysSo) {
  const std::string payload = unseal(to_link(two_lanes()));
  EXPECT_TRUE(refused([&] { parse_link(seal(payload, link_version + 1)); }, "newer Jumplab"));
  EXPECT_TRUE(refused([&] { parse_link(seal(payload + "more")); }, "newer Jumplab"));

  Recording recording = two_lanes();
  for (const Action& unknown : {Action{.act = Act::Count}, set(0, Param::Count, 1)}) {
    recording.actions = {unknown};
    EXPECT_TRUE(refused([&] { open_link(to_link(recording)); }, "newer Jumplab"));
  }
  recording = two_lanes();
  recording.start.level.content = "stations-99";
  EXPECT_TRUE(refused([&] { open_link(to_link(recording)); }, "no level called \"stations-99\""));
}

TEST(Link, WithAValueOutOfRangeNamesIt) {
  const auto bytes_of = [](double value) {
    ByteWriter out;
    out.decimal(value);
    return out.bytes();
  };
  std::string payload = unseal(to_link({scene_of("P", {pinned().set(Param::JumpHeight, 12.345678)})}));
  payload.replace(payload.find(bytes_of(12.345678)), bytes_of(12.345678).size(), bytes_of(900));
  EXPECT_TRUE(refused([&] { parse_link(seal(payload)); }, "jump_height: 900 is outside the range"));

  Recording edited = two_lanes();
  edited.actions = {set(1, Param::TickRate, 0)};
  EXPECT_TRUE(refused([&] { open_link(to_link(edited)); }, "tick_rate: 0 is outside the range"));
}

TEST(Link, ThatRefersToALaneStationOrTimeThatItLacksIsRefused) {
  for (const Action& action :
       {Action{.act = Act::Lead, .lane = 2}, Action{.act = Act::GoTo, .value = 99}, hold(jump, 1)}) {
    Recording recording = two_lanes();
    recording.actions = {action};
    EXPECT_TRUE(refused([&] { open_link(to_link(recording)); }, "make no sense"));
  }
}

TEST(Link, WithAGoodChecksumOverMangledContentsOpensOrIsExplained) {
  Recording recording{scene_of("P.C.^\n#####", {pinned(), pinned()})};
  recording.actions = {hold(right), set(1, Param::BodyWidth, 2, 30), {.act = Act::GoTo, .time_ms = 60, .value = 1}};
  recording.duration_ms = 100;
  const std::string payload = unseal(to_link(recording));
  for (std::size_t length = 0; length < payload.size(); ++length) {
    ASSERT_TRUE(refused([&] { open_link(seal(payload.substr(0, length))); }, "make no sense")) << length;
  }
  Random random(3);
  int opened = 0;
  for (int i = 0; i < 1500; ++i) {
    std::string mangled = payload;
    const auto place = static_cast<std::size_t>(random.between(0, static_cast<int>(payload.size()) - 1));
    mangled[place] = static_cast<char>(random.between(0, 255));
    opened += refused([&] { open_link(seal(mangled)); }, "") ? 0 : 1;  // any other exception fails the test
  }
  EXPECT_GT(opened, 0);
  EXPECT_LT(opened, 750);
}

TEST(Link, BeyondTheSizeOrTimeLimitIsRefused) {
  const std::string huge = seal(std::string((std::size_t{64} << 20U) + 1, '\0'));
  EXPECT_TRUE(refused([&] { parse_link(huge); }, "limit of 64 MB"));

  Recording recording = two_lanes();
  recording.duration_ms = max_recording_ms;
  EXPECT_EQ(parse_link(to_link(recording)), recording);
  ++recording.duration_ms;
  EXPECT_TRUE(refused([&] { parse_link(to_link(recording)); }, "limit of 6 hours"));
}

// People hold links like this one. If it fails, a change has broken theirs: fix the change.
TEST(Link, FromTheFirstReleaseStillPlaysTheSame) {
  constexpr std::string_view link =
      "j1.eJxj5CouSSzJzM8r1jVkZPVITSyrZGCxM_ffx1FXq3uMsZ6X15VRnt3j8LbKjNQ8RiYGRlcGxgXybCkL2NYwpbSwT2BmEmpkZ"
      "GTTYxIEiW99c3Fiy_lfq7oYAUpEGkU.5f59c199";
  Timeline timeline(parse_link(link));
  EXPECT_EQ(timeline.recording().start, two_lanes().start);
  timeline.seek(timeline.end());
  EXPECT_EQ(timeline.session().hash().value, 0x8a55ea7842347635U);
}

TEST(Link, FromTheFirstReleaseStillFindsTheGamesThatItsLanesAreStoredAgainst) {
  const auto game = [](Game which) { return measured_games()[static_cast<std::size_t>(which)]; };
  EXPECT_EQ(parse_link("j1.eJxjYAxgZHRkYXTQY3RiZmBgZGBgAAAQIAFP.5d2451e3").start,
            scene_of("P", {game(Game::Smb1).set(Param::JumpHeight, 5), game(Game::Celeste)}));
}

}  // namespace
}  // namespace jumplab::test
