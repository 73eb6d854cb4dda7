// Springs. A spring throws whatever stands on it to a set height. The throw is the level's, not the
// player's, so letting go of jump does not cut it: a designer can count on where it leads.
#pragma once

#include "sim/mechanics/jump.h"

namespace jumplab {

inline void bounce_on_spring(State& state, Tiles underfoot, const Rules& rules, Events& events) {
  if (!underfoot.has(Tile::Spring)) return;
  throw_up(state, rules.spring_speed);
  events.add(Event::Sprang);
}

}  // namespace jumplab
