#include "game/scenery.h"

#include <cmath>
#include <entt/entity/registry.hpp>

#include "core/random.h"
#include "game/factories.h"

namespace jumplab {
namespace {

using namespace engine;

// Tiles overlap by a hair, or rounding would let the sky through between them.
constexpr glm::vec2 snug{1.012F};

// Dresses one cell. Offsets are from its bottom left corner.
struct Dresser {
  entt::registry& world;
  const Studio& studio;
  const Map& map;
  Cell chunk;
  Cell cell;
  glm::vec2 corner;

  Tile beside(int right, int up) const { return map.at({cell.x + right, cell.y + up}); }

  entt::entity keep(entt::entity entity) const {
    world.emplace<Scenery>(entity, chunk);
    return entity;
  }

  entt::entity put(const Sprite& sprite, glm::vec2 offset, glm::vec2 scale = glm::vec2(1), float rotation = 0) const {
    return keep(spawn_sprite(world, {corner + offset, rotation, scale}, sprite));
  }

  void put(const Shape& shape, glm::vec2 offset) const {
    const entt::entity entity = keep(world.create());
    world.emplace<Transform>(entity, corner + offset);
    world.emplace<Shape>(entity, shape);
  }

  // A joined tile's frame has a bit for each side with a neighbour: left, right, above and below.
  int joins(Tiles kinds) const { return (kinds.has(beside(-1, 0)) ? 1 : 0) + (kinds.has(beside(1, 0)) ? 2 : 0); }

  void block() const {
    const bool covered = shaped_tiles.has(beside(0, 1));
    const bool supported = shaped_tiles.has(beside(0, -1)) || cell.y <= 0;
    const int sides = joins(shaped_tiles);
    put(studio.sprite("ground", Ground, sides + (covered ? 4 : 0) + (supported ? 8 : 0)), {0.5F, 1}, snug);
    if (map.at(cell) == Tile::Ice) {
      put(studio.sprite("ice", Cover, joins({Tile::Ice})), {0.5F, 1}, snug);
      return;
    }
    if (!covered) put(studio.sprite("turf", Cover, sides), {0.5F, 1}, snug);

    // The same cell always gets the same decoration.
    Random random(std::int64_t{cell.x} * Level::max_side + cell.y);
    const int variant = random.between(0, 1);
    const auto along = static_cast<float>(0.35 + 0.3 * random.fraction());
    if (covered && supported && random.chance(0.18)) put(studio.sprite("pebbles", Cover, variant), {along, 1 - along});
    if (beside(0, 1) == Tile::Empty && random.chance(0.16)) put(studio.sprite("tuft", Props, variant), {along, 1});
  }

  void slope() const {
    const Ramp ramp = ramp_of(map.at(cell));
    const float low = static_cast<float>(std::min(ramp.left, ramp.right)) / 2;
    const float rise = static_cast<float>(ramp.right - ramp.left) / 2;
    const float middle = low + std::abs(rise) / 2;
    const Color color = studio.colors->ground;
    const std::uint8_t high_end = rise > 0 ? TopRight : TopLeft;
    put({{1, std::abs(rise)}, color, Ground, Form::Ramp, 0, high_end}, {rise > 0 ? 0.53F : 0.47F, middle - 0.03F});
    if (low > 0) put({{1.06F, low + 0.08F}, color, Ground}, {0.5F, low / 2 - 0.04F});
    put(studio.sprite("turf", Cover, 3), {0.5F, middle}, {std::hypot(1.0F, rise) + 0.02F, 1}, std::atan(rise));
  }

  void spikes() const {
    const bool hangs = map.level.hangs(map.local(cell));
    put(studio.sprite("spikes", Props), {0.5F, hangs ? 1 : 0}, {1, hangs ? -1 : 1});
  }

  void spring() const {
    put(studio.sprite("ground", Ground, joins(shaped_tiles) + 12), {0.5F, 0.9F}, {snug.x, 0.92F});
    put(studio.sprite("spring", Cover), {0.5F, 0});
  }

  void flag() const {
    const entt::entity entity =
        put(studio.sprite("flag", Props), {0.06F, 0}, {-1, 1});  // clear of whoever starts there
    world.emplace<Flag>(entity, cell);
    world.emplace<Animator>(entity);
  }

  void dress() const {
    switch (map.at(cell)) {
      case Tile::Solid:
      case Tile::Ice: block(); break;
      case Tile::Spikes: spikes(); break;
      case Tile::Checkpoint: flag(); break;
      case Tile::Coin: keep(spawn_coin(world, studio, cell, corner + 0.5F)); break;
      case Tile::Goal: put(studio.sprite("goal", Props), {0.5F, 0}); break;
      case Tile::OneWay:
        put(studio.sprite("plank", Ground, joins(solid_tiles | Tiles{Tile::OneWay})), {0.5F, 1}, snug);
        break;
      case Tile::Ladder: put(studio.sprite("ladder", Props), {0.5F, 0}, snug); break;
      case Tile::Spring: spring(); break;
      case Tile::Track: put({{0.14F, 0.14F}, studio.colors->ground_top, Props, Form::Box, 1}, {0.5F, 0.5F}); break;
      default:
        if (slope_tiles.has(map.at(cell))) slope();
    }
  }
};

}  // namespace

void spawn_chunk(entt::registry& world, const Studio& studio, const Map& map, Cell chunk, int origin) {
  const Cell first{chunk.x * chunk_size, chunk.y * chunk_size};
  for_each_cell({first, {first.x + chunk_size - 1, first.y + chunk_size - 1}},
                [&](Cell cell) { Dresser{world, studio, map, chunk, cell, {cell.x - origin, cell.y}}.dress(); });
}

}  // namespace jumplab
