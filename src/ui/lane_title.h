// A lane's name plate, over its view: who leads, any mistakes that it is set to make, and its score.
#pragma once

#include "ui/context.h"
#include "ui/draw.h"

namespace jumplab::ui {

// The lane's name, marked when its values are no longer the ones stored under that name.
std::string lane_name(const Context& context, int lane);

// Takes what it needs from the top of `view`.
void show_lane_title(Context& context, int lane, Rect& view, bool with_score);

}  // namespace jumplab::ui
