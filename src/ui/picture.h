// Drawing to a PNG file instead of the window.
#pragma once

#include <functional>
#include <string>

#include "ui/draw.h"

namespace jumplab::ui {

// While `draw` runs, canvas() is the picture. It has the display's pixel ratio, as the fonts do.
std::string draw_png(ImVec2 size, const std::function<void(Rect)>& draw);

}  // namespace jumplab::ui
