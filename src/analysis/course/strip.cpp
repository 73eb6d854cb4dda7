#include "analysis/course/strip.h"

namespace jumplab {

void Strip::add(const Column& column, int count) {
  columns_.resize(columns_.size() + static_cast<std::size_t>(count), column);
}

Strip Strip::tail(int x) const {
  Strip strip;
  strip.columns_.assign(columns_.begin() + (x - first_), columns_.end());
  strip.first_ = x;
  return strip;
}

void Strip::drop_before(int x) {
  if (x <= first_) return;
  columns_.erase(columns_.begin(), columns_.begin() + (x - first_));
  first_ = x;
}

void Strip::place(Cell cell, Tile tile) {
  if (cell.x < first_ || cell.x >= end() || cell.y < 0 || cell.y >= height) return;
  Tile& there = columns_[static_cast<std::size_t>(cell.x - first_)][static_cast<std::size_t>(cell.y)];
  if (there == Tile::Empty) there = tile;
}

Level Strip::level(int from, int to, Cell spawn) const {
  std::vector<Tile> tiles;
  tiles.reserve(static_cast<std::size_t>(to - from) * height);
  for (std::size_t y = 0; y < height; ++y) {
    for (int x = from; x < to; ++x) tiles.push_back(columns_[static_cast<std::size_t>(x - first_)][y]);
  }
  return {to - from, height, std::move(tiles), spawn};
}

Strip::Column floor_column(Floor floor, int top) {
  Strip::Column column{};
  if (floor != Floor::Slab) std::fill_n(column.begin(), top, Tile::Solid);
  column[static_cast<std::size_t>(top - 1)] = floor == Floor::Icy ? Tile::Ice : Tile::Solid;
  return column;
}

}  // namespace jumplab
