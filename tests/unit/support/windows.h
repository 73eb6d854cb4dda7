// How many ticks a window of so many seconds must last, for coyote time and the jump buffer alike.
#pragma once

#include <array>

namespace jumplab {

struct WindowCase {
  double rate, seconds;
  int ticks;
};

inline constexpr std::array<WindowCase, 9> window_cases = {{
    {20, 0.1, 2},
    {30, 0.1, 3},
    {60, 0.02, 1},
    {60, 0.1, 6},
    {60, 1, 60},
    {59.94, 0.15, 9},
    {144, 0.1, 14},
    {240, 0.1, 24},
    {240, 1, 240},
}};

}  // namespace jumplab
