// Wall slide. A wall jump made at full falling speed needs perfect timing. So pushing against a wall
// slows the fall, which gives time, and shows that the wall can be used. The price is that a player
// who steers into a wall by accident sticks to it.
#pragma once

#include "sim/state.h"

namespace jumplab {

inline bool is_wall_sliding(const State& state, Input input, const Rules& rules, const Level& level) {
  if (rules.wall.slide_speed == zero || state.velocity.y >= zero || input.direction() == 0) return false;
  return has_wall({level, state.clock}, body_at(state.position, rules), input.direction());
}

}  // namespace jumplab
