#include "engine/systems.h"

#include <entt/entity/registry.hpp>

namespace jumplab::engine {

void follow_parents(entt::registry& world) {
  for (auto [entity, attached, transform] : world.view<const Attached, Transform>().each()) {
    transform.position = world.get<Transform>(attached.parent).position + attached.offset;
  }
}

void collect_sprites(const entt::registry& world, const Camera& camera, SpriteBatch& batch) {
  const glm::vec2 half_view = camera.half_extent();
  for (auto [entity, transform, sprite] : world.view<const Transform, const Sprite>().each()) {
    const float reach = (sprite.size.x + sprite.size.y) / 2;  // enough for any rotation
    const glm::vec2 beyond_view = glm::abs(transform.position - camera.center) - half_view;
    if (beyond_view.x < reach && beyond_view.y < reach) batch.add(transform, sprite);
  }
}

}  // namespace jumplab::engine
