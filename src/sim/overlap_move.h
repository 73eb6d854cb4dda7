// A classic mistake: collision by overlap test. Move the whole way, see whether the body is inside
// something, and push it out by the depth. It is the first thing that everyone writes, and it has
// two faults. The body is drawn sunk in before it is pushed out. And nothing looks at the way
// between two ticks, so a fast body steps over a thin floor, or is pushed out of its far side.
// It knows only solids and slopes: with no memory of where it came from, it lands on nothing else
// but by luck.
#pragma once

#include "sim/state.h"

namespace jumplab {

void move_then_test(State& state, Vec2 motion, const Rules& rules, const Level& level, Events& events);

}  // namespace jumplab
