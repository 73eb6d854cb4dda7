// Overspeed. A dash, a boost or a platform can leave the character faster than it can run. If going
// on brakes it to top speed at once, those moves end with a bump. So the extra speed has a rate of
// its own, and at zero it is kept. Players will then find a way to cross the whole level with it.
#pragma once

#include "sim/state.h"

namespace jumplab {

inline Fixed rate_toward_top_speed(const State& state, const RunRates& rates) {
  return abs(state.velocity.x) > rates.top_speed ? rates.overspeed : rates.acceleration;
}

}  // namespace jumplab
