#include "sim/mechanics/enemy.h"

#include <algorithm>

#include "sim/mechanics/jump.h"

namespace jumplab {
namespace {

std::uint16_t number_of(const Mover& enemy, const Level& level) {
  return static_cast<std::uint16_t>(&enemy - level.movers().data() + 1);
}

// How high the feet are when the body first meets the enemy, if it does.
std::optional<Fixed> feet_at_contact(Aabb body, const Path& path, Aabb enemy_before, Aabb enemy_after) {
  const Vec2 relative = path.before_hit - (enemy_after.min - enemy_before.min);
  if (const std::optional<Fixed> when = sweep(body, relative, enemy_before))
    return body.min.y + path.before_hit.y * *when;
  body = body + path.before_hit;
  if (const std::optional<Fixed> when = sweep(body, path.after_hit, enemy_after))
    return body.min.y + path.after_hit.y * *when;
  return std::nullopt;
}

}  // namespace

bool is_stomped(const State& state, const Mover& enemy, const Level& level) {
  return std::ranges::count(state.stomped, number_of(enemy, level)) > 0;
}

void meet_enemies(State& state, Fixed before, const Rules& rules, const Level& level, Events& events) {
  if (state.status != Status::Playing) return;
  const Aabb body = body_at(state.position - events.path.total(), rules);
  const bool falling = events.path.total().y < zero;
  bool bitten = false;

  level.for_each_mover(
      swept_bounds(swept_bounds(body, events.path.before_hit), events.path.after_hit), [&](const Mover& enemy) {
        if (enemy.kind != Mover::Kind::Enemy || is_stomped(state, enemy, level)) return;
        const Aabb box = enemy.box_at(state.clock);
        const std::optional<Fixed> feet = feet_at_contact(body, events.path, enemy.box_at(before), box);
        if (!feet) return;
        if (!falling || *feet < (box.min.y + box.max.y) / 2) {
          bitten = true;
          return;
        }
        push_front(state.stomped, number_of(enemy, level));
        events.add(Event::Stomped);
      });

  // With one of each in a tick, the player gets the benefit of the doubt.
  if (events.has(Event::Stomped)) return throw_up(state, rules.stomp_speed);
  if (bitten) die(state, events);
}

}  // namespace jumplab
