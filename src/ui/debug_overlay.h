// The figures of the debug overlay. The worlds draw its colliders.
#pragma once

#include "game/studio.h"
#include "lab/lane.h"
#include "ui/draw.h"

namespace jumplab::ui {

// Draws over everything else, near the top left of `box`. `lane` is the player's.
void debug_overlay(Rect box, const engine::Engine& engine, std::size_t entities, const Lane& lane, const Level& level);

}  // namespace jumplab::ui
