// Wall climb. Holding the run button against a wall grabs it, and up and down then climb. That would
// make every wall a ladder, so the grip tires, and only the ground restores it. The price is a
// hidden clock that the player must learn to feel.
#pragma once

#include "sim/mechanics/coyote.h"
#include "sim/mechanics/variable_height.h"

namespace jumplab {

inline void update_wall_climb(State& state, Input input, const Rules& rules, const Level& level) {
  const bool climbing = state.move == Move::OnWall;
  // A jump is not caught on its way up, and running into a wall is not a grab.
  const bool may_grab =
      state.move == Move::Free && !is_rising(state, rules) && (!state.grounded || input.vertical() > 0);
  if (!climbing && !may_grab) return;

  const bool grips = input.held.has(Button::Run) && state.spent.grip_ticks < rules.wall.stamina_ticks;
  if (!grips || !has_wall({level, state.clock}, body_at(state.position, rules), state.facing)) {
    // Over the top, one last pull goes forward onto the ledge, before air friction can take it away.
    if (climbing && grips && state.velocity.y > zero && state.velocity.x == zero) {
      state.velocity.x = rules.wall.climb_speed * state.facing;
    } else {
      state.move = Move::Free;
    }
    return;
  }
  ++state.spent.grip_ticks;
  state.move = Move::OnWall;
  state.velocity = {zero, rules.wall.climb_speed * input.vertical()};
  state.grounded = false;
  spend_coyote(state);
  end_jump(state);
}

}  // namespace jumplab
