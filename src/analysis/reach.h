// The biggest obstacles that a tuning can get past with one jump, found by trying every timing of the jump.
#pragma once

#include "sim/state.h"

namespace jumplab {

// In tiles, for a run-up at top speed and a landing at the same height. Coyote time and the body's
// own width both count.
double widest_gap(Rules rules, Buttons extra = {});

// In whole tiles. `jump_height` is the most that the feet are known to rise, and `rise_ticks` how long that takes.
int highest_ledge(Rules rules, double jump_height, int rise_ticks, Buttons extra = {});

}  // namespace jumplab
