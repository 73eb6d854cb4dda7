// The jump seen the other way: as a launch speed and a gravity.
//
// The textbook gives g = 2h/t² and v = 2h/t. Those describe a smooth parabola, but a game only
// visits it once a tick, and most integrators do not even stay on it: moving after gravity turns a
// 4-tile, 0.35 s jump into 3.81 tiles at 60 Hz. So we keep v = g·t, and choose the g for which the
// ticks themselves add up to h.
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

struct Launch {
  double speed = 0;    // tiles per second
  double gravity = 0;  // tiles per second squared, on the way up
};

Launch launch_of(const Tuning& tuning);

// Sets the height and rise time that `launch` gives. Throws InputError if either is out of range.
void set_launch(Tuning& tuning, Launch launch);

}  // namespace jumplab
