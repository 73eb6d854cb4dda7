#include "tuning/launch.h"

#include <algorithm>
#include <cmath>
#include <limits>

#include "text/text.h"

// Everything here counts in ticks, under a gravity of one. A jump's shape does not depend on its
// size, so the real gravity is then just the asked height over the height found.

namespace jumplab {
namespace {

using enum Param;

// With fewer ticks of gravity than this, there is no arc to speak of.
constexpr double least_speed = 2;

double sustain_ticks(const Tuning& tuning) {
  return tuning.uses(SustainTime) ? whole_ticks(tuning[SustainTime], tuning[TickRate]) : 0;
}

// How much longer than plain gravity the apex band makes it take to use up the launch speed.
double apex_stretch(const Tuning& tuning) {
  return tuning.is_on(UseApexHang) ? 1 - tuning[ApexBand] + tuning[ApexBand] / tuning[ApexGravity] : 1;
}

// The tick that enters the band goes up to a whole tick of plain gravity into it, and so skips time
// that apex gravity would have taken. This centres that error, and the integrator's, on the rise time.
// The top is then within a tick of it, or within 1 / (2 · apex gravity) ticks if that is more.
double apex_entry_ticks(const Tuning& tuning) {
  if (!tuning.is_on(UseApexHang)) return 0;
  const double most_skipped = 1 / tuning[ApexGravity] - 1;
  return (0.5 - integrator_lag(tuning)) * std::min(std::abs(most_skipped), 1.0) - most_skipped / 2;
}

// The part of the rise time that does not depend on the launch speed.
double fixed_ticks(const Tuning& tuning) { return sustain_ticks(tuning) + apex_entry_ticks(tuning); }

double unit_speed(const Tuning& tuning) {
  return std::max(least_speed, (tuning[TimeToApex] * tuning[TickRate] - fixed_ticks(tuning)) / apex_stretch(tuning));
}

// Adds up the ticks of a rise, as sim/mechanics/gravity.h will take them. The button is let go after
// `held_ticks`, and the speed then drops to `released_speed` if it is higher.
double unit_height(const Tuning& tuning, double held_ticks = std::numeric_limits<double>::infinity(),
                   double released_speed = 0) {
  const double lag = integrator_lag(tuning);
  const double sustain = sustain_ticks(tuning);
  const double band = tuning.is_on(UseApexHang) ? unit_speed(tuning) * tuning[ApexBand] + speed_tolerance : 0;
  const double release_gravity = tuning.uses(ReleaseGravity) ? tuning[ReleaseGravity] : 1;

  double height = 0;
  double speed = unit_speed(tuning);
  for (int tick = 0; speed > speed_tolerance; ++tick) {
    const bool held = tick < held_ticks;
    if (!held) speed = std::min(speed, released_speed);
    double gravity = held ? 1 : release_gravity;
    if (speed <= band && (held || !tuning.is_on(ApexNeedsHold))) gravity = tuning[ApexGravity];
    if (held && tick < sustain) gravity = 0;
    height += std::max(0.0, speed - gravity * lag);
    speed -= gravity;
  }
  return height;
}

// In seconds squared.
double height_per_gravity(const Tuning& tuning) {
  const double rate = tuning[TickRate];
  const double rise_ticks = tuning[TimeToApex] * rate;
  const double height = tuning.is_on(TextbookJump) ? rise_ticks * rise_ticks / 2
                                                   : unit_height(tuning);  // the mistake: trust the parabola
  return height / (rate * rate);
}

}  // namespace

int whole_ticks(double seconds, double ticks_per_second) {
  // The nudge settles halves such as 0.175 s at 60 Hz, which binary fractions only come close to.
  return static_cast<int>(std::floor(seconds * ticks_per_second + 0.5 + 1e-9));
}

double integrator_lag(const Tuning& tuning) {
  switch (static_cast<jumplab::Integrator>(tuning[Param::Integrator])) {
    case jumplab::Integrator::SemiImplicit: return 1;
    case jumplab::Integrator::Explicit: return 0;
    default: return 0.5;
  }
}

Launch launch_of(const Tuning& tuning) {
  const double gravity = tuning[JumpHeight] / height_per_gravity(tuning);
  return {gravity * unit_speed(tuning) / tuning[TickRate], gravity};
}

void set_launch(Tuning& tuning, Launch launch) {
  if (launch.speed <= 0 || launch.gravity <= 0) throw InputError("error.launch_not_positive");
  try {
    Tuning result = tuning;
    result.set(TimeToApex,
               fixed_ticks(tuning) / tuning[TickRate] + apex_stretch(tuning) * launch.speed / launch.gravity);
    result.set(JumpHeight, launch.gravity * height_per_gravity(result));
    tuning = result;
  } catch (const InputError& error) {
    throw InputError("error.launch_out_of_range",
                     {format_number(launch.speed, 3), format_number(launch.gravity, 3), error.what()});
  }
}

// More speed always means more height, so halving the interval finds it.
double speed_for_min_height(const Tuning& tuning) {
  const double wanted = unit_height(tuning) * tuning[MinJumpHeight] / tuning[JumpHeight];
  double low = 0;
  double high = unit_speed(tuning);
  for (int halvings = 0; halvings < 32; ++halvings) {
    const double middle = (low + high) / 2;
    (unit_height(tuning, std::max(1.0, tuning[MinHold]), middle) < wanted ? low : high) = middle;
  }
  return launch_of(tuning).gravity * high / tuning[TickRate];
}

}  // namespace jumplab
