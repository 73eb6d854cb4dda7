#include "sim/step.h"

#include "sim/tick.h"

namespace jumplab {

Events step(State& state, Input input, const Rules& rules, const Level& level) {
  return run_tick(state, input, rules, level, [](Stage) {});
}

State spawn(Cell cell, const Rules& rules, const Level& level) {
  State state{.position = feet_at(cell), .velocity = {}, .checkpoint = cell};
  settle(state, rules, level);
  return state;
}

void settle(State& state, const Rules& rules, const Level& level) {
  state.position += way_out(level, body_at(state.position, rules));
  const Aabb body = body_at(state.position, rules);
  const Tiles underfoot = tiles_underfoot(level, body);
  state.grounded = state.velocity.y <= zero && stands_on_ground(state, body, underfoot, level);
  state.on_ice = is_icy(underfoot);
  if (state.grounded) land(state);
}

}  // namespace jumplab
