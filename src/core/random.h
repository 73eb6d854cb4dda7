// Seeded random numbers that are the same on every platform, which the standard library's
// distributions are not.
#pragma once

#include <cstdint>

#include "core/hash.h"

namespace jumplab {

class Random {
 public:
  explicit constexpr Random(std::int64_t seed) { state_.add(seed); }

  // From `low` to `high`, both included.
  constexpr int between(int low, int high) { return low + static_cast<int>(fraction() * (high - low + 1)); }

  // From 0 up to, but not including, 1.
  constexpr double fraction() {
    state_.add(++draws_);
    return static_cast<double>(state_.value >> 11U) * 0x1p-53;
  }

  constexpr bool chance(double probability) { return fraction() < probability; }

 private:
  Hash state_;
  std::int64_t draws_ = 0;
};

}  // namespace jumplab
