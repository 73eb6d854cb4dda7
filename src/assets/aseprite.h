// Reads the JSON that Aseprite exports beside a sprite sheet, as a hash or as an array.
#pragma once

#include "assets/atlas.h"

namespace jumplab::engine {

// Tells it from other JSON, without checking it.
bool looks_like_aseprite(std::string_view json);

// Each tag becomes an animation. With no tags there is one, of every frame. The pivot is the top left
// of the canvas. Throws InputError, naming the field.
Drawing read_aseprite(std::string_view json, Image image);

}  // namespace jumplab::engine
