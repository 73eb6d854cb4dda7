// The colours of the game and the panel. They come from assets/palette.json, as the page's do.
#pragma once

#include <array>
#include <string>
#include <vector>

#include "engine/components.h"
#include "formats/recording.h"

namespace jumplab {

using engine::Color;
using engine::faded;

struct Palette {
  Color page, panel, field, line, text, muted, accent, on_accent, differs, danger, success;
  Color sky, grid, ground, ground_top, coin;
  std::array<Color, max_lanes> lanes;
  std::vector<std::pair<std::string, Color>> all;

  // For the tints that assets name. One that is not in the palette leaves the image as it is.
  Color named(std::string_view name) const;

  Color lane(int index) const { return lanes[static_cast<std::size_t>(index)]; }
};

const Palette& palette(bool dark);

// Lanes differ by letter and outline as well as by colour.
struct LaneLook {
  const char* letter;
  std::uint8_t corners;
  float roundness;  // the corners' radius, as a share of the width
};

const LaneLook& look_of(int lane);

}  // namespace jumplab
