// Enemies. Coming down on one flattens it and bounces; any other touch is death. Both may be moving
// fast, so the test is a sweep of the body by their relative motion.
//
// The state remembers the last eight that were stomped. Older ones, and all after a respawn, are back.
#pragma once

#include "sim/state.h"

namespace jumplab {

bool is_stomped(const State& state, const Mover& enemy, const Level& level);

// Call after the move. `before` is the level's time a tick ago.
void meet_enemies(State& state, Fixed before, const Rules& rules, const Level& level, Events& events);

}  // namespace jumplab
