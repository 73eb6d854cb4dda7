// Serves the packed assets by name. Sheets keep their addresses for good, so components point at them,
// and a reload shows at once.
#pragma once

#include <map>
#include <span>

#include "assets/sheet.h"
#include "engine/mixer.h"

namespace jumplab::engine {

class Assets {
 public:
  // Each takes a part of a Pack. Needs a current OpenGL context.
  void load(std::string_view index, std::string_view atlas);
  void load_sounds(std::string_view samples);

  // Adds one, or replaces the one of its name.
  const Sheet& add(Sheet sheet);

  // Throws InputError if there is none.
  const Sheet& sheet(std::string_view name) const;

  // All that are for that entity, the farthest first.
  std::vector<const Sheet*> sheets_for(std::string_view entity) const;

  // It is silent until the samples are loaded. Throws InputError if there is none.
  Sound sound(std::string_view name) const;

  // Goes up with each load.
  int revision() const { return revision_; }

 private:
  std::map<std::string, Sheet, std::less<>> sheets_;
  std::map<std::string, Sound, std::less<>> sounds_;
  std::shared_ptr<const std::vector<std::int16_t>> samples_;
  int revision_ = 0;
};

}  // namespace jumplab::engine
