// The start-up step. With instant running, the shortest tap still moves several pixels, and lining
// up on a ledge is luck. So the first moments from standing are a creep. The price is that every
// start on the ground is late; players learn to hop instead, since the air has no such step.
#pragma once

#include "sim/state.h"

namespace jumplab {

// Returns true while the step sets the speed.
inline bool take_first_step(State& state, int direction, const Rules& rules) {
  if (rules.start_up_ticks == 0) return false;
  if (!state.grounded || abs(state.velocity.x) > rules.start_up_speed) {
    state.ticks_since_standing = long_ago;
  } else if (direction == 0) {
    state.ticks_since_standing = 0;
  }
  if (direction == 0 || state.ticks_since_standing >= rules.start_up_ticks) return false;
  ++state.ticks_since_standing;
  state.velocity.x = rules.start_up_speed * direction;
  state.facing = direction;
  return true;
}

}  // namespace jumplab
