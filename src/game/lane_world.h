// The entity world that shows a lane, or several as ghosts. It mirrors them and decides nothing about movement:
// replays, rewinding and the CLI all need lanes that run with no entities at all.
#pragma once

#include <entt/entity/fwd.hpp>
#include <memory>
#include <utility>
#include <vector>

#include "collision/grid.h"
#include "engine/sprite_batch.h"
#include "engine/window.h"
#include "game/lane_camera.h"
#include "game/palette.h"

namespace jumplab {

class LaneWorld {
 public:
  LaneWorld(std::vector<int> lanes, std::shared_ptr<const Level> level, const Palette& colors);
  LaneWorld(LaneWorld&&) noexcept;
  ~LaneWorld();

  // Runs the systems, in order.
  void update(const Shot& shot, engine::Viewport viewport);

  // Lines and dots for this frame only, under the characters. Sizes are in window units.
  void mark_line(glm::vec2 from, glm::vec2 to, float thickness, Color color);
  void mark_dot(glm::vec2 center, float diameter, Color color);

  void draw(const engine::Window& window, engine::SpriteBatch& batch) const;

  bool shows(const std::vector<int>& lanes, const Level& level, const Palette& colors) const {
    return lanes == lanes_ && &level == level_.get() && &colors == colors_;
  }
  const std::vector<int>& lanes() const { return lanes_; }
  const engine::Camera& camera() const { return camera_.view(); }

 private:
  void stream_scenery();

  std::vector<int> lanes_;
  std::shared_ptr<const Level> level_;
  const Palette* colors_;
  std::unique_ptr<entt::registry> world_;
  std::vector<std::pair<engine::Transform, engine::Sprite>> marks_;
  LaneCamera camera_;
  CellRange loaded_{{0, 0}, {-1, -1}};
};

}  // namespace jumplab
