// The jump seen the other way: as a launch speed and a gravity.
//
// The textbook gives g = 2h/t² and v = 2h/t. Those describe a smooth parabola, but a game only
// visits it once a tick, and most integrators do not even stay on it: moving after gravity turns a
// 4-tile, 0.35 s jump into 3.81 tiles at 60 Hz. So we keep v = g·t, and choose the g for which the
// ticks themselves add up to h. Sustain and apex hang are counted in, so they change the jump's shape
// and leave its height and rise time as they were set.
#pragma once

#include <cstdint>

#include "tuning/tuning.h"

namespace jumplab {

// Which speed a tick moves by, when gravity changes the speed during that tick.
enum class Integrator : std::uint8_t {
  Exact,         // the average of the old and the new
  SemiImplicit,  // the new
  Explicit,      // the old
};

// How much of a tick's gravity has acted before the tick moves: none, half or all.
double integrator_lag(const Tuning& tuning);

// Speeds that differ by less than this share of a tick's gravity count as equal. Games' constants
// often put a speed exactly on a threshold, and rounding must not decide which side it falls.
inline constexpr double speed_tolerance = 1.0 / 512;

int whole_ticks(double seconds, double ticks_per_second);

struct Launch {
  double speed = 0;    // tiles per second
  double gravity = 0;  // tiles per second squared, on the way up
};

Launch launch_of(const Tuning& tuning);

// Sets the height and rise time that `launch` gives. Throws InputError if either is out of range.
void set_launch(Tuning& tuning, Launch launch);

// The speed, in tiles per second, that a tap must be left with to reach `min_jump_height`.
double speed_for_min_height(const Tuning& tuning);

}  // namespace jumplab
