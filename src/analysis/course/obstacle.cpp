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

// The search for one obstacle's width: a guess from how far the pilots get, and then proofs around it.
class Fitting {
 public:
  Fitting(const Strip& approach, const Obstacle& obstacle, const Abilities& can, const Pilot& pilot, const Pilot& other,
          Fixed sink)
      : approach_(approach),
        obstacle_(obstacle),
        can_(can),
        techniques_(techniques_for(obstacle.motif, can)),
        pilot_(pilot),
        other_(other),
        sink_(sink) {}

  std::optional<Fit> widest() const {
    const std::optional<Guess> first = guess(0);
    if (!first || is_too_far(first->own.reach)) return std::nullopt;

    // Overlap collision can lift a body that falls a little short onto the landing.
    const int most = std::min(3 * first->width, longest_jump);
    if (can_.rules.overlap_collision && first->width < most && confirm(*first, first->width + 1)) {
      if (std::optional<Fit> wider = between(*first, first->width + 1, most)) return wider;
    }
    if (std::optional<Fit> found = confirm(*first)) return found;
    if (!takes_a_jump(first->width)) return std::nullopt;

    std::optional<Fit> narrower = between(*first, 1, first->width - 2);
    std::optional<Fit> sooner = can_.rules.coyote_ticks > 0 ? earlier() : std::nullopt;
    if (!narrower || (sooner && sooner->obstacle.width > narrower->obstacle.width)) return sooner;
    return narrower;
  }

 private:
  // Where each pilot had best press, and the width that this suggests.
  struct Guess {
    Window own, others;
    int width;
  };

  // The pilots jump at an obstacle with no far side, to see how far they get. They leave that many
  // of their last chances to press unused.
  std::optional<Guess> guess(int unused) const {
    const Level endless = level_with(treadmill_length, 0);
    const Trial trial = trial_on(endless, longest_jump);
    const bool hurdle = obstacle_.motif == Motif::Hurdle;
    const Fixed height = Fixed::whole(trial.landing.y) + (hurdle ? one / 2 + smallest : -sink_);
    const auto size_up = [&](const Pilot& who, int length) {
      const std::vector<Pilot> moments = run_up(trial, who);
      const int usable = std::max(0, static_cast<int>(moments.size()) - unused);
      return best_window(trial, std::span(moments).first(static_cast<std::size_t>(usable)), techniques_.front(), length,
                         height);
    };
    const std::optional<Window> own = size_up(pilot_, obstacle_.window);
    const std::optional<Window> others = own ? size_up(other_, least_window) : std::nullopt;
    if (!own || !others) return std::nullopt;

    // A toe is enough to land on, but the heel must clear spikes.
    const Fixed overhang = hurdle ? one / 8 - can_.rules.half_width : can_.rules.half_width;
    const int width = (std::min(own->reach, others->reach) + overhang).floor() - approach_.end();
    return Guess{*own, *others, std::min(width, longest_jump)};
  }

  bool takes_a_jump(int width) const {
    return width > 0 && !runs_across(trial_on(level_with(width, treadmill_length), width), pilot_);
  }

  // Builds the obstacle at that width, and plays the guess's windows on it.
  std::optional<Fit> confirm(const Guess& guess, int width) const {
    if (width <= 0) return std::nullopt;
    const Level level = level_with(width, treadmill_length);
    const Trial trial = trial_on(level, width);
    std::optional<Proof> proof = proof_for(trial, pilot_, guess.own);
    if (!proof || !proof_for(trial, other_, guess.others) || runs_across(trial, pilot_)) return std::nullopt;
    if (is_too_far(proof->farthest.state.position.x)) return std::nullopt;
    Fit fit{obstacle_, std::move(*proof)};
    fit.obstacle.width = width;
    return fit;
  }

  // A guess is often a tile out.
  std::optional<Fit> confirm(const Guess& guess) const {
    const std::optional<Fit> found = confirm(guess, guess.width);
    return found ? found : confirm(guess, guess.width - 1);
  }

  // For a guess that was well out: halves the widths between those that need no jump and those that fail.
  std::optional<Fit> between(const Guess& guess, int low, int high) const {
    std::optional<Fit> best;
    while (low <= high) {
      const int width = (low + high + 1) / 2;
      std::optional<Fit> found = confirm(guess, width);
      if (found || !takes_a_jump(width)) {
        low = width + 1;
      } else {
        high = width - 1;
      }
      if (found) best = std::move(found);
    }
    return best;
  }

  // The latest presses get farthest. But late in a long coyote time they start below the landing, and
  // can hit its side. This finds the fewest of them to give up.
  std::optional<Fit> earlier() const {
    std::optional<Fit> best;
    for (int low = 1, high = can_.rules.coyote_ticks + can_.rules.delay.jump_press; low <= high;) {
      const int unused = (low + high) / 2;
      const std::optional<Guess> next = guess(unused);
      std::optional<Fit> found = next ? confirm(*next) : std::nullopt;
      if (found || !next || !takes_a_jump(next->width)) {
        high = unused - 1;
      } else {
        low = unused + 1;
      }
      if (found) best = std::move(found);
    }
    return best;
  }

  // Speed that is never lost can carry a jump far beyond what the tuning first measured.
  bool is_too_far(Fixed x) const { return x > Fixed::whole(approach_.end() + 2 * longest_jump); }

  Level level_with(int width, int landing_length) const {
    Strip strip = approach_;
    Obstacle obstacle = obstacle_;
    obstacle.width = width;
    lay(strip, obstacle, landing_length, can_);
    return strip.level(strip.first(), strip.end());
  }

  Trial trial_on(const Level& level, int width) const {
    return {can_.rules, level, approach_.first(), {approach_.end() + width, obstacle_.top + obstacle_.rise}};
  }

  std::optional<Proof> proof_for(const Trial& trial, const Pilot& who, Window window) const {
    const std::vector<Pilot> moments = run_up(trial, who);
    return std::cmp_less(window.last, moments.size()) ? prove(trial, moments, techniques_, window) : std::nullopt;
  }

  const Strip& approach_;
  Obstacle obstacle_;
  const Abilities& can_;
  std::vector<Technique> techniques_;
  Pilot pilot_, other_;
  Fixed sink_;  // how far below the landing the feet may meet it
};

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

// With step-up, feet that are a little low still land. That is counted on wherever it can be proven.
std::optional<Fit> widest_fit(const Strip& approach, const Obstacle& obstacle, const Abilities& can, const Pilot& pilot,
                              const Pilot& other) {
  std::optional<Fit> found = Fitting(approach, obstacle, can, pilot, other, can.rules.step_up).widest();
  if (found || can.rules.step_up == zero || obstacle.motif == Motif::Hurdle) return found;
  return Fitting(approach, obstacle, can, pilot, other, zero).widest();
}

}  // namespace jumplab
