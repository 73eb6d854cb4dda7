// The things in a level that move: platforms and enemies. Each goes back and forth along a line, so
// where it is depends on the clock alone, and nothing about it has to be stored or rewound.
#pragma once

#include <cstdint>
#include <vector>

#include "core/geometry.h"

namespace jumplab {

class Level;

struct Mover {
  enum class Kind : std::uint8_t { Platform, Enemy };

  static constexpr int tiles_per_second = 2;

  Kind kind;
  Aabb start;
  int step_x = 0;  // the way that it sets off: -1, 0 or 1 on one axis
  int step_y = 0;
  int ahead = 0;   // tiles that it goes that way
  int behind = 0;  // and the other way

  // `clock` is in seconds.
  Aabb box_at(Fixed clock) const {
    if (ahead + behind == 0) return start;
    const Fixed length = Fixed::whole(ahead + behind);
    const Fixed round_trip{(clock * tiles_per_second + Fixed::whole(behind)).raw % (length * 2).raw};
    const Fixed offset = length - abs(round_trip - length) - Fixed::whole(behind);
    return start + Vec2{offset * step_x, offset * step_y};
  }

  // Everywhere that it ever is.
  Aabb bounds() const {
    const auto steps = [&](int count) { return Vec2{one * step_x * count, one * step_y * count}; };
    return swept_bounds(start + steps(-behind), steps(ahead + behind));
  }
};

// Reads them off the level's tiles, sorted by the left of their bounds. Throws InputError for a
// platform with more than one track, or for too many.
std::vector<Mover> find_movers(const Level& level);

}  // namespace jumplab
