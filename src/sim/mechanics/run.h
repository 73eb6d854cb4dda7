// Running. A character that starts and stops at once is precise but weightless, so speed is given
// three rates: one to gain it, one to lose it, and one to turn it round. Turning is usually the
// quickest, because a player who reverses has already made a mistake and wants it undone. Low rates
// feel like ice. With momentum off, every rate is instant.
#pragma once

#include <algorithm>

#include "sim/mechanics/overspeed.h"
#include "sim/mechanics/skid_stop.h"

namespace jumplab {

inline void apply_run(State& state, int direction, const Rules& rules, const RunRates& rates) {
  Fixed& speed = state.velocity.x;
  if (direction == 0) {
    speed = approach(speed, zero, rates.friction);
    return;
  }
  state.facing = direction;
  end_slow_skid(state, direction, rules);
  if (speed * direction < zero) {
    // A turn ends at most one tick's acceleration past zero, or it would be a shortcut to top speed.
    speed = approach(speed, std::min(rates.acceleration, rates.top_speed) * direction, rates.turning);
  } else {
    speed = approach(speed, rates.top_speed * direction, rate_toward_top_speed(state, rates));
  }
}

// Old consoles kept a fine speed, but moved by its coarse part. Starts are then a little later, and
// stops a little shorter.
inline Fixed sideways_motion(const State& state, const Rules& rules) {
  if (rules.speed_step == zero) return state.velocity.x;
  const Fixed generous =
      state.velocity.x + rules.speed_step / 256 * state.velocity.x.sign();  // a whole step is not lost to rounding
  return {generous.raw / rules.speed_step.raw * rules.speed_step.raw};
}

}  // namespace jumplab
