#include "collision/grid.h"

#include <optional>
#include <vector>

namespace jumplab {
namespace {

constexpr int search_radius = 4;

// The nearest free place has the box where it is, or one of its edges on a grid line.
std::vector<Fixed> shifts_to_grid_lines(Fixed low_edge, Fixed high_edge) {
  std::vector<Fixed> shifts{zero};
  for (int tiles = search_radius; tiles > -search_radius; --tiles) {
    shifts.push_back(Fixed::whole(tiles) - low_edge.fraction());
    shifts.push_back(Fixed::whole(tiles) - high_edge.fraction());
  }
  return shifts;
}

}  // namespace

Fixed depth_in_slopes(const Level& level, Aabb box) {
  Fixed depth;
  for_each_cell(cells_under(box), [&](Cell cell) {
    if (slope_tiles.has(level.at(cell))) depth = std::max(depth, level.surface(cell, box) - box.min.y);
  });
  return depth;
}

Vec2 way_out(const Level& level, Aabb box) {
  if (!overlaps_solid(level, box)) return {};

  const auto length = [](Vec2 shift) { return abs(shift.x) + abs(shift.y); };
  const std::vector<Fixed> sideways = shifts_to_grid_lines(box.min.x, box.max.x);
  std::optional<Vec2> best;
  for (const Fixed y : shifts_to_grid_lines(box.min.y, box.max.y)) {
    if (y < zero && box.min.y + y < zero) continue;  // the pit is no way out
    for (const Fixed x : sideways) {
      const Vec2 shift{x, y};
      if ((!best || length(shift) < length(*best)) && !overlaps_solid(level, box + shift)) best = shift;
    }
  }
  const Fixed between_the_walls = std::clamp(zero, -box.min.x, Fixed::whole(level.width()) - box.max.x);
  return best.value_or(Vec2{between_the_walls, Fixed::whole(level.height()) - box.min.y});
}

}  // namespace jumplab
