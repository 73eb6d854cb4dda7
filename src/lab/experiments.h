// The engine experiments: recordings in which a lane with a classic mistake runs beside one that
// does it right. They are ordinary lanes under ordinary parameters, so all of it can be retuned.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "formats/recording.h"

namespace jumplab {

struct Experiment {
  std::string_view key;
  std::string_view level;
  std::string_view script;
  std::vector<std::string_view> lanes;  // each is "name: key=value ...", over the default preset
  bool is_about_height = false;

  std::string title() const;
  std::string explanation() const;
  Recording recording() const;
};

std::span<const Experiment> experiments();

// What to label a lane with: the mistakes that its tuning makes, if any.
std::vector<std::string> mistakes_in(const Tuning& tuning);

}  // namespace jumplab
