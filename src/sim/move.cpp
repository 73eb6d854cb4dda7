#include "sim/move.h"

#include <optional>

#include "sim/mechanics/corner_correction.h"
#include "sim/mechanics/step_up.h"
#include "sim/touch.h"

namespace jumplab {
namespace {

// Gives a move that was stopped by a corner or a ledge its second chance. Returns true if it had one.
bool forgive(const State& state, Aabb body, Vec2 motion, Slide& moved, const Rules& rules, const Terrain& terrain,
             Events& events) {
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

}  // namespace

void respond(State& state, Aabb body, const Slide& moved, bool rising, const Rules& rules, const Level& level,
             Events& events) {
  if (moved.blocked_x) {
    state.velocity.x = zero;
    events.add(Event::HitWall);
  }
  if (!rising) return find_footing(state, body, moved.blocked_y, rules, level, events);
  state.grounded = false;
  if (!moved.blocked_y) return;
  state.velocity.y = zero;
  events.add(Event::HitCeiling);
}

void move_among_tiles(State& state, Vec2 motion, const Rules& rules, const Level& level, Events& events) {
  const Terrain terrain{level, state.clock};
  const Aabb body = body_at(state.position, rules);
  Slide moved = level.is_plain() ? slide(level, body, motion) : travel(terrain, body, motion, state.grounded);
  const bool forgiven =
      (moved.blocked_x || moved.blocked_y) && forgive(state, body, motion, moved, rules, terrain, events);

  events.path = moved.path;
  const bool left_the_line = forgiven || (!level.is_plain() && moved.path.before_hit != motion);
  if (left_the_line || tiles_under(level, swept_bounds(body, motion)).has_any(touchable_tiles))
    touch_tiles(state, body, terrain, events);
  if (events.path.before_hit != moved.path.before_hit) moved = {};  // spikes or the goal came before the hit
  state.position += events.path.total();
  respond(state, body + events.path.total(), moved, motion.y > zero, rules, level, events);
}

}  // namespace jumplab
