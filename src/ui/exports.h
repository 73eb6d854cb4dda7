// Takes a comparison out of Jumplab: the table and the plotted ticks as CSV, and both as a picture.
#pragma once

#include "ui/context.h"

namespace jumplab::ui {

// A row of the panel.
void export_buttons(Context& context);

}  // namespace jumplab::ui
