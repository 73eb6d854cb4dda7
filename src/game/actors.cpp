#include "game/actors.h"

#include <cmath>
#include <entt/entity/registry.hpp>

#include "engine/systems.h"
#include "sim/mechanics/wall_slide.h"

namespace jumplab {
namespace {

using namespace engine;

// A longer step in time than this is a scrub, and what it skips is neither shown nor heard.
constexpr Micros longest_step = 260 * micros_per_ms;

Feel feel_of(const Tuning& tuning, bool reduced_motion) {
  using enum Param;
  const auto value = [&](Param id) { return static_cast<float>(tuning[id]); };
  const auto effect = [&](Param id) { return reduced_motion ? 0 : value(id); };
  return {value(CameraDeadZone), value(CameraSmoothing), value(CameraLookAhead), tuning.is_on(CameraIgnoreJumps),
          effect(Squash),        effect(Lean),           effect(Dust),           effect(Trail),
          effect(Shake)};
}

Pose pose_of(const Lane& lane, const Level& level) {
  const State& state = lane.state();
  if (state.status == Status::Finished) return Pose::Cheer;
  if (state.move == Move::Dashing) return Pose::Dash;
  if (state.move != Move::Free) return lane.moved() ? Pose::Climb : Pose::Wall;
  if (state.grounded && state.velocity.x == zero) return Pose::Idle;
  if (state.grounded) return state.velocity.x * state.facing < zero ? Pose::Skid : Pose::Run;
  if (state.velocity.y > zero) return Pose::Jump;
  return is_wall_sliding(state, lane.last_input(), lane.rules(), level) ? Pose::Wall : Pose::Fall;
}

// Squash and shake are functions of the time since their cause, so they scrub as exactly as the rest.
void read_cues(Actor& actor, const Lane& lane, Micros now) {
  const bool plays_on = actor.seen_until >= 0 && now >= actor.seen_until && now - actor.seen_until <= longest_step;
  actor.cues = {};
  actor.flattening = 0;
  actor.jolt = {};
  for (const Cue& cue : lane.cues()) {
    const auto age = static_cast<float>(to_seconds(std::max<Micros>(0, now - cue.time)));
    const float impact = cue.events.has(Event::Landed) ? std::clamp(cue.fall_speed / 26, 0.0F, 1.0F) : 0;
    if (plays_on && cue.time > actor.seen_until) {
      actor.cues = actor.cues | cue.events;
      if (cue.events.has(Event::Landed)) actor.impact = impact;
    }
    if (age > 0.5F) continue;
    float force = std::max(0.0F, impact - 0.7F) * 1.5F;
    if (cue.events.has_any({Event::Dashed, Event::Stomped})) force = 0.5F;
    if (cue.events.has(Event::Died)) force = 1;
    actor.flattening += impact * std::exp(-age * 13) * std::cos(age * 16);
    actor.jolt += force * std::exp(-age * 12) * glm::vec2(std::sin(age * 83), std::sin(age * 61));
  }
  actor.seen_until = now;
}

// A sheet need not have every animation: each pose has a plainer one to stand in for it.
int animation_for(const Sheet& sheet, Pose pose) {
  using enum Pose;
  constexpr std::array stand_ins = {Idle, Idle, Run, Jump, Fall, Run, Wall, Run, Idle};
  for (;; pose = stand_ins[static_cast<std::size_t>(pose)]) {
    const int found = sheet.find_animation(pose_names[static_cast<std::size_t>(pose)]);
    if (found >= 0 || pose == Idle) return std::max(found, 0);
  }
}

// The sheet's body is stretched to the box that collides. Squash and stretch then keep its area.
Transform transform_of(const Actor& actor, const Sheet& sheet) {
  const glm::vec2 body = glm::vec2(sheet.body) / sheet.scale;
  const float tall = body.y > 0 ? actor.size.y / body.y : 1;
  const float wide = body.x > 0 ? actor.size.x / body.x : tall;
  const bool flying = actor.pose == Pose::Jump || actor.pose == Pose::Fall;
  const float flight = flying ? std::min(std::abs(actor.velocity.y) / 22, 1.0F) : 0;
  const float stretch =
      std::exp(actor.feel.squash * (0.45F * flight - 0.9F * actor.flattening - (actor.pose == Pose::Dash ? 0.6F : 0)));
  return {actor.feet,
          -0.35F * actor.feel.lean * std::clamp(actor.pace, -1.3F, 1.3F),
          {wide / stretch * static_cast<float>(actor.facing), tall * stretch}};
}

}  // namespace

void mirror(Actor& actor, const Lane& lane, const Level& level, Micros now, glm::vec2 feet, const Studio& studio) {
  const State& state = lane.state();
  actor.last_feet = actor.seen_until < 0 ? feet : actor.feet;
  actor.feet = feet;
  actor.velocity = to_glm(state.velocity) * static_cast<float>(lane.tick_rate());
  actor.size = to_glm({lane.rules().half_width * 2, lane.rules().height});
  actor.pace = actor.velocity.x / static_cast<float>(lane.tuning()[Param::MaxSpeed]);
  const bool climbing = state.move == Move::OnLadder || state.move == Move::OnWall;
  actor.ground = climbing ? feet.y : std::min(to_glm(lane.last_standing().position).y, feet.y);
  actor.facing = state.facing;
  actor.pose = pose_of(lane, level);
  actor.feel = feel_of(lane.tuning(), studio.reduced_motion);
  read_cues(actor, lane, now);
}

void pose_actors(entt::registry& world, const Studio& studio) {
  const Sheet& hero = studio.sheet("hero");
  const Sheet& sheet = studio.own_character != nullptr ? *studio.own_character : hero;
  for (auto [entity, actor, transform, sprite, animator] :
       world.view<const Actor, Transform, Sprite, Animator>().each()) {
    const float opacity = actor.ghost ? 0.55F : 1;
    const Color own = actor.colorless ? faded(studio.colors->ground_top, 0.8F) : studio.colors->lane(actor.lane);
    const Color color = actor.gone ? 0 : faded(own, opacity);
    sprite.sheet = &sheet;
    sprite.tint = sheet.tint.empty() && !actor.gone ? faded(no_tint, opacity) : color;
    sprite.layer = actor.ghost ? Ghosts : Followed;
    transform = transform_of(actor, sheet);
    play(animator, animation_for(sheet, actor.pose));
    animator.speed = actor.pose == Pose::Run ? std::clamp(std::abs(actor.pace), 0.4F, 1.6F) : 1;

    auto& crest = world.get<Sprite>(actor.crest);
    crest.tint = &sheet == &hero ? color : 0;
    crest.layer = actor.ghost ? Trails : Crests;
    world.get<Attached>(actor.crest).offset.y = static_cast<float>(hero.body.y) / hero.scale;
  }
}

void sound_cues(const Actor& actor, Engine& engine) {
  using enum Event;
  const Flags<Event> cues = actor.cues;
  if (cues.has(Jumped)) engine.play(cues.has_any({AirJumped, WallJumped}) ? "air_jump" : "jump");
  if (cues.has(Landed) && actor.impact > 0.15F) engine.play("land", 1.3F - 0.5F * actor.impact);
  if (cues.has(Dashed)) engine.play("dash");
  if (cues.has_any({Sprang, Stomped})) engine.play("bounce");
  if (cues.has(TouchedCoin)) engine.play("coin");
  if (cues.has(Died)) engine.play("fall");
  if (cues.has(Finished)) engine.play("fanfare");
}

}  // namespace jumplab
