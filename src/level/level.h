// A level: a grid of tiles, with cell (0, 0) at the bottom left. Beyond its sides there is wall,
// above it open sky, and below it the pit.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "core/flags.h"
#include "core/geometry.h"
#include "level/mover.h"

namespace jumplab {

enum class Tile : std::uint8_t {
  Empty,
  Solid,
  Spikes,
  Coin,
  Goal,
  Checkpoint,
  AboveCheckpoint,  // invisible; the level adds these so that a flag cannot be jumped over
  Ice,
  Spring,
  OneWay,
  Ladder,
  SlopeUp,  // rising to the right
  SlopeDown,
  GentleUpLow,  // a gentle slope takes two tiles to rise by one
  GentleUpHigh,
  GentleDownHigh,
  GentleDownLow,
  Platform,  // these three only mark where a Mover starts and goes
  Track,
  Enemy,
};
using Tiles = Flags<Tile>;

inline constexpr Tiles solid_tiles = {Tile::Solid, Tile::Ice, Tile::Spring};
inline constexpr Tiles slope_tiles = {Tile::SlopeUp,      Tile::SlopeDown,      Tile::GentleUpLow,
                                      Tile::GentleUpHigh, Tile::GentleDownHigh, Tile::GentleDownLow};
inline constexpr Tiles shaped_tiles = solid_tiles | slope_tiles;

// A slope's surface, in half tiles above the bottom of its cell.
struct Ramp {
  int left, right;
};

constexpr Ramp ramp_of(Tile tile) {
  constexpr std::array<Ramp, 6> ramps = {{{0, 2}, {2, 0}, {0, 1}, {1, 2}, {2, 1}, {1, 0}}};
  return slope_tiles.has(tile) ? ramps[static_cast<std::size_t>(tile) - static_cast<std::size_t>(Tile::SlopeUp)]
                               : Ramp{2, 2};
}

struct Cell {
  int x = 0;
  int y = 0;

  constexpr auto operator<=>(const Cell&) const = default;
};

// Where the feet are when standing in the middle of a cell's bottom edge.
constexpr Vec2 feet_at(Cell cell) { return {Fixed::whole(cell.x) + one / 2, Fixed::whole(cell.y)}; }

class Level {
 public:
  static constexpr int max_side = 4096;
  static constexpr int max_cells = 4 * 1024 * 1024;

  // `tiles` runs left to right, bottom row first. Throws InputError if its movers make no sense.
  Level(int width, int height, std::vector<Tile> tiles, Cell spawn);

  int width() const { return width_; }
  int height() const { return height_; }

  Tile at(Cell cell) const {
    if (contains(cell)) [[likely]]
      return tiles_[index_of(cell)];
    return cell.x < 0 || cell.x >= width_ ? Tile::Solid : Tile::Empty;
  }

  // A quick look, for the many ticks that pass through nothing but air. True means that the cells from
  // `min` to `max` are all empty. False means that they must be looked at one by one.
  bool is_surely_empty(Cell min, Cell max) const {
    if (!contains(min)) return false;
    const auto more_rows = static_cast<std::size_t>(max.y - min.y);
    return more_rows < clearing_rows && max.x - min.x < clearings_[index_of(min)][more_rows];
  }

  Cell spawn() const { return stations_.front(); }

  // The spawn, then the checkpoints from left to right.
  std::span<const Cell> stations() const { return stations_; }

  // Spikes point down when there is only a ceiling to hold them.
  bool hangs(Cell cell) const;

  // The part of a cell that a body must touch. Spikes and coins are smaller than their cell.
  Aabb hitbox(Cell cell) const;

  // The top of a ladder can be stood on, as a one-way platform can.
  bool is_one_way(Cell cell) const {
    return at(cell) == Tile::OneWay || (at(cell) == Tile::Ladder && at({cell.x, cell.y + 1}) != Tile::Ladder);
  }

  // The height of the highest point of the cell's top that is under or over the box.
  Fixed surface(Cell cell, Aabb box) const;

  // True when everything that collides is a whole, still block, and so the quickest sweep will do.
  bool is_plain() const { return plain_; }

  std::span<const Mover> movers() const { return movers_; }

  // Visits the movers that ever come into the area.
  void for_each_mover(Aabb area, auto&& visit) const {
    const auto first =
        std::ranges::lower_bound(mover_bounds_, area.min.x - widest_mover_, {}, [](Aabb box) { return box.min.x; });
    for (auto bounds = first; bounds != mover_bounds_.end() && bounds->min.x < area.max.x; ++bounds) {
      if (overlaps(*bounds, area)) visit(movers_[static_cast<std::size_t>(bounds - mover_bounds_.begin())]);
    }
  }

 private:
  static constexpr std::size_t clearing_rows = 4;

  void find_clearings();

  // A negative number is a huge unsigned one, so one comparison tests both ends.
  bool contains(Cell cell) const {
    return static_cast<unsigned>(cell.x) < static_cast<unsigned>(width_) &&
           static_cast<unsigned>(cell.y) < static_cast<unsigned>(height_);
  }
  std::size_t index_of(Cell cell) const { return static_cast<unsigned>(cell.y * width_ + cell.x); }

  int width_;
  int height_;
  std::vector<Tile> tiles_;
  // For each cell: how wide the empty space is that starts there and is 1, 2, 3 or 4 rows high.
  std::vector<std::array<std::uint8_t, clearing_rows>> clearings_;
  std::vector<Cell> stations_;
  std::vector<Mover> movers_;
  std::vector<Aabb> mover_bounds_;
  Fixed widest_mover_;
  bool plain_ = true;
};

}  // namespace jumplab
