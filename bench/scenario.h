// The level and input that every benchmark plays: ten minutes of running and jumping among
// scattered blocks, in the air about half the time. Seeded, so it is the same on every machine.
#pragma once

#include <string>
#include <vector>

#include "formats/recording.h"
#include "level/level.h"
#include "sim/input.h"
#include "tuning/tuning.h"

namespace jumplab::bench {

struct Scenario {
  Tuning tuning;
  Level level;
  std::vector<Input> inputs;  // one per tick
};

const Scenario& scenario();

// The same for another engine to play: level text, the held buttons of each tick, and the tuning.
std::string scenario_json();

// Four different tunings under the scenario's input, which repeats for as long as it takes.
Recording four_lanes(int seconds);

// A minute and an hour of that, for the page to open.
std::string replays_json();

}  // namespace jumplab::bench
