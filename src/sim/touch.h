// The tiles that a body passes through rather than hits: spikes, coins, checkpoints and the goal.
// They are tested along the whole path, so no speed is high enough to skip one.
#pragma once

#include <vector>

#include "sim/state.h"

namespace jumplab {

inline constexpr Tiles touchable_tiles = {Tile::Spikes, Tile::Coin, Tile::Goal, Tile::Checkpoint,
                                          Tile::AboveCheckpoint};

// Acts on what `body` touches along `events.path`. Spikes and the goal end the path where it meets them.
void touch_tiles(State& state, Aabb body, const Terrain& terrain, Events& events);

// Which coins a tick with Event::TouchedCoin passed through. The state does not know which are
// already taken, because that list grows with the level; its owner keeps it.
std::vector<Cell> coins_touched(const State& after, const Events& events, const Rules& rules, const Level& level);

}  // namespace jumplab
