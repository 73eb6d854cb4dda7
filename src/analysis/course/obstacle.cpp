#include "analysis/course/obstacle.h"

#include <utility>

namespace jumplab {
namespace {

// The first is the one that gets least far.
std::vector<Technique> techniques_for(Motif motif, const Abilities& can) {
  if (motif == Motif::Hop) return {{can.ticks(short_tap)}, {can.ticks(long_tap)}};
  if (motif != Motif::Chasm) return {Technique{}};
  return {{long_ago, true, 0}, {long_ago, true, 1}, {long_ago, true, 2}, {long_ago, true, can.ticks(0.1)}};
}

// Farther than any jump of this kind is likely to go.
int room_for(const Obstacle& obstacle, const Abilities& can, const Pilot& pilot) {
  const double pace = std::max(1.0, pilot.state.velocity.x.to_double() / can.top_speed.to_double());
  const double dash = (can.rules.dash.speed * can.rules.dash.ticks).to_double();
  const double gaps = obstacle.motif == Motif::Chasm ? 5 : 2 - obstacle.rise / 2.0;
  const double tiles = std::max(gaps, 2.0) * can.widest_gap * pace + dash + 2 * clearance;
  return static_cast<int>(std::min(tiles, 1.5 * longest_jump));
}

Level level_with(Strip strip, const Obstacle& obstacle, int landing_length, const Abilities& can) {
  lay(strip, obstacle, landing_length, can);
  return strip.level(strip.first(), strip.end());
}

}  // namespace

void lay(Strip& strip, const Obstacle& obstacle, int landing_length, const Abilities& can) {
  const bool hurdle = obstacle.motif == Motif::Hurdle;
  Strip::Column column = hurdle ? floor_column(Floor::Pillar, obstacle.top) : Strip::Column{};
  const auto row = [&](int above_floor) -> Tile& { return column[static_cast<unsigned>(obstacle.top + above_floor)]; };
  if (hurdle) row(0) = Tile::Spikes;
  if (obstacle.motif == Motif::Hop) {
    row(can.hop_room) = Tile::Spikes;
    row(can.hop_room + 1) = Tile::Solid;
  }
  strip.add(column, obstacle.width);
  strip.add(floor_column(hurdle ? Floor::Pillar : obstacle.floor, obstacle.top + obstacle.rise), landing_length);
}

// First the pilots jump at an obstacle with no far side, to see how far they get. That suggests a
// width, and it is then built and proven, or made narrower until it can be.
std::optional<Fit> widest_fit(const Strip& approach, Obstacle obstacle, const Abilities& can, const Pilot& pilot,
                              const Pilot& other) {
  const std::vector<Technique> techniques = techniques_for(obstacle.motif, can);
  const int start = approach.end();
  const int room = obstacle.width = room_for(obstacle, can, pilot);
  const int landing_top = obstacle.top + obstacle.rise;
  const bool hurdle = obstacle.motif == Motif::Hurdle;

  const Level endless = level_with(approach, obstacle, 0, can);
  const auto size_up = [&](const Pilot& who, int length) {
    const Trial trial{can.rules, endless, approach.first(), {start + room, landing_top}};
    const Fixed height = Fixed::whole(landing_top) + (hurdle ? one / 2 + smallest : zero);
    return best_window(trial, run_up(trial, who), techniques.front(), length, height);
  };
  const std::optional<Window> own = size_up(pilot, obstacle.window);
  const std::optional<Window> others = own ? size_up(other, least_window) : std::nullopt;
  if (!own || !others) return std::nullopt;

  // A toe is enough to land on, but the heel must clear spikes.
  const Fixed overhang = hurdle ? one / 8 - can.rules.half_width : can.rules.half_width;
  obstacle.width = std::min((std::min(own->reach, others->reach) + overhang).floor() - start, longest_jump);
  for (int tries = 0; obstacle.width > 0 && tries < 6; obstacle.width -= 1 + obstacle.width * tries++ / 16) {
    const Level level = level_with(approach, obstacle, std::max(room - obstacle.width, 2 * clearance), can);
    const Trial trial{can.rules, level, approach.first(), {start + obstacle.width, landing_top}};
    if (runs_across(trial, pilot)) break;
    const auto proof_for = [&](const Pilot& who, Window window) {
      const std::vector<Pilot> moments = run_up(trial, who);
      return std::cmp_less(window.last, moments.size()) ? prove(trial, moments, techniques, window) : std::nullopt;
    };
    if (!proof_for(other, *others)) continue;
    if (std::optional<Proof> proof = proof_for(pilot, *own)) return Fit{obstacle, std::move(*proof)};
  }
  return std::nullopt;
}

}  // namespace jumplab
