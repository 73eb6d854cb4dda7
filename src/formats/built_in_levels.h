// The levels that ship with Jumplab. Links refer to them by name, so a released level is never
// edited: a changed one gets a new name, and the old one stays.
#pragma once

#include <string>

#include "formats/recording.h"
#include "level/level.h"

namespace jumplab {

// One station for each mechanic.
LevelSource stations_level();

// Throws InputError for a name that this version does not have, or bad level text.
Level load_level(const LevelSource& source);

// What to call the spawn (0) or a checkpoint.
std::string station_name(const LevelSource& source, int station);

}  // namespace jumplab
