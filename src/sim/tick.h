// A tick, in order. It is compiled twice: for `step`, where nobody watches and `after` costs nothing,
// and for the debug overlay. The helpers are static so that each of the two is optimised on its own.
#pragma once

#include <utility>

#include "sim/mechanics/air_control.h"
#include "sim/mechanics/air_drag.h"
#include "sim/mechanics/air_jump.h"
#include "sim/mechanics/dash.h"
#include "sim/mechanics/drop_through.h"
#include "sim/mechanics/enemy.h"
#include "sim/mechanics/fall_cap.h"
#include "sim/mechanics/gravity.h"
#include "sim/mechanics/input_delay.h"
#include "sim/mechanics/ladder.h"
#include "sim/mechanics/run.h"
#include "sim/mechanics/start_up.h"
#include "sim/mechanics/wall_climb.h"
#include "sim/mechanics/wall_jump.h"
#include "sim/move.h"
#include "sim/overlap_move.h"
#include "sim/stages.h"
#include "sim/step.h"

namespace jumplab {

// The level's clock runs on, so that a death does not put the platforms back.
static inline void respawn(State& state, const Rules& rules, const Level& level, Events& events) {
  State fresh = spawn(state.checkpoint, rules, level);
  fresh.clock = state.clock;
  fresh.facing = state.facing;
  replace_state(state, fresh);
  events.add(Event::Respawned);
}

static inline void steer(State& state, Input input, const Rules& rules) {
  const int direction = steering(state, input, rules);
  update_run_button(state, input, rules);
  if (state.move != Move::Free || take_first_step(state, direction, rules)) return;
  apply_run(state, direction, rules, run_rates(state, rules));
}

// One press has one answer: the first of these that can give it.
static inline void answer_press(State& state, Input input, const Rules& rules, const Level& level, Events& events) {
  if (try_drop_through(state, input, rules, level, events) || !rules.can_jump()) return;
  if (try_jump(state, input, rules, events) || try_wall_jump(state, input, rules, level, events)) return;
  try_air_jump(state, input, rules, events);
}

// Returns the tick's motion.
static inline Vec2 fall(State& state, Input input, const Rules& rules, const Level& level) {
  if (state.move != Move::Free) return state.velocity;
  apply_air_drag(state, rules);
  const Fixed speed_before = state.velocity.y;
  apply_gravity(state, input, rules);
  Vec2 motion{sideways_motion(state, rules), integrate(speed_before, state.velocity.y, rules)};
  cap_fall_speed(state, motion, fall_cap_now(state, input, rules, level));
  return motion;
}

static inline void die_in_pit(State& state, const Rules& rules, Events& events) {
  if (state.position.y + rules.height < zero && state.status == Status::Playing) die(state, events);
}

Events run_tick(State& state, Input raw_input, const Rules& rules, const Level& level, auto&& after) {
  Events events;
  if (state.status == Status::Finished) return events;
  if (state.status == Status::Dead) [[unlikely]]
    respawn(state, rules, level, events);
  const Input input = rules.delay.longest() > 0 ? delay_input(state, raw_input, rules) : raw_input;
  events.input = input;

  const Fixed a_tick_ago = std::exchange(state.clock, state.clock + rules.tick_seconds);
  if (!level.is_plain()) ride_platforms(state, a_tick_ago, rules, level, events);
  if (state.status == Status::Dead) return events;

  age_coyote(state);
  update_jump_buffer(state, input, rules);
  watch_jump_button(state, input);
  if (rules.dash.count > 0 || state.move == Move::Dashing) update_dash(state, input, rules, events);
  if (!level.is_plain()) update_ladder(state, input, rules, level);
  if (rules.wall.stamina_ticks > 0 || state.move == Move::OnWall) update_wall_climb(state, input, rules, level);
  after(Stage::Moves);
  steer(state, input, rules);
  after(Stage::Run);
  if (wants_to_jump(state, rules)) answer_press(state, input, rules, level, events);
  after(Stage::Jump);
  apply_jump_cut(state, rules);
  after(Stage::JumpCut);

  const Vec2 motion = fall(state, input, rules, level);
  after(Stage::Gravity);
  if (rules.overlap_collision) [[unlikely]] {
    move_then_test(state, motion, rules, level, events);
  } else {
    move_and_collide(state, motion, rules, level, events);
  }
  if (!level.is_plain()) meet_enemies(state, a_tick_ago, rules, level, events);
  die_in_pit(state, rules, events);
  after(Stage::Collision);
  return events;
}

}  // namespace jumplab
