// The game's own components. Cells and columns count from the level's start; positions are the world's own.
#pragma once

#include <array>
#include <string_view>

#include "engine/components.h"
#include "lab/lane.h"

namespace jumplab {

enum Layer : std::uint8_t {
  Sky,
  Grid,
  Props,
  Ground,
  Cover,
  Marks,
  Trails,
  Ghosts,
  Crests,
  Followed,
  Sparks,
  Colliders
};

enum class Pose : std::uint8_t { Idle, Run, Jump, Fall, Wall, Dash, Climb, Skid, Cheer };

// The animation that shows each.
inline constexpr std::array<std::string_view, 9> pose_names = {"idle", "run",   "jump", "fall", "wall",
                                                               "dash", "climb", "skid", "cheer"};

// A tuning's cosmetic values.
struct Feel {
  float dead_zone, smoothing, look_ahead;
  bool ignores_jumps;
  float squash, lean, dust, trail, shake;
};

// A lane's character, as much of it as the eye and the ear need. It is filled in each frame, and
// nothing flows back: no look can change the simulation.
struct Actor {
  int lane = 0;
  entt::entity crest{};
  bool ghost = false;
  bool colorless = false;  // a ghost that is no lane's
  bool gone = false;

  glm::vec2 feet{};
  glm::vec2 last_feet{};
  glm::vec2 velocity{};  // tiles per second
  glm::vec2 size{1};
  float pace = 0;    // sideways speed, as a share of the top speed
  float ground = 0;  // the height that it last stood at
  int facing = 1;
  Pose pose = Pose::Idle;
  Feel feel{};

  Flags<Event> cues{};   // since the last frame
  float impact = 0;      // of a landing among them, from 0 to 1
  float flattening = 0;  // what is left of the last landing
  glm::vec2 jolt{};      // likewise, of the last thing to shake the view

  Micros seen_until = -1;
  float until_dust = 0;
  float until_copy = 0;
};

// Stands for a part of the level, and goes when that chunk of it is far from the camera.
struct Scenery {
  Cell chunk;
};

struct Coin {
  Cell cell;
};

struct Flag {
  Cell cell;
};

// An enemy, or a tile of a platform.
struct Moving {
  const Mover* mover;
  glm::vec2 offset;  // from the middle of its bottom edge
};

inline glm::vec2 to_glm(Vec2 point) { return {point.x.to_double(), point.y.to_double()}; }

}  // namespace jumplab
