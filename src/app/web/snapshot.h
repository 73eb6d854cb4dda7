// What `window.jumplab.snapshot()` returns: where the controls are, and what the lanes are doing.
// It only reads. Browser tests look here, and then send real input.
#pragma once

#include <string>

#include "app/app.h"

namespace jumplab {

std::string snapshot_json(const App& app);

}  // namespace jumplab
