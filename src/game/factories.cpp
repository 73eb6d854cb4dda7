#include "game/factories.h"

#include <entt/entity/registry.hpp>

namespace jumplab {

using namespace engine;

entt::entity spawn_sprite(entt::registry& world, const Transform& transform, const Sprite& sprite) {
  const entt::entity entity = world.create();
  world.emplace<Transform>(entity, transform);
  world.emplace<Sprite>(entity, sprite);
  return entity;
}

entt::entity spawn_player(entt::registry& world, const Studio& studio, int lane) {
  const entt::entity body = spawn_sprite(world, {}, studio.sprite("hero", Followed));
  const entt::entity crest = spawn_sprite(world, {}, studio.sprite("crest", Crests, lane));
  world.emplace<Attached>(crest, body);
  world.emplace<Animator>(body);
  world.emplace<Actor>(body, Actor{lane, crest});
  return body;
}

entt::entity spawn_coin(entt::registry& world, const Studio& studio, Cell cell, glm::vec2 center) {
  const entt::entity coin = spawn_sprite(world, {center}, studio.sprite("coin", Props));
  world.emplace<Animator>(coin,
                          Animator{.seconds = static_cast<float>(7 - cell.x % 8) * 0.09F});  // a row turns in a wave
  world.emplace<Coin>(coin, cell);
  return coin;
}

void spawn_platform(entt::registry& world, const Studio& studio, const Mover& mover) {
  const int width = (mover.start.max.x - mover.start.min.x).floor();
  for (int x = 0; x < width; ++x) {
    const int neighbours = (x > 0 ? 1 : 0) + (x + 1 < width ? 2 : 0);
    const entt::entity tile = spawn_sprite(world, {.scale = {1.01F, 1}}, studio.sprite("platform", Ground, neighbours));
    world.emplace<Moving>(tile, &mover, glm::vec2(static_cast<float>(2 * x + 1 - width) / 2, 0));
  }
}

void spawn_enemy(entt::registry& world, const Studio& studio, const Mover& mover) {
  const entt::entity enemy = spawn_sprite(world, {}, studio.sprite("enemy", Cover));
  world.emplace<Animator>(enemy);
  world.emplace<Moving>(enemy, &mover, glm::vec2{});
}

void spawn_particle(entt::registry& world, const Transform& transform, const Sprite& sprite, Velocity velocity,
                    Particle life) {
  const entt::entity particle = spawn_sprite(world, transform, sprite);
  world.emplace<Velocity>(particle, velocity);
  world.emplace<Particle>(particle, life);
}

}  // namespace jumplab
