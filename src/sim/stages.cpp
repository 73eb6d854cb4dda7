#include "sim/stages.h"

#include "sim/tick.h"

namespace jumplab {

StageSpeeds speeds_by_stage(State state, Input input, const Rules& rules, const Level& level) {
  StageSpeeds speeds;
  speeds.fill(state.velocity);
  run_tick(state, input, rules, level, [&](Stage stage) { speeds[static_cast<std::size_t>(stage)] = state.velocity; });
  return speeds;
}

}  // namespace jumplab
