// Fast fall. Once a jump is past its top, a player can only wait for the ground. Holding down ends
// the wait: gravity is heavier and the fall cap higher. It costs newcomers nothing, as they never
// find it.
#pragma once

#include "sim/mechanics/variable_height.h"

namespace jumplab {

inline bool is_fast_falling(const State& state, Input input, const Rules& rules) {
  return rules.fast_fall_speed > zero && input.held.has(Button::Down) && !is_rising(state, rules);
}

}  // namespace jumplab
