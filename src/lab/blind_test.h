// A blind test of two tunings. Knowing which is which makes people feel what they expect to, so each
// round hides them in a random order, and only the end says whether the picks mean anything.
#pragma once

#include <array>
#include <vector>

#include "core/random.h"
#include "tuning/tuning.h"

namespace jumplab {

// The chance that guessing gives a split at least this uneven, either way: a two-sided binomial test.
double chance_of_split(int picks, int rounds);

class BlindTest {
 public:
  static constexpr double significance = 0.05;
  static constexpr int fewest_rounds = 6;  // with fewer, not even a clean sweep beats chance

  struct Round {
    int first;   // the candidate (0 or 1) that was hidden in the first place
    int picked;  // the candidate that was preferred
  };

  BlindTest(std::array<NamedTuning, 2> candidates, int rounds, Random random);

  // Plays the first (0) or second (1) place of this round.
  const Tuning& try_place(int place);

  // Both places must have been tried.
  bool can_pick() const { return !finished() && tried_[0] && tried_[1]; }
  void pick(int place);

  bool finished() const { return std::ssize(played_) == rounds_; }
  int rounds() const { return rounds_; }
  int place() const { return place_; }
  bool tried(int place) const { return tried_[static_cast<std::size_t>(place)]; }
  const std::vector<Round>& played() const { return played_; }
  const NamedTuning& candidate(int index) const { return candidates_[static_cast<std::size_t>(index)]; }

  int picks_of(int candidate) const;
  double p_value() const { return chance_of_split(picks_of(0), static_cast<int>(played_.size())); }
  bool beats_chance() const { return p_value() < significance; }

 private:
  void shuffle();

  std::array<NamedTuning, 2> candidates_;
  int rounds_;
  Random random_;
  std::vector<Round> played_;
  int first_ = 0;
  int place_ = 0;
  std::array<bool, 2> tried_{};
};

}  // namespace jumplab
