#include "tuning/rules.h"

#include <algorithm>
#include <cmath>
#include <limits>

#include "tuning/game_loop.h"

// Doubles are safe here: IEEE 754 fixes the result of + - * /, square roots and rounding to the bit,
// and the build turns fused multiply-add off.

namespace jumplab {
namespace {

using enum Param;

// Reads a tuning in the simulation's units. A parameter whose mechanic is off reads as zero.
struct Converter {
  const Tuning& tuning;
  double hz = steps_per_game_second(tuning);

  double value(Param id, double when_off = 0) const { return tuning.uses(id) ? tuning[id] : when_off; }
  int count(Param id) const { return static_cast<int>(value(id)); }
  int ticks(Param id) const { return whole_ticks(value(id), hz); }
  Fixed plain(Param id, double when_off = 0) const { return Fixed::nearest(value(id, when_off)); }

  Fixed speed(double per_second) const { return std::min(Fixed::nearest(per_second / hz), speed_limit); }
  Fixed speed(Param id) const { return speed(value(id)); }

  // Rounded up, so that a speed due after 18 ticks is not a hair short until the 19th.
  Fixed rate(double per_second_squared) const {
    return {static_cast<std::int64_t>(std::ceil(per_second_squared / (hz * hz) * Fixed::unit))};
  }
};

Gait derive_gait(const Converter& in, Param top_speed, Param acceleration, Param turning, Param friction) {
  const Tuning& tuning = in.tuning;
  const bool instant = !tuning.is_on(UseMomentum);
  const auto scaled = [&](Param id, double factor) {
    return instant && factor > 0 ? speed_limit : in.rate(tuning[id] * factor);
  };
  const auto or_own = [&](Param own, Fixed otherwise) { return tuning.uses(own) ? in.rate(tuning[own]) : otherwise; };

  // However sharp the controls, ice must be slippery: it takes its share of a plain rate at most.
  const auto slippery = [&](Fixed rate) { return std::min(rate, in.rate(150)) * in.plain(IceGrip); };

  const Fixed top = in.speed(tuning[top_speed]);
  const Fixed gain = scaled(acceleration, 1);
  const RunRates ground{top, gain, scaled(turning, 1), scaled(friction, 1), or_own(OverspeedDecay, gain)};
  const Fixed air_gain = or_own(AirAcceleration, scaled(acceleration, in.value(AirControl)));
  return {
      .on_ground = ground,
      .on_ice = {top, slippery(gain), slippery(ground.turning), slippery(ground.friction), slippery(ground.overspeed)},
      .in_air = {in.speed(in.value(AirMaxSpeed, tuning[top_speed])), air_gain,
                 or_own(AirTurnRate, scaled(turning, in.value(AirControl))), in.rate(in.value(AirFriction)),
                 or_own(AirOverspeedDecay, air_gain)},
  };
}

JumpTier derive_standing_jump(const Converter& in) {
  // Gravity and launch speed are rounded up together, by more than the way up can lose to rounding.
  // So a jump of 3 tiles does get onto a ledge of 3.
  const Launch launch = launch_of(in.tuning);
  const double rise_ticks = launch.speed / launch.gravity * in.hz;
  const Fixed gravity = in.rate(launch.gravity + 2 / rise_ticks / Fixed::unit * in.hz * in.hz);
  return {
      .from_speed = zero,
      .launch_speed =
          in.tuning.is_on(UseJump) ? std::min(Fixed::nearest(gravity.to_double() * rise_ticks), speed_limit) : zero,
      .rise_gravity = gravity,
      .apex_gravity = gravity * in.plain(ApexGravity, 1),
      .release_gravity = gravity * in.plain(ReleaseGravity, 1),
      .fall_gravity = gravity * in.plain(FallGravity, 1),
      .max_fall_speed = in.tuning.uses(MaxFallSpeed) ? in.speed(MaxFallSpeed) : speed_limit,
  };
}

JumpTier derive_run_up(const Converter& in, const JumpTier& standing, Param from, Param launch, Param rise, Param fall,
                       Param cap) {
  if (!in.tuning.uses(from)) {
    JumpTier unreachable = standing;  // but usable, by a character that was in mid-jump when it was switched off
    unreachable.from_speed = speed_limit * 2;
    return unreachable;
  }
  return {
      .from_speed = in.speed(from),
      .launch_speed = std::min(standing.launch_speed * in.plain(launch), speed_limit),
      .rise_gravity = standing.rise_gravity * in.plain(rise),
      .apex_gravity = standing.apex_gravity * in.plain(rise),
      .release_gravity = standing.release_gravity * in.plain(fall),
      .fall_gravity = standing.fall_gravity * in.plain(fall),
      .max_fall_speed =
          in.tuning.uses(MaxFallSpeed) ? std::min(standing.max_fall_speed * in.plain(cap), speed_limit) : speed_limit,
  };
}

ReleaseRules derive_release(const Converter& in) {
  ReleaseRules release{.min_hold_ticks = in.count(MinHold), .sustain_ticks = in.ticks(SustainTime)};
  if (in.tuning.is_on(UseMinHeight)) {
    release.clamp_above = release.clamp_to = in.speed(speed_for_min_height(in.tuning));
    release.min_hold_ticks = std::max(release.min_hold_ticks, 1);
    return release;
  }
  release.cut = in.plain(JumpCut, 1);
  if (in.tuning.is_on(UseReleaseClamp)) {
    release.clamp_to = in.speed(ReleaseSpeed);
    release.clamp_above = std::max(release.clamp_to, in.speed(ReleaseAbove));
  }
  return release;
}

WallRules derive_walls(const Converter& in) {
  const int limit = in.tuning.uses(WallJumps) ? in.count(WallJumps) : std::numeric_limits<int>::max();
  return {
      .slide_speed = in.speed(WallSlideSpeed),
      .jump_strength = in.plain(WallJumpStrength),
      .jump_push = in.speed(WallJumpPush),
      .reach = in.plain(WallReach),
      .climb_speed = in.speed(ClimbSpeed),
      .lock_ticks = in.ticks(WallJumpLock),
      .max_jumps = in.tuning.is_on(UseWallJump) ? limit : 0,
      .stamina_ticks = in.ticks(ClimbStamina),
  };
}

DashRules derive_dash(const Converter& in) {
  return {in.speed(DashSpeed), in.plain(DashExit),     in.ticks(DashTime),
          in.count(DashCount), in.ticks(DashCooldown), in.tuning[DashWays] == 0};
}

// The speed that plain gravity takes that height to stop.
Fixed speed_to_reach(const Converter& in, Param height, Fixed gravity) {
  const double ticks = std::sqrt(2 * in.tuning[height] / gravity.to_double()) + integrator_lag(in.tuning) - 0.5;
  return std::min(Fixed::nearest(gravity.to_double() * std::max(ticks, 1.5)), speed_limit);
}

}  // namespace

int to_ticks(const Tuning& tuning, double seconds) { return whole_ticks(seconds, steps_per_game_second(tuning)); }

Rules derive(const Tuning& tuning) {
  const Converter in{tuning};
  const JumpTier standing = derive_standing_jump(in);
  const Fixed tolerance = standing.rise_gravity * Fixed::nearest(speed_tolerance);
  const int delay = in.count(InputDelay);
  return {
      .walk = derive_gait(in, MaxSpeed, Acceleration, TurnRate, Friction),
      .run = derive_gait(in, RunSpeed, RunAcceleration, RunTurnRate, RunFriction),
      .turn_snap = in.speed(TurnSnap),
      .start_up_speed = in.speed(StartUpSpeed),
      .speed_step = in.speed(SpeedStep),
      .air_drag = Fixed::nearest(in.value(AirDrag) / in.hz),
      .air_drag_below = in.speed(AirDragBelow),
      .start_up_ticks = in.ticks(StartUpTime),
      .has_run_button = tuning.is_on(UseRunButton),

      .jumps = {standing, derive_run_up(in, standing, JogFrom, JogLaunch, JogGravity, JogFallGravity, JogFallCap),
                derive_run_up(in, standing, SprintFrom, SprintLaunch, SprintGravity, SprintFallGravity, SprintFallCap)},
      .release = derive_release(in),
      .rising_above = tolerance,
      .apex_band = tuning.is_on(UseApexHang)
                       ? Fixed::nearest(standing.launch_speed.to_double() * tuning[ApexBand]) + tolerance
                       : zero,
      .jump_boost = in.speed(JumpBoost),
      .air_jump_strength = in.plain(AirJumpStrength),
      .fast_fall_speed = in.speed(FastFallSpeed),
      .fast_fall_gravity = in.plain(FastFallGravity),
      .air_jumps = in.count(AirJumps),
      .apex_needs_hold = tuning.is_on(ApexNeedsHold),

      .coyote_ticks = in.ticks(CoyoteTime),
      .buffer_ticks = in.ticks(JumpBuffer),
      .corner_correction = in.plain(CornerCorrection),
      .step_up = in.plain(StepUp),

      .wall = derive_walls(in),
      .dash = derive_dash(in),

      .ladder_speed = in.speed(LadderSpeed),
      .spring_speed = speed_to_reach(in, SpringHeight, standing.rise_gravity),
      .stomp_speed = speed_to_reach(in, StompHeight, standing.rise_gravity),
      .platform_boost = in.plain(PlatformBoost),

      .half_width = Fixed::nearest(tuning[BodyWidth] / 2),
      .height = in.plain(BodyHeight),

      .tick_seconds = Fixed::nearest(1 / in.hz),
      .delay = {delay, delay + in.count(JumpDelay), delay + in.count(ReleaseDelay)},
      .integrator = static_cast<jumplab::Integrator>(tuning[Param::Integrator]),
      .overlap_collision = tuning.is_on(OverlapCollision),
      .refill_buffer = tuning.is_on(RefillBuffer),
  };
}

}  // namespace jumplab
