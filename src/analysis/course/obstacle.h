// One obstacle at the end of a strip: how it is built, and how wide it can be for a take-off window.
#pragma once

#include <optional>

#include "analysis/course/abilities.h"
#include "analysis/course/pilot.h"

namespace jumplab {

// The least take-off window of any jump, in ticks.
inline constexpr int least_window = 3;

// Columns behind or ahead of a body that could still matter to it.
inline constexpr int clearance = 8;

struct Obstacle {
  Motif motif;
  Floor floor;  // of the landing
  int top;      // of the platform before it
  int rise;     // from there to the landing
  int window;
  int width = 0;
};

// Adds the obstacle, and that many columns to land on.
void lay(Strip& strip, const Obstacle& obstacle, int landing_length, const Abilities& can);

struct Fit {
  Obstacle obstacle;
  Proof proof;
};

// The obstacle at the most width that `pilot` can prove, if that takes a jump at all. `other` must be
// able to cross it too, from where it stands.
std::optional<Fit> widest_fit(const Strip& approach, const Obstacle& obstacle, const Abilities& can, const Pilot& pilot,
                              const Pilot& other);

}  // namespace jumplab
