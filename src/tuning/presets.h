// Ready-made tunings. A link never depends on this list, so it is free to change.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "tuning/tuning.h"

namespace jumplab {

struct Preset {
  std::string_view key;
  NamedTuning named;

  // What it is, and for a game, what was matched against which source and what was not.
  std::string about() const;
};

std::span<const Preset> presets();

// By key or by name, in any letter case. Null when there is no such preset.
const Preset* find_preset(std::string_view key);

// Throws InputError, listing the presets, when there is no such preset.
const NamedTuning& preset(std::string_view key);

}  // namespace jumplab
