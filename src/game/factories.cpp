#include "game/factories.h"

#include <cmath>
#include <entt/entity/registry.hpp>
#include <numbers>

namespace jumplab {
namespace {

using engine::Shape;
using engine::Sprite;
using engine::Transform;

constexpr float half_turn = std::numbers::pi_v<float>;

entt::entity spawn_sprite(entt::registry& world, Transform transform, const Sprite& sprite) {
  const entt::entity entity = world.create();
  world.emplace<Transform>(entity, transform);
  world.emplace<Sprite>(entity, sprite);
  return entity;
}

// `offset` is from the cell's bottom left corner to the sprite's centre.
entt::entity spawn_piece(entt::registry& world, Cell cell, glm::vec2 offset, const Sprite& sprite, float rotation = 0) {
  const entt::entity entity = spawn_sprite(world, {glm::vec2(cell.x, cell.y) + offset, rotation}, sprite);
  world.emplace<Scenery>(entity);
  return entity;
}

// Lines one tile apart, to judge distances by.
void spawn_grid(entt::registry& world, CellRange cells, const Palette& colors) {
  constexpr float thickness = 0.04F;
  const glm::vec2 size(cells.max.x - cells.min.x + 1, cells.max.y - cells.min.y + 1);
  for (int x = cells.min.x; x <= cells.max.x; ++x) {
    spawn_piece(world, {x, cells.min.y}, {0, size.y / 2}, {{thickness, size.y}, colors.grid, Backdrop});
  }
  for (int y = cells.min.y; y <= cells.max.y; ++y) {
    spawn_piece(world, {cells.min.x, y}, {size.x / 2, 0}, {{size.x, thickness}, colors.grid, Backdrop});
  }
}

// Calls `visit(first_cell, length)` for each unbroken stretch of a row's cells that pass the test.
void for_each_run(CellRange cells, auto&& test, auto&& visit) {
  for (int y = cells.min.y; y <= cells.max.y; ++y) {
    for (int x = cells.min.x; x <= cells.max.x; ++x) {
      const int first = x;
      while (x <= cells.max.x && test(Cell{x, y})) ++x;
      if (x > first) visit(Cell{first, y}, static_cast<float>(x - first));
    }
  }
}

void spawn_ground(entt::registry& world, const Level& level, CellRange cells, const Palette& colors) {
  const auto solid = [&](Cell cell) { return solid_tiles.has(level.at(cell)); };
  const auto covered = [&](Cell cell) { return solid(cell) && shaped_tiles.has(level.at({cell.x, cell.y + 1})); };
  const auto joined = [&](Cell cell) { return solid(cell) && solid({cell.x, cell.y + 1}); };
  for_each_run(cells, solid, [&](Cell first, float length) {
    spawn_piece(world, first, {length / 2, 0.5F}, {{length, 1}, colors.ground, Ground});
  });
  // Soft edges would let the sky show between two rows, so a strip hides each join.
  for_each_run(cells, joined, [&](Cell first, float length) {
    spawn_piece(world, first, {length / 2, 1}, {{length - 0.06F, 0.3F}, colors.ground, Ground});
  });
  for (const auto& [tile, color] : {std::pair{Tile::Solid, colors.ground_top}, {Tile::Ice, colors.ice}}) {
    const float depth = tile == Tile::Ice ? 0.4F : 0.16F;
    const auto surface = [&](Cell cell) { return level.at(cell) == tile && !covered(cell); };
    for_each_run(cells, surface, [&](Cell first, float length) {
      spawn_piece(world, first, {length / 2, 1 - depth / 2}, {{length, depth}, color, GroundTop});
    });
  }
}

// Its parts overlap their neighbours a little, for the same reason.
void spawn_slope(entt::registry& world, Cell cell, Ramp ramp, const Palette& colors) {
  const float low = static_cast<float>(std::min(ramp.left, ramp.right)) / 2;
  const float rise = static_cast<float>(ramp.right - ramp.left) / 2;
  const float middle = low + std::abs(rise) / 2;
  const std::uint8_t high_end = rise > 0 ? engine::TopRight : engine::TopLeft;
  const float uphill = rise > 0 ? 0.03F : -0.03F;
  spawn_piece(world, cell, {0.5F + uphill, middle - 0.03F},
              {{1, std::abs(rise)}, colors.ground, Ground, Shape::Ramp, 0, high_end});
  if (low > 0) spawn_piece(world, cell, {0.5F, low / 2 - 0.05F}, {{1.06F, low + 0.06F}, colors.ground, Ground});
  const float length = std::hypot(1.0F, rise);
  const glm::vec2 inward = glm::vec2(rise, -1) / length * 0.08F;
  spawn_piece(world, cell, glm::vec2(0.5F, middle) + inward, {{length + 0.02F, 0.16F}, colors.ground_top, GroundTop},
              std::atan(rise));
}

void spawn_one_way(entt::registry& world, Cell cell, const Palette& colors) {
  spawn_piece(world, cell, {0.5F, 0.9F},
              {.size = {0.96F, 0.2F}, .color = colors.wood, .layer = Ground, .radius = 0.06F});
}

void spawn_ladder(entt::registry& world, Cell cell, const Palette& colors) {
  for (const float x : {0.18F, 0.82F}) spawn_piece(world, cell, {x, 0.5F}, {{0.09F, 1.02F}, colors.wood, Props});
  for (const float y : {0.45F, 0.95F}) spawn_piece(world, cell, {0.5F, y}, {{0.64F, 0.1F}, colors.wood, Props});
}

void spawn_spring(entt::registry& world, Cell cell, const Palette& colors) {
  spawn_piece(world, cell, {0.5F, 0.89F},
              {.size = {1, 0.22F}, .color = colors.success, .layer = GroundTop, .radius = 0.08F});
  for (float lean = 0.3F; const float y : {0.66F, 0.46F, 0.26F}) {
    spawn_piece(world, cell, {0.5F, y},
                {.size = {0.66F, 0.09F}, .color = colors.success, .layer = GroundTop, .radius = 1}, lean = -lean);
  }
}

void spawn_track(entt::registry& world, Cell cell, const Palette& colors) {
  spawn_piece(world, cell, {0.5F, 0.5F},
              {.size = {0.14F, 0.14F}, .color = colors.ground_top, .layer = Props, .radius = 1});
}

void spawn_mover(entt::registry& world, const Mover& mover, const Palette& colors) {
  const glm::vec2 size = to_glm(mover.start.max - mover.start.min);
  const auto part = [&](glm::vec2 offset, const Sprite& sprite) {
    world.emplace<Moving>(spawn_piece(world, {}, {}, sprite), &mover, offset, sprite.color);
  };
  if (mover.kind == Mover::Kind::Platform) {
    part({0, 0.5F}, {.size = size, .color = colors.ground_top, .layer = Ground, .radius = 0.1F});
    part({0, 0.45F},
         {.size = size - glm::vec2(0.2F, 0.3F), .color = colors.ground, .layer = GroundTop, .radius = 0.06F});
    return;
  }
  part({0, size.y / 2}, {size, colors.danger, Ground, Shape::Box, 0.3F, engine::TopLeft | engine::TopRight});
  for (const float x : {-0.16F, 0.16F})
    part({x, 0.44F}, {.size = {0.2F, 0.1F}, .color = colors.sky, .layer = GroundTop, .radius = 1});
}

void spawn_spikes(entt::registry& world, Cell cell, bool hanging, const Palette& colors) {
  const Sprite spike{{0.5F, 0.6F}, colors.danger, Props, Shape::Triangle};
  for (const float x : {0.25F, 0.75F})
    spawn_piece(world, cell, {x, hanging ? 0.7F : 0.3F}, spike, hanging ? half_turn : 0);
}

void spawn_coin(entt::registry& world, Cell cell, const Palette& colors) {
  const Sprite disc{.size = {0.5F, 0.5F}, .color = colors.coin, .layer = Props, .radius = 0.25F};
  world.emplace<Coin>(spawn_piece(world, cell, {0.5F, 0.5F}, disc), cell);
}

void spawn_flag(entt::registry& world, Cell cell, const Palette& colors) {
  spawn_piece(world, cell, {0.5F, 0.8F}, {.size = {0.08F, 1.6F}, .color = colors.ground_top, .layer = Props});
  const Sprite pennant{{0.55F, 0.7F}, colors.ground_top, Props, Shape::Triangle};
  world.emplace<Flag>(spawn_piece(world, cell, {0.88F, 1.3F}, pennant, -half_turn / 2), cell);
}

void spawn_goal(entt::registry& world, Cell cell, const Palette& colors) {
  constexpr std::uint8_t arch = engine::TopLeft | engine::TopRight;
  spawn_piece(world, cell, {0.5F, 0.8F}, {{1.2F, 1.6F}, colors.success, Backdrop, Shape::Box, 0.6F, arch});
  spawn_piece(world, cell, {0.5F, 0.7F}, {{0.8F, 1.4F}, faded(colors.sky, 0.7F), Props, Shape::Box, 0.4F, arch});
}

}  // namespace

void spawn_character(entt::registry& world, int lane, const Palette& colors) {
  const entt::entity body = spawn_sprite(world, {}, {.corners = look_of(lane).corners});
  Character character{lane, {}};
  for (entt::entity& eye : character.eyes) {
    eye = spawn_sprite(world, {}, {.color = colors.sky, .radius = 1});
    world.emplace<engine::Attached>(eye, body);
  }
  world.emplace<Character>(body, character);
}

void spawn_scenery(entt::registry& world, const Level& level, CellRange cells, const Palette& colors) {
  spawn_grid(world, cells, colors);
  spawn_ground(world, level, cells, colors);
  for_each_cell(cells, [&](Cell cell) {
    switch (level.at(cell)) {
      case Tile::Spikes: return spawn_spikes(world, cell, level.hangs(cell), colors);
      case Tile::Coin: return spawn_coin(world, cell, colors);
      case Tile::Checkpoint: return spawn_flag(world, cell, colors);
      case Tile::Goal: return spawn_goal(world, cell, colors);
      case Tile::OneWay: return spawn_one_way(world, cell, colors);
      case Tile::Ladder: return spawn_ladder(world, cell, colors);
      case Tile::Spring: return spawn_spring(world, cell, colors);
      case Tile::Track: return spawn_track(world, cell, colors);
      default:
        if (slope_tiles.has(level.at(cell))) spawn_slope(world, cell, ramp_of(level.at(cell)), colors);
    }
  });
  const auto corner = [](Cell cell) { return Vec2{Fixed::whole(cell.x), Fixed::whole(cell.y)}; };
  level.for_each_mover({corner(cells.min), corner(cells.max)},
                       [&](const Mover& mover) { spawn_mover(world, mover, colors); });
}

}  // namespace jumplab
