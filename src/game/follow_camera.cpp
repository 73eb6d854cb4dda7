#include "game/follow_camera.h"

#include <algorithm>
#include <utility>

namespace jumplab {

float tiles_to_show(const Tuning& tuning) {
  constexpr double headroom = 2;
  const double tallest = std::max(7.0, tuning[Param::JumpHeight] + tuning[Param::BodyHeight] + headroom);
  return static_cast<float>(tallest) / (1 - Framing{}.ground_share);
}

void FollowCamera::follow(const Actor& actor, const Framing& framing, float seconds) {
  const glm::vec2 size = framing.viewport.size;
  view_.viewport = framing.viewport;
  view_.scale = std::max(std::min({size.y / framing.tiles_high, size.x / framing.tiles_wide, framing.largest_tile}),
                         size.x / framing.most_wide);
  const glm::vec2 half = view_.half_extent();
  const Feel& feel = actor.feel;

  const glm::vec2 step = glm::abs(actor.feet - std::exchange(last_feet_, actor.feet));
  const bool cut = !last_target_ || step.x > half.x || step.y > half.y;
  const glm::vec2 subject(actor.feet.x, feel.ignores_jumps ? actor.ground : actor.feet.y);
  // A dead zone is never larger than the view has room for.
  const glm::vec2 slack = glm::min(glm::vec2(feel.dead_zone / 2, feel.ignores_jumps ? 0 : feel.dead_zone / 2),
                                   half * glm::vec2(0.6F - framing.lead_share, 1.8F * framing.ground_share));
  const float last_anchor =
      std::exchange(anchor_, cut ? subject : glm::clamp(anchor_, subject - slack, subject + slack)).x;

  // Running earns the look-ahead, so a turn on the spot does not swing the view.
  const float most_lead = std::min(feel.look_ahead, half.x * (0.7F - framing.lead_share) - slack.x);
  lead_ = cut ? most_lead * static_cast<float>(actor.facing)
              : std::clamp(lead_ + (anchor_.x - last_anchor) / 2, -most_lead, most_lead);

  // Keep the head in view, and keep to the level, with a sliver of its walls. A narrow level is centred.
  const float above_ground = half.y * (1 - 2 * framing.ground_share);
  const float lowest = std::min(half.y, framing.lowest_ground + above_ground);
  const auto confined = [&](glm::vec2 point) {
    const float spare = std::min(0.0F, (framing.right - framing.left) / 2 + 0.25F - half.x);
    const float least = framing.left - 0.25F + half.x + spare;
    return glm::vec2(std::clamp(point.x, least, std::max(least, framing.right + 0.25F - half.x - spare)),
                     std::max({point.y, lowest, actor.feet.y + actor.size.y + 0.5F - half.y}));
  };
  const glm::vec2 target = confined(anchor_ + glm::vec2(lead_ + half.x * framing.lead_share, above_ground));
  center_ = cut ? target : engine::chase(center_, last_target_.value_or(target), target, seconds, feel.smoothing);
  last_target_ = target;

  // However lazy the camera, the character never leaves the picture.
  const glm::vec2 middle = actor.feet + glm::vec2(0, actor.size.y / 2);
  const glm::vec2 leash = glm::max(half - actor.size / 2.0F, glm::abs(target - middle));
  center_ = glm::clamp(center_, middle - leash, middle + leash);
  view_.center = center_ + actor.jolt * feel.shake * 0.6F;
}

void FollowCamera::shift(float tiles) {
  for (glm::vec2* point : {&view_.center, &center_, &anchor_, &last_feet_}) point->x -= tiles;
  if (last_target_) last_target_->x -= tiles;
}

}  // namespace jumplab
