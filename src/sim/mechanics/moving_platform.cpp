#include "sim/mechanics/moving_platform.h"

#include <utility>

namespace jumplab {
namespace {

void for_each_platform_near(const Level& level, Aabb body, auto&& visit) {
  level.for_each_mover({body.min - Vec2{one, one}, body.max + Vec2{one, one}}, [&](const Mover& mover) {
    if (mover.kind == Mover::Kind::Platform) visit(mover);
  });
}

// On two at once, only one carries: the one that ends higher, or else has more of the feet.
Vec2 motion_of_floor(const State& state, Aabb body, Fixed before, const Level& level) {
  std::optional<std::pair<Fixed, Fixed>> best;
  Vec2 motion;
  for_each_platform_near(level, body, [&](const Mover& platform) {
    const Aabb was = platform.box_at(before);
    const Fixed shared = std::min(body.max.x, was.max.x) - std::max(body.min.x, was.min.x);
    if (body.min.y != was.max.y || shared <= zero || state.velocity.y > zero) return;
    const Vec2 moved = platform.box_at(state.clock).min - was.min;
    const std::pair claim(moved.y, shared);
    if (claim == best && moved != motion) motion.x = zero;  // a dead heat favours neither side
    if (claim <= best) return;
    best = claim;
    motion = moved;
  });
  return motion;
}

// Back out by the side that it came in. A body with no such side, as after a respawn, takes the shortest way.
Vec2 push_out(Aabb body, Aabb platform, Aabb body_before, Aabb platform_before) {
  const auto shorter = [](Fixed a, Fixed b) { return abs(a) <= abs(b) ? a : b; };
  const Fixed to_right = platform.max.x - body.min.x;
  const Fixed to_left = platform.min.x - body.max.x;
  const Vec2 sideways{shorter(to_right, to_left), zero};
  const Vec2 upright{zero, shorter(platform.max.y - body.min.y, platform.min.y - body.max.y)};

  const bool was_aside = body_before.max.x <= platform_before.min.x || body_before.min.x >= platform_before.max.x;
  const bool was_over_or_under =
      body_before.max.y <= platform_before.min.y || body_before.min.y >= platform_before.max.y;
  if (was_aside != was_over_or_under) return was_aside ? sideways : upright;
  return abs(upright.y) <= abs(sideways.x) || to_right == -to_left ? upright : sideways;
}

}  // namespace

void ride_platforms(State& state, Fixed before, const Rules& rules, const Level& level, Events& events) {
  const Terrain tiles_only{level, std::nullopt};
  const Vec2 start = state.position;
  const auto body = [&] { return body_at(state.position, rules); };
  const auto shove = [&](Vec2 distance) { state.position += travel(tiles_only, body(), distance, false).path.total(); };

  const Vec2 floor_motion = motion_of_floor(state, body(), before, level);
  if (state.grounded) state.floor_velocity = floor_motion;  // in the air it is kept, for a jump in coyote time
  if (floor_motion != Vec2{}) shove(floor_motion);

  // Two platforms that both push would each undo the other, and which came last must not matter.
  Vec2 push;
  for_each_platform_near(level, body(), [&](const Mover& mover) {
    const Aabb platform = mover.box_at(state.clock);
    if (!overlaps(body(), platform)) return;
    const Vec2 own = push_out(body(), platform, body_at(start, rules), mover.box_at(before));
    const auto combined = [](Fixed a, Fixed b) {
      return a.sign() == b.sign() ? std::max(abs(a), abs(b)) * a.sign() : a + b;
    };
    push = {combined(push.x, own.x), combined(push.y, own.y)};
  });
  if (push != Vec2{}) shove(push);
  events.carried = state.position - start;

  if (!is_blocked({level, state.clock}, body())) return;
  die(state, events);
  events.add(Event::Crushed);
}

}  // namespace jumplab
