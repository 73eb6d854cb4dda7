// What a tuning can do, as far as planning a course needs to know. All of it is found by playing.
#pragma once

#include "analysis/course/composer.h"
#include "tuning/rules.h"

namespace jumplab {

// In tiles. A jump, with its run-up and its landing, must fit in a level.
inline constexpr int longest_jump = 1000;

// A hop must work both when it is this short and when it is this long, in seconds: no thumb is exact.
inline constexpr double short_tap = 0.05;
inline constexpr double long_tap = 0.12;

struct Abilities {
  // Throws InputError for a tuning that cannot jump, does not move, or jumps too far.
  explicit Abilities(const Tuning& tuning);

  // At least one.
  int ticks(double seconds) const;

  Rules rules;
  double tick_rate;
  Fixed top_speed;
  double widest_gap = 0;
  int highest_ledge = 0;
  int hop_room = 0;  // the row above the floor for spikes that a hop passes under, and a full jump does not
  Flags<Motif> motifs;
};

}  // namespace jumplab
