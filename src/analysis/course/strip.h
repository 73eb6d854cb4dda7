// The part of an endless level that exists just now: columns are added on the right and dropped on the left.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "level/level.h"

namespace jumplab {

class Strip {
 public:
  static constexpr int height = 24;
  using Column = std::array<Tile, height>;

  // Columns are numbered from the start of the course. These are the first that is kept, and the first to come.
  int first() const { return first_; }
  int end() const { return first_ + static_cast<int>(columns_.size()); }

  void add(const Column& column, int count);
  void drop_before(int x);

  // Does nothing unless the cell is in the strip, and empty.
  void place(Cell cell, Tile tile);

  // A copy of the columns from `x` on.
  Strip tail(int x) const;

  // Columns `from` up to `to` as a level of their own, whose column 0 is `from`.
  Level level(int from, int to, Cell spawn = {}) const;

 private:
  std::vector<Column> columns_;
  int first_ = 0;
};

// How a platform is built. It changes the look and the grip, never the height.
enum class Floor : std::uint8_t { Pillar, Slab, Icy };

Strip::Column floor_column(Floor floor, int top);

}  // namespace jumplab
