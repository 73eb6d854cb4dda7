// Collision with everything that is not a plain block: slopes, one-way platforms, the tops of ladders
// and moving platforms.
//
// The body stays a box, and rests on a slope by its corner. Near any of these, a move is made in
// steps of an eighth of a tile, sideways and then up or down, and each step ends exactly at contact.
#pragma once

#include <optional>

#include "collision/sweep.h"

namespace jumplab {

// A level at one moment.
struct Terrain {
  const Level& level;
  std::optional<Fixed> clock;  // without one, the moving platforms are left out
};

// True when the box is inside a solid, a slope or a moving platform.
bool is_blocked(const Terrain& terrain, Aabb box);

// True when there is an upright face within `reach` of that side (-1 or 1) of the box.
bool has_wall(const Terrain& terrain, Aabb box, int side, Fixed reach = zero);

// How far the box can fall, if something stops it within `depth`. A one-way platform stops only
// feet that start at or above it.
std::optional<Fixed> drop_to_ground(const Terrain& terrain, Aabb box, Fixed depth);

// Like slide(), through any terrain. A box that is `grounded` keeps to the ground down a slope.
// On a slope the path's legs are chords of the real way.
Slide travel(const Terrain& terrain, Aabb box, Vec2 motion, bool grounded);

}  // namespace jumplab
