#include "engine/texture.h"

#include <GLES3/gl3.h>

namespace jumplab::engine {
namespace {

// Filtering averages pixels. With colours already weighted by opacity, clear ones leave no dark fringe.
Color premultiplied(Color color) {
  const Color alpha = color >> 24U;
  const auto channel = [&](unsigned shift) { return (color >> shift & 0xffU) * alpha / 255 << shift; };
  return channel(0) | channel(8) | channel(16) | alpha << 24U;
}

}  // namespace

Texture::Texture(Image image, Filter filter) {
  for (Color& pixel : image.pixels) {
    if (pixel != 0 && pixel < 0xff000000U) pixel = premultiplied(pixel);
  }
  glGenTextures(1, &name_);
  bind();
  glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, image.size.x, image.size.y, 0, GL_RGBA, GL_UNSIGNED_BYTE,
               image.pixels.data());
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, filter == Filter::Smooth ? GL_LINEAR : GL_NEAREST);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_NEAREST);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, 2);  // as far as the atlas keeps its frames apart
  glGenerateMipmap(GL_TEXTURE_2D);
}

Texture::~Texture() { glDeleteTextures(1, &name_); }

void Texture::bind() const { glBindTexture(GL_TEXTURE_2D, name_); }

}  // namespace jumplab::engine
