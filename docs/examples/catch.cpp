// Catch: run left and right under the falling coins. It is won at ten.
#include <entt/entity/registry.hpp>
#include <glm/geometric.hpp>
#include <iostream>

#include "core/random.h"
#include "engine/engine.h"
#include "engine/systems.h"

namespace {

using namespace jumplab::engine;

enum Action : std::uint8_t { Left, Right };
struct Coin {};  // a component of this game's own

constexpr Color sky = 0xff2b1c15;  // alpha, blue, green, red
constexpr Color blue = 0xffffa366;
constexpr Color gold = 0xff45c4f5;

entt::entity spawn(entt::registry& world, const Sprite& sprite, glm::vec2 position, glm::vec2 velocity) {
  const entt::entity entity = world.create();
  world.emplace<Transform>(entity, position);
  world.emplace<Sprite>(entity, sprite);
  world.emplace<Animator>(entity);
  world.emplace<Velocity>(entity, velocity);
  return entity;
}

void steer(entt::registry& world, entt::entity hero, const Controls& controls) {
  auto [transform, velocity, sprite, animator] = world.get<Transform, Velocity, Sprite, Animator>(hero);
  velocity.linear.x = (controls.is_held(Right) ? 7.0F : 0.0F) - (controls.is_held(Left) ? 7.0F : 0.0F);
  if (velocity.linear.x != 0) transform.scale.x = glm::sign(velocity.linear.x);
  transform.position.x = glm::clamp(transform.position.x, -4.0F, 4.0F);
  play(animator, sprite.sheet->find_animation(velocity.linear.x != 0 ? "run" : "idle"));
}

// Returns how many were caught.
int catch_coins(entt::registry& world, glm::vec2 hands) {
  int caught = 0;
  for (auto [coin, transform] : world.view<const Coin, const Transform>().each()) {
    const bool touches = glm::distance(transform.position, hands) < 0.8F;
    if (touches || transform.position.y < -1) world.emplace<Dead>(coin);
    if (touches) ++caught;
  }
  return caught;
}

void run_game() {
  Engine engine("Catch", {640, 480},
                {{Left, {Device::Keyboard, SDL_SCANCODE_LEFT}}, {Right, {Device::Keyboard, SDL_SCANCODE_RIGHT}}});
  entt::registry world;
  jumplab::Random random(1);
  const entt::entity hero = spawn(world, {&engine.assets.sheet("hero"), blue}, {}, {});
  float until_coin = 0;
  int score = 0;

  while (!engine.quit_requested() && score < 10) {
    const float seconds = engine.begin_frame(seconds_now());
    steer(world, hero, engine.controls);
    until_coin -= seconds;
    if (until_coin < 0) {
      world.emplace<Coin>(spawn(world, {&engine.assets.sheet("coin"), gold}, {random.between(-4, 4), 7}, {0, -4}));
      until_coin = 0.3F;
    }
    move(world, seconds);
    const int caught = catch_coins(world, world.get<Transform>(hero).position + glm::vec2(0, 0.5F));
    if (caught > 0) engine.play("coin");
    score += caught;
    animate(world, seconds);
    remove_dead(world);

    const glm::vec2 size = engine.window.size();
    engine.begin_view({{{}, size}, {0, 3}, size.y / 7}, sky);
    collect_drawables(world, engine.batch);
    engine.batch.add({{0, 5.5F}}, Label{&engine.assets.sheet("lettering"), std::to_string(score)});
    engine.batch.flush();
    engine.end_frame();
  }
  std::cout << "Caught " << score << '\n';
}

}  // namespace

int main() {
  try {
    run_game();
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
}
