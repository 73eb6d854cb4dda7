// Air jumps. A second jump lets a player mend a bad first one, and reach farther. It is tried last,
// so a press that coyote time or a wall can answer never spends it. The price is that every gap
// and ledge must grow, and the first jump matters less.
#pragma once

#include "sim/mechanics/jump.h"

namespace jumplab {

// Only a fresh press will do. One waiting in the buffer was meant for the ground.
inline bool try_air_jump(State& state, Input input, const Rules& rules, Events& events) {
  if (state.spent.air_jumps >= rules.air_jumps || !input.pressed.has(Button::Jump)) return false;
  ++state.spent.air_jumps;
  forget_run_up(state);
  take_off(state, input, tier_of(state, rules).launch_speed * rules.air_jump_strength, events);
  events.add(Event::AirJumped);
  return true;
}

}  // namespace jumplab
