#include "analysis/course/composer.h"

#include <algorithm>
#include <array>

namespace jumplab {
namespace {

// A course is at its hardest after this many jumps, or this many tiles if its jumps are long.
constexpr double jumps_to_hardest = 90;
constexpr double tiles_to_hardest = 1500;

constexpr double first_margin = 0.36;  // seconds
constexpr double last_margin = 0.05;

}  // namespace

std::string_view name_of(Motif motif) {
  constexpr std::array<std::string_view, 6> names = {"leap", "stair", "drop", "hurdle", "hop", "chasm"};
  return names[static_cast<std::size_t>(motif)];
}

// Every third phrase is the plain leap, as a chorus. The others never repeat the one before.
void Composer::open_phrase(double height) {
  const auto suits = [&](Motif motif) {
    const bool no_room = (motif == Motif::Stair && height > 0.6) || (motif == Motif::Drop && height < 0.4);
    const bool too_soon = motif >= Motif::Hop && phrases_ < 4;
    return playable_.has(motif) && motif != phrase_.motif && !no_room && !too_soon;
  };
  Motif motif = Motif::Leap;
  for (int tries = 0; phrases_ % 3 != 0 && motif == Motif::Leap && tries < 12; ++tries) {
    const auto drawn = static_cast<Motif>(random_.between(1, static_cast<int>(Motif::Count) - 1));
    if (suits(drawn)) motif = drawn;
  }
  constexpr std::array floors = {Floor::Pillar, Floor::Pillar, Floor::Slab, Floor::Slab, Floor::Icy};
  const Floor floor = floors[static_cast<std::size_t>(random_.between(0, phrases_ == 0 ? 0 : 4))];
  const double steepness = random_.fraction();
  const double beat = 0.8 + 0.5 * random_.fraction();
  phrase_ = {.motif = motif, .floor = floor, .steepness = steepness, .rest = beat};
  left_in_phrase_ = motif == Motif::Chasm ? 2 : random_.between(3, 4);
  ++phrases_;
}

Wish Composer::next(int distance, double height) {
  const bool opens = left_in_phrase_ == 0;
  if (opens) open_phrase(height);
  const int to_come = --left_in_phrase_;
  const double ease = 1 - std::min(1.0, std::max(jumps_++ / jumps_to_hardest, distance / tiles_to_hardest));

  Wish wish = phrase_;
  wish.opens_phrase = opens;
  wish.margin = last_margin + (first_margin - last_margin) * ease * ease + 0.035 * to_come;
  wish.rest = phrase_.rest * (0.25 + 0.25 * ease);
  wish.at_the_limit = ease == 0 && to_come == 0 && wish.motif == Motif::Leap;
  if (to_come == 0) wish.floor = Floor::Pillar;  // the rest that follows is on firm ground
  return wish;
}

}  // namespace jumplab
