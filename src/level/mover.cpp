#include "level/mover.h"

#include <algorithm>

#include "level/level.h"
#include "text/text.h"

namespace jumplab {
namespace {

constexpr std::size_t max_movers = 2000;
constexpr int patrol_reach = 3;

int track_length(const Level& level, Cell from, int step_x, int step_y) {
  int length = 0;
  while (level.at({from.x + step_x * (length + 1), from.y + step_y * (length + 1)}) == Tile::Track) ++length;
  return length;
}

// A row of platform tiles travels along the track that leads away from it.
Mover platform_at(const Level& level, Cell left, int width) {
  Mover platform{
      Mover::Kind::Platform,
      {{Fixed::whole(left.x), Fixed::whole(left.y)}, {Fixed::whole(left.x + width), Fixed::whole(left.y + 1)}}};
  const auto follow = [&](Cell from, int step_x, int step_y) {
    const int length = track_length(level, from, step_x, step_y);
    if (length == 0) return;
    if (platform.ahead > 0 && (platform.step_x != step_x || platform.step_y != step_y)) {
      throw InputError("error.level_two_tracks", {left.x + 1, level.height() - left.y});
    }
    platform.step_x = step_x;
    platform.step_y = step_y;
    platform.ahead = std::max(platform.ahead, length);
  };
  follow(left, -1, 0);
  follow({left.x + width - 1, left.y}, 1, 0);
  for (Cell cell = left; cell.x < left.x + width; ++cell.x) {
    follow(cell, 0, 1);
    follow(cell, 0, -1);
  }
  return platform;
}

// An enemy walks a few tiles each way, short of walls and ledges, and sets off toward the spawn.
Mover enemy_at(const Level& level, Cell cell) {
  const auto room = [&](int step) {
    int tiles = 0;
    for (int x = cell.x + step; tiles < patrol_reach; x += step, ++tiles) {
      const Tile floor = level.at({x, cell.y - 1});
      if (shaped_tiles.has(level.at({x, cell.y})) || (!solid_tiles.has(floor) && floor != Tile::OneWay)) break;
    }
    return tiles;
  };
  const Fixed half = Fixed::nearest(0.375);
  const Vec2 feet = feet_at(cell);
  const int step = (feet_at(level.spawn()).x - feet.x).sign();
  return {Mover::Kind::Enemy, {{feet.x - half, feet.y}, {feet.x + half, feet.y + half * 2}}, step, 0, room(step),
          room(-step)};
}

}  // namespace

std::vector<Mover> find_movers(const Level& level) {
  std::vector<Mover> movers;
  for (int y = 0; y < level.height(); ++y) {
    for (int x = 0; x < level.width(); ++x) {
      if (level.at({x, y}) == Tile::Enemy) movers.push_back(enemy_at(level, {x, y}));
      if (level.at({x, y}) != Tile::Platform) continue;
      const int left = x;
      while (level.at({x + 1, y}) == Tile::Platform) ++x;
      movers.push_back(platform_at(level, {left, y}, x - left + 1));
    }
    if (movers.size() > max_movers) throw InputError("error.level_movers", {max_movers});
  }
  std::ranges::stable_sort(movers, {}, [](const Mover& mover) { return mover.bounds().min.x; });
  return movers;
}

}  // namespace jumplab
