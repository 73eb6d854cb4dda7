// The skid stop. A long skid shows off a character's weight, but its last, slow part is only a wait.
// So once a turn has slowed to some speed, it is over. Set high, it makes every turn instant.
#pragma once

#include "sim/state.h"

namespace jumplab {

inline void end_slow_skid(State& state, int direction, const Rules& rules) {
  if (rules.turn_snap == zero) return;
  const Fixed backward_speed = state.velocity.x * -direction;
  if (backward_speed < rules.turn_snap && backward_speed > zero && state.grounded) state.velocity.x = zero;
}

}  // namespace jumplab
