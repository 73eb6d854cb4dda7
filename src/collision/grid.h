// Questions about a box and the tile grid. A box that only touches a cell is not in it.
#pragma once

#include "level/level.h"

namespace jumplab {

// From `min` to `max`, both included.
struct CellRange {
  Cell min, max;
};

inline CellRange cells_under(Aabb box) {
  return {{box.min.x.floor(), box.min.y.floor()}, {(box.max.x - smallest).floor(), (box.max.y - smallest).floor()}};
}

inline void for_each_cell(CellRange range, auto&& visit) {
  for (int y = range.min.y; y <= range.max.y; ++y) {
    for (int x = range.min.x; x <= range.max.x; ++x) visit(Cell{x, y});
  }
}

inline Tiles tiles_in(const Level& level, CellRange cells) {
  Tiles found;
  for_each_cell(cells, [&](Cell cell) { found.add(level.at(cell)); });
  return found;
}

// Every kind of tile that the box overlaps.
inline Tiles tiles_under(const Level& level, Aabb box) { return tiles_in(level, cells_under(box)); }

// How far the box's bottom edge is under the surface of the slopes that it overlaps.
Fixed depth_in_slopes(const Level& level, Aabb box);

// Slopes count, where the box is under their surface.
inline bool overlaps_solid(const Level& level, Aabb box) {
  const Tiles tiles = tiles_under(level, box);
  return tiles.has_any(solid_tiles) || (tiles.has_any(slope_tiles) && depth_in_slopes(level, box) > zero);
}

// The tiles that the box's bottom edge lies exactly on top of.
inline Tiles tiles_underfoot(const Level& level, Aabb box) {
  if (box.min.y.fraction() != zero) return {};
  const int row = box.min.y.floor() - 1;
  Tiles found;
  for (int x = box.min.x.floor(); Fixed::whole(x) < box.max.x; ++x) found.add(level.at({x, row}));
  return found;
}

// The shortest move that takes the box out of all solids: zero if it is already free. With no room
// within a few tiles, the box goes to the top of the level. It must be no wider than the level.
Vec2 way_out(const Level& level, Aabb box);

}  // namespace jumplab
