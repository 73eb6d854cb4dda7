#include "lab/shelf.h"

#include <algorithm>

#include "formats/tuning_json.h"
#include "text/text.h"
#include "tuning/presets.h"

namespace jumplab {
namespace {

constexpr const char* folder = "tunings";

}  // namespace

Shelf::Shelf(Storage& storage) : storage_(&storage) { refresh(); }

void Shelf::refresh() {
  tunings_.clear();
  problems_.clear();
  for (const std::string& content : storage_->read_all(folder)) {
    try {
      tunings_.push_back(parse_tuning_json(content));
    } catch (const InputError& error) {
      problems_.emplace_back(error.what());
    }
  }
  std::ranges::sort(tunings_, {}, &NamedTuning::name);
}

void Shelf::save(const NamedTuning& named) {
  const std::string name = checked_name(named.name);
  storage_->write(folder, name, tuning_to_json({name, named.tuning}));
  refresh();
}

void Shelf::remove(const std::string& name) {
  storage_->remove(folder, name);
  refresh();
}

const NamedTuning* Shelf::find(std::string_view name) const {
  const auto found = std::ranges::find(tunings_, name, &NamedTuning::name);
  return found == tunings_.end() ? nullptr : &*found;
}

const Tuning& Shelf::origin_of(std::string_view name) const {
  if (const NamedTuning* saved = find(name)) return saved->tuning;
  const Preset* built_in = find_preset(name);
  return (built_in != nullptr ? built_in->named : preset("default")).tuning;
}

}  // namespace jumplab
