// Turns the display's frames into time for the simulation to catch up with.
//
// Whatever the frame rate, a second of play is a second of ticks. The exception is a gap, such as a
// hidden tab or a sleeping laptop. That is skipped, so play resumes from the very tick that it left.
#pragma once

#include <algorithm>
#include <optional>
#include <span>
#include <utility>

#include "sim/input.h"

namespace jumplab {

struct ButtonChange {
  double time = 0;  // seconds, on the same clock as frames
  Buttons held;
};

class FrameClock {
 public:
  static constexpr double longest_frame = 0.25;  // seconds

  // Seconds to simulate for a frame that starts at `now`.
  double advance(double now) {
    const double elapsed = now - previous_.value_or(now);
    previous_ = now;
    long_frames_ = elapsed > longest_frame ? long_frames_ + 1 : 0;
    if (long_frames_ == 0) return elapsed < 0 ? 0 : elapsed;
    return falling_behind() ? longest_frame : 0;
  }

  // Calls `pass(seconds)` and `hold(buttons)` in turn, so that each change lands at its own moment in the frame.
  void play(double now, std::span<const ButtonChange> changes, auto&& pass, auto&& hold) {
    double reached = now - advance(now);
    for (const ButtonChange& change : changes) {
      const double moment = std::clamp(change.time, reached, now);
      pass(moment - std::exchange(reached, moment));
      hold(change.held);
    }
    pass(now - reached);
  }

  // Makes the time until the next frame a gap, however short.
  void interrupt() { *this = {}; }

  // One long frame is a gap. Several in a row are a device that cannot keep up, and play slows down.
  bool falling_behind() const { return long_frames_ >= 3; }

 private:
  std::optional<double> previous_;
  int long_frames_ = 0;
};

}  // namespace jumplab
