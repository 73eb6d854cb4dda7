#include <gtest/gtest.h>

#include <functional>

#include "formats/link.h"
#include "lab/lab.h"
#include "support/samples.h"

namespace jumplab::test {
namespace {

// A lab in live play, and a display that shows it frames.
struct Display {
  explicit Display(const Tuning& tuning = pinned()) {
    lab.open(to_link({scene_of(long_floor(), {tuning, Tuning(tuning).set(Param::TickRate, 144)})}), 0);
    lab.frame(now, {});
  }

  // Shows frames of `frame_length()` seconds until `end`, handing over each change once it is past.
  void show(double end, const std::function<double()>& frame_length, std::span<const ButtonChange> changes = {}) {
    while (now < end) {
      now = std::min(end, now + frame_length());
      std::size_t past = 0;
      while (past < changes.size() && changes[past].time <= now) ++past;
      lab.frame(now, changes.first(past));
      changes = changes.subspan(past);
    }
  }
  void show(double end, double rate, std::span<const ButtonChange> changes = {}) {
    show(end, [=] { return 1 / rate; }, changes);
  }

  const Lane& lane() const { return lab.session().lane(0); }

  // Counts take-offs by going through the recording tick by tick.
  int jumps(int index) const {
    Timeline timeline(lab.timeline().recording());
    int count = 0;
    while (timeline.now() < timeline.end()) {
      const bool stood = timeline.session().lane(index).state().grounded;
      timeline.seek(timeline.session().lane(index).next_tick_time());
      count += stood && !timeline.session().lane(index).state().grounded ? 1 : 0;
    }
    return count;
  }

  Lab lab;
  double now = 0;
};

void expect_the_same_ticks_at_any_frame_rate(const std::vector<ButtonChange>& fingers) {
  const double end = fingers.back().time + 0.2;
  Display reference;
  reference.show(end, 60, fingers);
  ASSERT_GT(reference.jumps(0), 0);

  Random random(1);
  const std::vector<std::function<double()>> displays = {[] { return 1.0 / 30; }, [] { return 1.0 / 144; },
                                                         [] { return 1.0 / 1300; },
                                                         [&] { return random.fraction() * 0.2; }};
  for (const std::function<double()>& frame_length : displays) {
    Display display;
    display.show(end, frame_length, fingers);
    EXPECT_EQ(display.lab.timeline().recording(), reference.lab.timeline().recording());
    EXPECT_EQ(display.lab.session().hash(), reference.lab.session().hash());
  }
}

TEST(Frames, TheSameFingersGiveTheSameTicksAtAnyFrameRate) {
  Random random(2);
  std::vector<ButtonChange> fingers = {{0.1, jump}};
  while (fingers.size() < 60)
    fingers.push_back({fingers.back().time + random.fraction() * 0.3, random_buttons(random)});
  expect_the_same_ticks_at_any_frame_rate(fingers);
}

TEST(Frames, TheSameFingersGiveTheSameTicksAfterALongRestToo) {
  expect_the_same_ticks_at_any_frame_rate({{0.1, jump}, {0.2, nothing}, {6.123, right | jump}, {6.31, nothing}});
}

TEST(Frames, ASecondOfPlayIsASecondOfTicksEvenInLowPowerMode) {
  for (const double rate : {5, 30, 60, 144}) {
    Display display;
    display.show(10.001, rate, {{{0, right}}});
    EXPECT_EQ(display.lane().ticks(), 600) << rate;
    EXPECT_FALSE(display.lab.falling_behind());
  }
}

TEST(Frames, ATapInAFrameThatRunsNoTicksIsExactlyOneJump) {
  Display display(pinned().set(Param::UseJumpBuffer, 0));
  display.show(0.004, 250, {{{0.001, jump}, {0.002, nothing}}});
  ASSERT_EQ(display.lane().ticks(), 0);
  display.show(2, 250);
  EXPECT_EQ(display.jumps(0), 1);
  EXPECT_EQ(display.jumps(1), 1);
}

TEST(Frames, ATapOfNoLengthAnywhereInAFrameThatRunsThreeTicksIsExactlyOneJump) {
  for (int half_ms = 0; half_ms <= 100; ++half_ms) {
    const double moment = half_ms / 2000.0;
    Display display(pinned().set(Param::JumpBuffer, half_ms % 2));
    display.show(0.05, 20, {{{moment, jump}, {moment, nothing}}});
    ASSERT_EQ(display.lane().ticks(), 3);
    display.show(1.5, 20);
    ASSERT_EQ(display.jumps(0), 1) << moment;
    ASSERT_EQ(display.jumps(1), 1) << moment;
  }
}

TEST(Frames, AHiddenTabResumesFromTheSameTickInMidJump) {
  for (const bool announced : {false, true}) {
    Display display;
    display.show(0.2, 60, {{{0, jump}}});
    Display undisturbed = display;
    if (announced) display.lab.interrupt();
    display.lab.frame(display.now += announced ? 0.1 : 60, {});
    EXPECT_EQ(display.lane().ticks(), 12);
    EXPECT_FALSE(display.lab.falling_behind());

    display.show(display.now + 1.001, 60);
    undisturbed.show(1.201, 60);
    EXPECT_EQ(display.lab.session().hash(), undisturbed.lab.session().hash());
  }
}

TEST(Frames, AKeyReleasedWhileTheTabWasHiddenIsReleased) {
  Display display;
  display.show(0.5, 60, {{{0, right}}});
  display.lab.frame(60, {{{30, nothing}}});
  EXPECT_EQ(display.lab.session().held(), nothing);
}

TEST(Frames, ADeviceThatCannotKeepUpSlowsDownAndSaysSo) {
  Display display;
  display.show(5, 2, {{{0, right}}});
  EXPECT_TRUE(display.lab.falling_behind());
  EXPECT_EQ(display.lane().ticks(), 8 * 15);
  display.show(5.1, 60);
  EXPECT_FALSE(display.lab.falling_behind());
}

TEST(Frames, AClockThatStepsBackRunsNoTicks) {
  FrameClock clock;
  EXPECT_EQ(clock.advance(100), 0);
  EXPECT_EQ(clock.advance(99), 0);
  EXPECT_EQ(clock.advance(99.125), 0.125);
}

TEST(Frames, AnIdleLabStopsRecordingAndWakesOnTheNextPress) {
  Display display;
  display.show(600, 10);
  EXPECT_LT(display.lab.timeline().end(), 4 * micros_per_second);
  display.show(600.1, 60, {{{600.01, jump}}});
  EXPECT_FALSE(display.lane().state().grounded);
}

}  // namespace
}  // namespace jumplab::test
