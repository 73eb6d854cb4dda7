// Apex hang. The top of a jump is where a player judges the landing, and it is over in a moment.
// So gravity is lighter while the character is moving slowly up or down. Too much looks like a
// hover. Heavier gravity there does the opposite, and turns the jump over sharply.
#pragma once

#include "sim/mechanics/variable_height.h"

namespace jumplab {

inline bool is_at_apex(const State& state, const Rules& rules) {
  if (rules.apex_band == zero || abs(state.velocity.y) > rules.apex_band) return false;
  return holds_jump(state) || (state.jump == JumpPhase::Released && !rules.apex_needs_hold);
}

}  // namespace jumplab
