// A user's own character, from a PNG sheet and the JSON that Aseprite exports with it.
#pragma once

#include <optional>
#include <string>

#include "assets/image.h"
#include "game/studio.h"

namespace jumplab {

class CharacterDrop {
 public:
  static bool takes(std::string_view content);

  // The two files may come in either order. Returns what to tell the user. Throws InputError, and then
  // the character is as it was.
  std::string take(std::string_view content, Studio& studio);

 private:
  std::optional<engine::Image> image_;
  std::string json_;
};

}  // namespace jumplab
