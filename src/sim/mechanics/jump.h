// The jump. A designer thinks "over that wall, this quickly", not in forces, so the tuning gives a
// height and a rise time, and tuning/launch.h turns them into the speed that is set here. A jump
// needs a wish and a footing. Jump buffering stretches the first and coyote time the second.
#pragma once

#include "sim/mechanics/coyote.h"
#include "sim/mechanics/jump_buffer.h"
#include "sim/mechanics/moving_platform.h"
#include "sim/mechanics/run_up.h"
#include "sim/mechanics/variable_height.h"

namespace jumplab {

// Speed is set rather than added, so a launch in mid-fall is as strong as any other.
inline void launch(State& state, Fixed speed) {
  state.velocity.y = within_speed_limit(speed);
  state.grounded = false;
  state.move = Move::Free;
  spend_coyote(state);
}

// What every kind of jump shares.
inline void take_off(State& state, Input input, Fixed speed, Events& events) {
  launch(state, speed);
  spend_jump_buffer(state);
  begin_jump(state, input);
  events.add(Event::Jumped);
}

// A launch that the level gives, and the button cannot cut short.
inline void throw_up(State& state, Fixed speed) {
  launch(state, speed);
  end_jump(state);
  forget_run_up(state);
  state.spent = {};
}

inline bool try_jump(State& state, Input input, const Rules& rules, Events& events) {
  const bool on_ladder = state.move == Move::OnLadder;
  if (!has_footing(state, rules) && !on_ladder) return false;
  if (on_ladder) events.add(Event::LeftLadder);

  choose_tier(state, rules);
  const Vec2 lent = speed_lent_by_floor(state, rules);
  state.velocity.x = within_speed_limit(state.velocity.x + lent.x + rules.jump_boost * input.direction());
  take_off(state, input, tier_of(state, rules).launch_speed + lent.y, events);
  return true;
}

}  // namespace jumplab
