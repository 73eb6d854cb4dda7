// The start of a course as an ordinary level with a goal, and the inputs that finish it.
#pragma once

#include "analysis/course/course.h"

namespace jumplab {

inline constexpr int shortest_excerpt = 16;

struct Excerpt {
  Level level;
  std::vector<Stretch> inputs;
  std::vector<ProvenJump> jumps;  // their ticks count from the start
};

// The level is `length` tiles wide: as many whole pieces as fit, and then flat ground. Throws InputError.
Excerpt excerpt(const Tuning& tuning, std::uint32_t seed, int length);

}  // namespace jumplab
