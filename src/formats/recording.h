// What links and replay files hold: a scene, and what was done in it.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "core/hash.h"
#include "tuning/tuning.h"

namespace jumplab {

inline constexpr int max_lanes = 4;
inline constexpr int max_recording_hours = 6;
inline constexpr int max_recording_ms = max_recording_hours * 3'600'000;
inline constexpr int max_actions = 4'000'000;

struct LevelSource {
  bool built_in = true;
  std::string content;  // a built-in level's name, or else level text

  bool operator==(const LevelSource&) const = default;
};

struct Scene {
  LevelSource level;
  std::vector<NamedTuning> lanes;
  int leader = 0;
  bool auto_rejoin = true;

  bool operator==(const Scene&) const = default;
};

// Links store these numbers: add at the end, and never reorder.
enum class Act : std::uint8_t {
  Hold,        // `value` is the bits of the buttons now held
  Set,         // `param` of `lane` becomes `value`
  Rejoin,      // the other lanes go to the leader
  GoTo,        // all lanes go to station `value`; station 0 starts the level over
  Lead,        // `lane` becomes the leader
  AutoRejoin,  // on if `value` is 1
  Count
};

// An action comes after the ticks that are due at its time, and before any later ones.
struct Action {
  Act act = Act::Hold;
  std::uint8_t lane = 0;
  Param param = Param::MaxSpeed;
  int time_ms = 0;
  double value = 0;

  bool operator==(const Action&) const = default;
};

// The hash that the lanes had at a time, with which a replay notices that it has gone astray.
struct Check {
  int time_ms = 0;
  Hash hash;

  bool operator==(const Check&) const = default;
};

// With no duration, this is just a scene to play in.
struct Recording {
  Scene start;
  std::vector<Action> actions{};  // in order of time
  std::vector<Check> checks{};    // likewise
  int duration_ms = 0;

  bool operator==(const Recording&) const = default;
};

}  // namespace jumplab
