#include "tuning/launch.h"

#include <cmath>

#include "text/text.h"

namespace jumplab {
namespace {

// How high a jump that rises for `seconds` gets under a gravity of one tile per second squared.
double height_per_gravity(const Tuning& tuning, double seconds) {
  if (tuning.is_on(Param::TextbookJump)) return seconds * seconds / 2;  // the mistake: trust the parabola

  const auto integrator = static_cast<Integrator>(tuning[Param::Integrator]);
  const double lag = integrator == Integrator::Exact ? 0.5 : (integrator == Integrator::SemiImplicit ? 1 : 0);
  const double rate = tuning[Param::TickRate];

  // The ticks rise by first, first - 1, first - 2 and so on, for as long as that is positive.
  const double first = seconds * rate - lag;
  const double count = std::ceil(first);
  return count * (first - (count - 1) / 2) / (rate * rate);
}

}  // namespace

Launch launch_of(const Tuning& tuning) {
  const double seconds = tuning[Param::TimeToApex];
  const double gravity = tuning[Param::JumpHeight] / height_per_gravity(tuning, seconds);
  return {gravity * seconds, gravity};
}

void set_launch(Tuning& tuning, Launch launch) {
  if (launch.speed <= 0 || launch.gravity <= 0) throw InputError("error.launch_not_positive");
  try {
    Tuning result = tuning;
    result.set(Param::TimeToApex, launch.speed / launch.gravity);
    result.set(Param::JumpHeight, launch.gravity * height_per_gravity(result, result[Param::TimeToApex]));
    tuning = result;
  } catch (const InputError& error) {
    throw InputError("error.launch_out_of_range",
                     {format_number(launch.speed, 3), format_number(launch.gravity, 3), error.what()});
  }
}

}  // namespace jumplab
