// A picture in memory, and PNG files.
#pragma once

#include <cstdint>
#include <glm/vec2.hpp>
#include <string>
#include <string_view>
#include <vector>

namespace jumplab::engine {

// Red in the lowest byte, alpha in the highest.
using Color = std::uint32_t;

struct Image {
  static constexpr int max_side = 4096;

  glm::ivec2 size{};
  std::vector<Color> pixels{};  // top row first

  Color& at(glm::ivec2 point) { return pixels[static_cast<unsigned>(point.y * size.x + point.x)]; }
  Color at(glm::ivec2 point) const { return pixels[static_cast<unsigned>(point.y * size.x + point.x)]; }
};

bool is_png(std::string_view bytes);

// Throws InputError for a damaged file, or one that is too large.
Image decode_png(std::string_view bytes);

std::string encode_png(const Image& image);

}  // namespace jumplab::engine
