// Dropping through. A one-way platform is easy to get onto, and would be a trap without a way back
// down. Down with jump moves the feet a hair under its top, where it no longer holds them. Nothing
// is remembered, so joined platforms let go together, and the next one down catches as usual.
#pragma once

#include "sim/mechanics/coyote.h"
#include "sim/mechanics/jump_buffer.h"

namespace jumplab {

// With a foot on anything solid, the press is left to be a jump.
inline bool try_drop_through(State& state, Input input, const Rules& rules, const Level& level, Events& events) {
  if (!state.grounded || !input.held.has(Button::Down)) return false;
  const Vec2 under = state.position - Vec2{zero, smallest};
  if (is_blocked({level, state.clock}, body_at(under, rules))) return false;
  state.position = under;
  state.grounded = false;
  spend_coyote(state);
  spend_jump_buffer(state);
  events.add(Event::DroppedThrough);
  return true;
}

}  // namespace jumplab
