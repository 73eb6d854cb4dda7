#include "formats/race.h"

#include <utility>

#include "formats/envelope.h"
#include "formats/recording.h"
#include "formats/tuning_bytes.h"
#include "text/text.h"
#include "tuning/game_loop.h"

namespace jumplab {
namespace {

// Which generator turns the seed into a course. A released one is never changed, only joined by the next.
constexpr unsigned generator = 1;

}  // namespace

std::string to_fragment(const Race& race) {
  ByteWriter out;
  write_kind(out, LinkKind::Race);
  out.count(generator);
  out.count(race.seed);
  write_named_tuning(out, race.named);
  out.count(race.inputs.size());
  for (const Stretch& stretch : race.inputs) out.count(stretch.ticks);
  for (const Stretch& stretch : race.inputs) out.count(stretch.held.bits);
  out.number(race.hash.value);
  return seal(out.bytes());
}

std::optional<Race> parse_race(std::string_view link) {
  const std::string payload = unseal(link);
  ByteReader in(payload);
  if (read_kind(in) != LinkKind::Race) return std::nullopt;
  if (in.number() != generator) throw InputError("error.link_newer_content");

  const std::uint64_t seed = in.number();
  if (!std::in_range<std::uint32_t>(seed)) throw InputError("error.link_malformed");
  Race race{read_named_tuning(in), static_cast<std::uint32_t>(seed)};
  race.inputs.resize(static_cast<std::size_t>(in.count(max_race_stretches)));
  auto ticks_left = static_cast<int>(steps_per_second(race.named.tuning) * max_recording_ms / 1000) + 1;
  for (Stretch& stretch : race.inputs) ticks_left -= stretch.ticks = in.count(ticks_left);
  for (Stretch& stretch : race.inputs)
    stretch.held = Buttons::from_bits(static_cast<unsigned>(in.count((1 << button_names.size()) - 1)));
  race.hash.value = in.number();
  if (in.bytes_left() > 0) throw InputError("error.link_newer_content");
  return race;
}

}  // namespace jumplab
