// Input as text: each line is a number of ticks, then the buttons held for that long.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "sim/input.h"

namespace jumplab {

// Throws InputError, naming the line.
std::vector<Stretch> parse_input_script(std::string_view text);

std::string input_script_to_text(std::span<const Stretch> script);

}  // namespace jumplab
