// Turns a tick's motion into a new position, and the contacts on the way into speed and events.
#pragma once

#include "collision/grid.h"
#include "sim/mechanics/coyote.h"
#include "sim/touch.h"

namespace jumplab {

// Stops the speed that ran into something, and finds out whether `body` has ended on the ground.
inline void respond(State& state, Aabb body, const Slide& moved, bool rising, const Level& level, Events& events) {
  if (moved.blocked_x) {
    state.velocity.x = zero;
    events.add(Event::HitWall);
  }
  if (moved.blocked_y && rising) {
    state.velocity.y = zero;
    events.add(Event::HitCeiling);
  }

  // A body can touch down and slide off the ledge within one tick. That is still a landing.
  const bool was_grounded = state.grounded;
  state.grounded = !rising && stands_on_solid(level, body);
  if (state.grounded || (moved.blocked_y && !rising)) {
    state.velocity.y = zero;
    renew_coyote(state);
    if (!was_grounded) events.add(Event::Landed);
  }
}

inline void move_and_collide(State& state, Vec2 motion, const Rules& rules, const Level& level, Events& events) {
  const Aabb body = body_at(state.position, rules);

  // Most ticks pass through nothing but air, and this one look is all that they cost.
  const Tiles nearby = tiles_under(level, swept_bounds(body, motion));
  Slide moved = nearby.has(Tile::Solid) ? slide(level, body, motion) : Slide{.path = {motion, {}}};
  events.path = moved.path;
  if (nearby.has_any(touchable_tiles)) touch_tiles(state, body, level, events);
  if (events.path.before_hit != moved.path.before_hit) moved = {};  // spikes or the goal came before the hit
  state.position += events.path.total();
  respond(state, body + events.path.total(), moved, motion.y > zero, level, events);
}

}  // namespace jumplab
