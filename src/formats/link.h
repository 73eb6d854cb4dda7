// A recording as the fragment of an address. A replay file is the same text. Links stand alone:
// they refer only to what is frozen, so changing a default or a preset never changes one.
#pragma once

#include <string>
#include <string_view>

#include "formats/recording.h"

namespace jumplab {

// What goes after the '#'.
std::string to_fragment(const Recording& recording);

// What goes before it, for programs that are not themselves on a site. This is a build setting.
std::string site_address();

inline std::string to_link(const Recording& recording) { return site_address() + '#' + to_fragment(recording); }

// Takes a whole address or just its fragment. Throws InputError.
Recording parse_link(std::string_view link);

}  // namespace jumplab
