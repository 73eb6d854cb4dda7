// The levels that ship with Jumplab. Links refer to them by name, so a released level is never
// edited: a changed one gets a new name, and the old one stays.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "formats/recording.h"
#include "level/level.h"

namespace jumplab {

struct Station {
  std::string_view key;      // its name is "station.KEY" in the catalogue
  std::vector<Param> needs;  // the switches that it was built to show
};

struct BuiltInLevel {
  std::string_view name;
  std::string_view tiles;
  std::vector<Station> stations;  // the spawn, then the checkpoints

  LevelSource source() const { return {.built_in = true, .content = std::string(name)}; }
  std::string title() const;
};

std::span<const BuiltInLevel> built_in_levels();
const BuiltInLevel* find_built_in_level(std::string_view name);

// The first of them, with a station for each of the basic mechanics.
LevelSource stations_level();

// Throws InputError for a name that this version does not have, or bad level text.
Level load_level(const LevelSource& source);

// Null for a level that is not built in.
const Station* find_station(const LevelSource& source, int station);

// What to call the spawn (0) or a checkpoint.
std::string station_name(const LevelSource& source, int station);

}  // namespace jumplab
