#include "sim/step.h"

#include "sim/mechanics/air_control.h"
#include "sim/mechanics/fall_cap.h"
#include "sim/mechanics/gravity.h"
#include "sim/mechanics/input_delay.h"
#include "sim/mechanics/jump.h"
#include "sim/mechanics/run.h"
#include "sim/move.h"
#include "sim/overlap_move.h"

namespace jumplab {
namespace {

void respawn(State& state, const Rules& rules, const Level& level, Events& events) {
  replace_state(state, spawn(state.checkpoint, rules, level));
  events.add(Event::Respawned);
}

void die_in_pit(State& state, const Rules& rules, Events& events) {
  if (state.position.y + rules.height >= zero || state.status != Status::Playing) return;
  state.status = Status::Dead;
  events.add(Event::Died);
}

}  // namespace

Events step(State& state, Input input, const Rules& rules, const Level& level) {
  Events events;
  if (state.status == Status::Finished) return events;
  if (state.status == Status::Dead) respawn(state, rules, level, events);

  events.input = input = delay_input(state, input, rules);
  age_coyote(state);
  update_jump_buffer(state, input, rules);
  apply_run(state, input, rules, run_rates(state, rules));
  apply_jump_cut(state, input, rules);
  try_jump(state, rules, events);

  const Fixed speed_before = state.velocity.y;
  apply_gravity(state, rules);
  Vec2 motion{state.velocity.x, integrate(speed_before, state.velocity.y, rules)};
  cap_fall_speed(state, motion, rules);

  if (rules.overlap_collision) {
    move_then_test(state, motion, rules, level, events);
  } else {
    move_and_collide(state, motion, rules, level, events);
  }
  die_in_pit(state, rules, events);
  return events;
}

State spawn(Cell cell, const Rules& rules, const Level& level) {
  State state{.position = feet_at(cell), .velocity = {}, .checkpoint = cell};
  settle(state, rules, level);
  return state;
}

void settle(State& state, const Rules& rules, const Level& level) {
  state.position += way_out(level, body_at(state.position, rules));
  state.grounded = state.velocity.y <= zero && stands_on_solid(level, body_at(state.position, rules));
  if (!state.grounded) return;
  state.velocity.y = zero;
  renew_coyote(state);
}

}  // namespace jumplab
