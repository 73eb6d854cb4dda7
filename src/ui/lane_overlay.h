// What is drawn over a lane's world: its name and score, the stations' signs, and the predicted
// arcs, whose apex can be dragged.
#pragma once

#include "game/lane_world.h"
#include "ui/context.h"

namespace jumplab::ui {

// Returns true while the apex is being dragged.
bool lane_overlay(Context& context, int lane, LaneWorld& world);

}  // namespace jumplab::ui
