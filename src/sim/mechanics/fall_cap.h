// The fall cap. Game gravity is several times Earth's, so a long fall soon outruns the camera and
// the player's thumbs. Capping the speed keeps it steerable. A low cap feels like a parachute.
#pragma once

#include <algorithm>

#include "sim/state.h"

namespace jumplab {

inline void cap_fall_speed(State& state, const Rules& rules) {
  state.velocity.y = std::max(state.velocity.y, -rules.max_fall_speed);
}

}  // namespace jumplab
