// Moving, animated sprites through the engine's own systems. bench/pixi/sprites.mjs is its twin.
#include <emscripten.h>

#include <entt/entity/registry.hpp>
#include <memory>

#include "core/random.h"
#include "engine/engine.h"
#include "engine/pairs.h"
#include "engine/systems.h"

namespace {

using namespace jumplab::engine;

constexpr glm::vec2 field(1280, 800);

std::unique_ptr<Engine> engine;
std::unique_ptr<entt::registry> world;

void bounce_off_edges() {
  each_pair(world->storage<Velocity>(), world->storage<Transform>(),
            [](Velocity& velocity, const Transform& transform) {
              if (transform.position.x < 0 || transform.position.x > field.x) velocity.linear.x = -velocity.linear.x;
              if (transform.position.y < 0 || transform.position.y > field.y) velocity.linear.y = -velocity.linear.y;
            });
}

}  // namespace

extern "C" {

EMSCRIPTEN_KEEPALIVE void start(int count) {
  engine = std::make_unique<Engine>("Sprites", field, std::vector<Binding>{});
  world = std::make_unique<entt::registry>();
  const Sheet& hero = engine->assets.sheet("hero");
  jumplab::Random random(1);
  const auto point = [&] { return glm::vec2{random.fraction(), random.fraction()}; };
  for (int i = 0; i < count; ++i) {
    const entt::entity entity = world->create();
    world->emplace<Transform>(entity, point() * field, 0.0F, glm::vec2(hero.scale / 4));
    world->emplace<Velocity>(entity, point() * 240.0F - 120.0F);
    world->emplace<Sprite>(entity, &hero);
    world->emplace<Animator>(entity, hero.find_animation("run"), 0U, static_cast<float>(random.fraction()));
  }
}

// Returns how many sprites were drawn.
EMSCRIPTEN_KEEPALIVE int frame(float seconds) {
  engine->begin_frame(seconds_now());
  move(*world, seconds);
  bounce_off_edges();
  animate(*world, seconds);
  engine->begin_view(Camera::flat({{}, field}), 0xff000000);
  collect_drawables(*world, engine->batch);
  engine->batch.flush();
  engine->end_frame();
  return engine->last_counts().drawn;
}

}  // extern "C"
