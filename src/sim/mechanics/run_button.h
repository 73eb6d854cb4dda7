// The run button. One top speed must serve both careful platforms and open ground, and suits neither.
// So a button changes to a second set of speeds and rates. The price is a finger: most players end
// up holding it all the time.
#pragma once

#include "sim/state.h"

namespace jumplab {

// Letting go of everything does not end a run: it coasts to a stop under the run's own friction.
inline void update_run_button(State& state, Input input, const Rules& rules) {
  if (!rules.has_run_button) {
    state.running = false;
    return;
  }
  const bool coasting = state.running && input.direction() == 0 && state.velocity.x != zero;
  state.running = input.held.has(Button::Run) || coasting;
}

inline const Gait& gait_of(const State& state, const Rules& rules) { return state.running ? rules.run : rules.walk; }

}  // namespace jumplab
