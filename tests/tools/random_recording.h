// A long game of seeded random play, for checking that every build gives the same bits.
#pragma once

#include "formats/recording.h"

namespace jumplab::test {

// Two lanes on the built-in level for over 100,000 ticks each, with deaths, edits, rejoins, jumps
// between stations and changes of leader. It carries checks, so opening it verifies it.
Recording random_recording();

}  // namespace jumplab::test
