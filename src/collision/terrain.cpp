#include "collision/terrain.h"

#include "collision/grid.h"

namespace jumplab {
namespace {

constexpr Fixed longest_step = one / 8;  // half of the narrowest body

void for_each_platform(const Terrain& terrain, Aabb area, auto&& visit) {
  if (!terrain.clock) return;
  terrain.level.for_each_mover(area, [&](const Mover& mover) {
    if (mover.kind == Mover::Kind::Platform) visit(mover.box_at(terrain.clock.value_or(zero)));
  });
}

bool overlaps_platform(const Terrain& terrain, Aabb box) {
  bool found = false;
  for_each_platform(terrain, box, [&](Aabb platform) { found |= overlaps(box, platform); });
  return found;
}

// The longest part of `distance` for which `fits` holds, given that it does not hold for the whole.
Fixed farthest(Fixed distance, auto&& fits) {
  if (!fits(smallest * distance.sign())) return zero;  // already in contact, as on most ticks
  Fixed good;
  for (Fixed bad = distance; abs(bad - good) > smallest;) {
    const Fixed middle = (good + bad) / 2;
    (fits(middle) ? good : bad) = middle;
  }
  return good;
}

// The box moved sideways, and up any slope that it meets. No slope is steeper than one in one.
std::optional<Aabb> stepped(const Terrain& terrain, Aabb box, Fixed sideways) {
  box = box + Vec2{sideways, zero};
  const Fixed lift = depth_in_slopes(terrain.level, box);
  box = box + Vec2{zero, lift};
  if (lift > abs(sideways) || is_blocked(terrain, box)) return std::nullopt;
  return box;
}

// Each of these returns false if the box was stopped short.
bool step_sideways(const Terrain& terrain, Aabb& box, Fixed distance, bool grounded) {
  const std::optional<Aabb> whole_way = stepped(terrain, box, distance);
  const auto fits = [&](Fixed part) { return stepped(terrain, box, part).has_value(); };
  box = whole_way ? *whole_way : stepped(terrain, box, farthest(distance, fits)).value_or(box);
  if (grounded) box = box + Vec2{zero, -drop_to_ground(terrain, box, abs(distance)).value_or(zero)};
  return whole_way.has_value();
}

bool step_up_or_down(const Terrain& terrain, Aabb& box, Fixed distance) {
  Fixed moved = distance;
  const auto fits = [&](Fixed part) { return !is_blocked(terrain, box + Vec2{zero, part}); };
  if (distance < zero) moved = -drop_to_ground(terrain, box, -distance).value_or(-distance);
  if (distance > zero && !fits(distance)) moved = farthest(distance, fits);
  box = box + Vec2{zero, moved};
  return moved == distance;
}

Slide travel_in_steps(const Terrain& terrain, Aabb box, Vec2 motion, bool grounded) {
  const auto steps = static_cast<int>(std::max(abs(motion.x), abs(motion.y)).raw / longest_step.raw) + 1;
  Slide result;
  for (int step = 0; step < steps; ++step) {
    const auto share = [&](Fixed whole) { return whole * (step + 1) / steps - whole * step / steps; };
    Vec2& leg = result.blocked_x || result.blocked_y ? result.path.after_hit : result.path.before_hit;
    const Vec2 from = box.min;
    const bool on_ground = grounded || (result.blocked_y && motion.y < zero);
    if (!result.blocked_x) result.blocked_x = !step_sideways(terrain, box, share(motion.x), on_ground);
    if (!result.blocked_y) result.blocked_y = !step_up_or_down(terrain, box, share(motion.y));
    leg += box.min - from;
  }
  return result;
}

}  // namespace

bool is_blocked(const Terrain& terrain, Aabb box) {
  return overlaps_solid(terrain.level, box) || overlaps_platform(terrain, box);
}

bool has_wall(const Terrain& terrain, Aabb box, int side, Fixed reach) {
  const Aabb probe = swept_bounds(box, {(reach + smallest) * side, zero});
  return tiles_under(terrain.level, probe).has_any(solid_tiles) || overlaps_platform(terrain, probe);
}

std::optional<Fixed> drop_to_ground(const Terrain& terrain, Aabb box, Fixed depth) {
  const Aabb below{{box.min.x, box.min.y - depth - smallest}, {box.max.x, box.min.y}};
  std::optional<Fixed> nearest;
  const auto consider = [&](Fixed surface) {
    const Fixed drop = box.min.y - surface;
    if (drop >= zero && drop <= depth && (!nearest || drop < *nearest)) nearest = drop;
  };
  for_each_cell(cells_under(below), [&](Cell cell) {
    if (shaped_tiles.has(terrain.level.at(cell)) || terrain.level.is_one_way(cell))
      consider(terrain.level.surface(cell, box));
  });
  for_each_platform(terrain, below, [&](Aabb platform) {
    if (overlaps(below, platform)) consider(platform.max.y);
  });
  return nearest;
}

Slide travel(const Terrain& terrain, Aabb box, Vec2 motion, bool grounded) {
  Aabb reach = swept_bounds(box, motion);
  reach.min.y -= longest_step;  // a slope down starts under the feet
  bool plain = !tiles_under(terrain.level, reach).has_any(slope_tiles | Tiles{Tile::OneWay, Tile::Ladder});
  for_each_platform(terrain, reach, [&](Aabb platform) { plain &= !overlaps(reach, platform); });
  return plain ? slide(terrain.level, box, motion) : travel_in_steps(terrain, box, motion, grounded);
}

}  // namespace jumplab
