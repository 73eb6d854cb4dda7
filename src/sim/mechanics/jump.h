// The jump. A designer thinks "over that wall, this quickly", not in forces, so the tuning gives a
// height and a rise time, and tuning/launch.h turns them into the speed that is set here. A jump
// needs a wish and a footing. Jump buffering stretches the first and coyote time the second.
#pragma once

#include "sim/mechanics/coyote.h"
#include "sim/mechanics/jump_buffer.h"
#include "sim/mechanics/jump_cut.h"

namespace jumplab {

inline void try_jump(State& state, const Rules& rules, Events& events) {
  if (!wants_to_jump(state, rules) || !has_footing(state, rules) || rules.launch_speed == zero) return;

  // Set rather than added, so a jump made in coyote time is as strong as any other.
  state.velocity.y = rules.launch_speed;
  state.grounded = false;
  spend_jump_buffer(state);
  spend_coyote(state);
  arm_jump_cut(state);
  events.add(Event::Jumped);
}

}  // namespace jumplab
