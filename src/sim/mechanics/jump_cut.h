// Variable jump height. One button should give both a hop and a leap, but at take-off nobody knows
// which is meant. So every jump starts at full speed, and letting go on the way up multiplies what
// is left by `jump_cut`. At zero the character seems to hit a ceiling; at one, nothing changes.
#pragma once

#include "sim/input.h"
#include "sim/state.h"

namespace jumplab {

inline void arm_jump_cut(State& state) { state.can_cut_jump = true; }

// This asks whether the button is up, not whether it has just come up. A buffered tap was released
// before its jump began, and must still be a hop. A fresh press also proves a release.
inline void apply_jump_cut(State& state, Input input, const Rules& rules) {
  if (!state.can_cut_jump) return;
  const bool still_held = input.held.has(Button::Jump) && !input.pressed.has(Button::Jump);
  const bool rising = state.velocity.y > zero;
  if (rising && !still_held) state.velocity.y = state.velocity.y * rules.jump_cut;
  state.can_cut_jump = rising && still_held;
}

}  // namespace jumplab
