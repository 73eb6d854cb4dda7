// Corner correction. A jump whose head clips a corner by a pixel stops dead, and the player, who was
// watching the feet, cannot see why. So the body is slipped round the corner, and goes on rising.
// Too much of it, and the character visibly jumps sideways.
#pragma once

#include "sim/state.h"

namespace jumplab {

// For a body that has hit a ceiling: the sideways move that lets it go on, or zero. It is never
// against the way that the body is moving.
inline Fixed way_round_corner(const Terrain& terrain, Aabb body, const State& state, const Rules& rules) {
  Fixed best;
  for (const int side : {state.facing, -state.facing}) {
    const Fixed distance = side > 0 ? (-body.min.x).fraction() : body.max.x.fraction();
    if (distance == zero || distance > rules.corner_correction || state.velocity.x * side < zero) continue;
    const Aabb moved = body + Vec2{distance * side, zero};
    const bool better = best == zero || distance < abs(best);
    if (better && !is_blocked(terrain, swept_bounds(moved, {zero, smallest}))) best = distance * side;
  }
  return best;
}

}  // namespace jumplab
