// Collects sprites, shapes and text, and draws them as instances of one quad, using shaders/sprite.*.
// That takes one call, and one more wherever the texture changes.
#pragma once

#include <array>
#include <cmath>
#include <span>
#include <vector>

#include "engine/camera.h"
#include "engine/components.h"

namespace jumplab::engine {

inline glm::vec2 rotated(glm::vec2 point, float angle) {
  const glm::vec2 turn(std::cos(angle), std::sin(angle));
  return {point.x * turn.x - point.y * turn.y, point.x * turn.y + point.y * turn.x};
}

// In world units, at a scale of one.
float width_of(const Label& label);

class SpriteBatch {
 public:
  struct Counts {
    int draw_calls = 0;
    int drawn = 0;
    int culled = 0;
  };

  // Needs a current context. Throws std::runtime_error if the shaders do not compile.
  SpriteBatch();
  ~SpriteBatch();
  SpriteBatch(const SpriteBatch&) = delete;
  SpriteBatch& operator=(const SpriteBatch&) = delete;

  // Starts a picture, in a viewport of that many pixels. What the camera cannot see is left out.
  void begin(const Camera& camera, glm::vec2 pixels);

  // Another camera on the same viewport, for what is added after a flush.
  void look_through(const Camera& camera) { begin(camera, pixels_); }

  void add(const Transform& transform, const Shape& shape);
  void add(const Transform& transform, const Label& label);
  [[gnu::always_inline]] void add(const Transform& transform, const Sprite& sprite) {
    add(transform, sprite, sprite.sheet->frame(sprite.frame));
  }

  // Any part of the sprite's texture. It is inlined by force, or the linker may pick a copy that was built for size.
  [[gnu::always_inline]] void add(const Transform& transform, const Sprite& sprite, const Frame& frame) {
    const glm::vec2 unit = transform.scale * (1 / sprite.sheet->scale);
    const glm::vec2 middle = (glm::vec2(frame.offset) + glm::vec2(frame.size) / 2.0F) * glm::vec2(unit.x, -unit.y);
    const glm::vec2 center =
        transform.position + (transform.rotation == 0 ? middle : rotated(middle, transform.rotation));
    const glm::vec2 size = glm::vec2(frame.size) * unit;
    if (!is_in_view(center, size)) return;
    Layer& layer = layers_[sprite.layer % layers_.size()];
    if (layer.texture != sprite.sheet->texture.get()) [[unlikely]]
      begin_run(layer, sprite.sheet->texture.get());
    layer.next() = {center, size, Texels(frame.corner, frame.size), transform.rotation, sprite.tint};
  }

  // Draws what was added, lowest layer first, and forgets it.
  void flush();

  // Since the last call.
  Counts take_counts();

 private:
  using Texels = glm::vec<4, std::uint16_t>;

  // As the vertex shader reads it.
  struct Instance {
    glm::vec2 center;
    glm::vec2 size;
    Texels source;  // a frame's corner and size. For a shape: its form and corners, a width of zero, and its roundness
    float rotation;
    Color color;
  };

  struct Run {
    const Texture* texture;
    std::size_t first;
  };

  struct Layer {
    std::vector<Instance> instances;  // only ever grows
    std::size_t used = 0;
    std::vector<Run> runs;
    const Texture* texture = nullptr;  // of the last run

    [[gnu::always_inline]] Instance& next() {
      if (used == instances.size()) [[unlikely]]
        instances.resize(2 * used + 64);
      return instances[used++];
    }
  };

  [[gnu::always_inline]] bool is_in_view(glm::vec2 center, glm::vec2 size) {
    const float reach = (std::abs(size.x) + std::abs(size.y)) / 2;  // enough for any rotation
    const bool seen = std::abs(center.x - camera_.center.x) - half_view_.x < reach &&
                      std::abs(center.y - camera_.center.y) - half_view_.y < reach;
    if (!seen) ++counts_.culled;
    return seen;
  }
  static void begin_run(Layer& layer, const Texture* texture);
  void draw_pending();

  std::array<Layer, 16> layers_;
  std::vector<std::span<const Instance>> pending_;  // the parts of the next draw call
  Camera camera_;
  glm::vec2 half_view_{};
  glm::vec2 pixels_{};
  Counts counts_;
  unsigned program_ = 0;
  unsigned vertex_array_ = 0;
  unsigned buffer_ = 0;
  int camera_uniform_ = 0;
  int scale_uniform_ = 0;
  int viewport_uniform_ = 0;
};

}  // namespace jumplab::engine
