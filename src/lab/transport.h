// The tape deck: plays, pauses, steps, scrubs and loops a timeline, and records over it.
#pragma once

#include <cstdint>
#include <optional>

#include "lab/trace.h"

namespace jumplab {

enum class Mode : std::uint8_t {
  Live,    // the player's input is played, and recorded at the end
  Replay,  // the recording plays
  Paused,
};

class Transport {
 public:
  static constexpr Micros shortest_loop = 100 * micros_per_ms;
  static constexpr Micros longest_loop = 60 * micros_per_second;

  // A recording plays from its start, over and over. An empty one is live at once.
  explicit Transport(Timeline timeline);

  // Swaps the tape, and goes on from `time` in that mode.
  void replace(Timeline timeline, Micros time, std::optional<TimeSpan> loop, Mode mode);

  // Lets that much real time pass.
  void play(double seconds);

  void pause();

  // Plays what is recorded after now. At the end, that is live play.
  void resume();

  // These pause. A step is one of the leader's ticks; past the end, it adds one to the recording.
  void scrub_to(Micros time);
  void step(int direction);

  // The span is kept inside the recording, and within the limits above.
  void set_loop(std::optional<TimeSpan> span);

  // Loops the last few seconds, or stops looping.
  void toggle_loop();

  void set_speed(double speed) { speed_ = speed; }

  // Goes live from now, dropping whatever came after.
  void record(const Action& action);

  // Changes the past: from the start of the loop, or else of the recording.
  void rewrite(std::vector<Action> settings);

  // Lane i becomes what lane sources[i] was, past and all.
  void rearrange(std::span<const int> sources);

  void rename(int lane, std::string name) { timeline_.rename(lane, std::move(name)); }

  // The ticks of that span. It stays valid until the next call that changes anything.
  const Trace& trace(TimeSpan span);

  const Timeline& timeline() const { return timeline_; }
  Micros now() const { return timeline_.now(); }
  Mode mode() const { return mode_; }
  double speed() const { return speed_; }
  const std::optional<TimeSpan>& loop() const { return loop_; }
  bool at_end() const { return ceil_ms(now()) >= timeline_.recording().duration_ms; }
  bool is_full() const;

 private:
  void replay(Micros elapsed);

  Timeline timeline_;
  Trace trace_;
  Mode mode_;
  std::optional<TimeSpan> loop_;
  bool repeats_;  // with no loop set, whether a replay starts over at its end
  double speed_ = 1;
  double spare_micros_ = 0;
};

}  // namespace jumplab
