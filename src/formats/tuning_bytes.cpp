#include "formats/tuning_bytes.h"

#include <algorithm>
#include <vector>

#include "formats/tuning_json.h"
#include "text/text.h"
#include "tuning/measured_games.h"

namespace jumplab {
namespace {

constexpr std::size_t mask_bits = 7;  // so that a mask is one byte

// Only the values that differ from `base`, in groups that each open with a mask. A switch that
// differs has only one value left, so its bit says it all.
void write_tuning(ByteWriter& out, const Tuning& tuning, const Tuning& base) {
  std::size_t end = param_count;
  while (end > 0 && tuning[param_numbered(end - 1)] == base[param_numbered(end - 1)]) --end;
  out.count((end + mask_bits - 1) / mask_bits);
  for (std::size_t first = 0; first < end; first += mask_bits) {
    unsigned mask = 0;
    std::vector<double> values;
    for (std::size_t i = first; i < std::min(first + mask_bits, param_count); ++i) {
      const Param id = param_numbered(i);
      if (tuning[id] == base[id]) continue;
      mask |= 1U << (i - first);
      if (parameter(id).unit != Unit::Switch) values.push_back(tuning[id]);
    }
    out.count(mask);
    for (const double value : values) out.decimal(value);
  }
}

Tuning read_tuning(ByteReader& in, Tuning tuning) {
  const auto groups = static_cast<std::size_t>(in.count(127));
  for (std::size_t first = 0; first < groups * mask_bits; first += mask_bits) {
    const std::uint64_t mask = in.number();
    for (std::size_t bit = 0; bit < mask_bits; ++bit) {
      if ((mask >> bit & 1U) == 0) continue;
      const Param id = param_numbered(first + bit);
      tuning.set(id, parameter(id).unit == Unit::Switch ? 1 - tuning[id] : in.decimal());
    }
  }
  return tuning;
}

// What a lane may be stored against: the off values, the lane before it, or a measured game.
Tuning base_numbered(std::uint64_t number, const Tuning& previous) {
  if (number < 2) return number == 0 ? Tuning::all_off() : previous;
  if (number - 2 >= measured_games().size()) throw InputError("error.link_newer_content");
  return measured_games()[static_cast<std::size_t>(number - 2)];
}

std::size_t shortest_base(const Tuning& tuning, const Tuning& previous) {
  std::vector<std::size_t> sizes;
  for (std::size_t number = 0; number < 2 + measured_games().size(); ++number) {
    ByteWriter trial;
    write_tuning(trial, tuning, base_numbered(number, previous));
    sizes.push_back(trial.bytes().size());
  }
  return static_cast<std::size_t>(std::ranges::min_element(sizes) - sizes.begin());
}

}  // namespace

Param param_numbered(std::uint64_t number) {
  if (number >= param_count) throw InputError("error.link_newer_content");
  return static_cast<Param>(number);
}

void write_named_tuning(ByteWriter& out, const NamedTuning& named, const Tuning& previous) {
  const std::size_t base = shortest_base(named.tuning, previous);
  out.string(named.name);
  out.count(base);
  write_tuning(out, named.tuning, base_numbered(base, previous));
}

NamedTuning read_named_tuning(ByteReader& in, const Tuning& previous) {
  std::string name = checked_name(in.string());
  const Tuning base = base_numbered(in.number(), previous);
  return {std::move(name), read_tuning(in, base)};
}

}  // namespace jumplab
