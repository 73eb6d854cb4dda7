#include "collision/sweep.h"

#include "collision/grid.h"

namespace jumplab {
namespace {

// How far the box's leading edge is from the next grid line, along one axis.
Fixed gap_to_grid_line(Fixed low_edge, Fixed high_edge, Fixed motion) {
  return motion > zero ? (-high_edge).fraction() : low_edge.fraction();
}

// How far one axis has got once the other has covered `gap` out of `length`.
Fixed share_of(Fixed motion, Fixed gap, Fixed length) {
  return gap == zero || motion == zero ? zero : Fixed{motion.raw * gap.raw / length.raw};
}

// The column or row of cells that the box has just begun to enter.
bool enters_solid(const Level& level, Aabb box, Vec2 direction) {
  CellRange cells = cells_under(box + direction);
  if (direction.x != zero) cells.min.x = cells.max.x = direction.x > zero ? cells.max.x : cells.min.x;
  if (direction.y != zero) cells.min.y = cells.max.y = direction.y > zero ? cells.max.y : cells.min.y;
  return tiles_in(level, cells).has_any(solid_tiles);
}

// The moments between which two spans overlap while one of them moves along an axis.
struct Interval {
  Fixed enter, leave;
};

Interval overlap_interval(Fixed distance_to_enter, Fixed distance_to_leave, Fixed motion) {
  if (motion == zero) {
    const bool always = distance_to_enter < zero && distance_to_leave > zero;
    return {zero, always ? one : zero};
  }
  const Fixed first = distance_to_enter / motion;
  const Fixed second = distance_to_leave / motion;
  return {std::min(first, second), std::max(first, second)};
}

}  // namespace

// A box can only hit something at the moment when a leading edge crosses a grid line. So go from
// crossing to crossing, in the order that they happen, and look at the cells being entered. Cells
// that the box merely slides along are never entered, which is why seams cannot snag.
Slide slide(const Level& level, Aabb box, Vec2 motion) {
  Slide result;
  const auto advance = [&](Vec2 distance) {
    box = box + distance;
    motion -= distance;
    (result.blocked_x || result.blocked_y ? result.path.after_hit : result.path.before_hit) += distance;
  };

  while (true) {
    const Vec2 length{abs(motion.x), abs(motion.y)};
    const Vec2 gap{gap_to_grid_line(box.min.x, box.max.x, motion.x), gap_to_grid_line(box.min.y, box.max.y, motion.y)};
    const bool crosses_x = length.x > gap.x;
    const bool crosses_y = length.y > gap.y;
    if (!crosses_x && !crosses_y) break;

    // This is gap.x / length.x <= gap.y / length.y, without the rounding of a division.
    const bool x_first = crosses_x && (!crosses_y || gap.x.raw * length.y.raw <= gap.y.raw * length.x.raw);
    advance(x_first ? Vec2{gap.x * motion.x.sign(), share_of(motion.y, gap.x, length.x)}
                    : Vec2{share_of(motion.x, gap.y, length.y), gap.y * motion.y.sign()});

    const Vec2 over_the_line =
        x_first ? Vec2{smallest * motion.x.sign(), zero} : Vec2{zero, smallest * motion.y.sign()};
    if (enters_solid(level, box, over_the_line)) {
      (x_first ? result.blocked_x : result.blocked_y) = true;
      (x_first ? motion.x : motion.y) = zero;
    } else {
      advance(over_the_line);
    }
  }
  advance(motion);
  return result;
}

// Boxes overlap while they overlap on both axes: from the later entry to the earlier exit.
std::optional<Fixed> sweep(Aabb box, Vec2 motion, Aabb obstacle) {
  if (!overlaps(swept_bounds(box, motion), obstacle)) return std::nullopt;
  const Interval x = overlap_interval(obstacle.min.x - box.max.x, obstacle.max.x - box.min.x, motion.x);
  const Interval y = overlap_interval(obstacle.min.y - box.max.y, obstacle.max.y - box.min.y, motion.y);
  const Fixed enter = std::max({x.enter, y.enter, zero});
  const Fixed leave = std::min({x.leave, y.leave, one});
  if (enter >= leave) return std::nullopt;
  return enter;
}

}  // namespace jumplab
