#include "sim/touch.h"

#include <algorithm>
#include <optional>
#include <tuple>

#include "collision/grid.h"

namespace jumplab {
namespace {

// Calls `visit(cell, when)` for each tile of the given kinds that the moving body touches.
void for_each_touch(const Level& level, Aabb body, Vec2 motion, Tiles kinds, auto&& visit) {
  for_each_cell(cells_under(swept_bounds(body, motion)), [&](Cell cell) {
    if (!kinds.has(level.at(cell))) return;
    if (const std::optional<Fixed> when = sweep(body, motion, level.hitbox(cell))) visit(cell, *when);
  });
}

// Shortens `leg` to the first spikes or goal on it. Spikes win a tie.
void stop_at_spikes_or_goal(State& state, Aabb body, Vec2& leg, const Terrain& terrain) {
  const Level& level = terrain.level;
  Fixed first = one;
  for_each_touch(level, body, leg, {Tile::Spikes, Tile::Goal}, [&](Cell cell, Fixed when) {
    const bool deadly = level.at(cell) == Tile::Spikes;
    if (when > first || (when == first && !deadly)) return;
    first = when;
    state.status = deadly ? Status::Dead : Status::Finished;
  });
  // Rounding, or a chord across a slope, could end inside something. The whole leg is known not to.
  if (state.status != Status::Playing && !is_blocked(terrain, body + leg * first)) leg = leg * first;
}

void touch_along(State& state, Aabb body, Vec2& leg, const Terrain& terrain, Events& events) {
  const Level& level = terrain.level;
  stop_at_spikes_or_goal(state, body, leg, terrain);
  for_each_touch(level, body, leg, {Tile::Coin}, [&](Cell, Fixed) { events.add(Event::TouchedCoin); });
  // Of two that are touched together, the higher counts, or else the one ahead.
  std::optional<std::tuple<Fixed, int, int>> latest;
  for_each_touch(level, body, leg, {Tile::Checkpoint, Tile::AboveCheckpoint}, [&](Cell cell, Fixed when) {
    const std::tuple rank(when, cell.y, cell.x * state.facing);
    if (rank < latest) return;
    latest = rank;
    while (level.at(cell) != Tile::Checkpoint) --cell.y;
    state.checkpoint = cell;
  });
}

}  // namespace

void touch_tiles(State& state, Aabb body, const Terrain& terrain, Events& events) {
  Path& path = events.path;
  touch_along(state, body, path.before_hit, terrain, events);
  if (state.status != Status::Playing) path.after_hit = {};
  if (path.after_hit != Vec2{}) touch_along(state, body + path.before_hit, path.after_hit, terrain, events);

  if (state.status == Status::Dead) events.add(Event::Died);
  if (state.status == Status::Finished) events.add(Event::Finished);
}

std::vector<Cell> coins_touched(const State& after, const Events& events, const Rules& rules, const Level& level) {
  std::vector<Cell> coins;
  const auto keep = [&](Cell cell, Fixed) {
    if (std::ranges::find(coins, cell) == coins.end()) coins.push_back(cell);
  };
  const Path& path = events.path;
  const Aabb body = body_at(after.position - path.total(), rules);
  for_each_touch(level, body, path.before_hit, {Tile::Coin}, keep);
  for_each_touch(level, body + path.before_hit, path.after_hit, {Tile::Coin}, keep);
  return coins;
}

}  // namespace jumplab
