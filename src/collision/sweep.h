// Swept AABB: asks what a box meets on its way, rather than what it overlaps on arrival. So nothing
// is too thin or too fast to be hit, and a stopped box rests exactly against what stopped it.
//
// These functions only answer; the caller moves things. Motion must be under 64 tiles on each axis.
#pragma once

#include <optional>

#include "level/level.h"

namespace jumplab {

// A tick's way through the level. It has two legs at most, because a hit ends the motion along one
// axis, and there are only two.
struct Path {
  Vec2 before_hit;
  Vec2 after_hit;

  Vec2 total() const { return before_hit + after_hit; }
};

struct Slide {
  Path path;
  bool blocked_x = false;
  bool blocked_y = false;
};

// Moves the box through the grid, sliding along the whole blocks that it hits. It must start outside
// them. A box that meets a corner exactly is stopped vertically, so a falling one lands.
Slide slide(const Level& level, Aabb box, Vec2 motion);

// The fraction of `motion`, from 0 to 1, at which `box` starts to overlap `obstacle`. It is zero
// when they overlap from the start. Grazing an edge is a miss.
std::optional<Fixed> sweep(Aabb box, Vec2 motion, Aabb obstacle);

}  // namespace jumplab
