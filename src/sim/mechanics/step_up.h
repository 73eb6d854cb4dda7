// Step-up. A jump that meets a ledge a pixel under its top slides down the wall, though it looked
// good enough. So the feet are lifted onto the ledge, and the run goes on. It adds to the height that
// can be reached, and at a whole tile it walks up stairs.
#pragma once

#include "sim/state.h"

namespace jumplab {

// For a body that has hit a wall on that side: the lift that takes it over the top, or zero.
inline Fixed lift_onto_ledge(const Terrain& terrain, Aabb body, int side, const Rules& rules) {
  const Fixed lift = one - body.min.y.fraction();
  if (lift > rules.step_up || is_blocked(terrain, swept_bounds(body, {zero, lift}))) return zero;
  return is_blocked(terrain, body + Vec2{smallest * side, lift}) ? zero : lift;
}

}  // namespace jumplab
