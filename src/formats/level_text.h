// Levels as text, one character per tile. docs/formats.md has the legend.
#pragma once

#include <string>
#include <string_view>

#include "level/level.h"

namespace jumplab {

// Throws InputError, naming the line.
Level parse_level(std::string_view text);

std::string level_to_text(const Level& level);

}  // namespace jumplab
