#include "formats/built_in_levels.h"

#include <algorithm>
#include <array>

#include "embedded/moves_1.h"
#include "embedded/stations_1.h"
#include "embedded/terrain_1.h"
#include "formats/level_text.h"
#include "text/strings.h"
#include "text/text.h"

namespace jumplab {

std::string BuiltInLevel::title() const { return text("level." + std::string(name)); }

std::span<const BuiltInLevel> built_in_levels() {
  using enum Param;
  static const std::array all = {
      BuiltInLevel{"stations-1",
                   embedded::stations_1,
                   {{"coyote"}, {"run"}, {"jump"}, {"jump_cut"}, {"buffer"}, {"air_control"}, {"fall_cap"}}},
      BuiltInLevel{"moves-1",
                   embedded::moves_1,
                   {{"corner", {UseCornerCorrection}},
                    {"step_up", {UseStepUp}},
                    {"apex_hang", {UseApexHang}},
                    {"variable_height"},
                    {"air_jump", {UseAirJumps}},
                    {"fast_fall", {UseFastFall}},
                    {"run_button", {UseRunButton}},
                    {"run_up", {UseJogJump}},
                    {"air_speed", {UseAirMaxSpeed}},
                    {"dash", {UseDash}},
                    {"overspeed", {UseDash, UseOverspeed}},
                    {"wall_jump", {UseWallJump}},
                    {"wall_slide", {UseWallSlide}},
                    {"wall_climb", {UseWallClimb}},
                    {"body"}}},
      BuiltInLevel{"terrain-1",
                   embedded::terrain_1,
                   {{"one_way"}, {"slopes"}, {"ice"}, {"ladder"}, {"spring"}, {"platform"}, {"crush"}, {"enemy"}}},
  };
  return all;
}

const BuiltInLevel* find_built_in_level(std::string_view name) {
  const auto found = std::ranges::find(built_in_levels(), name, &BuiltInLevel::name);
  return found == built_in_levels().end() ? nullptr : &*found;
}

LevelSource stations_level() { return built_in_levels().front().source(); }

Level load_level(const LevelSource& source) {
  if (!source.built_in) return parse_level(source.content);
  const BuiltInLevel* level = find_built_in_level(source.content);
  if (level == nullptr) throw InputError("error.unknown_level", {quote(source.content)});
  return parse_level(level->tiles);
}

const Station* find_station(const LevelSource& source, int station) {
  const BuiltInLevel* level = source.built_in ? find_built_in_level(source.content) : nullptr;
  return level == nullptr ? nullptr : &level->stations.at(static_cast<std::size_t>(station));
}

std::string station_name(const LevelSource& source, int station) {
  if (const Station* found = find_station(source, station)) return text("station." + std::string(found->key));
  return station == 0 ? text("station.start") : text("station.numbered", {station});
}

}  // namespace jumplab
