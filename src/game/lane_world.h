// The entity world that shows a lane, or several as ghosts. It mirrors them and decides nothing about movement:
// replays, rewinding and the CLI all need lanes that run with no entities at all.
#pragma once

#include <memory>
#include <utility>
#include <vector>

#include "game/world.h"
#include "lab/session.h"

namespace jumplab {

// How many tiles high a view must be to show every lane's jump. All views share it, to be comparable.
float tiles_to_show(const Session& session);

// What one picture of the lanes is of.
struct Shot {
  const Session& session;
  bool paused;
  float tiles_high;
  float seconds;  // since the last picture
  float speed = 1;
  bool audible = false;

  // A paused picture shows the latest tick itself, not a point on the way to it.
  Vec2 feet(int lane) const {
    return paused ? session.lane(lane).state().position : session.lane(lane).position_at(session.now());
  }
};

class LaneWorld {
 public:
  LaneWorld(std::vector<int> lanes, std::shared_ptr<const Level> level, const Studio& studio);

  // Runs the systems, in order.
  void update(const Shot& shot, engine::Viewport viewport);

  // Lines and dots for this frame only, under the characters. Sizes are in window units.
  void mark_line(glm::vec2 from, glm::vec2 to, float thickness, Color color);
  void mark_dot(glm::vec2 center, float diameter, Color color);

  void draw() const;

  bool shows(const std::vector<int>& lanes, const Level& level) const {
    return lanes == lanes_ && &level == level_.get();
  }
  const std::vector<int>& lanes() const { return lanes_; }
  const engine::Camera& camera() const { return world_.view(); }
  const World& world() const { return world_; }

 private:
  std::vector<int> lanes_;
  std::shared_ptr<const Level> level_;
  const Studio* studio_;
  World world_;
  std::vector<entt::entity> players_;
  std::vector<std::pair<engine::Transform, engine::Shape>> marks_;
  Fixed clock_;
  Micros last_now_ = -1;
  Micros last_frame_ = -1;
  float seconds_waited_ = 0;
};

}  // namespace jumplab
