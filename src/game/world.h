// Entities under a camera: what the playground's lanes and the runner have in common. Only the level
// near the camera has entities, so an endless level costs no more to show than a small one.
#pragma once

#include <entt/entity/fwd.hpp>
#include <memory>

#include "game/follow_camera.h"
#include "game/scenery.h"

namespace jumplab {

class World {
 public:
  explicit World(const Studio& studio);
  World(World&&) noexcept;
  World& operator=(World&&) noexcept;
  ~World();

  // Spawns the chunks that have come near, and kills those that have been left behind.
  void stream(const Map& map);

  // Poses, particles and animations. Time may stand still, but not run backward.
  void animate(float seconds);

  // Floats lose their fine digits far from zero, so a long run keeps moving the world's origin up to itself.
  void move_origin(int column);

  void draw_background() const;
  void draw_grid() const;
  void draw_sprites() const;

  // The boxes that the simulation tests, for the debug overlay.
  void draw_colliders(const Map& map, Fixed clock) const;

  // From a position in the map's level.
  glm::vec2 place(const Map& map, Vec2 point) const {
    return to_glm(point + Vec2{Fixed::whole(map.first_column - origin_), zero});
  }

  entt::registry& entities() { return *entities_; }
  const entt::registry& entities() const { return *entities_; }
  Actor& actor(entt::entity player);
  FollowCamera& camera() { return camera_; }
  const engine::Camera& view() const { return camera_.view(); }
  int origin() const { return origin_; }

 private:
  CellRange cells_in_view(float margin) const;

  const Studio* studio_;
  std::unique_ptr<entt::registry> entities_;
  FollowCamera camera_;
  CellRange chunks_{{0, 0}, {-1, -1}};
  const Palette* colors_ = nullptr;  // that the scenery has
  int assets_revision_ = 0;
  int origin_ = 0;
};

}  // namespace jumplab
