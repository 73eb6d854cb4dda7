// Jumps from a run-up. People expect a running jump to go higher, and it rewards keeping up speed.
// So the sideways speed at take-off picks one of three jumps, which lasts until the landing. The
// price is that a level must be built for all three.
#pragma once

#include "sim/state.h"

namespace jumplab {

inline const JumpTier& tier_of(const State& state, const Rules& rules) { return rules.jumps[state.tier]; }

inline void forget_run_up(State& state) { state.tier = 0; }

inline void choose_tier(State& state, const Rules& rules) {
  forget_run_up(state);
  for (const std::uint8_t tier : {std::uint8_t{1}, std::uint8_t{2}}) {
    const Fixed from = rules.jumps[tier].from_speed;
    if (abs(state.velocity.x) >= from && from >= tier_of(state, rules).from_speed) state.tier = tier;
  }
}

}  // namespace jumplab
