// An image on the graphics card.
#pragma once

#include "assets/image.h"

namespace jumplab::engine {

class Texture {
 public:
  enum class Filter : std::uint8_t { Smooth, PixelArt };

  Texture(Image image, Filter filter);
  ~Texture();
  Texture(const Texture&) = delete;
  Texture& operator=(const Texture&) = delete;

  void bind() const;

 private:
  unsigned name_ = 0;
};

}  // namespace jumplab::engine
