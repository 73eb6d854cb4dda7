// The camera that follows a lane's character. It stays level through a jump, so that arcs can be
// judged against the ground, and moves up or down only for a landing or to keep the body in view.
#pragma once

#include <optional>

#include "engine/camera.h"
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

  // A paused picture shows the latest tick itself, not a point on the way to it.
  Vec2 feet(int lane) const {
    return paused ? session.lane(lane).state().position : session.lane(lane).position_at(session.now());
  }
};

class LaneCamera {
 public:
  void follow(const Shot& shot, int lane, engine::Viewport viewport);

  const engine::Camera& view() const { return view_; }

 private:
  engine::Camera view_;
  std::optional<glm::vec2> last_target_;
  Micros last_now_ = 0;
  Micros last_frame_ = 0;
  float seconds_waited_ = 0;
};

}  // namespace jumplab
