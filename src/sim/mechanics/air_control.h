// Air control. Nothing real can steer in mid-air, but a player who sees a jump going wrong expects
// to save it. In the air, running goes on under other rates: acceleration and turning are the
// ground's times `air_control`, and friction is `air_friction`. With both at zero, take-off decides
// the whole jump. With too much, no jump is a commitment, and gaps stop being a test.
#pragma once

#include "sim/state.h"

namespace jumplab {

inline const RunRates& run_rates(const State& state, const Rules& rules) {
  return state.grounded ? rules.on_ground : rules.in_air;
}

}  // namespace jumplab
