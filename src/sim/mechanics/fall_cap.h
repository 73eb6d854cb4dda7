// The fall cap. Game gravity is several times Earth's, so a long fall soon outruns the camera and
// the player's thumbs. Capping the speed keeps it steerable. A low cap feels like a parachute.
#pragma once

#include <algorithm>

#include "sim/mechanics/fast_fall.h"
#include "sim/mechanics/run_up.h"
#include "sim/mechanics/wall_slide.h"

namespace jumplab {

inline Fixed fall_cap_now(const State& state, Input input, const Rules& rules, const Level& level) {
  const Fixed usual = tier_of(state, rules).max_fall_speed;
  if (is_fast_falling(state, input, rules)) return std::max(usual, rules.fast_fall_speed);
  return is_wall_sliding(state, input, rules, level) ? std::min(usual, rules.wall.slide_speed) : usual;
}

// This comes after the tick's motion is worked out. A speed capped any earlier would lift the
// average of the tick that holds the apex, and a low cap would make jumps higher.
inline void cap_fall_speed(State& state, Vec2& motion, Fixed cap) {
  motion.y = std::max(motion.y, -cap);
  state.velocity.y = std::max(state.velocity.y, -cap);
}

}  // namespace jumplab
