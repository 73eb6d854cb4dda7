// The camera that follows a character, with the dead zone, smoothing and look-ahead of its tuning.
#pragma once

#include <optional>

#include "engine/camera.h"
#include "game/components.h"

namespace jumplab {

// What a view should hold, in tiles.
struct Framing {
  engine::Viewport viewport;
  float tiles_high;
  float tiles_wide = 17;
  float most_wide = 1000;
  float largest_tile = 44;     // in window units. A larger view shows more of the level instead
  float ground_share = 0.25F;  // of the view, below the feet
  float lead_share = 0;        // of half the view, by which it is ahead whatever the look-ahead
  float lowest_ground = 1e9F;  // a tall view keeps its share under this height, even past the level's bottom
  float left = 0;              // the level's ends
  float right = 1e9F;
};

// How many tiles high a view must be to show the tuning's jump.
float tiles_to_show(const Tuning& tuning);

class FollowCamera {
 public:
  void follow(const Actor& actor, const Framing& framing, float seconds);

  // The world's origin has moved that far to the right.
  void shift(float tiles);

  const engine::Camera& view() const { return view_; }

 private:
  engine::Camera view_;
  glm::vec2 center_{};  // before any shake
  glm::vec2 anchor_{};  // the middle of the dead zone
  glm::vec2 last_feet_{};
  std::optional<glm::vec2> last_target_;
  float lead_ = 0;
};

}  // namespace jumplab
