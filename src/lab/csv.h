// Measurements and traces for a spreadsheet: RFC 4180, in UTF-8 with a byte-order mark.
#pragma once

#include <span>
#include <string>

#include "lab/trace.h"

namespace jumplab {

// A row for each figure, and a column for each lane.
std::string measurements_csv(std::span<const NamedTuning> lanes);

// A row for each tick of each lane in the span.
std::string trace_csv(const Trace& trace, std::span<const NamedTuning> lanes, TimeSpan span);

}  // namespace jumplab
