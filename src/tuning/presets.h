// Ready-made tunings. Links hold values, never a preset's name alone, so presets are free to change.
#pragma once

#include <span>
#include <string_view>

#include "tuning/tuning.h"

namespace jumplab {

struct Preset {
  std::string_view key;
  NamedTuning named;
  std::string_view summary;  // a catalogue key
};

std::span<const Preset> presets();

// Ignores letter case. Null when there is no such preset.
const Preset* find_preset(std::string_view key);

// Throws InputError, listing the presets, when there is no such preset.
const NamedTuning& preset(std::string_view key);

}  // namespace jumplab
