#include "tuning/rules.h"

#include <algorithm>
#include <cmath>

// Doubles are safe here: IEEE 754 fixes the result of + - * / and rounding to the bit, and the
// build turns fused multiply-add off.

namespace jumplab {

int to_ticks(const Tuning& tuning, double seconds) {
  // The nudge settles halves such as 0.175 s at 60 Hz, which binary fractions only come close to.
  return static_cast<int>(std::floor(seconds * tuning[Param::TickRate] + 0.5 + 1e-9));
}

Rules derive(const Tuning& tuning) {
  using enum Param;
  const double hz = tuning[TickRate];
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
  const Fixed gravity = Fixed::nearest(launch_of(tuning).gravity / (hz * hz));
  const Fixed launch_speed = Fixed::nearest(gravity.to_double() * tuning[TimeToApex] * hz);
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
      .integrator = static_cast<jumplab::Integrator>(tuning[Param::Integrator]),
  };
}

}  // namespace jumplab
