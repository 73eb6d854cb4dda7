// Turns a level's tiles into entities, a chunk at a time.
#pragma once

#include <entt/entity/fwd.hpp>

#include "collision/grid.h"
#include "game/studio.h"

namespace jumplab {

inline constexpr int chunk_size = 8;

// A level, and where it lies along an endless one.
struct Map {
  const Level& level;
  int first_column = 0;
  bool has_roots = false;  // the bottom row is drawn on downward

  Cell local(Cell cell) const { return {cell.x - first_column, cell.y}; }
  Tile at(Cell cell) const { return level.at(local({cell.x, has_roots ? std::max(cell.y, 0) : cell.y})); }
};

// `origin` is the column that the world's x counts from.
void spawn_chunk(entt::registry& world, const Studio& studio, const Map& map, Cell chunk, int origin);

}  // namespace jumplab
