// Parameter values as text: what `--set`, a JSON file and a typed entry all come down to.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "tuning/tuning.h"

namespace jumplab {

struct Setting {
  std::string key;  // a parameter's key, `launch_speed` or `gravity`
  std::string value;
};

// From "key=value". Throws InputError.
Setting split_setting(std::string_view pair);

// Reads a number; on or off for a switch; or a choice's name. `key` is for the error message.
double parse_number_for(std::string_view key, std::string_view value);
double parse_value(const Parameter& entry, std::string_view value);

std::string format_value(const Parameter& entry, double value);

// `tuning` with the settings applied. Setting a value turns its mechanic on, unless the settings
// also give that switch. Letter case and stray spaces do not matter. Throws InputError.
Tuning with_settings(Tuning tuning, std::span<const Setting> settings);

}  // namespace jumplab
