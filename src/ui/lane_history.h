// What the trace adds to a view of a lane: a trail with a dot for each tick, and call-outs where
// a press was saved or lost.
#pragma once

#include "game/lane_world.h"
#include "ui/context.h"
#include "ui/draw.h"

namespace jumplab::ui {

void draw_trails(Context& context, LaneWorld& world);

// `view` is the part of the window that call-outs must stay in, and `taken` what they must not cover.
void draw_call_outs(Context& context, const LaneWorld& world, Rect view, std::vector<Rect> taken);

}  // namespace jumplab::ui
