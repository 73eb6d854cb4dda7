// Input delay. Wireless pads, buffered frames and televisions all put time between a press and what
// it does. Here the input waits in a queue, to show what that costs: a few ticks are not seen as
// lateness at all, but felt as weight, and as jumps that "didn't register". Zero turns it off.
#pragma once

#include <algorithm>
#include <span>

#include "sim/state.h"

namespace jumplab {

inline Input delay_input(State& state, Input input, const Rules& rules) {
  if (rules.input_delay == 0) return input;
  const std::span queue = std::span(state.delayed).first(static_cast<std::size_t>(rules.input_delay));
  const Input oldest = queue.front();
  std::shift_left(queue.begin(), queue.end(), 1);
  queue.back() = input;
  return oldest;
}

// For when the delay changes: as though those buttons had been held all along.
inline void refill_input_queue(State& state, Buttons held) { state.delayed.fill({held, {}}); }

// The queue is the controller's, not the character's, so it outlasts a respawn or a rejoin.
inline void replace_state(State& state, State replacement) {
  replacement.delayed = state.delayed;
  state = replacement;
}

}  // namespace jumplab
