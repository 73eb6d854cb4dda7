// The engine's systems: free functions over a registry. A game lists the order that they run in.
#pragma once

#include <entt/entity/fwd.hpp>

#include "engine/sprite_batch.h"

namespace jumplab::engine {

void follow_parents(entt::registry& world);

// Adds the sprites that the camera can see.
void collect_sprites(const entt::registry& world, const Camera& camera, SpriteBatch& batch);

}  // namespace jumplab::engine
