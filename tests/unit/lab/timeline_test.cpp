#include "lab/timeline.h"

#include <gtest/gtest.h>

#include <algorithm>

#include "formats/link.h"
#include "support/messages.h"
#include "support/samples.h"
#include "tools/random_recording.h"

namespace jumplab::test {
namespace {

// Twenty seconds of live play, and the session as it was after each action.
struct Played {
  Timeline timeline{
      Recording{scene_of("..^....P...o...C..\n###############.##", {pinned(), pinned().set(Param::TickRate, 144)})}};
  std::vector<Session> moments;

  Played() {
    Random random(1);
    while (timeline.now() < 20 * micros_per_second) {
      timeline.record(random.chance(0.1) ? set(1, Param::JumpHeight, random.between(1, 5))
                                         : hold(random_buttons(random)));
      timeline.extend_to(timeline.now() + 1);
      moments.push_back(timeline.session());
      // Every other action falls on a quarter second, so some share their moment with a snapshot.
      const Micros next = (timeline.now() / 250'000 + 1) * 250'000;
      timeline.extend_to(moments.size() % 2 == 0 ? next
                                                 : std::max(timeline.now(), next - random.between(2000, 200'000)));
    }
  }
};

TEST(Timeline, SeekingAnywhereInAnyOrderFindsWhatWasPlayed) {
  Played played;
  Random random(2);
  for (int i = 0; i < 200; ++i) {
    const Session& moment =
        played.moments[static_cast<std::size_t>(random.between(0, static_cast<int>(played.moments.size()) - 1))];
    played.timeline.seek(moment.now());
    const Session& found = played.timeline.session();
    ASSERT_EQ(found.hash(), moment.hash()) << moment.now();
    ASSERT_EQ(found.held(), moment.held());
    ASSERT_EQ(found.lane(1).tuning(), moment.lane(1).tuning());
    ASSERT_EQ(found.lane(1).state(), moment.lane(1).state());
  }
}

TEST(Timeline, PlayingOnFromThePastReplacesTheFuture) {
  for (const Micros branch : {0, 4'999'500, 5'000'000, 7'654'321}) {
    Timeline timeline = Played().timeline;
    timeline.seek(branch);
    timeline.record(hold(left | jump));
    timeline.extend_to(12 * micros_per_second);
    const Hash live = timeline.session().hash();
    EXPECT_EQ(timeline.recording().actions.back(), hold(left | jump, ceil_ms(branch)));

    Timeline reopened(parse_link(to_link(timeline.with_checks())));
    reopened.seek(reopened.end());
    EXPECT_EQ(reopened.session().hash(), live) << branch;
  }
}

TEST(Timeline, RetuningReplaysThePastUnderTheNewValues) {
  Recording recording{scene_of(long_floor(), {pinned()}), {hold(jump), set(0, Param::JumpHeight, 2, 100)}, {}, 1000};
  Timeline timeline(std::move(recording));
  timeline.seek(350'000);
  timeline.rewrite(std::vector{set(0, Param::JumpHeight, 6)});
  EXPECT_EQ(timeline.now(), 350'000);
  EXPECT_NEAR(timeline.session().lane(0).state().position.y.to_double(), 7, 1e-4);
}

TEST(Timeline, AReplayThatGoesAstraySaysWhen) {
  Recording recording = Played().timeline.with_checks();
  recording.start.lanes[1].tuning.set(Param::Friction, 90.01);
  EXPECT_TRUE(refused([&] { return Timeline(recording); }, "its hash at 20 s differs"));
}

TEST(Timeline, AnImpossibleActionIsNotRecorded) {
  Timeline timeline = Played().timeline;
  const Recording before = timeline.recording();
  EXPECT_THROW(timeline.record({.act = Act::GoTo, .value = 2}), InputError);
  EXPECT_THROW(timeline.record(set(0, Param::JumpHeight, 99)), InputError);
  EXPECT_EQ(timeline.recording(), before);
}

TEST(Timeline, AScriptsStretchesLastExactlyTheirTicksAtAnyTickRate) {
  const std::vector<Stretch> script = {{1, right}, {7, nothing}, {1, left}, {1000, nothing}, {3, right}};
  for (const double rate : {20.0, 59.94, 60.0, 144.0, 240.0}) {
    Timeline timeline(record_script(
        scene_of(long_floor(), {pinned().set(Param::TickRate, rate).set(Param::UseMomentum, 0)}), script));
    for (const Stretch& stretch : script) {
      for (int i = 0; i < stretch.ticks; ++i) {
        timeline.seek(timeline.session().lane(0).next_tick_time());
        ASSERT_EQ(timeline.session().lane(0).state().velocity.x.sign(), (Input{stretch.held, {}}.direction())) << rate;
      }
    }
    timeline.seek(timeline.end());
    EXPECT_EQ(timeline.session().lane(0).ticks(), 1012);
  }
}

// The same number must come from every compiler, optimiser and sanitizer.
TEST(LongRandomGame, HasDeathsEditsAndRejoinsAndTheSameHashInEveryBuild) {
  const Recording recording = parse_link(to_link(random_recording()));
  for (const Act act : {Act::Set, Act::Rejoin, Act::GoTo, Act::Lead, Act::AutoRejoin}) {
    EXPECT_GT(std::ranges::count(recording.actions, act, &Action::act), 20);
  }
  for (const Param id : {Param::TickRate, Param::BodyWidth, Param::BodyHeight}) {
    EXPECT_GT(std::ranges::count(recording.actions, id, &Action::param), 5);
  }
  EXPECT_GT(recording.checks.size(), 20U);

  Timeline timeline(recording);
  timeline.seek(timeline.end());
  for (const Lane& lane : timeline.session().lanes()) {
    EXPECT_GE(lane.ticks(), 100'000);
    EXPECT_GT(lane.deaths(), 20);
  }
  EXPECT_EQ(timeline.session().hash().value, 0xede710e2a0da0a26U);
}

}  // namespace
}  // namespace jumplab::test
