// Input as text: each line is a number of ticks, then the buttons held for that long.
#pragma once

#include <string_view>
#include <vector>

#include "sim/input.h"

namespace jumplab {

struct Stretch {
  int ticks = 0;
  Buttons held;

  bool operator==(const Stretch&) const = default;
};

// Throws InputError, naming the line.
std::vector<Stretch> parse_input_script(std::string_view text);

}  // namespace jumplab
