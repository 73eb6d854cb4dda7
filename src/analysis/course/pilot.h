// The generator's test pilot. It proves a jump by playing it, with `step`, once for each tick of a
// take-off window. It knows no physics, so whatever a tuning does is accounted for.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "sim/step.h"

namespace jumplab {

// The buttons that the runner holds by itself: right, and run where that is faster.
Buttons cruise(const Rules& rules);

// A character on the course, whose x counts from the course's start.
struct Pilot {
  State state;
  InputLatch latch{};
};

// One way of playing a jump.
struct Technique {
  int hold_ticks = long_ago;  // or until the landing, if that comes first

  // Also spends two air jumps and a dash if it has them, each at the top of the flight before it.
  bool air_moves = false;
  int hesitation = 0;  // ticks by which each of those is late
};

// A trial's level ends with this many like columns: more than the longest step to either side.
inline constexpr int treadmill_length = 80;

// A stretch of the course with one obstacle in it. Its end is a treadmill, so no jump is too long for it.
struct Trial {
  const Rules& rules;
  const Level& level;
  int origin;    // the course's column that is the level's first
  Cell landing;  // the first cell that can be stood in after the obstacle

  Events tick(Pilot& pilot, Buttons held) const;
  bool has_arrived(const Pilot& pilot) const;
};

// The pilot before each tick on which a press could still be a jump from this side.
std::vector<Pilot> run_up(const Trial& trial, Pilot pilot);

struct Window {
  int first;  // the ticks of a run-up, both included
  int last;
  Fixed reach;  // how far every press in it gets before the feet sink through a height
};

// The `length` ticks whose worst jump gets farthest. This only advises: the trial has no landing yet.
std::optional<Window> best_window(const Trial& trial, std::span<const Pilot> moments, const Technique& technique,
                                  int length, Fixed height);

struct Crossing {
  Pilot landed;
  std::vector<Stretch> inputs;  // from the start of the run-up
  std::vector<Vec2> flight;     // the feet after each tick in the air
};

struct Proof {
  Crossing crossing;  // with the press in the middle of the window
  int press_tick;
  Pilot farthest;  // after the press that leaves the least room for the next jump
};

// Plays every press of the window by the first technique, and its first, middle and last by the others.
std::optional<Proof> prove(const Trial& trial, std::span<const Pilot> moments, std::span<const Technique> techniques,
                           Window window);

// True if the pilot gets across with no jump at all.
bool runs_across(const Trial& trial, Pilot pilot);

}  // namespace jumplab
