// A look inside one tick, for the debug overlay.
#pragma once

#include <array>
#include <cstdint>

#include "sim/state.h"

namespace jumplab {

enum class Stage : std::uint8_t { Start, Moves, Run, Jump, JumpCut, Gravity, Collision, Count };

using StageSpeeds = std::array<Vec2, static_cast<std::size_t>(Stage::Count)>;

// The velocity after each stage of the tick that `step` would make.
StageSpeeds speeds_by_stage(State state, Input input, const Rules& rules, const Level& level);

}  // namespace jumplab
