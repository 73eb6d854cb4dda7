// The JSON file beside each image. docs/engine.md lists its fields.
#pragma once

#include "assets/fields.h"
#include "assets/sheet.h"

namespace jumplab::engine {

// All but where the frames are.
Sheet read_sheet(const Field& metadata, int frame_count);

// Cuts an image of that size into frames: left to right, top to bottom. Throws InputError, naming the field.
std::vector<Frame> read_grid(const Field& metadata, glm::ivec2 image_size);

}  // namespace jumplab::engine
