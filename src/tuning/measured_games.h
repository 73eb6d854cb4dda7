// Tunings that match real games, made from the constants in those games' source. They are data
// only: the simulation never asks which game it is. docs/presets.md has the errors and the sources.
//
// Links store a lane as its differences from one of these, to stay short. So the list is frozen:
// add at the end, and to improve a match, add a new entry rather than change the old.
#pragma once

#include <cstdint>
#include <span>

#include "tuning/tuning.h"

namespace jumplab {

enum class Game : std::uint8_t { Textbook, Celeste, Smb1, Smb3, Sonic1, MegaMan2, Godot };

// In the order of enum Game.
std::span<const Tuning> measured_games();

}  // namespace jumplab
