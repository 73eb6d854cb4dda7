#include "tuning/rules.h"

#include <algorithm>
#include <cmath>

#include "tuning/game_loop.h"

// Doubles are safe here: IEEE 754 fixes the result of + - * / and rounding to the bit, and the
// build turns fused multiply-add off.

namespace jumplab {

int to_ticks(const Tuning& tuning, double seconds) {
  // The nudge settles halves such as 0.175 s at 60 Hz, which binary fractions only come close to.
  return static_cast<int>(std::floor(seconds * steps_per_game_second(tuning) + 0.5 + 1e-9));
}

Rules derive(const Tuning& tuning) {
  using enum Param;
  const double hz = steps_per_game_second(tuning);
  const auto value_or = [&](Param id, double when_off) { return tuning.uses(id) ? tuning[id] : when_off; };
  const auto speed = [&](double per_second) { return Fixed::nearest(per_second / hz); };
  // Rounded up, so that a speed due after 18 ticks is not a hair short until the 19th.
  const auto rate = [&](double per_second_squared) {
    return Fixed{static_cast<std::int64_t>(std::ceil(per_second_squared / (hz * hz) * Fixed::unit))};
  };
  const auto run_rate = [&](Param id, double factor) {
    const bool instant = !tuning.uses(id) && factor > 0;
    return instant ? speed_limit : rate(tuning[id] * factor);
  };

  const double air_control = value_or(AirControl, 0);
  // Gravity and launch speed are rounded up together, by more than the way up can lose to rounding.
  // So a jump of 3 tiles does get onto a ledge of 3.
  const double rise_ticks = tuning[TimeToApex] * hz;
  const Fixed gravity = rate(launch_of(tuning).gravity + 2 / rise_ticks / Fixed::unit * hz * hz);
  const Fixed launch_speed = Fixed::nearest(gravity.to_double() * rise_ticks);
  return {
      .max_speed = speed(tuning[MaxSpeed]),
      .on_ground = {run_rate(Acceleration, 1), run_rate(TurnRate, 1), run_rate(Friction, 1)},
      .in_air = {run_rate(Acceleration, air_control), run_rate(TurnRate, air_control), rate(value_or(AirFriction, 0))},
      .launch_speed = tuning.is_on(UseJump) ? launch_speed : zero,
      .rise_gravity = gravity,
      .fall_gravity = gravity * Fixed::nearest(value_or(FallGravity, 1)),
      .jump_cut = Fixed::nearest(value_or(JumpCut, 1)),
      .max_fall_speed = tuning.uses(MaxFallSpeed) ? speed(tuning[MaxFallSpeed]) : speed_limit,
      .half_width = Fixed::nearest(tuning[BodyWidth] / 2),
      .height = Fixed::nearest(tuning[BodyHeight]),
      .coyote_ticks = to_ticks(tuning, value_or(CoyoteTime, 0)),
      .buffer_ticks = to_ticks(tuning, value_or(JumpBuffer, 0)),
      .input_delay = static_cast<int>(tuning[InputDelay]),
      .integrator = static_cast<jumplab::Integrator>(tuning[Param::Integrator]),
      .overlap_collision = tuning.is_on(OverlapCollision),
      .refill_buffer = tuning.is_on(RefillBuffer),
  };
}

}  // namespace jumplab
