// The game's own components, and a short recipe for each kind of entity.
#pragma once

#include <array>
#include <entt/entity/fwd.hpp>

#include "collision/grid.h"
#include "game/palette.h"

namespace jumplab {

enum Layer : std::uint8_t { Backdrop, Props, Ground, GroundTop, Marks, Ghosts, GhostEyes, Followed, FollowedEyes };

// Shows the character of one lane.
struct Character {
  int lane;
  std::array<entt::entity, 2> eyes;
};

// Stands for a part of the level, and goes when that part is far from the camera.
struct Scenery {};

struct Coin {
  Cell cell;
};

struct Flag {
  Cell cell;
};

// A part of a platform or an enemy.
struct Moving {
  const Mover* mover;
  glm::vec2 offset;  // from the middle of its bottom edge
  Color color;
};

inline glm::vec2 to_glm(Vec2 point) { return {point.x.to_double(), point.y.to_double()}; }

void spawn_character(entt::registry& world, int lane, const Palette& colors);

// Everything that the level has in those cells.
void spawn_scenery(entt::registry& world, const Level& level, CellRange cells, const Palette& colors);

}  // namespace jumplab
