// The systems that make a character look and sound alive.
#pragma once

#include <entt/entity/fwd.hpp>

#include "game/components.h"
#include "game/studio.h"

namespace jumplab {

// Fills the actor in from its lane. `feet` is where to draw them, in the world.
void mirror(Actor& actor, const Lane& lane, const Level& level, Micros now, glm::vec2 feet, const Studio& studio);

// Chooses each actor's animation, and flips, squashes and leans it.
void pose_actors(entt::registry& world, const Studio& studio);

// Dust, sparks and trails.
void emit_effects(entt::registry& world, const Studio& studio, float seconds);

void sound_cues(const Actor& actor, engine::Engine& engine);

}  // namespace jumplab
