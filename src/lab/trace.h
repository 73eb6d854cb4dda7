// Every tick of every lane over a span of the timeline: what trails, bars and plots are drawn from.
//
// Only the span being looked at is kept, and it is found by simulating it. So the memory does not
// grow with the recording, and live play adds no more than the new ticks.
#pragma once

#include <array>
#include <optional>
#include <span>
#include <vector>

#include "lab/timeline.h"

namespace jumplab {

// Both ends included.
struct TimeSpan {
  Micros from = 0;
  Micros to = 0;

  Micros length() const { return to - from; }
  bool contains(Micros time) const { return time >= from && time <= to; }
  bool operator==(const TimeSpan&) const = default;
};

// A lane just after a tick, in tiles and seconds.
struct Sample {
  enum class Is : std::uint8_t { Grounded, InCoyoteTime, Buffering, Jumping, Dying, Moved };

  Micros time;
  float x, y, vx, vy;
  Flags<Is, std::uint8_t> is;  // Moved: it got here by a respawn or a rejoin, not by moving
};

struct TimedNote {
  Micros time;
  Note note;
};

class Trace : private TickObserver {
 public:
  // Makes sure that the span is known, as far as the recording goes.
  void cover(const Timeline& timeline, TimeSpan span);

  // Call when the recording's past has changed.
  void clear();

  std::span<const Sample> samples(int lane, TimeSpan span) const;
  std::span<const TimedNote> notes(int lane, TimeSpan span) const;

  // The lane's latest tick at that time, if it is known.
  const Sample* sample_at(int lane, Micros time) const;

 private:
  struct Track {
    std::vector<Sample> samples;
    std::vector<TimedNote> notes;
  };

  void on_tick(int index, const Lane& lane, const LaneTick& tick) override;

  std::array<Track, max_lanes> tracks_;
  std::optional<Playhead> playhead_;  // at the end of what is known
  Micros known_from_ = 0;
};

}  // namespace jumplab
