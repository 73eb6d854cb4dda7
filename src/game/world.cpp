#include "game/world.h"

#include <entt/entity/registry.hpp>

#include "engine/systems.h"
#include "game/actors.h"
#include "game/factories.h"

namespace jumplab {
namespace {

using namespace engine;

bool contains(CellRange range, Cell cell) {
  return cell.x >= range.min.x && cell.x <= range.max.x && cell.y >= range.min.y && cell.y <= range.max.y;
}

Cell chunk_of(Cell cell) {
  static_assert(chunk_size == 1 << 3);
  return {cell.x >> 3, cell.y >> 3};  // which rounds down on both sides of zero
}

Aabb box_of(CellRange cells) {
  return {{Fixed::whole(cells.min.x), Fixed::whole(cells.min.y)},
          {Fixed::whole(cells.max.x + 1), Fixed::whole(cells.max.y + 1)}};
}

}  // namespace

World::World(const Studio& studio) : studio_(&studio), entities_(std::make_unique<entt::registry>()) {}
World::World(World&&) noexcept = default;
World& World::operator=(World&&) noexcept = default;
World::~World() = default;

Actor& World::actor(entt::entity player) { return entities_->get<Actor>(player); }

CellRange World::cells_in_view(float margin) const {
  const glm::ivec2 min = glm::floor(view().center - view().half_extent() - margin);
  const glm::ivec2 max = glm::floor(view().center + view().half_extent() + margin);
  return {{min.x + origin_, min.y}, {max.x + origin_, max.y}};
}

void World::stream(const Map& map) {
  const CellRange cells = cells_in_view(3);
  const CellRange wanted{chunk_of(cells.min), chunk_of(cells.max)};
  const int revision = studio_->engine->assets.revision();
  const bool restyled = colors_ != studio_->colors || assets_revision_ != revision;
  if (!restyled && wanted.min == chunks_.min && wanted.max == chunks_.max) return;
  colors_ = studio_->colors;
  assets_revision_ = revision;

  for (auto [entity, scenery] : entities_->view<const Scenery>().each()) {
    if (restyled || !contains(wanted, scenery.chunk)) entities_->emplace_or_replace<Dead>(entity);
  }
  for_each_cell(wanted, [&](Cell chunk) {
    if (restyled || !contains(chunks_, chunk)) spawn_chunk(*entities_, *studio_, map, chunk, origin_);
  });
  chunks_ = wanted;

  // Movers belong to no one chunk.
  for (const entt::entity entity : entities_->view<Moving>()) entities_->emplace_or_replace<Dead>(entity);
  const CellRange near = cells_in_view(3 + chunk_size);
  map.level.for_each_mover(box_of({map.local(near.min), map.local(near.max)}), [&](const Mover& mover) {
    (mover.kind == Mover::Kind::Platform ? spawn_platform : spawn_enemy)(*entities_, *studio_, mover);
  });
}

void World::animate(float seconds) {
  pose_actors(*entities_, *studio_);
  engine::animate(*entities_, seconds);
  follow_parents(*entities_);
  emit_effects(*entities_, *studio_, seconds);
  move(*entities_, seconds);
  age_particles(*entities_, seconds);
}

void World::move_origin(int column) {
  const auto tiles = static_cast<float>(column - std::exchange(origin_, column));
  for (auto [entity, transform] : entities_->view<Transform>().each()) transform.position.x -= tiles;
  for (auto [entity, actor] : entities_->view<Actor>().each()) actor.feet.x -= tiles;
  camera_.shift(tiles);
}

void World::draw_background() const {
  Engine& engine = *studio_->engine;
  engine.begin_view(view(), studio_->colors->sky);
  const glm::dvec2 scroll(static_cast<double>(view().center.x) + origin_, view().center.y - view().half_extent().y);
  for (const Sheet* sheet : engine.assets.sheets_for("background"))
    add_backdrop(studio_->sprite(*sheet, Sky), view(), studio_->reduced_motion ? glm::dvec2{} : scroll, engine.batch);
}

// Lines one tile apart, to judge distances by.
void World::draw_grid() const {
  const auto [min, max] = cells_in_view(0);
  const glm::vec2 size = view().half_extent() * 2.0F;
  const Color color = faded(studio_->colors->ground_top, 0.11F);
  SpriteBatch& batch = studio_->engine->batch;
  for (int x = min.x; x <= max.x; ++x) batch.add({{x - origin_, view().center.y}}, Shape{{0.04F, size.y}, color, Grid});
  for (int y = min.y; y <= max.y; ++y) batch.add({{view().center.x, y}}, Shape{{size.x, 0.04F}, color, Grid});
}

void World::draw_sprites() const {
  collect_drawables(*entities_, studio_->engine->batch);
  studio_->engine->batch.flush();
}

void World::draw_colliders(const Map& map, Fixed clock) const {
  const Palette& colors = *studio_->colors;
  const float thickness = 1.5F / view().scale;
  const auto edge = [&](glm::vec2 from, glm::vec2 to, Color color) {
    const glm::vec2 along = to - from;
    studio_->engine->batch.add({(from + to) / 2.0F, std::atan2(along.y, along.x)},
                               Shape{{std::hypot(along.x, along.y), thickness}, color, Colliders});
  };
  const auto outline = [&](glm::vec2 min, glm::vec2 max, Color color) {
    for (const glm::vec2 corner : {min, max}) {
      edge(corner, {min.x, max.y}, color);
      edge(corner, {max.x, min.y}, color);
    }
  };
  const auto outline_box = [&](Aabb box, Color color) { outline(place(map, box.min), place(map, box.max), color); };

  const CellRange seen = cells_in_view(0);
  const CellRange cells{map.local(seen.min), map.local(seen.max)};
  for_each_cell(cells, [&](Cell cell) {
    const Tile tile = map.level.at(cell);
    const auto [left, right] = ramp_of(tile);
    const glm::vec2 corner = place(map, map.level.hitbox(cell).min);
    if (slope_tiles.has(tile) || map.level.is_one_way(cell))
      edge(corner + glm::vec2(0, left) / 2.0F, corner + glm::vec2(2, right) / 2.0F, colors.accent);
    if (solid_tiles.has(tile)) outline_box(map.level.hitbox(cell), faded(colors.accent, 0.6F));
    if (tile == Tile::Spikes) outline_box(map.level.hitbox(cell), colors.danger);
    if (Tiles{Tile::Coin, Tile::Goal, Tile::Checkpoint}.has(tile)) outline_box(map.level.hitbox(cell), colors.success);
  });
  map.level.for_each_mover(box_of(cells), [&](const Mover& mover) {
    outline_box(mover.box_at(clock), mover.kind == Mover::Kind::Enemy ? colors.danger : colors.accent);
  });
  for (auto [entity, actor] : entities_->view<const Actor>().each()) {
    const glm::vec2 heel = actor.feet - glm::vec2(actor.size.x / 2, 0);
    outline(heel, heel + actor.size, colors.text);
  }
}

}  // namespace jumplab
