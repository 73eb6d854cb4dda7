// The table of what each lane measures, with how far each is from lane A.
#pragma once

#include "ui/columns.h"
#include "ui/context.h"

namespace jumplab::ui {

inline constexpr float figure_row_height = 22;
float measured_table_height();
void draw_measured_table(Context& context, const Columns& columns, Rect box);

// Presses saved and lost, as rows of the panel.
void show_tally(const Context& context, const Columns& columns);

}  // namespace jumplab::ui
