#include "lab/demo.h"

#include "formats/built_in_levels.h"
#include "lab/timeline.h"
#include "tuning/presets.h"

namespace jumplab {

Recording demo_recording() {
  constexpr std::string_view script = R"(
    45
    59 right
    42 right jump
    90
  )";
  Scene scene{.level = stations_level(), .lanes = {preset("default"), preset("bare")}};
  return record_script(std::move(scene), parse_input_script(script));
}

}  // namespace jumplab
