// Jump buffering. A player chaining jumps presses just before landing, and a strict game throws the
// press away. So a press is remembered for a few ticks, and jumps as soon as it can. A long memory
// makes jumps that the player no longer wants. With a window of zero, a press counts for one tick.
#pragma once

#include "sim/input.h"
#include "sim/state.h"

namespace jumplab {

// Only a new press fills the buffer. Letting a held button fill it is a classic mistake: the
// character then bounces for ever.
inline void update_jump_buffer(State& state, Input input, const Rules& rules) {
  const bool still_down = input.held.has(Button::Jump) && rules.refill_buffer;
  if (input.pressed.has(Button::Jump) || still_down) {
    state.ticks_since_press = 0;
  } else {
    count_tick(state.ticks_since_press);
  }
}

inline bool wants_to_jump(const State& state, const Rules& rules) {
  return state.ticks_since_press <= rules.buffer_ticks;
}

inline void spend_jump_buffer(State& state) { state.ticks_since_press = long_ago; }

}  // namespace jumplab
