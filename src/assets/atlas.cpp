#include "assets/atlas.h"

#include <stb_rect_pack.h>

#include <glm/common.hpp>

#include "text/text.h"

namespace jumplab::engine {
namespace {

// Frames start on multiples of this, and have as wide a border, for the sake of the two smaller mipmaps.
constexpr int block = 4;

// The border repeats the frame's edge, so that tiles meet without a seam.
void copy_with_border(const Image& from, const Frame& frame, Image& to, glm::ivec2 corner) {
  for (glm::ivec2 at{-block}; at.y < frame.size.y + block; ++at.y) {
    for (at.x = -block; at.x < frame.size.x + block; ++at.x)
      to.at(corner + at) = from.at(frame.corner + glm::clamp(at, glm::ivec2{}, frame.size - 1));
  }
}

// Gives each box its place, in blocks. Returns the size that holds them all.
glm::ivec2 arrange(std::vector<stbrp_rect>& boxes) {
  constexpr int most = Image::max_side / block;
  for (int width = most / 4; width <= most; width *= 2) {
    stbrp_context context;
    std::vector<stbrp_node> nodes(static_cast<std::size_t>(width));
    stbrp_init_target(&context, width, most, nodes.data(), width);
    if (stbrp_pack_rects(&context, boxes.data(), static_cast<int>(boxes.size())) == 0) continue;
    glm::ivec2 size{1};
    for (const stbrp_rect& box : boxes) size = glm::max(size, {box.x + box.w, box.y + box.h});
    return size;
  }
  throw InputError("error.atlas_full", {Image::max_side});
}

}  // namespace

Frame trimmed(const Frame& frame, const Image& image, int margin) {
  glm::ivec2 low = frame.size - 1;
  glm::ivec2 high{};
  for (glm::ivec2 at{}; at.y < frame.size.y; ++at.y) {
    for (at.x = 0; at.x < frame.size.x; ++at.x) {
      if (image.at(frame.corner + at) >> 24U == 0) continue;
      low = glm::min(low, at);
      high = glm::max(high, at);
    }
  }
  low = glm::max(glm::min(low, high) - margin, 0);
  high = glm::min(high + 1 + margin, frame.size);
  return {frame.corner + low, high - low, frame.offset + low};
}

Atlas pack_atlas(std::span<const Drawing> drawings) {
  Atlas atlas;
  std::vector<stbrp_rect> boxes;
  double area = 0;
  for (const Drawing& drawing : drawings) {
    for (Frame& frame : atlas.sheets.emplace_back(drawing.sheet).frames) {
      area += static_cast<double>(frame.size.x) * frame.size.y;
      if (area > 4.0 * Image::max_side * Image::max_side) throw InputError("error.atlas_full", {Image::max_side});
      frame = trimmed(frame, drawing.image, 1);  // a clear pixel makes a soft edge
      const glm::ivec2 blocks = (frame.size + block - 1) / block + 2;
      boxes.push_back({.w = blocks.x, .h = blocks.y});
    }
  }

  atlas.image.size = arrange(boxes) * block;
  atlas.image.pixels.resize(static_cast<unsigned>(atlas.image.size.x * atlas.image.size.y));
  auto box = boxes.begin();
  for (std::size_t i = 0; i < drawings.size(); ++i) {
    for (Frame& frame : atlas.sheets[i].frames) {
      const glm::ivec2 corner = (glm::ivec2(box->x, box->y) + 1) * block;
      copy_with_border(drawings[i].image, frame, atlas.image, corner);
      frame.corner = corner;
      ++box;
    }
  }
  return atlas;
}

}  // namespace jumplab::engine
