// Turns a tick's motion into a new position, and the contacts on the way into speed and events.
#pragma once

#include <utility>

#include "collision/grid.h"
#include "sim/mechanics/spring.h"

namespace jumplab {

// Everything that touching the ground gives back. A dash along it is not refunded until it ends.
inline void land(State& state) {
  state.velocity.y = zero;
  renew_coyote(state);
  end_jump(state);
  forget_run_up(state);
  if (state.move == Move::Dashing) return;
  state.move = Move::Free;
  state.spent = {};
}

inline bool is_icy(Tiles underfoot) { return underfoot.has(Tile::Ice) && !underfoot.has(Tile::Solid); }

inline bool stands_on_ground(const State& state, Aabb body, Tiles underfoot, const Level& level) {
  return underfoot.has_any(solid_tiles) || (!level.is_plain() && drop_to_ground({level, state.clock}, body, zero));
}

// For a body that is not rising. It can touch down and slide off the ledge within one tick, and that
// is still a landing.
[[gnu::always_inline]] inline void find_footing(State& state, Aabb body, bool touched_down, const Rules& rules,
                                                const Level& level, Events& events) {
  const Tiles underfoot = tiles_underfoot(level, body);
  const bool was_grounded = std::exchange(state.grounded, stands_on_ground(state, body, underfoot, level));
  state.on_ice = is_icy(underfoot);
  if (!state.grounded && !touched_down) return;
  if (!was_grounded) events.add(Event::Landed);
  land(state);
  bounce_on_spring(state, underfoot, rules, events);
}

// Stops the speed that ran into something, and finds out whether `body` has ended on the ground.
void respond(State& state, Aabb body, const Slide& moved, bool rising, const Rules& rules, const Level& level,
             Events& events);

void move_among_tiles(State& state, Vec2 motion, const Rules& rules, const Level& level, Events& events);

inline void move_and_collide(State& state, Vec2 motion, const Rules& rules, const Level& level, Events& events) {
  const Aabb body = body_at(state.position, rules);
  const CellRange way = cells_under(swept_bounds(body, motion));
  if (!level.is_plain() || !level.is_surely_empty(way.min, way.max))
    return move_among_tiles(state, motion, rules, level, events);

  // Most ticks pass through nothing but air.
  events.path.before_hit = motion;
  state.position += motion;
  if (motion.y > zero) {
    state.grounded = false;
  } else {
    find_footing(state, body + motion, /*touched_down=*/false, rules, level, events);
  }
}

}  // namespace jumplab
