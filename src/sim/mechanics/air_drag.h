// Rising drag. At high speed a jump carries so far that its landing is off the screen. This takes a
// share of the sideways speed late in the rise, so fast jumps are reined in and slow ones hardly
// touched. The price is that jumping is slower than running.
#pragma once

#include "sim/state.h"

namespace jumplab {

inline void apply_air_drag(State& state, const Rules& rules) {
  if (rules.air_drag == zero || state.velocity.y > rules.air_drag_below || state.velocity.y <= zero) return;
  state.velocity.x -= state.velocity.x * rules.air_drag;
}

}  // namespace jumplab
