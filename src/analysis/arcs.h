// The jumps that a character could make from where it stands, and the reverse question: which
// tuning puts the top of the jump at a given point.
#pragma once

#include <vector>

#include "sim/state.h"

namespace jumplab {

// Both jumps are taken at top speed, the way the character faces.
struct Arcs {
  std::vector<Vec2> tap;   // the feet after each tick, until the landing
  std::vector<Vec2> full;  // likewise
  Vec2 apex;               // of the full jump, were nothing in the way
};

// `run_up_gain` is how many times higher a jump goes from top speed than from standing.
Arcs predict_arcs(const State& standing, const Tuning& tuning, const Rules& rules, const Level& level,
                  double run_up_gain = 1);

// The nearest tuning, in slider steps, whose apex is that far ahead of and above the take-off.
Tuning with_apex_at(Tuning tuning, double ahead, double above);

}  // namespace jumplab
