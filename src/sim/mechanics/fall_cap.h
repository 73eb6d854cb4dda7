// The fall cap. Game gravity is several times Earth's, so a long fall soon outruns the camera and
// the player's thumbs. Capping the speed keeps it steerable. A low cap feels like a parachute.
#pragma once

#include <algorithm>

#include "sim/state.h"

namespace jumplab {

// This comes after the tick's motion is worked out. A speed capped any earlier would lift the
// average of the tick that holds the apex, and a low cap would make jumps higher.
inline void cap_fall_speed(State& state, Vec2& motion, const Rules& rules) {
  motion.y = std::max(motion.y, -rules.max_fall_speed);
  state.velocity.y = std::max(state.velocity.y, -rules.max_fall_speed);
}

}  // namespace jumplab
