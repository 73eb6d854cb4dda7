#include "engine/systems.h"

#include <entt/entity/registry.hpp>

#include "engine/pairs.h"

namespace jumplab::engine {

void move(entt::registry& world, float seconds) {
  each_pair(world.storage<Velocity>(), world.storage<Transform>(), [seconds](Velocity& velocity, Transform& transform) {
    velocity.linear.y -= velocity.gravity * seconds;
    transform.position += velocity.linear * seconds;
  });
}

void animate(entt::registry& world, float seconds) {
  each_pair(world.storage<Animator>(), world.storage<Sprite>(), [seconds](Animator& animator, Sprite& sprite) {
    const auto index = static_cast<std::size_t>(animator.animation);
    if (index >= sprite.sheet->animations.size()) return;
    const Animation& animation = sprite.sheet->animations[index];
    const std::vector<Animation::Step>& steps = animation.steps;
    if (animator.step >= steps.size()) animator.step = 0;  // a reload has shortened it

    animator.seconds += seconds * animator.speed;
    while (animator.seconds >= steps[animator.step].seconds) {
      const bool last = animator.step + 1 == steps.size();
      if (last && !animation.loops) break;
      animator.seconds -= steps[animator.step].seconds;
      animator.step = last ? 0 : animator.step + 1;
    }
    sprite.frame = steps[animator.step].frame;
  });
}

void play(Animator& animator, int animation) {
  if (animator.animation != animation) animator = {animation};
}

void age_particles(entt::registry& world, float seconds) {
  for (auto [entity, particle, transform, sprite] : world.view<Particle, Transform, Sprite>().each()) {
    particle.seconds_left -= seconds;
    transform.scale *= std::exp(particle.growth * seconds);
    sprite.tint =
        faded(sprite.tint | 0xff000000U, std::clamp(particle.seconds_left * particle.opacity_lost, 0.0F, 1.0F));
    if (particle.seconds_left <= 0) world.emplace_or_replace<Dead>(entity);
  }
}

void follow_parents(entt::registry& world) {
  for (auto [entity, attached, transform] : world.view<const Attached, Transform>().each()) {
    transform = world.get<Transform>(attached.parent);
    transform.position += rotated(attached.offset * transform.scale, transform.rotation);
  }
}

void remove_dead(entt::registry& world) {
  for (const entt::entity entity : world.view<Dead>()) world.destroy(entity);
}

void collect_drawables(const entt::registry& world, SpriteBatch& batch) {
  const auto add = [&](const auto& drawable, const Transform& transform) { batch.add(transform, drawable); };
  world.view<const Shape, const Transform>().each(add);
  const auto* sprites = world.storage<Sprite>();
  const auto* transforms = world.storage<Transform>();
  if (sprites != nullptr && transforms != nullptr) each_pair(*sprites, *transforms, add);
  world.view<const Label, const Transform>().each(add);
}

void add_backdrop(const Sprite& sprite, const Camera& camera, glm::dvec2 scroll, SpriteBatch& batch) {
  // It is far away, so it keeps its size on the screen whatever the zoom.
  constexpr float units_high = 14;
  const Sheet& sheet = *sprite.sheet;
  const Frame& frame = sheet.frame(sprite.frame);
  const glm::vec2 half = camera.half_extent();
  const float zoom = std::min(2 * half.y, 3 * half.x) / units_high;
  const float period = static_cast<float>(frame.size.x + frame.offset.x) / sheet.scale * zoom;
  const auto shift = static_cast<float>(std::fmod(scroll.x * sheet.parallax, period));
  const float sunk =
      std::clamp(static_cast<float>(scroll.y) / 5, 0.0F, half.y / 2);  // all alike, so none parts from the next
  const float horizon = camera.center.y - half.y * 0.3F - sunk;
  if (period < half.x / 64) return;

  for (int copy = -1; static_cast<float>(copy) * period - shift < 2 * half.x; ++copy) {
    const glm::vec2 pivot(camera.center.x - half.x + static_cast<float>(copy) * period - shift, horizon);
    batch.add({pivot, 0, glm::vec2(zoom * 1.001F, zoom)}, sprite);
    if (!sheet.fills_below) continue;
    // Its last row, stretched down to the edge of the view.
    const float bottom = static_cast<float>(frame.offset.y + frame.size.y - 1) / sheet.scale * zoom;
    const Frame row{frame.corner + glm::ivec2(0, frame.size.y - 1), {frame.size.x, 1}, {frame.offset.x, 0}};
    batch.add({pivot - glm::vec2(0, bottom), 0, {zoom * 1.001F, 2 * half.y * sheet.scale}}, sprite, row);
  }
}

std::size_t count_entities(const entt::registry& world) { return world.storage<entt::entity>()->free_list(); }

}  // namespace jumplab::engine
