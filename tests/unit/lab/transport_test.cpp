#include "lab/transport.h"

#include <gtest/gtest.h>

#include <tuple>

#include "formats/built_in_levels.h"
#include "formats/link.h"
#include "support/games.h"

namespace jumplab::test {
namespace {

Micros any_time_in(const Recording& recording, Random& random) {
  const Micros time = random.between(0, recording.duration_ms * 1000);
  return random.chance(0.3) ? time / second * second : time;
}

Transport tape_of(int seconds) {
  return Transport(Timeline({scene_of(long_floor(), {pinned()}), {hold(right)}, {}, seconds * 1000}));
}

TEST(Restoring, AnyTickBySeekingOrSteppingContinuesToTheUninterruptedHashes) {
  for (int seed = 0; seed < 12; ++seed) {
    const Recording game = eventful_game(seed, 12);
    Transport transport{Timeline(game)};
    Random random(seed);
    for (int move = 0; move < 25; ++move) {
      transport.scrub_to(std::min(any_time_in(game, random), 11 * second));
      for (int steps = random.between(0, 4); steps > 0; --steps) transport.step(random.chance(0.5) ? 1 : -1);
      ASSERT_EQ(transport.timeline().session().hash(), played_through(game, transport.now()).hash()) << seed;
      transport.resume();
      transport.play(random.fraction());
      ASSERT_EQ(transport.timeline().session().hash(), played_through(game, transport.now()).hash()) << seed;
    }
    EXPECT_EQ(transport.timeline().recording(), game);
  }
}

TEST(Restoring, TakingOverAndDoingTheSameAgainGivesTheUninterruptedHashes) {
  for (int seed = 0; seed < 40; ++seed) {
    const Recording game = eventful_game(seed, 12);
    Timeline timeline(game);
    Random random(seed);
    const Micros branch = any_time_in(game, random);
    timeline.seek(branch);
    timeline.cut();
    for (const Action& action : game.actions) {
      if (action.time_ms * micros_per_ms <= branch) continue;
      timeline.extend_to(action.time_ms * micros_per_ms);
      timeline.record(action);
    }
    timeline.extend_to(12 * second);
    ASSERT_EQ(timeline.recording(), game) << seed;
    ASSERT_EQ(timeline.session().hash(), played_through(game, 12 * second).hash()) << seed;
    timeline.seek(10 * second);
    ASSERT_EQ(timeline.session().hash(), played_through(game, 10 * second).hash()) << seed;
  }
}

TEST(Stepping, MovesOneOfTheLeadersTicksStopsAtTheStartAndAddsToTheEnd) {
  Recording recording{scene_of(long_floor(), {pinned(), pinned().set(Param::TickRate, 144)}), {}, {}, 1000};
  recording.start.leader = 1;
  Transport transport{Timeline(recording)};
  const auto ticks_after = [&](int direction) {
    transport.step(direction);
    return transport.timeline().session().lane(1).ticks();
  };
  EXPECT_EQ(ticks_after(1), 1);
  EXPECT_EQ(transport.mode(), Mode::Paused);
  EXPECT_EQ(ticks_after(-1), 0);
  EXPECT_EQ(ticks_after(-1), 0);
  transport.scrub_to(503'000);  // between ticks 72 and 73
  EXPECT_EQ(ticks_after(-1), 71);
  transport.scrub_to(second);
  EXPECT_EQ(ticks_after(1), 145);
  EXPECT_EQ(transport.timeline().end(), 1'007'000);
}

TEST(SlowMotion, StretchesTimeAndChangesNoTick) {
  const Recording game = eventful_game(1, 3);
  Transport transport{Timeline(game)};
  transport.set_speed(0.1);
  for (int frame = 0; frame < 1440; ++frame) transport.play(1.0 / 144);
  EXPECT_EQ(transport.now(), second);
  EXPECT_EQ(transport.timeline().session().hash(), played_through(game, second).hash());
}

TEST(SlowMotion, AppliesToLivePlayToo) {
  Desk desk({scene_of(long_floor(), {pinned()})});
  desk.transport().set_speed(0.25);
  desk.press(right);
  desk.wait(2000);
  EXPECT_EQ(desk.lab.session().lane(0).ticks(), 30);
}

TEST(Looping, KeepsTheSpanInsideTheRecordingAndItsLimits) {
  Transport transport = tape_of(70);
  const auto kept = [&](Micros from, Micros to) {
    transport.set_loop(TimeSpan{from, to});
    return transport.loop();
  };
  EXPECT_EQ(kept(-second, second), (TimeSpan{0, second}));
  EXPECT_EQ(kept(0, Transport::shortest_loop - 1), (TimeSpan{0, Transport::shortest_loop}));
  EXPECT_EQ(kept(0, Transport::longest_loop + 1), (TimeSpan{0, Transport::longest_loop}));
  EXPECT_EQ(kept(80 * second, 90 * second), (TimeSpan{70 * second - Transport::shortest_loop, 70 * second}));

  transport = tape_of(0);
  EXPECT_FALSE(kept(0, second));
  EXPECT_EQ(transport.mode(), Mode::Live);
}

TEST(Looping, PlaysToTheEndOfTheSpanAndStartsOverUntilAKeyTakesOver) {
  Transport transport = tape_of(5);
  transport.set_loop(TimeSpan{second, 2 * second});
  for (const Micros expected : {1'000'000, 1'600'000, 2'000'000, 1'000'000, 1'600'000}) {
    transport.play(0.6);
    EXPECT_EQ(transport.now(), expected);
  }
  transport.record(hold(jump));
  EXPECT_FALSE(transport.loop());
  EXPECT_EQ(transport.mode(), Mode::Live);
  EXPECT_EQ(transport.timeline().end(), 1'600'000);
}

TEST(Resuming, ReplaysWhatIsLeftThenPausesAndFromTheEndGoesLive) {
  Desk desk({scene_of(long_floor(), {pinned()})});
  desk.press(right);
  desk.wait(1000);
  desk.transport().scrub_to(second / 2);
  desk.wait(300);
  EXPECT_EQ(desk.now(), second / 2);
  desk.lab.toggle_pause();
  EXPECT_EQ(desk.lab.mode(), Mode::Replay);
  desk.wait(1000);
  EXPECT_EQ(desk.lab.mode(), Mode::Paused);
  EXPECT_EQ(desk.now(), second);

  desk.press(nothing);  // a release does not take over
  EXPECT_EQ(desk.lab.mode(), Mode::Paused);
  desk.lab.toggle_pause();
  EXPECT_EQ(desk.lab.mode(), Mode::Live);
  EXPECT_EQ(desk.lab.session().held(), nothing);
}

TEST(Resuming, FromTheLastTickKeepsAnEditMadeJustAfterIt) {
  Desk desk({scene_of(long_floor(), {pinned()})});
  desk.wait(34);
  desk.drag(0, Param::JumpHeight, {5});
  desk.transport().step(-1);
  desk.transport().step(1);  // to 33.334 ms
  desk.lab.toggle_pause();
  EXPECT_EQ(desk.lab.mode(), Mode::Live);
  EXPECT_EQ(desk.lab.named(0).tuning[Param::JumpHeight], 5);
}

// Each tick of one lane as the simulation reports it.
struct TickLog : TickObserver {
  using Motion = std::tuple<Micros, float, float, float, bool, bool>;
  int watched = 0;
  TimeSpan span;
  std::vector<Motion> motions;
  std::vector<std::string> notes;

  virtual ~TickLog() = default;
  void on_tick(int index, const Lane& lane, const LaneTick& tick) override {
    if (index != watched || !span.contains(lane.last_tick_time())) return;
    const State& state = lane.state();
    motions.emplace_back(lane.last_tick_time(), state.position.x.to_double(), state.position.y.to_double(),
                         state.velocity.y.to_double() * lane.tick_rate(), state.grounded,
                         tick.events.has(Event::Jumped));
    if (tick.note) notes.push_back(tick.note->words());
  }
};

testing::AssertionResult traces_truly(Transport& transport, int lane, TimeSpan span) {
  TickLog direct;
  direct.watched = lane;
  direct.span = span;
  played_through(transport.timeline().recording(), std::min(span.to, transport.timeline().end()), &direct);
  TickLog traced;
  const Trace& trace = transport.trace(span);
  for (const Sample& at : trace.samples(lane, span))
    traced.motions.emplace_back(at.time, at.x, at.y, at.vy, at.is.has(Sample::Is::Grounded),
                                at.is.has(Sample::Is::Jumping));
  for (const TimedNote& timed : trace.notes(lane, span)) traced.notes.push_back(timed.note.words());
  if (traced.motions == direct.motions && traced.notes == direct.notes) return testing::AssertionSuccess();
  return testing::AssertionFailure() << traced.motions.size() << " ticks traced and " << direct.motions.size()
                                     << " played, from " << span.from << " to " << span.to;
}

TEST(Trace, EqualsDirectSimulationHoweverTheSpanMoves) {
  Transport transport{Timeline(eventful_game(5, 100))};
  Random random(5);
  Micros from = 0;
  for (int move = 0; move < 150; ++move) {
    const int seconds = random.chance(0.1) ? random.between(-60, 60) : random.between(-4, 7);
    from = (from + seconds * second + 105 * second) % (105 * second);
    ASSERT_TRUE(traces_truly(transport, move % 4, {from, from + random.between(0, 20'000'000)}));
  }
}

TEST(Trace, HasTheTickAtTheVeryStartOfASpanThatMovesBack) {
  Transport transport = tape_of(12);
  for (Micros from = 11 * second; from >= 0; from -= second)
    EXPECT_TRUE(traces_truly(transport, 0, {from, from + second}));
}

TEST(Trace, FollowsLivePlayEditsToThePastTakingOverAndUndo) {
  Desk desk(eventful_game(6, 8));
  Random random(6);
  for (int move = 0; move < 300; ++move) {
    switch (random.between(0, 8)) {
      case 0: desk.drag(random.between(0, 3), Param::MaxSpeed, {1.0 * random.between(3, 12)}); break;
      case 1: desk.transport().scrub_to(desk.now() - random.between(0, 300'000)); break;
      case 2: desk.lab.toggle_pause(); break;
      case 3: desk.transport().step(1); break;
      case 4: desk.lab.swap(0, random.between(1, 3)); break;
      case 5: desk.lab.undo(); break;
      case 6: desk.transport().toggle_loop(); break;
      default: desk.press(random_buttons(random));
    }
    desk.wait(random.between(0, 300));
    ASSERT_TRUE(traces_truly(desk.transport(), move % 4, {desk.now() - 2 * second, desk.now() + second})) << move;
    ASSERT_EQ(desk.hash(), played_through(desk.recording(), desk.now()).hash()) << move;
  }
}

TEST(Link, HoldsAMinuteOfOrdinaryPlayIn2000Characters) {
  for (const int changes_per_second : {5, 8}) {
    Random random(changes_per_second);
    Desk desk({{.level = stations_level(),
                .lanes = {{"Default", pinned()},
                          {"Bare", pinned().set(Param::UseCoyote, 0).set(Param::UseJumpBuffer, 0)},
                          {"Floaty", pinned().set(Param::TimeToApex, 0.6).set(Param::MaxSpeed, 6.5)},
                          {"Slippery", pinned().set(Param::Friction, 12).set(Param::Acceleration, 25)}}}});
    Buttons held;
    for (int part = 0; part < 4; ++part) {
      while (desk.now() < second * 15 * (part + 1) - second / 2) {
        Buttons key = jump;
        if (!random.chance(0.5)) key = random.chance(0.6) ? right : left;
        desk.press(held = held.has_any(key) ? held.without(key) : held | key);
        desk.wait(random.between(10, 2000 / changes_per_second - 10));
      }
      // Half a second of dragging gives a new value on every frame.
      for (int frame = 0; frame < 30; ++frame) {
        desk.lab.edit(part, desk.lab.named(part).tuning.set_snapped(Param::JumpHeight, 3.55 + 0.05 * frame));
        desk.wait(random.between(16, 17));
      }
      desk.lab.finish_edit();
    }
    const std::size_t length = to_link(desk.lab.timeline().with_checks()).size();
    RecordProperty("characters_at_" + std::to_string(changes_per_second), std::to_string(length));
    EXPECT_LE(length, 2000U) << changes_per_second;
  }
}

}  // namespace
}  // namespace jumplab::test
