#include "game/lane_camera.h"

#include <algorithm>
#include <utility>

namespace jumplab {
namespace {

constexpr float ground_share = 0.25F;  // of the view, below the feet
constexpr float min_tiles_wide = 17;
constexpr float largest_tile = 44;  // a large view shows more of the level instead
constexpr float lag_seconds = 0.09F;

float to_float(Fixed value) { return static_cast<float>(value.to_double()); }

}  // namespace

float tiles_to_show(const Session& session) {
  constexpr double headroom = 2;
  double tallest = 7;
  for (const Lane& lane : session.lanes()) {
    tallest = std::max(tallest, lane.tuning()[Param::JumpHeight] + lane.tuning()[Param::BodyHeight] + headroom);
  }
  return static_cast<float>(tallest) / (1 - ground_share);
}

void LaneCamera::follow(const Shot& shot, int lane, engine::Viewport viewport) {
  const Session& session = shot.session;
  view_.viewport = viewport;
  view_.scale = std::min({viewport.size.y / shot.tiles_high, viewport.size.x / min_tiles_wide, largest_tile});
  const glm::vec2 half = view_.half_extent();

  const Lane& followed = session.lane(lane);

  // On a simulated display the camera, too, moves only when a new frame comes.
  const Micros frame = followed.frame_time(session.now());
  const bool playing = std::exchange(last_now_, session.now()) != session.now();
  seconds_waited_ += shot.seconds;
  if (std::exchange(last_frame_, frame) == frame && playing && last_target_) return;
  const float seconds = std::exchange(seconds_waited_, 0.0F);

  const Vec2 feet = shot.feet(lane);
  const float head = to_float(feet.y + followed.rules().height);
  const bool climbing = followed.state().move == Move::OnLadder || followed.state().move == Move::OnWall;
  const float ground = to_float(climbing ? feet.y : std::min(followed.last_standing().position.y, feet.y));
  const float lowest = std::max(half.y, head + 0.5F - half.y);

  // Keep to the level, with a sliver of its side walls. One that is narrower than the view is centred.
  const float middle = static_cast<float>(session.level().width()) / 2;
  const float leeway = std::max(0.0F, middle + 0.25F - half.x);
  const glm::vec2 target(std::clamp(to_float(feet.x) + half.x / 4, middle - leeway, middle + leeway),
                         std::max(ground + half.y * (1 - 2 * ground_share), lowest));

  const glm::vec2 distance = glm::abs(target - view_.center);
  const bool cut = !last_target_ || distance.x > half.x || distance.y > half.y;
  view_.center = cut ? target : engine::chase(view_.center, *last_target_, target, seconds, lag_seconds);
  last_target_ = target;
}

}  // namespace jumplab
