#include "game/palette.h"

#include <cstdlib>

#include "embedded/palette.h"
#include "lab/report.h"

namespace jumplab {
namespace {

Palette read_palette(const Json& colors) {
  const auto color = [&](const char* name) {
    const auto rgb = static_cast<Color>(std::strtoul(colors.at(name).get<std::string>().c_str() + 1, nullptr, 16));
    return 0xff000000U | (rgb & 0xffU) << 16U | (rgb & 0xff00U) | rgb >> 16U;
  };
  std::vector<std::pair<std::string, Color>> all;
  for (const auto& entry : colors.items()) all.emplace_back(entry.key(), color(entry.key().c_str()));
  return {
      .page = color("page"),
      .panel = color("panel"),
      .field = color("field"),
      .line = color("line"),
      .text = color("text"),
      .muted = color("muted"),
      .accent = color("accent"),
      .on_accent = color("on_accent"),
      .differs = color("differs"),
      .danger = color("danger"),
      .success = color("success"),
      .sky = color("sky"),
      .grid = color("grid"),
      .ground = color("ground"),
      .ground_top = color("ground_top"),
      .coin = color("coin"),
      .lanes = {color("lane_a"), color("lane_b"), color("lane_c"), color("lane_d")},
      .all = all,
  };
}

}  // namespace

Color Palette::named(std::string_view name) const {
  const auto found = std::ranges::find(all, name, &std::pair<std::string, Color>::first);
  return found == all.end() ? engine::no_tint : found->second;
}

const Palette& palette(bool dark) {
  static const std::array themes = [] {
    const Json file = Json::parse(embedded::palette);
    return std::array{read_palette(file.at("light")), read_palette(file.at("dark"))};
  }();
  return themes[dark ? 1 : 0];
}

const LaneLook& look_of(int lane) {
  using namespace engine;
  static constexpr std::array<LaneLook, max_lanes> looks = {{
      {"A", AllCorners, 0.2F},
      {"B", TopLeft | TopRight, 0.5F},
      {"C", TopLeft | BottomRight, 0.5F},
      {"D", BottomLeft | BottomRight, 0.5F},
  }};
  return looks[static_cast<std::size_t>(lane)];
}

}  // namespace jumplab
