// Wall jump. A press beside a wall jumps up and away from it. The player is nearly always still
// holding toward the wall, which would cancel the push, so for a moment any held direction counts
// as away. With no such lock, or a short one, a single wall can be climbed. A wall is not ground:
// it renews nothing, so a limit on wall jumps holds until the next landing.
#pragma once

#include "sim/mechanics/jump.h"

namespace jumplab {

inline int steering(State& state, Input input, const Rules& rules) {
  count_tick(state.ticks_since_wall_jump);
  const bool locked = state.ticks_since_wall_jump <= rules.wall.lock_ticks && !state.grounded;
  return locked && input.direction() != 0 ? state.wall_jump_direction : input.direction();
}

// Between two walls, it is the one being faced.
inline bool try_wall_jump(State& state, Input input, const Rules& rules, const Level& level, Events& events) {
  if (state.spent.wall_jumps >= rules.wall.max_jumps) return false;
  for (const int side : {state.facing, -state.facing}) {
    if (!has_wall({level, state.clock}, body_at(state.position, rules), side, rules.wall.reach)) continue;
    ++state.spent.wall_jumps;
    state.ticks_since_wall_jump = 0;
    state.facing = state.wall_jump_direction = -side;
    state.velocity.x = rules.wall.jump_push * -side;
    forget_run_up(state);
    take_off(state, input, tier_of(state, rules).launch_speed * rules.wall.jump_strength, events);
    events.add(Event::WallJumped);
    return true;
  }
  return false;
}

}  // namespace jumplab
