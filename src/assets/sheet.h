// A sheet: frames in a texture, and the animations that are made of them. A plain image is a sheet of
// one frame, and a font is one with a character for each.
#pragma once

#include <algorithm>
#include <cstdint>
#include <glm/vec2.hpp>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace jumplab::engine {

class Texture;

// In pixels, with y down.
struct Frame {
  glm::ivec2 corner{};  // in the image
  glm::ivec2 size{};
  glm::ivec2 offset{};  // from the pivot to that corner
};

struct Animation {
  struct Step {
    std::uint16_t frame;
    float seconds;
  };

  std::string name;
  std::vector<Step> steps{};
  bool loops = true;
};

struct Sheet {
  std::string name;
  std::string entity{};  // what it is for
  std::string tint{};    // the name of the colour that its middle grey stands for, if any
  float scale = 1;       // pixels to a world unit
  glm::ivec2 body{};     // the part of a character that collides. With no width, it keeps its proportions
  float parallax = 0;    // of a background: the share of the camera's motion that it passes by
  bool fills_below = false;
  std::vector<Frame> frames{};
  std::vector<Animation> animations{};
  std::vector<std::string> characters{};  // for each frame of a font, all that it stands for
  std::shared_ptr<const Texture> texture{};

  // Its place in `animations`, or -1.
  int find_animation(std::string_view wanted) const {
    const auto found = std::ranges::find(animations, wanted, &Animation::name);
    return found == animations.end() ? -1 : static_cast<int>(found - animations.begin());
  }

  // A reload can leave a sprite with a frame that is no longer there.
  const Frame& frame(std::size_t index) const { return frames[std::min(index, frames.size() - 1)]; }
};

}  // namespace jumplab::engine
