// A level: a grid of tiles, with cell (0, 0) at the bottom left. Beyond its sides there is wall,
// above it open sky, and below it the pit.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/flags.h"
#include "core/geometry.h"

namespace jumplab {

enum class Tile : std::uint8_t {
  Empty,
  Solid,
  Spikes,
  Coin,
  Goal,
  Checkpoint,
  AboveCheckpoint,  // invisible; the level adds these so that a flag cannot be jumped over
};
using Tiles = Flags<Tile>;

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

  // `tiles` runs left to right, bottom row first.
  Level(int width, int height, std::vector<Tile> tiles, Cell spawn);

  int width() const { return width_; }
  int height() const { return height_; }

  Tile at(Cell cell) const {
    if (cell.x < 0 || cell.x >= width_) return Tile::Solid;
    if (cell.y < 0 || cell.y >= height_) return Tile::Empty;
    return tiles_[index_of(cell)];
  }

  Cell spawn() const { return stations_.front(); }

  // The spawn, then the checkpoints from left to right.
  std::span<const Cell> stations() const { return stations_; }

  // Spikes point down when there is only a ceiling to hold them.
  bool hangs(Cell cell) const;

  // The part of a cell that a body must touch. Spikes and coins are smaller than their cell.
  Aabb hitbox(Cell cell) const;

 private:
  std::size_t index_of(Cell cell) const { return static_cast<unsigned>(cell.y * width_ + cell.x); }

  int width_;
  int height_;
  std::vector<Tile> tiles_;
  std::vector<Cell> stations_;
};

}  // namespace jumplab
