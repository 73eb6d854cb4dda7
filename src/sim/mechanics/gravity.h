// Gravity. A true parabola falls as slowly as it rose, which on a screen feels like drifting down.
// So gravity is heavier once the character stops rising: the jump keeps its height and gains weight.
// The price is a shorter jump, with less time to aim the landing.
#pragma once

#include "sim/state.h"

namespace jumplab {

inline void apply_gravity(State& state, const Rules& rules) {
  if (state.grounded) return;
  state.velocity.y -= state.velocity.y > zero ? rules.rise_gravity : rules.fall_gravity;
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
