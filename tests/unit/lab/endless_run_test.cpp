#include <gtest/gtest.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif

#include "support/courses.h"
#include "support/messages.h"
#include "tuning/presets.h"

namespace jumplab::test {
namespace {

// Zero where the C library does not say.
std::size_t heap_in_use() {
#ifdef __GLIBC__
  const auto heap = mallinfo2();
  return heap.uordblks + heap.hblkhd;
#else
  return 0;
#endif
}

Vec2 feet_on_course(const Attempt& run) { return run.lane().state().position + Vec2{Fixed::whole(run.origin()), zero}; }

TEST(EndlessRun, EveryPresetFollowsItsProofsAndCollectsCoins) {
  for (const auto& entry : presets()) {
    const Attempt run = flawless_run(entry.named.tuning, 3, 140);
    EXPECT_FALSE(run.is_over()) << entry.named.name;
    EXPECT_GT(run.distance(), 700) << entry.named.name;
    EXPECT_GT(run.score(), 140) << entry.named.name;
  }
}

TEST(EndlessRun, RunsByItselfAndEndsAtTheFirstDeath) {
  Attempt run({"Mine", pinned()}, 1);
  run.run_until(60 * micros_per_second);
  ASSERT_EQ(run.lane().state().status, Status::Dead);
  EXPECT_GT(run.distance(), 10);

  const Race ended = run.race();
  run.hold(jump);
  run.tick();
  EXPECT_TRUE(run.is_over());
  EXPECT_EQ(run.race(), ended);
}

TEST(EndlessRun, LeftBrakesButDoesNotTurnBack) {
  Attempt run({"Mine", pinned()}, 1);
  run.run_until(micros_per_second / 2);
  const double before = feet_on_course(run).x.to_double();
  run.hold(left);
  run.run_until(5 * micros_per_second);
  EXPECT_EQ(run.lane().state().velocity.x, zero);
  EXPECT_NEAR(feet_on_course(run).x.to_double(), before + 0.25, 0.25);
}

// The follower's level slides at other times and by other amounts, so any rounding would part the two.
TEST(EndlessRun, TwoHoursHoldNoMoreThanTenMinutesAndLoseNoPrecision) {
  struct Peak {
    std::size_t heap = 0;
    std::size_t coins = 0;
    int strip = 0;
    int level = 0;
  };
  Attempt run({"Mine", pinned()}, 7);
  Follower follower(pinned(), 7);
  const auto play_until = [&](int minutes) {
    Peak peak;
    while (!run.is_over() && to_seconds(run.lane().last_tick_time()) < minutes * 60) {
      play_script(run, follower.next().inputs);
      if (feet_on_course(run) != follower.feet() || run.lane().state().position.x > Fixed::whole(128)) {
        ADD_FAILURE() << "astray after " << run.distance() << " tiles";
        break;
      }
      const Strip& strip = run.course().strip();
      peak = {std::max(peak.heap, heap_in_use()), std::max(peak.coins, run.lane().coins().size()),
              std::max(peak.strip, strip.end() - strip.first()), std::max(peak.level, run.level().width())};
    }
    return peak;
  };
  const Peak early = play_until(10);
  const Peak late = play_until(120);
  EXPECT_FALSE(run.is_over());
  EXPECT_GT(run.distance(), 64'000);
  EXPECT_LE(late.heap, early.heap + 32'000);
  EXPECT_LE(late.coins, early.coins + 8);
  EXPECT_LE(late.strip, early.strip + 16);
  EXPECT_EQ(late.level, early.level);
  EXPECT_EQ(run.race().hash, run.lane().hash());  // all of it is in the link
}

TEST(EndlessRun, ACourseThatCannotGoOnEndsAtAGoalAndSaysWhy) {
  Attempt run({"Mine", runaway_tuning()}, 1);
  Course course(runaway_tuning(), 1);
  EXPECT_TRUE(refused(
      [&] {
        for (int piece = 0; piece < 60; ++piece) play_script(run, course.grow().inputs);
      },
      "cannot go on"));
  play_script(run, course.finish(course.strip().end() + course.finish_length()));
  EXPECT_EQ(run.lane().state().status, Status::Finished);
  EXPECT_NE(run.dead_end().find("cannot go on"), std::string::npos);
}

TEST(EndlessRun, AGhostRepeatsTapsBetweenTicksAndBrakingOnUnevenFrames) {
  Random random(3);
  for (std::uint32_t seed = 0; seed < 20; ++seed) {
    const Tuning tuning = pinned().set(Param::TickRate, random.between(20, 240)).set(Param::InputDelay, seed % 3);
    Attempt run = flawless_run(tuning, seed, 12);
    for (Micros now = run.lane().last_tick_time(), end = now + 3 * micros_per_second; now < end;) {
      for (int changes = random.between(0, 3); changes > 0; --changes) run.hold(random_buttons(random));
      run.run_until(now += random.between(0, 40'000));
      run.stream();
    }
    Ghost ghost(parse_race(to_fragment(run.race())).value_or(Race{}));
    for (Micros now = 0; !ghost.is_done();) {
      ghost.run_until(now += random.between(0, 90'000));
      ASSERT_LE(ghost.run().lane().last_tick_time(), now);
    }
    EXPECT_EQ(ghost.run().lane().hash(), run.lane().hash()) << seed;
    EXPECT_EQ(feet_on_course(ghost.run()), feet_on_course(run)) << seed;
    EXPECT_EQ(ghost.run().score(), run.score()) << seed;
  }
}

TEST(EndlessRun, PlaysOnWhenItsLogIsFullAndItsGhostStopsThere) {
  Attempt run({"Mine", pinned()}, 1);
  for (int change = 0; change < max_race_stretches + 100; ++change) {
    run.hold(change % 2 == 0 ? left : left | Buttons{Button::Up});
    run.tick();
  }
  EXPECT_EQ(run.lane().ticks(), max_race_stretches + 100);
  EXPECT_EQ(std::ssize(run.race().inputs), max_race_stretches);
  EXPECT_EQ(replay(parse_race(to_fragment(run.race())).value_or(Race{})).lane().ticks(), max_race_stretches - 1);
}

}  // namespace
}  // namespace jumplab::test
