// The build step: finds every image and sound in a folder, checks it against its metadata, and packs them all.
#pragma once

#include <string>

namespace jumplab::engine {

// Sounds are 16-bit mono at this rate.
inline constexpr int sound_rate = 22050;

// The contents of three files.
struct Pack {
  std::string index;   // JSON: each asset's metadata, with where it is in one of the others
  std::string atlas;   // PNG
  std::string sounds;  // samples
};

// Throws InputError, naming the file and the field.
Pack pack_folder(const std::string& folder);

// Differs after any file in the folder is added, removed or saved.
std::string folder_stamp(const std::string& folder);

}  // namespace jumplab::engine
