// Everything that decides how a character moves next. Copy it, and you have saved the game.
#pragma once

#include <array>
#include <cstdint>
#include <type_traits>

#include "collision/sweep.h"
#include "sim/input.h"
#include "tuning/rules.h"

namespace jumplab {

enum class Status : std::uint8_t { Playing, Dead, Finished };

// Where the tick counters stop: longer ago than any window reaches.
inline constexpr int long_ago = 1 << 14;

struct State {
  Vec2 position;  // the middle of the feet
  Vec2 velocity;  // tiles per tick
  Cell checkpoint;
  int ticks_since_ground = long_ago;  // written by coyote.h
  int ticks_since_press = long_ago;   // written by jump_buffer.h
  int facing = 1;
  bool grounded = false;
  bool can_cut_jump = false;  // written by jump_cut.h
  Status status = Status::Playing;
  std::array<Input, max_input_delay> delayed{};  // written by input_delay.h

  bool operator==(const State&) const = default;
};
static_assert(std::is_trivially_copyable_v<State>);

inline Aabb body_at(Vec2 feet, const Rules& rules) {
  return {{feet.x - rules.half_width, feet.y}, {feet.x + rules.half_width, feet.y + rules.height}};
}

enum class Event : std::uint8_t {
  Jumped,
  Landed,
  HitWall,
  HitCeiling,
  TouchedCoin,
  Died,
  Respawned,
  Finished,
  Sank,
  Tunnelled
};

// What happened in a tick. The simulation only reports; sound, dust and score are chosen elsewhere.
struct Events : Flags<Event> {
  Input input;  // as the mechanics saw it, after any delay
  Path path;
};

}  // namespace jumplab
