// Step-up. A jump that meets a ledge a pixel under its top slides down the wall, though it looked
// good enough. So the feet are lifted onto the ledge, and the run goes on. It adds to the height that
// can be reached, and at a whole tile it walks up stairs.
#pragma once

#include <optional>

#include "sim/state.h"

namespace jumplab {

// For a body that has hit a wall on that side: the lift that takes it over the top, if there is one.
inline std::optional<Fixed> lift_onto_ledge(const Terrain& terrain, Aabb body, int side, const Rules& rules) {
  const Aabb ahead = body + Vec2{smallest * side, zero};
  if (rules.step_up == zero || !is_blocked(terrain, ahead)) return std::nullopt;  // a fall can leave the wall behind
  const Fixed spare = drop_to_ground(terrain, ahead + Vec2{zero, rules.step_up}, rules.step_up).value_or(rules.step_up);
  const Vec2 lift{zero, rules.step_up - spare};
  if (is_blocked(terrain, swept_bounds(body, lift)) || is_blocked(terrain, ahead + lift)) return std::nullopt;
  return lift.y;
}

}  // namespace jumplab
