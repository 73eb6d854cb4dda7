#include "tuning/tuning.h"

#include <cmath>

#include "text/text.h"

namespace jumplab {

Tuning::Tuning() {
  for (const Parameter& entry : parameters()) set(entry.id, entry.default_value);
}

Tuning Tuning::all_off() {
  Tuning tuning;
  for (const Parameter& entry : parameters()) tuning.set(entry.id, entry.off_value);
  return tuning;
}

bool Tuning::uses(Param id) const {
  const std::optional<Param> mechanic = parameter(id).switched_by;
  return !mechanic || is_on(*mechanic);
}

Tuning& Tuning::set(Param id, double value) {
  const Parameter& entry = parameter(id);
  const double kept = std::round(value * precision) / precision + 0.0;  // adding zero turns -0 into 0
  const bool in_range = kept >= entry.range.min && kept <= entry.range.max;
  if (!in_range) throw InputError("error.out_of_range", {entry.key, value, entry.range.min, entry.range.max});
  const bool counts = entry.unit == Unit::Switch || entry.unit == Unit::Choice || entry.unit == Unit::Ticks ||
                      entry.unit == Unit::Count;
  if (counts && kept != std::floor(kept)) throw InputError("error.not_whole", {entry.key, value});
  values_[static_cast<std::size_t>(id)] = kept;
  return *this;
}

Tuning& Tuning::set_snapped(Param id, double value) { return set(id, parameter(id).range.snap(value)); }

}  // namespace jumplab
