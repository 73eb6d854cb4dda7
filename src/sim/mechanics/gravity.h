// Gravity. A true parabola falls as slowly as it rose, which on a screen feels like drifting down.
// So gravity is heavier once the character stops rising: the jump keeps its height and gains weight.
// The price is a shorter jump, with less time to aim the landing.
#pragma once

#include "sim/mechanics/apex_hang.h"
#include "sim/mechanics/fast_fall.h"
#include "sim/mechanics/run_up.h"

namespace jumplab {

// The first that applies wins. tuning/launch.cpp follows the same order to predict a jump's height.
inline Fixed gravity_now(const State& state, Input input, const Rules& rules) {
  const JumpTier& tier = tier_of(state, rules);
  if (is_sustained(state, rules)) return zero;
  if (is_fast_falling(state, input, rules)) return tier.fall_gravity * rules.fast_fall_gravity;
  if (is_at_apex(state, rules)) return tier.apex_gravity;
  if (!is_rising(state, rules)) return tier.fall_gravity;
  return state.jump == JumpPhase::Released ? tier.release_gravity : tier.rise_gravity;
}

inline void apply_gravity(State& state, Input input, const Rules& rules) {
  if (!state.grounded) state.velocity.y -= gravity_now(state, input, rules);
}

// How far a tick rises, given the speed before and after its gravity. Under steady acceleration the
// average is exactly right; the other two are what most games do.
inline Fixed integrate(Fixed speed_before, Fixed speed_after, const Rules& rules) {
  switch (rules.integrator) {
    case Integrator::SemiImplicit: return speed_after;
    case Integrator::Explicit: return speed_before;
    default: return (speed_before + speed_after) / 2;
  }
}

}  // namespace jumplab
