// A tuning as a flat JSON object that people can read and write. docs/formats.md has the rules.
#pragma once

#include <string>
#include <string_view>

#include "tuning/tuning.h"

namespace jumplab {

std::string tuning_to_json(const NamedTuning& named);

// Throws InputError, naming the line or the key.
NamedTuning parse_tuning_json(std::string_view json);

// Tells a tuning file from a link, without checking either.
bool looks_like_json(std::string_view bytes);

// A tuning's name without stray spaces. Throws InputError if it is empty, too long or not text.
std::string checked_name(std::string_view name);

// Short enough that a link with two tunings stays under 300 characters.
inline constexpr std::size_t max_name_bytes = 32;

}  // namespace jumplab
