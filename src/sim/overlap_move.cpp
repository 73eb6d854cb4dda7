#include "sim/overlap_move.h"

#include "sim/move.h"
#include "sim/touch.h"

namespace jumplab {

void move_then_test(State& state, Vec2 motion, const Rules& rules, const Level& level, Events& events) {
  state.position += way_out(level, body_at(state.position, rules));  // by the depth that the last tick found
  const Aabb before = body_at(state.position, rules);

  state.position += motion;
  const Aabb after = before + motion;
  const Vec2 push = way_out(level, after);
  const Slide contact{.blocked_x = push.x * motion.x.sign() < zero, .blocked_y = push.y * motion.y.sign() < zero};
  respond(state, after + push, contact, motion.y > zero, rules, level, events);

  touch_tiles(state, after, {level, state.clock}, events);  // along no path at all: only where the tick ends
  events.path = {motion, {}};

  // Only to tell the player what went wrong.
  const Vec2 overshoot = motion + push - travel({level, state.clock}, before, motion, false).path.total();
  if (contact.blocked_x || contact.blocked_y) events.add(Event::Sank);
  if (abs(overshoot.x) > one || abs(overshoot.y) > one) events.add(Event::Tunnelled);
}

}  // namespace jumplab
