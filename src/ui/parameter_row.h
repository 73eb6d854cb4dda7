// One parameter across all lanes: its label, a control for each lane, and its help and reset buttons.
#pragma once

#include <span>

#include "ui/columns.h"
#include "ui/context.h"

namespace jumplab::ui {

// A switch that governs a single value shares that value's row.
bool has_own_row(const Parameter& entry);

bool lanes_differ_in(const Context& context, const Parameter& entry);

// Launch speed and gravity, to show in place of height and rise time.
const Parameter* launch_view_of(const Parameter* entry);

// `expanded` is the key of the row whose help is showing; a click on a label changes it.
void parameter_row(Context& context, const Columns& columns, const Parameter& entry, std::string_view& expanded);

}  // namespace jumplab::ui
