// A tuning: one value per parameter, in tiles and seconds, always inside its range.
#pragma once

#include <array>
#include <string>

#include "tuning/parameters.h"

namespace jumplab {

class Tuning {
 public:
  // Values are kept to millionths, so that a link or a file gives back the very same tuning.
  static constexpr double precision = 1e6;

  // Every parameter at its default.
  Tuning();

  // Every parameter at its off value.
  static Tuning all_off();

  double operator[](Param id) const { return values_[static_cast<std::size_t>(id)]; }
  bool is_on(Param id) const { return (*this)[id] != 0; }

  // False while the parameter's mechanic is switched off. The value is kept for when it is back on.
  bool uses(Param id) const;

  // Throws InputError when the value is outside the parameter's range.
  Tuning& set(Param id, double value);

  // Takes the nearest slider step inside the range instead.
  Tuning& set_snapped(Param id, double value);

  bool operator==(const Tuning&) const = default;

 private:
  std::array<double, param_count> values_{};
};

struct NamedTuning {
  std::string name;
  Tuning tuning;

  bool operator==(const NamedTuning&) const = default;
};

}  // namespace jumplab
