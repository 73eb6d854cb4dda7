#include "lab/blind_test.h"

#include <gtest/gtest.h>

#include <bit>

#include "support/samples.h"

namespace jumplab::test {
namespace {

BlindTest tall_against_short(int rounds, int seed = 1) {
  return {
      {NamedTuning{"Tall", pinned().set(Param::JumpHeight, 6)}, NamedTuning{"Short", pinned()}}, rounds, Random(seed)};
}

// Returns the place that it picked.
int pick_by_feel(BlindTest& test, bool tall) {
  const double first = test.try_place(0)[Param::JumpHeight];
  const double other = test.try_place(1)[Param::JumpHeight];
  EXPECT_NE(first, other);
  const int place = (first > other) == tall ? 0 : 1;
  test.pick(place);
  return place;
}

TEST(BlindTest, NeedsBothTriedInEveryRoundAndTakesNoPickAfterTheLast) {
  BlindTest test = tall_against_short(2);
  for (std::size_t round = 0; round < 2; ++round) {
    test.try_place(1);
    test.pick(1);
    EXPECT_EQ(test.played().size(), round);
    EXPECT_FALSE(test.finished());
    pick_by_feel(test, true);
  }
  pick_by_feel(test, true);
  EXPECT_TRUE(test.finished());
  EXPECT_EQ(test.picks_of(0), 2);
}

TEST(BlindTest, HidesTheOrderByACoinTossAndRevealsItTruly) {
  BlindTest test = tall_against_short(1000);
  int firsts = 0;
  int repeats = 0;
  for (int previous = 0; !test.finished();) {
    const int place = pick_by_feel(test, true);
    ASSERT_EQ(test.played().back().first, place);
    ASSERT_EQ(test.played().back().picked, 0);
    firsts += place;
    repeats += place == std::exchange(previous, place) ? 1 : 0;
  }
  EXPECT_NEAR(firsts, 500, 60);
  EXPECT_NEAR(repeats, 500, 60);
}

TEST(BlindTest, BeatsChanceOnlyBelowFivePerCent) {
  const auto beats_chance = [](int picks, int rounds) {
    BlindTest test = tall_against_short(rounds);
    for (int round = 0; round < rounds; ++round) pick_by_feel(test, round < picks);
    return test.beats_chance();
  };
  EXPECT_TRUE(beats_chance(BlindTest::fewest_rounds, BlindTest::fewest_rounds));
  EXPECT_FALSE(beats_chance(BlindTest::fewest_rounds - 1, BlindTest::fewest_rounds - 1));
  EXPECT_TRUE(beats_chance(9, 10));
  EXPECT_TRUE(beats_chance(1, 10));
  EXPECT_FALSE(beats_chance(8, 10));
  EXPECT_TRUE(beats_chance(15, 20));
  EXPECT_FALSE(beats_chance(14, 20));
}

TEST(ChanceOfSplit, IsTheShareOfAllGuessesThatAreAtLeastAsUneven) {
  for (int rounds = 0; rounds <= 14; ++rounds) {
    for (int picks = 0; picks <= rounds; ++picks) {
      double as_uneven = 0;
      for (unsigned guesses = 0; guesses < 1U << rounds; ++guesses)
        as_uneven += std::abs(2 * std::popcount(guesses) - rounds) >= std::abs(2 * picks - rounds) ? 1 : 0;
      EXPECT_DOUBLE_EQ(chance_of_split(picks, rounds), as_uneven / (1U << rounds)) << picks << " of " << rounds;
    }
  }
}

}  // namespace
}  // namespace jumplab::test
