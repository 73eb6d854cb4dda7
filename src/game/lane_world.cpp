#include "game/lane_world.h"

#include <algorithm>
#include <entt/entity/registry.hpp>
#include <glm/geometric.hpp>

#include "engine/systems.h"
#include "game/actors.h"
#include "game/factories.h"
#include "sim/mechanics/enemy.h"

namespace jumplab {
namespace {

using namespace engine;

// A stomped enemy walks on as a shadow, since a respawn or a rejoin can bring it back.
void place_movers(entt::registry& world, const Lane& lane, const Level& level, Fixed clock) {
  for (auto [entity, moving, transform, sprite] : world.view<const Moving, Transform, Sprite>().each()) {
    const Aabb box = moving.mover->box_at(clock);
    transform.position = to_glm({(box.min.x + box.max.x) / 2, box.min.y}) + moving.offset;
    sprite.tint = faded(sprite.tint | 0xff000000U, is_stomped(lane.state(), *moving.mover, level) ? 0.12F : 1);
  }
}

// A taken coin fades rather than goes, since a rejoin or a replay can bring it back.
void show_progress(entt::registry& world, const Lane& lane, const Palette& colors) {
  for (auto [entity, coin, sprite] : world.view<const Coin, Sprite>().each()) {
    sprite.tint = std::ranges::binary_search(lane.coins(), coin.cell) ? faded(colors.ground_top, 0.15F) : colors.coin;
  }
  for (auto [entity, flag, sprite] : world.view<const Flag, Sprite>().each()) {
    sprite.tint = flag.cell == lane.state().checkpoint ? colors.success : colors.ground_top;
  }
}

}  // namespace

float tiles_to_show(const Session& session) {
  float tallest = 0;
  for (const Lane& lane : session.lanes()) tallest = std::max(tallest, tiles_to_show(lane.tuning()));
  return tallest;
}

LaneWorld::LaneWorld(std::vector<int> lanes, std::shared_ptr<const Level> level, const Studio& studio)
    : lanes_(std::move(lanes)), level_(std::move(level)), studio_(&studio), world_(studio) {
  for (const int lane : lanes_) players_.push_back(spawn_player(world_.entities(), studio, lane));
}

void LaneWorld::update(const Shot& shot, Viewport viewport) {
  const Session& session = shot.session;
  const int index = lanes_.size() > 1 ? session.leader() : 0;
  const Actor& followed = world_.actor(players_[static_cast<std::size_t>(index)]);
  const Lane& lane = session.lane(followed.lane);
  Profile& profile = studio_->engine->profile;
  entt::registry& entities = world_.entities();
  marks_.clear();

  // On a simulated display nothing moves until a new frame comes. In a pause, effects move with the playhead.
  const Micros now = session.now();
  const Micros played = now - std::exchange(last_now_, now);
  const bool between_frames = std::exchange(last_frame_, lane.frame_time(now)) == lane.frame_time(now) && played != 0;
  seconds_waited_ += shot.seconds;
  const float seconds = between_frames ? 0 : std::exchange(seconds_waited_, 0.0F);
  const float scrubbed = std::min(std::abs(static_cast<float>(to_seconds(played))), 1.0F);
  clock_ = shot.paused ? lane.state().clock : lane.clock_at(now);

  profile.time("system.mirror", [&] {
    for (auto [entity, actor] : entities.view<Actor>().each()) {
      mirror(actor, session.lane(actor.lane), *level_, now, to_glm(shot.feet(actor.lane)), *studio_);
      actor.ghost = &actor != &followed;
    }
  });
  profile.time("system.camera", [&] {
    const Framing framing{
        .viewport = viewport, .tiles_high = shot.tiles_high, .right = static_cast<float>(level_->width())};
    if (!between_frames) world_.camera().follow(followed, framing, seconds);
  });
  profile.time("system.stream", [&] { world_.stream({*level_}); });
  profile.time("system.animate", [&] {
    place_movers(entities, lane, *level_, clock_);
    show_progress(entities, lane, *studio_->colors);
    world_.animate(shot.paused ? scrubbed : seconds * shot.speed);
  });
  profile.time("system.sound", [&] {
    if (shot.audible && followed.lane == session.leader()) sound_cues(followed, *studio_->engine);
  });
  profile.time("system.remove", [&] { remove_dead(entities); });
}

void LaneWorld::mark_line(glm::vec2 from, glm::vec2 to, float thickness, Color color) {
  const glm::vec2 along = to - from;
  marks_.emplace_back(Transform{(from + to) / 2.0F, std::atan2(along.y, along.x)},
                      Shape{{glm::length(along), thickness / camera().scale}, color, Marks});
}

void LaneWorld::mark_dot(glm::vec2 center, float diameter, Color color) {
  const float size = diameter / camera().scale;
  marks_.emplace_back(Transform{center}, Shape{.size = {size, size}, .color = color, .layer = Marks, .radius = size});
}

void LaneWorld::draw() const {
  Engine& engine = *studio_->engine;
  engine.profile.time("system.background", [&] {
    world_.draw_background();
    world_.draw_grid();
  });
  engine.profile.time("system.sprites", [&] {
    for (const auto& [transform, shape] : marks_) engine.batch.add(transform, shape);
    if (studio_->debug) world_.draw_colliders({*level_}, clock_);
    world_.draw_sprites();
  });
}

}  // namespace jumplab
