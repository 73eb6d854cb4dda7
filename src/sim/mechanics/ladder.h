// Ladders. Up or down takes hold of one that the middle of the body is on. There is then no gravity
// and no momentum, which makes a ladder a rest between jumps. Jumping lets go, as does moving off it.
#pragma once

#include "collision/grid.h"
#include "sim/mechanics/run_up.h"
#include "sim/mechanics/variable_height.h"

namespace jumplab {

inline bool is_on_ladder(Vec2 feet, const Rules& rules, const Level& level) {
  const Aabb spine{{feet.x - smallest, feet.y}, {feet.x + smallest, feet.y + rules.height}};
  return tiles_under(level, spine).has(Tile::Ladder);
}

inline bool takes_hold(State& state, Input input, const Rules& rules, const Level& level) {
  // A jump made with up still held must get clear, or it would be caught again at once.
  if (input.vertical() == 0 || (is_rising(state, rules) && !input.pressed.has(Button::Up))) return false;
  if (input.vertical() > 0 || !state.grounded) return is_on_ladder(state.position, rules, level);

  // Standing on top, the feet must get just under it, where it no longer holds them.
  const Vec2 under = state.position - Vec2{zero, smallest};
  if (!is_on_ladder(under, rules, level) || is_blocked({level, state.clock}, body_at(under, rules))) return false;
  state.position = under;
  return true;
}

inline void update_ladder(State& state, Input input, const Rules& rules, const Level& level) {
  if (state.move == Move::OnLadder && !is_on_ladder(state.position, rules, level)) {
    state.move = Move::Free;
    state.velocity.y = std::min(state.velocity.y, zero);  // no hop off the top
  } else if (state.move == Move::Free && takes_hold(state, input, rules, level)) {
    state.move = Move::OnLadder;
    state.grounded = false;
    state.spent = {};
    end_jump(state);
    forget_run_up(state);
  }
  if (state.move != Move::OnLadder) return;
  state.velocity = {rules.ladder_speed * input.direction() / 2, rules.ladder_speed * input.vertical()};
}

}  // namespace jumplab
