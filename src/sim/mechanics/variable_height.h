// Variable jump height. One button should give both a hop and a leap, but at take-off nobody knows
// which is meant. So every jump starts at full speed, and letting go takes something away. Games do
// that in four ways, which can be mixed:
//
//   a cut or clamp   the speed is multiplied, or limited, once. Sharp: at zero it is like a ceiling.
//   release gravity  gravity is heavier from then on. The hop stays round, and is less exact.
//   sustain          gravity waits while the button is held. Height grows evenly with the hold.
//   minimum height   a clamp, with its speed worked out from what a tap should reach.
#pragma once

#include "sim/state.h"

namespace jumplab {

inline bool is_rising(const State& state, const Rules& rules) { return state.velocity.y > rules.rising_above; }
inline bool holds_jump(const State& state) {
  return state.jump == JumpPhase::Held || state.jump == JumpPhase::Releasing;
}

// The button may be up already: a buffered tap was let go before its jump began, and must be a hop.
inline void begin_jump(State& state, Input input) {
  state.jump = input.held.has(Button::Jump) ? JumpPhase::Held : JumpPhase::Releasing;
  state.ticks_since_jump = 0;
}

// After this, the button has no say in the flight.
inline void end_jump(State& state) { state.jump = JumpPhase::None; }

// A fresh press also proves a release.
inline void watch_jump_button(State& state, Input input) {
  count_tick(state.ticks_since_jump);
  const bool still_held = input.held.has(Button::Jump) && !input.pressed.has(Button::Jump);
  if (state.jump == JumpPhase::Held && !still_held) state.jump = JumpPhase::Releasing;
}

inline void apply_jump_cut(State& state, const Rules& rules) {
  if (state.jump != JumpPhase::Releasing || state.ticks_since_jump < rules.release.min_hold_ticks) return;
  state.jump = JumpPhase::Released;
  if (!is_rising(state, rules)) return;
  state.velocity.y = state.velocity.y * rules.release.cut;
  if (state.velocity.y >= rules.release.clamp_above) state.velocity.y = rules.release.clamp_to;
}

inline bool is_sustained(const State& state, const Rules& rules) {
  return state.ticks_since_jump < rules.release.sustain_ticks && holds_jump(state) && is_rising(state, rules);
}

}  // namespace jumplab
