// A tuning inside a link: its name, and how it differs from whichever known tuning is nearest.
#pragma once

#include "formats/bytes.h"
#include "tuning/tuning.h"

namespace jumplab {

// `previous` is the tuning before it in the same link.
void write_named_tuning(ByteWriter& out, const NamedTuning& named, const Tuning& previous = Tuning::all_off());
NamedTuning read_named_tuning(ByteReader& in, const Tuning& previous = Tuning::all_off());

// Throws InputError for a number that only a later version knows.
Param param_numbered(std::uint64_t number);

}  // namespace jumplab
