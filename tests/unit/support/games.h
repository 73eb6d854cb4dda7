// Whole games for tests of the timeline, and the plain way to play one, to compare it with.
#pragma once

#include <vector>

#include "lab/lab.h"
#include "support/samples.h"

namespace jumplab::test {

inline constexpr Micros second = micros_per_second;

// Four lanes at several tick rates, with mistakes, input delay, edits, rejoins and deaths.
Recording eventful_game(int seed, int seconds);

// From the start without a stop, and with no timeline or snapshots.
Session played_through(const Recording& recording, Micros time, TickObserver* observer = nullptr);

// A lab with a keyboard and a 50 Hz display.
struct Desk {
  explicit Desk(Recording recording) : lab(std::move(recording)) { lab.frame(0, {}); }

  void press(Buttons held);
  void wait(int milliseconds);

  // One drag of a slider, from press to release.
  void drag(int lane, Param id, std::initializer_list<double> values);

  Transport& transport() { return lab.transport(); }
  const Recording& recording() const { return lab.timeline().recording(); }
  Micros now() const { return lab.timeline().now(); }
  Hash hash() const { return lab.session().hash(); }

  Lab lab;
  int clock_ms = 0;
};

}  // namespace jumplab::test
