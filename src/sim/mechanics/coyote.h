// Coyote time. Players aim for the very last step of a ledge, press a moment after it, and blame
// the game. So the ground is remembered for a few ticks after the feet have left it. A long memory
// looks like walking on air. With a window of zero, only real ground counts.
#pragma once

#include "sim/state.h"

namespace jumplab {

// The first tick that starts in the air is number 1, so a window of N accepts presses on 1 to N.
inline void age_coyote(State& state) {
  if (!state.grounded) count_tick(state.ticks_since_ground);
}

inline bool has_footing(const State& state, const Rules& rules) {
  return state.ticks_since_ground <= rules.coyote_ticks;
}

// Only a floor opens the window; walls and ceilings do not.
inline void renew_coyote(State& state) { state.ticks_since_ground = 0; }

// A jump closes the window, or a quick second press would jump again.
inline void spend_coyote(State& state) { state.ticks_since_ground = long_ago; }

}  // namespace jumplab
