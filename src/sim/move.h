// Turns a tick's motion into a new position, and the contacts on the way into speed and events.
#pragma once

#include <optional>
#include <utility>

#include "collision/grid.h"
#include "sim/mechanics/corner_correction.h"
#include "sim/mechanics/spring.h"
#include "sim/mechanics/step_up.h"
#include "sim/touch.h"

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

// Stops the speed that ran into something, and finds out whether `body` has ended on the ground.
inline void respond(State& state, Aabb body, const Slide& moved, bool rising, const Rules& rules, const Level& level,
                    Events& events) {
  if (moved.blocked_x) {
    state.velocity.x = zero;
    events.add(Event::HitWall);
  }
  const bool was_grounded = std::exchange(state.grounded, false);
  if (rising) {
    if (!moved.blocked_y) return;
    state.velocity.y = zero;
    return events.add(Event::HitCeiling);
  }

  // A body can touch down and slide off the ledge within one tick. That is still a landing.
  const Tiles underfoot = tiles_underfoot(level, body);
  state.grounded = stands_on_ground(state, body, underfoot, level);
  state.on_ice = is_icy(underfoot);
  if (!state.grounded && !moved.blocked_y) return;
  if (!was_grounded) events.add(Event::Landed);
  land(state);
  bounce_on_spring(state, underfoot, rules, events);
}

// Gives a move that was stopped by a corner or a ledge its second chance. Returns true if it had one.
inline bool forgive(const State& state, Aabb body, Vec2 motion, Slide& moved, const Rules& rules,
                    const Terrain& terrain, Events& events) {
  const Vec2 done = moved.path.total();
  const bool sideways = motion.y > zero;
  std::optional<Fixed> distance;
  if (sideways && moved.blocked_y) distance = way_round_corner(terrain, body + done, state, rules);
  if (!sideways && moved.blocked_x) distance = lift_onto_ledge(terrain, body + done, motion.x.sign(), rules);
  if (!distance) return false;

  const Vec2 nudge = sideways ? Vec2{*distance, zero} : Vec2{zero, *distance};
  const Vec2 rest = sideways ? Vec2{zero, std::max(motion.y - done.y, zero)} : Vec2{motion.x - done.x, zero};
  const Slide second = travel(terrain, body + done + nudge, rest, /*grounded=*/!sideways);
  moved.path.after_hit += nudge + second.path.total();
  moved.blocked_x = sideways ? moved.blocked_x : second.blocked_x;
  moved.blocked_y = sideways ? second.blocked_y : true;
  events.add(sideways ? Event::SlippedRoundCorner : Event::SteppedUp);
  events.nudge = abs(*distance);
  return true;
}

inline void move_and_collide(State& state, Vec2 motion, const Rules& rules, const Level& level, Events& events) {
  const Terrain terrain{level, state.clock};
  const Aabb body = body_at(state.position, rules);

  // Most ticks pass through nothing but air, and in a plain level this one look is all that they cost.
  const Tiles nearby = tiles_under(level, swept_bounds(body, motion));
  Slide moved{.path = {motion, {}}};
  if (!level.is_plain()) {
    moved = travel(terrain, body, motion, state.grounded);
  } else if (nearby.has_any(solid_tiles)) {
    moved = slide(level, body, motion);
  }
  const bool forgiven =
      (moved.blocked_x || moved.blocked_y) && forgive(state, body, motion, moved, rules, terrain, events);

  events.path = moved.path;
  const bool left_the_line = forgiven || (!level.is_plain() && moved.path.before_hit != motion);
  if (nearby.has_any(touchable_tiles) || left_the_line) touch_tiles(state, body, terrain, events);
  if (events.path.before_hit != moved.path.before_hit) moved = {};  // spikes or the goal came before the hit
  state.position += events.path.total();
  respond(state, body + events.path.total(), moved, motion.y > zero, rules, level, events);
}

}  // namespace jumplab
