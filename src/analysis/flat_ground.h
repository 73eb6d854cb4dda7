// A character alone on flat ground that never ends: the test track for measurements.
#pragma once

#include "sim/step.h"

namespace jumplab {

class FlatGround {
 public:
  explicit FlatGround(const Rules& rules);

  void tick(Buttons held);

  // Holds right until the speed settles, and returns the number of ticks that it took.
  int reach_top_speed(Buttons extra = {});

  // How far a tick moves sideways, which speed steps make less than the state's own speed.
  Fixed speed() const;

  // The most ticks that it is worth waiting for the speed to settle.
  int patience() const;

  // Tiles from the start, and above the ground.
  Vec2 travelled() const { return travelled_; }
  int input_delay() const { return rules_.delay.longest(); }
  const State& state() const { return state_; }

 private:
  Rules rules_;
  State state_;
  InputLatch latch_;
  Vec2 travelled_;
};

Fixed top_speed(const Rules& rules, Buttons held);

}  // namespace jumplab
