#include "assets/image.h"

#include <stb_image.h>
#include <stb_image_write.h>
#include <zlib.h>

#include <cstdlib>
#include <cstring>

#include "text/text.h"

// stb_image_write is built to call this, because zlib compresses far better than it does.
extern "C" unsigned char* jumplab_deflate(unsigned char* bytes, int size, int* packed_size, int /*quality*/) {
  uLongf room = compressBound(static_cast<uLong>(size));
  auto* packed = static_cast<unsigned char*>(std::malloc(room));
  compress2(packed, &room, bytes, static_cast<uLong>(size), Z_BEST_COMPRESSION);
  *packed_size = static_cast<int>(room);
  return packed;
}

namespace jumplab::engine {

bool is_png(std::string_view bytes) { return bytes.starts_with("\x89PNG"); }

Image decode_png(std::string_view bytes) {
  Image image;
  stbi_uc* pixels =
      stbi_load_from_memory(reinterpret_cast<const stbi_uc*>(bytes.data()), static_cast<int>(bytes.size()),
                            &image.size.x, &image.size.y, nullptr, sizeof(Color));
  if (pixels == nullptr) throw InputError("error.png", {stbi_failure_reason(), Image::max_side});
  image.pixels.resize(static_cast<unsigned>(image.size.x * image.size.y));
  std::memcpy(image.pixels.data(), pixels, image.pixels.size() * sizeof(Color));
  stbi_image_free(pixels);
  return image;
}

std::string encode_png(const Image& image) {
  std::string png;
  const auto append = [](void* file, void* bytes, int count) {
    static_cast<std::string*>(file)->append(static_cast<const char*>(bytes), static_cast<std::size_t>(count));
  };
  stbi_write_force_png_filter = 0;  // flat colours compress best as they are
  stbi_write_png_to_func(append, &png, image.size.x, image.size.y, sizeof(Color), image.pixels.data(), 0);
  return png;
}

}  // namespace jumplab::engine
