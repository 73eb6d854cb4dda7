// Tunings, levels and input for tests: pinned ones, and seeded random ones.
#pragma once

#include <string>
#include <vector>

#include "core/random.h"
#include "formats/recording.h"
#include "sim/input.h"

namespace jumplab::test {

inline constexpr Buttons nothing{};
inline constexpr Buttons left{Button::Left};
inline constexpr Buttons right{Button::Right};
inline constexpr Buttons jump{Button::Jump};

// Every value is spelled out, so that retuning the default breaks no test.
Tuning pinned();

// A slider position. Either end is as likely as `extremes` says.
double random_value(Random& random, const Parameter& entry, double extremes = 0.2);
Tuning random_tuning(Random& random, double extremes = 0.2);

// For promises that a lane labelled as a mistake is meant to break.
Tuning without_mistakes(Tuning tuning);

Buttons random_buttons(Random& random);

// Level text with a floor, the spawn in the middle, and `symbols` scattered over the rest.
std::string random_level(Random& random, std::string_view symbols = "#");

std::string repeated(std::string_view text, int times);

// Level text, flipped left to right.
std::string mirrored(std::string_view level);

// The spawn is at x = 200.5, y = 1.
std::string long_floor();

Scene scene_of(std::string level, const std::vector<Tuning>& tunings);

Action hold(Buttons buttons, int time_ms = 0);
Action set(int lane, Param id, double value, int time_ms = 0);

}  // namespace jumplab::test
