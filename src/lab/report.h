// The lab's results as JSON, for the CLI and for the page's read-only snapshot.
#pragma once

#include <nlohmann/json.hpp>

#include "analysis/measure.h"
#include "lab/run.h"
#include "lab/session.h"

namespace jumplab {

using Json = nlohmann::ordered_json;

// x, y, vx, vy and grounded, in tiles and seconds.
Json report_motion(const Lane& lane);

// The leader's ticks and outcome, and the hash of all lanes.
Json report_result(const Session& session);

Json report_result(const Run& run);

Json report_measurements(const Measurements& measured);

}  // namespace jumplab
