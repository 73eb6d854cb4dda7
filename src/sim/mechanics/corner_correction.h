// Corner correction. A jump whose head clips a corner by a pixel stops dead, and the player, who was
// watching the feet, cannot see why. So the body is slipped round the corner, and goes on rising.
// Too much of it, and the character visibly jumps sideways.
#pragma once

#include <optional>

#include "sim/state.h"

namespace jumplab {

// For a body that has hit a ceiling: the sideways move that lets it go on, if there is one. It is
// never against the way that the body is moving, and zero if its own speed has taken it clear.
inline std::optional<Fixed> way_round_corner(const Terrain& terrain, Aabb body, const State& state,
                                             const Rules& rules) {
  if (rules.corner_correction == zero) return std::nullopt;
  const auto clears = [&](Fixed shift) {
    return !is_blocked(terrain, swept_bounds(body + Vec2{shift, zero}, {zero, smallest}));
  };
  if (clears(zero)) return zero;

  std::optional<Fixed> best;
  for (const int side : {state.facing, -state.facing}) {
    const Fixed distance = side > 0 ? (-body.min.x).fraction() : body.max.x.fraction();
    if (distance > rules.corner_correction || state.velocity.x * side < zero) continue;
    if ((!best || distance < abs(*best)) && clears(distance * side)) best = distance * side;
  }
  return best;
}

}  // namespace jumplab
