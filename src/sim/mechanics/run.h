// Running. A character that starts and stops at once is precise but weightless, so speed is given
// three rates: one to gain it, one to lose it, and one to turn it round. Turning is usually the
// quickest, because a player who reverses has already made a mistake and wants it undone. Low rates
// feel like ice. With momentum off, every rate is instant.
#pragma once

#include <algorithm>

#include "sim/input.h"
#include "sim/state.h"

namespace jumplab {

inline void apply_run(State& state, Input input, const Rules& rules, const RunRates& rates) {
  const int direction = input.direction();
  if (direction == 0) {
    state.velocity.x = approach(state.velocity.x, zero, rates.friction);
    return;
  }
  const bool turning = state.velocity.x * direction < zero;
  const Fixed rate = turning ? rates.turning : rates.acceleration;
  // A turn ends at most one tick's acceleration past zero, or it would be a shortcut to top speed.
  const Fixed target = turning ? std::min(rates.acceleration, rules.max_speed) : rules.max_speed;
  state.velocity.x = approach(state.velocity.x, target * direction, rate);
  state.facing = direction;
}

}  // namespace jumplab
