// The strip under the lanes: stations, rejoining, and a line on how to play.
#pragma once

#include "ui/context.h"
#include "ui/draw.h"

namespace jumplab::ui {

float toolbar_height(float width);
void toolbar(Context& context, Rect box);

}  // namespace jumplab::ui
