#include "formats/built_in_levels.h"

#include <array>

#include "embedded/stations_1.h"
#include "formats/level_text.h"
#include "text/strings.h"
#include "text/text.h"

namespace jumplab {

LevelSource stations_level() { return {.built_in = true, .content = "stations-1"}; }

Level load_level(const LevelSource& source) {
  if (!source.built_in) return parse_level(source.content);
  if (source != stations_level()) throw InputError("error.unknown_level", {quote(source.content)});
  return parse_level(embedded::stations_1);
}

std::string station_name(const LevelSource& source, int station) {
  constexpr std::array names = {"station.coyote", "station.run",         "station.jump",    "station.jump_cut",
                                "station.buffer", "station.air_control", "station.fall_cap"};
  if (source == stations_level()) return text(names.at(static_cast<std::size_t>(station)));
  return station == 0 ? text("station.start") : text("station.numbered", {station});
}

}  // namespace jumplab
