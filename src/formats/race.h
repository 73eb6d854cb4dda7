// A link to the endless runner: a course, a tuning, and a run on it for a ghost to repeat.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/hash.h"
#include "sim/input.h"
#include "tuning/tuning.h"

namespace jumplab {

// At a jump a second, this is nearly three hours. A ghost of a longer run stops there.
inline constexpr int max_race_stretches = 20'000;

struct Race {
  NamedTuning named;
  std::uint32_t seed = 0;
  std::vector<Stretch> inputs{};  // the player's own buttons. One of no ticks is a change between two ticks
  Hash hash{};                    // after the last of them

  bool operator==(const Race&) const = default;
};

std::string to_fragment(const Race& race);

// Nothing for a sound link of another kind. Throws InputError for a bad one.
std::optional<Race> parse_race(std::string_view link);

}  // namespace jumplab
