// Rules: a tuning translated for the simulation, into tiles and ticks. Switches are gone by now: a
// mechanic that is off has the value that makes it do nothing.
#pragma once

#include "core/fixed.h"
#include "tuning/launch.h"
#include "tuning/tuning.h"

namespace jumplab {

// Nothing moves farther in one tick, which keeps every product in the sweep inside 64 bits. Only
// an uncapped fall under the harshest gravity ever gets here.
inline constexpr Fixed speed_limit = Fixed::whole(32);

// How fast sideways speed changes, in tiles per tick per tick.
struct RunRates {
  Fixed acceleration;
  Fixed turning;
  Fixed friction;
};

struct Rules {
  Fixed max_speed;
  RunRates on_ground;
  RunRates in_air;

  Fixed launch_speed;  // zero when jumping is off
  Fixed rise_gravity;
  Fixed fall_gravity;
  Fixed jump_cut;
  Fixed max_fall_speed;

  Fixed half_width;
  Fixed height;

  int coyote_ticks = 0;
  int buffer_ticks = 0;
  int input_delay = 0;
  Integrator integrator = Integrator::Exact;

  // Mistakes, for lanes that are labelled as such.
  bool overlap_collision = false;
  bool refill_buffer = false;
};

Rules derive(const Tuning& tuning);

// A time as the nearest whole number of the tuning's steps.
int to_ticks(const Tuning& tuning, double seconds);

}  // namespace jumplab
