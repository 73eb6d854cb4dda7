// The engine's systems: free functions over a registry. A game lists the order that they run in.
#pragma once

#include <entt/entity/fwd.hpp>

#include "engine/sprite_batch.h"

namespace jumplab::engine {

// Transform by Velocity.
void move(entt::registry& world, float seconds);

// Sprite by Animator.
void animate(entt::registry& world, float seconds);

// Starts that animation, unless it is the one playing.
void play(Animator& animator, int animation);

void age_particles(entt::registry& world, float seconds);
void follow_parents(entt::registry& world);
void remove_dead(entt::registry& world);

// Adds every Shape, Sprite and Label. Within a layer, they are drawn in that order.
void collect_drawables(const entt::registry& world, SpriteBatch& batch);

// Fills the view's width with a sheet, which passes by at its own share of the camera's speed. `scroll`
// is where the camera is, in a double because a long run is far from the origin.
void add_backdrop(const Sprite& sprite, const Camera& camera, glm::dvec2 scroll, SpriteBatch& batch);

std::size_t count_entities(const entt::registry& world);

}  // namespace jumplab::engine
