// Packs the frames of many images into one, so that a single draw call can show them all.
#pragma once

#include <span>

#include "assets/image.h"
#include "assets/sheet.h"

namespace jumplab::engine {

// A sheet whose frames are still in its own image.
struct Drawing {
  Sheet sheet;
  Image image;
};

struct Atlas {
  Image image;
  std::vector<Sheet> sheets;
};

// The frame cut down to its ink, and `margin` clear pixels round that.
Frame trimmed(const Frame& frame, const Image& image, int margin);

// Frames lose their empty margins, and are kept apart so that filtering never mixes two. Throws
// InputError if they do not fit in the largest image.
Atlas pack_atlas(std::span<const Drawing> drawings);

}  // namespace jumplab::engine
