// Everything that decides how a character moves next. Copy it, and you have saved the game.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <type_traits>

#include "collision/terrain.h"
#include "sim/input.h"
#include "tuning/rules.h"

namespace jumplab {

enum class Status : std::uint8_t { Playing, Dead, Finished };

// While it is anything but Free, that move sets the speed, and running and gravity wait.
enum class Move : std::uint8_t { Free, Dashing, OnWall, OnLadder };

enum class JumpPhase : std::uint8_t {
  None,       // on the ground, or in the air by a fall, a spring or a dash
  Held,       // the button has been down since take-off
  Releasing,  // it has come up, but the minimum hold is not over
  Released,
};

// Where the tick counters stop: longer ago than any window reaches.
inline constexpr int long_ago = 1 << 14;

inline void count_tick(int& ticks) {
  if (ticks < long_ago) ++ticks;
}

// For a short history, newest first. The oldest entry is dropped.
template <typename Entry, std::size_t size>
void push_front(std::array<Entry, size>& history, Entry entry) {
  std::copy_backward(history.begin(), history.end() - 1, history.end());
  history.front() = entry;
}

// What landing gives back.
struct Spent {
  int air_jumps = 0;
  int wall_jumps = 0;
  int dashes = 0;
  int grip_ticks = 0;

  bool operator==(const Spent&) const = default;
};

struct State {
  Vec2 position;  // the middle of the feet
  Vec2 velocity;  // tiles per tick
  Cell checkpoint;
  int facing = 1;
  bool grounded = false;
  bool on_ice = false;
  Status status = Status::Playing;
  Move move = Move::Free;
  Spent spent;

  // Each of these is written by the file that is named.
  int ticks_since_ground = long_ago;       // coyote.h
  int ticks_since_press = long_ago;        // jump_buffer.h
  int ticks_since_jump = long_ago;         // variable_height.h
  JumpPhase jump = JumpPhase::None;        // variable_height.h
  std::uint8_t tier = 0;                   // run_up.h
  bool running = false;                    // run_button.h
  int ticks_since_standing = 0;            // start_up.h
  int ticks_since_dash = long_ago;         // dash.h
  int ticks_since_wall_jump = long_ago;    // wall_jump.h
  int wall_jump_direction = 0;             // wall_jump.h
  Fixed clock;                             // moving_platform.cpp: the level's time, in seconds
  Vec2 floor_velocity;                     // moving_platform.cpp
  std::array<std::uint16_t, 8> stomped{};  // enemy.cpp
  std::array<Input, max_input_delay + max_button_delay + 1> recent_input{};  // input_delay.h

  bool operator==(const State&) const = default;
};
static_assert(std::is_trivially_copyable_v<State>);

inline Aabb body_at(Vec2 feet, const Rules& rules) {
  return {{feet.x - rules.half_width, feet.y}, {feet.x + rules.half_width, feet.y + rules.height}};
}

inline Fixed within_speed_limit(Fixed speed) { return std::clamp(speed, -speed_limit, speed_limit); }

enum class Event : std::uint8_t {
  Jumped,  // by any kind of jump
  AirJumped,
  WallJumped,
  LeftLadder,  // by a jump
  DroppedThrough,
  Dashed,
  Sprang,
  Stomped,
  Landed,
  HitWall,
  HitCeiling,
  SlippedRoundCorner,
  SteppedUp,
  TouchedCoin,
  Died,
  Crushed,
  Respawned,
  Finished,
  Sank,
  Tunnelled,
};

// What happened in a tick. The simulation only reports; sound, dust and score are chosen elsewhere.
struct Events : Flags<Event> {
  Input input;   // as the mechanics saw it, after any delay
  Vec2 carried;  // by moving platforms, before the path
  Path path;
  Fixed nudge;  // how far corner correction or step-up moved the body
};

inline void die(State& state, Events& events) {
  state.status = Status::Dead;
  events.add(Event::Died);
}

}  // namespace jumplab
