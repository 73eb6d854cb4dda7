// The timeline's rows: the buttons held, and for each lane its ground, coyote and buffer windows.
#pragma once

#include "lab/timeline.h"
#include "ui/axis.h"

namespace jumplab::ui {

float bars_height(int lanes);

// Labels go between the box's left side and the axis.
void draw_bars(Rect box, const TimeAxis& axis, const Timeline& timeline, const Trace& trace);

// What the colours mean, at the right of the row, which is left with the rest.
void draw_bar_legend(Rect& row);

}  // namespace jumplab::ui
