#include "game/lane_world.h"

#include <algorithm>
#include <entt/entity/registry.hpp>
#include <glm/geometric.hpp>

#include "engine/systems.h"
#include "game/factories.h"
#include "sim/mechanics/enemy.h"

namespace jumplab {
namespace {

using engine::Sprite;
using engine::Transform;

// The body is drawn exactly as large as the box that collides. Its eyes look where it is going.
void place_characters(entt::registry& world, const Shot& shot, int followed, const Palette& colors) {
  for (auto [entity, character, transform, sprite] : world.view<const Character, Transform, Sprite>().each()) {
    const Lane& lane = shot.session.lane(character.lane);
    const bool ghost = character.lane != followed;
    sprite.color = faded(colors.lane(character.lane), ghost ? 0.6F : 1);
    sprite.layer = ghost ? Ghosts : Followed;
    sprite.size = to_glm({lane.rules().half_width * 2, lane.rules().height});
    sprite.radius = sprite.size.x * look_of(character.lane).roundness;
    transform.position = to_glm(shot.feet(character.lane)) + glm::vec2(0, sprite.size.y / 2);

    const float unit = std::min(sprite.size.x, sprite.size.y);
    const glm::vec2 gaze(lane.state().facing, lane.state().velocity.y.sign());
    for (float side = -1; const entt::entity eye : character.eyes) {
      world.get<Sprite>(eye).layer = ghost ? GhostEyes : FollowedEyes;
      world.get<Sprite>(eye).size = glm::vec2(0.15F, 0.28F) * unit;
      world.get<engine::Attached>(eye).offset =
          glm::vec2(0.14F * side + 0.12F * gaze.x, 0.05F * gaze.y - 0.42F) * unit + glm::vec2(0, sprite.size.y / 2);
      side = 1;
    }
  }
}

// A stomped enemy walks on as a shadow, since a respawn or a rejoin can bring it back.
void place_movers(entt::registry& world, const Shot& shot, int index) {
  const Lane& lane = shot.session.lane(index);
  const Fixed clock = shot.paused ? lane.state().clock : lane.clock_at(shot.session.now());
  for (auto [entity, moving, transform, sprite] : world.view<const Moving, Transform, Sprite>().each()) {
    const bool gone = is_stomped(lane.state(), *moving.mover, shot.session.level());
    const Aabb box = moving.mover->box_at(clock);
    transform.position = to_glm({(box.min.x + box.max.x) / 2, box.min.y}) + moving.offset;
    sprite.color = faded(moving.color, gone ? 0.12F : 1);
  }
}

// A taken coin fades rather than goes, since a rejoin or a replay can bring it back.
void show_progress(entt::registry& world, const Lane& lane, const Palette& colors) {
  for (auto [entity, coin, sprite] : world.view<const Coin, Sprite>().each()) {
    sprite.color = std::ranges::binary_search(lane.coins(), coin.cell) ? colors.grid : colors.coin;
  }
  for (auto [entity, flag, sprite] : world.view<const Flag, Sprite>().each()) {
    sprite.color = flag.cell == lane.state().checkpoint ? colors.success : colors.ground_top;
  }
}

CellRange cells_in_view(const engine::Camera& camera, float margin) {
  const glm::ivec2 min = glm::floor(camera.center - camera.half_extent() - margin);
  const glm::ivec2 max = glm::floor(camera.center + camera.half_extent() + margin);
  return {{min.x, min.y}, {max.x, max.y}};
}

}  // namespace

LaneWorld::LaneWorld(std::vector<int> lanes, std::shared_ptr<const Level> level, const Palette& colors)
    : lanes_(std::move(lanes)), level_(std::move(level)), colors_(&colors), world_(std::make_unique<entt::registry>()) {
  for (const int lane : lanes_) spawn_character(*world_, lane, colors);
}

LaneWorld::LaneWorld(LaneWorld&&) noexcept = default;
LaneWorld::~LaneWorld() = default;

void LaneWorld::update(const Shot& shot, engine::Viewport viewport) {
  const int followed = lanes_.size() > 1 ? shot.session.leader() : lanes_.front();
  marks_.clear();
  place_characters(*world_, shot, followed, *colors_);
  engine::follow_parents(*world_);
  camera_.follow(shot, followed, viewport);
  stream_scenery();
  place_movers(*world_, shot, followed);
  show_progress(*world_, shot.session.lane(followed), *colors_);
}

// Only the level near the camera has entities, so a huge level costs no more to show than a small one.
void LaneWorld::stream_scenery() {
  const CellRange needed = cells_in_view(camera(), 2);
  const bool covered = needed.min.x >= loaded_.min.x && needed.min.y >= loaded_.min.y &&
                       needed.max.x <= loaded_.max.x && needed.max.y <= loaded_.max.y;
  if (covered) return;
  const auto scenery = world_->view<Scenery>();
  world_->destroy(scenery.begin(), scenery.end());
  loaded_ = cells_in_view(camera(), 10);
  spawn_scenery(*world_, *level_, loaded_, *colors_);
}

void LaneWorld::mark_line(glm::vec2 from, glm::vec2 to, float thickness, Color color) {
  const glm::vec2 along = to - from;
  marks_.emplace_back(Transform{(from + to) / 2.0F, std::atan2(along.y, along.x)},
                      Sprite{{glm::length(along), thickness / camera().scale}, color, Marks});
}

void LaneWorld::mark_dot(glm::vec2 center, float diameter, Color color) {
  const float size = diameter / camera().scale;
  marks_.emplace_back(Transform{center}, Sprite{.size = {size, size}, .color = color, .layer = Marks, .radius = size});
}

void LaneWorld::draw(const engine::Window& window, engine::SpriteBatch& batch) const {
  const glm::vec2 pixels = window.begin_viewport(camera().viewport, colors_->sky);
  engine::collect_sprites(*world_, camera(), batch);
  for (const auto& [transform, sprite] : marks_) batch.add(transform, sprite);
  batch.flush(camera(), pixels);
}

}  // namespace jumplab
