// Air control. Nothing real can steer in mid-air, but a player who sees a jump going wrong expects
// to save it. In the air, running goes on under other rates: the ground's times `air_control`, or
// rates and a top speed of the air's own, with `air_friction` for friction. With all at zero,
// take-off decides the whole jump. With too much, no jump is a commitment, and gaps stop being a test.
#pragma once

#include "sim/mechanics/run_button.h"

namespace jumplab {

// Ice is the same idea: the same running, under lower rates.
inline const RunRates& run_rates(const State& state, const Rules& rules) {
  const Gait& gait = gait_of(state, rules);
  if (!state.grounded) return gait.in_air;
  return state.on_ice ? gait.on_ice : gait.on_ground;
}

}  // namespace jumplab
