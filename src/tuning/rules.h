// Rules: a tuning translated for the simulation, into tiles and ticks. Switches are gone by now: a
// mechanic that is off has the value that makes it do nothing, which is nearly always zero.
#pragma once

#include <array>

#include "core/fixed.h"
#include "tuning/launch.h"
#include "tuning/tuning.h"

namespace jumplab {

// Nothing moves farther in one tick, which keeps every product in the sweep inside 64 bits. It
// takes several sliders at their extremes to get here.
inline constexpr Fixed speed_limit = Fixed::whole(32);

// The rates are in tiles per tick per tick.
struct RunRates {
  Fixed top_speed;
  Fixed acceleration;
  Fixed turning;
  Fixed friction;
  Fixed overspeed;
};

struct Gait {
  RunRates on_ground, on_ice, in_air;
};

// The jump that is used from some sideways speed up.
struct JumpTier {
  Fixed from_speed;
  Fixed launch_speed;  // zero when jumping is off
  Fixed rise_gravity;
  Fixed apex_gravity;
  Fixed release_gravity;
  Fixed fall_gravity;
  Fixed max_fall_speed;
};

struct ReleaseRules {
  Fixed cut = one;
  Fixed clamp_above = speed_limit * 2;
  Fixed clamp_to;
  int min_hold_ticks = 0;
  int sustain_ticks = 0;
};

struct WallRules {
  Fixed slide_speed;
  Fixed jump_strength;
  Fixed jump_push;
  Fixed reach;
  Fixed climb_speed;
  int lock_ticks = 0;
  int max_jumps = 0;  // zero when wall jumps are off
  int stamina_ticks = 0;
};

struct DashRules {
  Fixed speed;
  Fixed exit_share;
  int ticks = 0;
  int count = 0;
  int cooldown_ticks = 0;
  bool eight_ways = false;
};

// In ticks. The last two include the first.
struct Delays {
  int input = 0;
  int jump_press = 0;
  int jump_release = 0;

  int longest() const { return jump_press > jump_release ? jump_press : jump_release; }
};

struct Rules {
  Gait walk, run;
  Fixed turn_snap;
  Fixed start_up_speed;
  Fixed speed_step;
  Fixed air_drag;
  Fixed air_drag_below;
  int start_up_ticks = 0;
  bool has_run_button = false;

  std::array<JumpTier, 3> jumps;  // standing, jog and sprint
  ReleaseRules release;
  Fixed rising_above;  // a speed this close to zero is the top of the jump, whatever the rounding
  Fixed apex_band;
  Fixed jump_boost;
  Fixed air_jump_strength;
  Fixed fast_fall_speed;
  Fixed fast_fall_gravity;
  int air_jumps = 0;
  bool apex_needs_hold = false;

  int coyote_ticks = 0;
  int buffer_ticks = 0;
  Fixed corner_correction;
  Fixed step_up;

  WallRules wall;
  DashRules dash;

  Fixed ladder_speed;
  Fixed spring_speed;
  Fixed stomp_speed;
  Fixed platform_boost;

  Fixed half_width;
  Fixed height;

  Fixed tick_seconds;
  Delays delay;
  Integrator integrator = Integrator::Exact;

  // Mistakes, for lanes that are labelled as such.
  bool overlap_collision = false;
  bool refill_buffer = false;

  bool can_jump() const { return jumps[0].launch_speed > zero; }
};

Rules derive(const Tuning& tuning);

// A time as the nearest whole number of the tuning's steps.
int to_ticks(const Tuning& tuning, double seconds);

}  // namespace jumplab
