#include "level/level.h"

#include <cassert>
#include <cstdlib>

namespace jumplab {
namespace {

constexpr Aabb part_of_cell(double left, double bottom, double right, double top) {
  return {{Fixed::nearest(left), Fixed::nearest(bottom)}, {Fixed::nearest(right), Fixed::nearest(top)}};
}

// Spikes hurt less widely than they are drawn, so a near miss is a miss.
constexpr Aabb standing_spikes = part_of_cell(0.125, 0, 0.875, 0.5);
constexpr Aabb hanging_spikes = part_of_cell(0.125, 0.5, 0.875, 1);
constexpr Aabb coin = part_of_cell(0.125, 0.125, 0.875, 0.875);
constexpr Aabb whole_cell = part_of_cell(0, 0, 1, 1);

}  // namespace

Level::Level(int width, int height, std::vector<Tile> tiles, Cell spawn)
    : width_(width), height_(height), tiles_(std::move(tiles)), stations_{spawn} {
  assert(tiles_.size() == index_of({0, height}));
  for (int x = 0; x < width; ++x) {
    for (int y = 0; y < height; ++y) {
      if (at({x, y}) != Tile::Checkpoint) continue;
      stations_.push_back({x, y});
      for (Cell above{x, y + 1}; above.y < height && !solid_tiles.has(at(above)); ++above.y) {
        if (at(above) == Tile::Empty) tiles_[index_of(above)] = Tile::AboveCheckpoint;
      }
    }
  }

  find_clearings();
  movers_ = find_movers(*this);
  for (const Mover& mover : movers_) {
    const Aabb bounds = mover_bounds_.emplace_back(mover.bounds());
    widest_mover_ = std::max(widest_mover_, bounds.max.x - bounds.min.x);
  }
  constexpr Tiles special = slope_tiles | Tiles{Tile::OneWay, Tile::Ladder, Tile::Platform, Tile::Enemy};
  plain_ = std::ranges::none_of(tiles_, [&](Tile tile) { return special.has(tile); });
}

void Level::find_clearings() {
  constexpr int widest = 255;
  clearings_.resize(tiles_.size());
  for (int y = height_ - 1; y >= 0; --y) {
    int run = 0;
    for (int x = width_ - 1; x >= 0; --x) {
      run = at({x, y}) == Tile::Empty ? std::min(run + 1, widest) : 0;
      auto& widths = clearings_[index_of({x, y})];
      widths.fill(static_cast<std::uint8_t>(run));
      for (std::size_t rows = 1; rows < clearing_rows && y + 1 < height_; ++rows) {
        widths[rows] = std::min(widths[0], clearings_[index_of({x, y + 1})][rows - 1]);
      }
    }
  }
}

Fixed Level::surface(Cell cell, Aabb box) const {
  const auto [left, right] = ramp_of(at(cell));
  // Measured from the low end, and rounded up, so that a mirrored slope is the very same slope.
  const Fixed uphill = right > left ? box.max.x - Fixed::whole(cell.x) : Fixed::whole(cell.x + 1) - box.min.x;
  const Fixed halves = one * std::min(left, right) + std::min(uphill, one) * std::abs(right - left);
  return Fixed::whole(cell.y) + (halves + smallest) / 2;
}

bool Level::hangs(Cell cell) const {
  return solid_tiles.has(at({cell.x, cell.y + 1})) && !solid_tiles.has(at({cell.x, cell.y - 1}));
}

Aabb Level::hitbox(Cell cell) const {
  const Vec2 corner{Fixed::whole(cell.x), Fixed::whole(cell.y)};
  switch (at(cell)) {
    case Tile::Spikes: return (hangs(cell) ? hanging_spikes : standing_spikes) + corner;
    case Tile::Coin: return coin + corner;
    default: return whole_cell + corner;
  }
}

}  // namespace jumplab
