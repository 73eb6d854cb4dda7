#include "analysis/arcs.h"

#include "sim/step.h"

namespace jumplab {
namespace {

std::vector<Vec2> trace_jump(State state, bool hold, Rules rules, const Level& level) {
  rules.delay = {};                         // the arc starts where the jump does, however long ago it was asked for
  constexpr std::size_t max_points = 2000;  // a slow fall down a deep shaft is not worth following
  const Button forward = state.facing > 0 ? Button::Right : Button::Left;
  state.velocity.x = rules.walk.on_ground.top_speed * state.facing;

  state.ticks_since_standing = long_ago;
  state.move = Move::Free;

  InputLatch latch;
  latch.hold({forward, Button::Jump});
  std::vector<Vec2> points{state.position};
  while (state.status == Status::Playing && points.size() < max_points) {
    const Events events = step(state, latch.take(), rules, level);
    const bool landed = state.grounded || events.has(Event::Landed);
    points.push_back(state.position);
    if (landed) break;
    if (!hold) latch.hold({forward});
  }
  return points;
}

}  // namespace

Arcs predict_arcs(const State& standing, const Tuning& tuning, const Rules& rules, const Level& level,
                  double run_up_gain) {
  const double ahead = tuning[Param::MaxSpeed] * tuning[Param::TimeToApex] * standing.facing;
  return {
      .tap = trace_jump(standing, false, rules, level),
      .full = trace_jump(standing, true, rules, level),
      .apex = standing.position + Vec2{Fixed::nearest(ahead), Fixed::nearest(tuning[Param::JumpHeight] * run_up_gain)},
  };
}

Tuning with_apex_at(Tuning tuning, double ahead, double above) {
  tuning.set_snapped(Param::JumpHeight, above);
  tuning.set_snapped(Param::TimeToApex, ahead / tuning[Param::MaxSpeed]);
  return tuning;
}

}  // namespace jumplab
