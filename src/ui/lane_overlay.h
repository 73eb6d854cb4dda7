// What is drawn over a lane's world: names, signs, trails and call-outs, and the predicted
// arcs, whose apex can be dragged.
#pragma once

#include "game/lane_world.h"
#include "ui/context.h"

namespace jumplab::ui {

// Returns true while the apex is being dragged.
bool lane_overlay(Context& context, const Shot& shot, LaneWorld& world, bool with_hint);

}  // namespace jumplab::ui
