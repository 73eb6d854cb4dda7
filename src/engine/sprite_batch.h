// Collects sprites and draws them all with one instanced call, using shaders/sprite.*.
#pragma once

#include <vector>

#include "engine/camera.h"
#include "engine/components.h"

namespace jumplab::engine {

class SpriteBatch {
 public:
  // Needs a current context. Throws std::runtime_error if the shaders do not compile.
  SpriteBatch();
  ~SpriteBatch();
  SpriteBatch(const SpriteBatch&) = delete;
  SpriteBatch& operator=(const SpriteBatch&) = delete;

  void add(const Transform& transform, const Sprite& sprite);

  // Draws what was added, lowest layer first, into a viewport of that many pixels, and forgets it.
  void flush(const Camera& camera, glm::vec2 pixels);

 private:
  // As the vertex shader reads it.
  struct Instance {
    glm::vec2 center;
    glm::vec2 size;
    float rotation;
    float radius;
    Color color;
    Shape shape;
    std::uint8_t corners;
  };

  std::vector<std::vector<Instance>> layers_;
  std::vector<Instance> ordered_;
  unsigned program_ = 0;
  unsigned vertex_array_ = 0;
  unsigned buffer_ = 0;
  int camera_uniform_ = 0;
  int scale_uniform_ = 0;
  int viewport_uniform_ = 0;
};

}  // namespace jumplab::engine
