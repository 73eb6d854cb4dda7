// Height and both speeds over time, with all lanes on the same axes.
#pragma once

#include <optional>

#include "ui/axis.h"

namespace jumplab::ui {

// Three plots, one above the other. Their labels go between the box's left side and the axis.
// With a cursor, each lane's value there is marked and written out.
void draw_plots(Rect box, const TimeAxis& axis, const Trace& trace, int lanes, std::optional<Micros> cursor);

}  // namespace jumplab::ui
