#include "lab/experiments.h"

#include <gtest/gtest.h>

#include "analysis/measure.h"
#include "formats/link.h"
#include "support/games.h"
#include "text/text.h"

namespace jumplab::test {
namespace {

const Experiment& experiment_called(std::string_view key) {
  return *std::ranges::find(experiments(), key, &Experiment::key);
}

// A recording played to its end.
struct Outcome {
  explicit Outcome(const Recording& played) : recording(played), all{0, played.duration_ms * micros_per_ms} {
    trace.cover(Timeline(played), all);
  }
  explicit Outcome(std::string_view key) : Outcome(experiment_called(key).recording()) {}

  std::span<const Sample> of(int lane) const { return trace.samples(lane, all); }
  const Tuning& tuning(int lane) const { return recording.start.lanes[static_cast<std::size_t>(lane)].tuning; }
  double rise(int lane) const { return std::ranges::max(of(lane), {}, &Sample::y).y - of(lane).front().y; }
  double top_speed(int lane) const { return std::ranges::max(of(lane), {}, &Sample::vx).vx; }
  Hash hash(int lane) const { return played_through(recording, all.to).lane(lane).hash(); }
  auto jumps(int lane) const {
    return std::ranges::count_if(of(lane), [](const Sample& sample) { return sample.is.has(Sample::Is::Jumping); });
  }
  auto remarks(int lane, Remark remark) const {
    return std::ranges::count(trace.notes(lane, all), remark, [](const TimedNote& timed) { return timed.note.remark; });
  }

  // The same on the player's own display.
  Outcome without_display() const {
    Recording plain = recording;
    for (NamedTuning& lane : plain.start.lanes) lane.tuning.set(Param::UseDisplay, 0);
    return Outcome(plain);
  }

  Recording recording;
  TimeSpan all;
  Trace trace;
};

TEST(Experiments, OverlapSinksIntoEachFloorAndMissesTheThinOneWhereSweptLands) {
  const Outcome outcome("collision");
  EXPECT_TRUE(outcome.trace.notes(0, outcome.all).empty());
  EXPECT_EQ(std::ranges::min(outcome.of(0), {}, &Sample::y).y, 5);
  EXPECT_EQ(outcome.of(0).back().y, 5);

  std::vector<Remark> remarks;
  for (const TimedNote& timed : outcome.trace.notes(1, outcome.all)) remarks.push_back(timed.note.remark);
  ASSERT_EQ(remarks, (std::vector{Remark::Sank, Remark::Tunnelled, Remark::Sank}));
  EXPECT_EQ(outcome.trace.notes(1, outcome.all)[1].note.words(), "Passed through a solid between two ticks");
  EXPECT_NEAR(outcome.of(1).back().y, 1, 0.1);
}

TEST(Experiments, ARefillingBufferBouncesOnOnePress) {
  const Outcome outcome("buffer");
  EXPECT_EQ(outcome.jumps(0), 1);
  EXPECT_GE(outcome.jumps(1), 4);
  EXPECT_EQ(outcome.remarks(1, Remark::Bounced), outcome.jumps(1) - 1);
}

TEST(Experiments, OnASlowDisplayStepPerFrameCrawlsAndVariableDtMissesTheLedge) {
  const Outcome outcome("slow_display");
  const Outcome tuned = outcome.without_display();
  EXPECT_EQ(outcome.tuning(0)[Param::TickRate], 60);
  EXPECT_EQ(outcome.tuning(0)[Param::DisplayRate], 20);
  EXPECT_EQ(outcome.hash(0), tuned.hash(0));
  EXPECT_EQ(outcome.of(0).back().y, 5);
  EXPECT_NEAR(outcome.top_speed(1), outcome.top_speed(0) / 3, 1e-3);
  EXPECT_NEAR(outcome.top_speed(2), outcome.top_speed(0), 1e-3);
  EXPECT_EQ(outcome.jumps(2), 1);
  EXPECT_LT(outcome.rise(2), 3);
  EXPECT_EQ(outcome.of(2).back().y, 2);
}

TEST(Experiments, OnAFastDisplayStepPerFrameRacesAndVariableDtJumpsHigher) {
  const Outcome outcome("fast_display");
  EXPECT_EQ(outcome.tuning(0)[Param::DisplayRate], 144);
  EXPECT_EQ(outcome.hash(0), outcome.without_display().hash(0));
  EXPECT_NEAR(outcome.rise(0), outcome.tuning(0)[Param::JumpHeight], 1e-3);
  EXPECT_NEAR(outcome.top_speed(1), outcome.top_speed(0) * 2.4, 1e-3);
  EXPECT_NEAR(outcome.rise(1), outcome.rise(0), 1e-3);
  EXPECT_GT(outcome.rise(2), outcome.rise(0) + 0.05);
}

TEST(Experiments, UncorrectedEulerMissesTheAskedHeightByLessAtAHigherTickRate) {
  const Outcome outcome("integrator");
  const std::array<double, 4> heights = {3.5, 4, 3, 3.5};  // off by half a tick at launch speed
  for (int lane = 0; const double height : heights) {
    Tuning tuning = outcome.tuning(lane);
    EXPECT_EQ(tuning[Param::JumpHeight], 3.5);
    EXPECT_EQ(tuning[Param::TickRate], 20);
    EXPECT_NEAR(outcome.rise(lane++), height, 1e-3);
    EXPECT_NEAR(measure(tuning).full_jump_height.value_or(0), height, 1e-3);
    EXPECT_NEAR(measure(tuning.set(Param::TickRate, 200)).full_jump_height.value_or(0), 3.5 + (height - 3.5) / 10,
                1e-3);
  }
}

TEST(Experiments, ADelayedLaneTakesTheSamePathEightTicksLater) {
  const Outcome outcome("delay");
  ASSERT_EQ(outcome.jumps(0), 2);
  for (std::size_t tick = 8; tick < outcome.of(1).size(); ++tick) {
    ASSERT_EQ(outcome.of(1)[tick].x, outcome.of(0)[tick - 8].x) << tick;
    ASSERT_EQ(outcome.of(1)[tick].y, outcome.of(0)[tick - 8].y) << tick;
  }
}

TEST(Experiments, LabelOnlyTheMistakenLanesAndTravelAsLinks) {
  for (const Experiment& experiment : experiments()) {
    const Recording recording = experiment.recording();
    EXPECT_TRUE(mistakes_in(recording.start.lanes[0].tuning).empty()) << experiment.key;
    EXPECT_EQ(mistakes_in(recording.start.lanes[1].tuning).size(), 1U) << experiment.key;
    EXPECT_EQ(parse_link(to_link(recording)), recording);
  }
  EXPECT_EQ(mistakes_in(pinned().set(Param::GameLoop, 2).set(Param::InputDelay, 3)),
            (std::vector<std::string>{"variable dt", "input 3 ticks late"}));
  EXPECT_EQ(mistakes_in(pinned().set(Param::InputDelay, 2)), std::vector<std::string>{"input 2 ticks late"});
  EXPECT_TRUE(
      mistakes_in(pinned().set(Param::InputDelay, 1)).empty());  // as in a game that moves before it reads the pad
}

// A key that is missing from the catalogue shows as itself.
TEST(Catalogue, HasEveryKeyThatIsBuiltFromAPrefix) {
  const auto has = [](const std::string& key) { return std::ranges::count(english(), key, &Phrase::key) == 1; };
  for (const Figure& figure : figures()) EXPECT_TRUE(has("figure." + std::string(figure.key))) << figure.key;
  for (const Parameter& entry : parameters()) {
    for (const std::string_view choice : entry.choices) EXPECT_TRUE(has("choice." + std::string(choice))) << choice;
  }
  for (const Experiment& experiment : experiments()) {
    for (const char* prefix : {"experiment.", "explanation."})
      EXPECT_TRUE(has(prefix + std::string(experiment.key))) << prefix << experiment.key;
    for (const std::string_view lane : experiment.lanes)
      EXPECT_TRUE(has("lane_name." + std::string(lane.substr(0, lane.find(':'))))) << lane;
  }
}

TEST(InputDelay, ShiftsEveryPressAndReleaseByExactlyItsTicks) {
  Random random(9);
  std::vector<Stretch> script;
  while (script.size() < 60) script.push_back({random.between(1, 12), random_buttons(random)});
  for (int delay = 0; delay <= max_input_delay; ++delay) {
    Scene scene = scene_of(long_floor(), {pinned(), pinned().set(Param::InputDelay, delay)});
    scene.auto_rejoin = false;
    const Outcome outcome(record_script(scene, script));
    const std::span<const Sample> late = outcome.of(1).subspan(static_cast<std::size_t>(delay));
    const auto place = [](const Sample& sample) { return std::pair(sample.x, sample.y); };
    EXPECT_TRUE(std::ranges::equal(late, outcome.of(0).first(late.size()), {}, place, place)) << delay;
  }
}

TEST(GameLoops, StepByTheTickRateOrTheDisplayAndAgreeWhenThoseDo) {
  for (const int display : {20, 60, 144}) {
    std::vector<Tuning> loops;
    for (const int loop : {0, 1, 2})
      loops.push_back(pinned().set(Param::UseDisplay, 1).set(Param::DisplayRate, display).set(Param::GameLoop, loop));
    const Outcome outcome(Recording{scene_of(long_floor(), loops), {hold(right | jump)}, {}, 2000});
    EXPECT_EQ(std::ssize(outcome.of(0)), 120);
    EXPECT_EQ(std::ssize(outcome.of(1)), 2 * display);
    EXPECT_EQ(std::ssize(outcome.of(2)), 2 * display);
    EXPECT_NEAR(outcome.top_speed(1), 9.0 * display / 60, 1e-3);
    EXPECT_NEAR(outcome.top_speed(2), 9, 1e-3);
    for (const int lane : {1, 2}) {
      EXPECT_EQ(outcome.hash(lane) == outcome.hash(0), display == 60);
      EXPECT_EQ(outcome.without_display().hash(lane), outcome.hash(0));
    }
  }
}

}  // namespace
}  // namespace jumplab::test
