// Wraps bytes for travel in an address: j<version>.<deflated, in base64url>.<CRC-32>
//
// The checksum comes last and has a fixed length, so a link that lost its end can be told from one
// that was altered.
#pragma once

#include <string>
#include <string_view>

namespace jumplab {

inline constexpr int link_version = 1;

std::string seal(std::string_view payload, int version = link_version);

// Takes a whole address or just its fragment. Forgives what mail and chat do to links: line breaks
// inside, punctuation after. Throws InputError, saying whether it is cut off, damaged or too new.
std::string unseal(std::string_view link);

}  // namespace jumplab
