// A running 64-bit fingerprint. It notices accidents, such as two builds drifting apart by one
// bit; it is no defence against forgery. Replays store its values, so the mixing is frozen.
#pragma once

#include <cstdint>

namespace jumplab {

struct Hash {
  std::uint64_t value = 0;

  constexpr void add(std::int64_t word) {
    constexpr std::uint64_t golden_ratio = 0x9e3779b97f4a7c15;  // odd, so multiplying loses nothing
    value = (value + static_cast<std::uint64_t>(word) + 1) * golden_ratio;
    value ^= value >> 29U;
  }

  constexpr bool operator==(const Hash&) const = default;
};

}  // namespace jumplab
