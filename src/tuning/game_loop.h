// How a game turns its display's frames into steps: one right way, and two classic mistakes. With
// no simulated display all three agree, which is how the mistakes get shipped.
#pragma once

#include <cstdint>

#include "tuning/tuning.h"

namespace jumplab {

enum class GameLoop : std::uint8_t {
  FixedStep,     // frame time adds up in an accumulator, and is spent in whole steps
  StepPerFrame,  // every frame takes one step of the usual size, so the display sets the game's speed
  VariableDt,    // every frame takes one step of its own length, so the display sets the rounding error
};

inline GameLoop loop_of(const Tuning& tuning) { return static_cast<GameLoop>(tuning[Param::GameLoop]); }

inline double frames_per_second(const Tuning& tuning) {
  return tuning[tuning.uses(Param::DisplayRate) ? Param::DisplayRate : Param::TickRate];
}

// How often `step` is called, by the clock on the wall.
inline double steps_per_second(const Tuning& tuning) {
  return loop_of(tuning) == GameLoop::FixedStep ? tuning[Param::TickRate] : frames_per_second(tuning);
}

// How many steps the game believes a second to have.
inline double steps_per_game_second(const Tuning& tuning) {
  return loop_of(tuning) == GameLoop::VariableDt ? frames_per_second(tuning) : tuning[Param::TickRate];
}

}  // namespace jumplab
