// A short recipe for each kind of entity.
#pragma once

#include <entt/entity/fwd.hpp>

#include "game/components.h"
#include "game/studio.h"

namespace jumplab {

entt::entity spawn_sprite(entt::registry& world, const engine::Transform& transform, const engine::Sprite& sprite);

entt::entity spawn_player(entt::registry& world, const Studio& studio, int lane);
entt::entity spawn_coin(entt::registry& world, const Studio& studio, Cell cell, glm::vec2 center);
void spawn_platform(entt::registry& world, const Studio& studio, const Mover& mover);
void spawn_enemy(entt::registry& world, const Studio& studio, const Mover& mover);

void spawn_particle(entt::registry& world, const engine::Transform& transform, const engine::Sprite& sprite,
                    engine::Velocity velocity, engine::Particle life);

}  // namespace jumplab
