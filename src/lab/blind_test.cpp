#include "lab/blind_test.h"

#include <algorithm>
#include <cmath>

namespace jumplab {

double chance_of_split(int picks, int rounds) {
  double ways = 1;  // of choosing `count` of the rounds
  double tail = 0;
  for (int count = 0; count <= std::min(picks, rounds - picks); ++count) {
    tail += ways;
    ways = ways * (rounds - count) / (count + 1);
  }
  return std::min(1.0, 2 * std::ldexp(tail, -rounds));
}

BlindTest::BlindTest(std::array<NamedTuning, 2> candidates, int rounds, Random random)
    : candidates_(std::move(candidates)), rounds_(rounds), random_(random) {
  shuffle();
}

// A fresh coin toss each round. A balanced order would let the last rounds be worked out.
void BlindTest::shuffle() {
  first_ = random_.between(0, 1);
  tried_ = {};
}

const Tuning& BlindTest::try_place(int place) {
  place_ = place;
  tried_[static_cast<std::size_t>(place)] = true;
  return candidate(place == 0 ? first_ : 1 - first_).tuning;
}

void BlindTest::pick(int place) {
  if (!can_pick()) return;
  played_.push_back({first_, place == 0 ? first_ : 1 - first_});
  shuffle();
}

int BlindTest::picks_of(int candidate) const {
  return static_cast<int>(std::ranges::count(played_, candidate, &Round::picked));
}

}  // namespace jumplab
