// The simulation. Play, replays, predicted arcs, measurement, tests and benchmarks all call `step`;
// none has physics of its own.
//
// It reads nothing but its arguments, allocates nothing while a body has room to respawn, and gives
// the same bits on every machine. No tick ends with the body inside a solid, unless the rules ask
// for that mistake.
#pragma once

#include "core/hash.h"
#include "sim/input.h"
#include "sim/state.h"

namespace jumplab {

// Advances one tick. A dead character starts it at its checkpoint; a finished one stays put.
Events step(State& state, Input input, const Rules& rules, const Level& level);

// A character at rest in `cell`, which becomes its checkpoint.
State spawn(Cell cell, const Rules& rules, const Level& level);

// Call after changing the body's size or place from outside: frees it from solids and finds the ground.
void settle(State& state, const Rules& rules, const Level& level);

// Adds what a player could observe, and no more, so that stored hashes survive new fields in State.
inline void add_to_hash(Hash& hash, const State& state) {
  for (const Fixed value : {state.position.x, state.position.y, state.velocity.x, state.velocity.y})
    hash.add(value.raw);
  hash.add(static_cast<int>(state.status) * 2 + static_cast<int>(state.grounded));
}

}  // namespace jumplab
