// The camera that follows a lane's character. It stays level through a jump, so that arcs can be
// judged against the ground, and moves up or down only for a landing or to keep the body in view.
#pragma once

#include <optional>

#include "engine/camera.h"
#include "lab/session.h"

namespace jumplab {

// How many tiles high a view must be to show every lane's jump. All views share it, to be comparable.
float tiles_to_show(const Session& session);

class LaneCamera {
 public:
  void follow(const Session& session, int lane, engine::Viewport viewport, float tiles_high, float seconds);

  const engine::Camera& view() const { return view_; }

 private:
  engine::Camera view_;
  std::optional<glm::vec2> last_target_;
};

}  // namespace jumplab
