#include <cmath>
#include <entt/entity/registry.hpp>
#include <glm/geometric.hpp>
#include <numbers>

#include "game/actors.h"
#include "game/factories.h"

namespace jumplab {
namespace {

using namespace engine;

// Puffs that roll out to both sides of the feet. `amount` is from 0 to 1.
void kick_up_dust(entt::registry& world, const Studio& studio, glm::vec2 feet, float amount) {
  const auto pairs = static_cast<int>(std::ceil(amount * 4));
  for (int i = 0; i < 2 * pairs; ++i) {
    const float side = i % 2 == 0 ? 1 : -1;
    const float rank = std::floor(static_cast<float>(i) / 2);
    spawn_particle(
        world, {feet + glm::vec2(0.25F * side, 0.1F), static_cast<float>(i), glm::vec2(0.75F - 0.08F * rank)},
        studio.sprite("puff", Trails), {{side * (1.2F + 1.1F * rank), 1.3F - 0.3F * rank}, 2}, {0.32F, 3, 1.2F});
  }
}

void burst(entt::registry& world, glm::vec2 center, const Sprite& sprite, int count, float speed) {
  for (int i = 0; i < count; ++i) {
    const float angle = 2 * std::numbers::pi_v<float> * static_cast<float>(i) / static_cast<float>(count);
    spawn_particle(world, {center}, sprite, {rotated({0, speed}, angle), 6}, {0.35F, 5, -2.5F});
  }
}

void react_to_cues(entt::registry& world, const Studio& studio, const Actor& actor) {
  if (actor.cues.empty() || actor.feel.dust == 0) return;
  const glm::vec2 waist(0, actor.size.y / 2);
  if (actor.cues.has(Event::Landed)) kick_up_dust(world, studio, actor.feet, actor.feel.dust * (0.2F + actor.impact));
  if (actor.cues.has_any({Event::Jumped, Event::Dashed, Event::Stomped, Event::Respawned}))
    kick_up_dust(world, studio, actor.feet, actor.feel.dust / 2);
  if (actor.cues.has(Event::TouchedCoin) && !actor.ghost)
    burst(world, actor.feet + waist, studio.sprite("spark", Sparks), 5, 3.5F);
  if (actor.cues.has(Event::Died) && !actor.colorless)
    burst(world, actor.last_feet + waist, {&studio.sheet("puff"), studio.colors->lane(actor.lane), Sparks}, 10, 6);
}

// True once every `period` seconds.
bool is_due(float& countdown, float period, float seconds) {
  countdown -= seconds;
  if (countdown > 0) return false;
  countdown = std::max(countdown + period, period / 2);
  return true;
}

}  // namespace

void emit_effects(entt::registry& world, const Studio& studio, float seconds) {
  for (auto [entity, actor] : world.view<Actor>().each()) {
    react_to_cues(world, studio, actor);
    if (seconds <= 0 || actor.gone || actor.feet == actor.last_feet) continue;

    const bool scrapes = actor.pose == Pose::Skid || actor.pose == Pose::Wall;
    const bool raises_dust = scrapes || (actor.pose == Pose::Run && std::abs(actor.pace) > 0.6F);
    if (raises_dust && actor.feel.dust > 0 &&
        is_due(actor.until_dust, (scrapes ? 0.025F : 0.09F) / actor.feel.dust, seconds)) {
      spawn_particle(world, {actor.feet + glm::vec2(0, 0.1F), actor.feet.x, glm::vec2(0.5F)},
                     studio.sprite("puff", Trails), {{0, 0.9F}}, {0.3F, 2.6F, 1.4F});
    }
    if (actor.feel.trail > 0 && glm::length(actor.velocity) > 3 && is_due(actor.until_copy, 0.035F, seconds)) {
      const Transform place = world.get<Transform>(entity);
      Sprite copy = world.get<Sprite>(entity);
      copy.layer = Trails;
      const float lifetime = 0.45F * actor.feel.trail;
      spawn_particle(world, place, copy, {}, {lifetime, 0.35F / lifetime});
    }
  }
}

}  // namespace jumplab
