// What every world is shown with: the engine, and the user's choices that are not part of a tuning.
#pragma once

#include "engine/engine.h"
#include "game/palette.h"

namespace jumplab {

struct Studio {
  engine::Engine* engine;
  const Palette* colors = &palette(false);
  const engine::Sheet* own_character = nullptr;  // in place of the hero
  bool reduced_motion = false;                   // no shake, squash, lean, dust, trail or parallax
  bool debug = false;

  const engine::Sheet& sheet(std::string_view name) const { return engine->assets.sheet(name); }

  // A sprite of that sheet, in the colour that its metadata names.
  engine::Sprite sprite(const engine::Sheet& from, std::uint8_t layer, int frame = 0) const {
    return {&from, colors->named(from.tint), layer, static_cast<std::uint16_t>(frame)};
  }
  engine::Sprite sprite(std::string_view name, std::uint8_t layer, int frame = 0) const {
    return sprite(sheet(name), layer, frame);
  }
};

}  // namespace jumplab
