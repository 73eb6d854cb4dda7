// Moving platforms. They move first, and take the body with them: one that it stands on carries it,
// and one that runs into it pushes it. The body then makes its own move among platforms that are
// holding still, so the two motions are swept one after the other and neither can skip the other.
//
// Crushing: a body that a platform pushes and that cannot get out of its way dies, and respawns.
#pragma once

#include "sim/state.h"

namespace jumplab {

// `before` is the level's time a tick ago.
void ride_platforms(State& state, Fixed before, const Rules& rules, const Level& level, Events& events);

// A jump that lost the floor's speed would seem to be thrown backward. One that is going down lends
// nothing, because nobody wants a weaker jump.
inline Vec2 speed_lent_by_floor(const State& state, const Rules& rules) {
  if (state.floor_velocity == Vec2{} || state.move == Move::OnLadder) return {};
  return Vec2{state.floor_velocity.x, std::max(state.floor_velocity.y, zero)} * rules.platform_boost;
}

}  // namespace jumplab
