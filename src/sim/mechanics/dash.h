// The dash. A jump is an arc that must be judged; a dash is a straight line of known length, so it
// is the exact move. For its duration the speed is fixed and gravity waits. It comes back on
// landing, after a cooldown, or it would be flight. A jump ends it early and keeps its speed.
#pragma once

#include "sim/mechanics/run_up.h"
#include "sim/mechanics/variable_height.h"

namespace jumplab {

inline Vec2 dash_velocity(const State& state, Input input, const DashRules& dash) {
  const int up = dash.eight_ways ? input.vertical() : 0;
  const int along = up == 0 && input.direction() == 0 ? state.facing : input.direction();
  const Fixed speed =
      up != 0 && along != 0 ? dash.speed * Fixed::nearest(0.70710678) : dash.speed;  // no faster on a diagonal
  return {speed * along, speed * up};
}

inline void update_dash(State& state, Input input, const Rules& rules, Events& events) {
  const DashRules& dash = rules.dash;
  count_tick(state.ticks_since_dash);
  if (state.move == Move::Dashing) {
    if (state.ticks_since_dash < dash.ticks) return;
    state.velocity = state.velocity * dash.exit_share;
    state.move = Move::Free;
  }
  if (!input.pressed.has(Button::Dash) || state.spent.dashes >= dash.count) return;
  if (state.ticks_since_dash < dash.ticks + dash.cooldown_ticks) return;

  ++state.spent.dashes;
  state.ticks_since_dash = 0;
  state.move = Move::Dashing;
  state.velocity = dash_velocity(state, input, dash);
  if (state.velocity.x != zero) state.facing = state.velocity.x.sign();
  if (state.velocity.y > zero) state.grounded = false;
  end_jump(state);
  forget_run_up(state);
  events.add(Event::Dashed);
}

}  // namespace jumplab
