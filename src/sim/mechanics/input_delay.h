// Input delay. Wireless pads, buffered frames and televisions all put time between a press and what
// it does. A few ticks are not seen as lateness at all, but felt as weight. Many games add their own:
// one that moves before it reads the pad is a tick late, and some are late with the jump alone.
#pragma once

#include "sim/state.h"

namespace jumplab {

inline Input delay_input(State& state, Input input, const Rules& rules) {
  push_front(state.recent_input, input);

  const auto aged = [&](int ticks) { return state.recent_input[static_cast<std::size_t>(ticks)]; };
  const auto with_jump_of = [](Buttons source, Buttons others) {
    return others.without({Button::Jump}) | (source.has(Button::Jump) ? Buttons{Button::Jump} : Buttons{});
  };
  // A late release must not make the hold begin late too, or every jump would start as a tap.
  Buttons lingering = aged(rules.delay.jump_release).held;
  for (int age = rules.delay.jump_press; age < rules.delay.jump_release; ++age) lingering = lingering | aged(age).held;
  return {with_jump_of(lingering, aged(rules.delay.input).held),
          with_jump_of(aged(rules.delay.jump_press).pressed, aged(rules.delay.input).pressed)};
}

// For when a delay changes: as though those buttons had been held all along.
inline void refill_input_queue(State& state, Buttons held) { state.recent_input.fill({held, {}}); }

// The queue is the controller's, not the character's, so it outlasts a respawn or a rejoin.
inline void replace_state(State& state, State replacement) {
  replacement.recent_input = state.recent_input;
  state = replacement;
}

}  // namespace jumplab
