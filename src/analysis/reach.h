// The biggest obstacles that a tuning can get past with one jump, at its best timing. `run_up` is
// the speed that running settles at, and `extra` is held throughout.
#pragma once

#include "sim/state.h"

namespace jumplab {

// In tiles, for a landing at the height of the take-off. Coyote time and the body's own width both count.
double widest_gap(Rules rules, Fixed run_up, Buttons extra);

// In whole tiles, from the run-up or from standing, whichever gets higher.
int highest_ledge(Rules rules, Fixed run_up, Buttons extra);

}  // namespace jumplab
