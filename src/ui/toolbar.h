// The strip under the lanes: playback, stations, and the menus for lanes and the recording.
#pragma once

#include "ui/context.h"
#include "ui/draw.h"

namespace jumplab::ui {

// Takes as many rows from the bottom of `box` as the controls need.
void toolbar(Context& context, Rect& box, bool plots_shown);

}  // namespace jumplab::ui
