// What a first visit shows: two lanes and one slightly late jump, which only coyote time forgives.
#pragma once

#include "formats/recording.h"

namespace jumplab {

Recording demo_recording();

}  // namespace jumplab
