#include "core/random.h"

#include <gtest/gtest.h>

#include <array>

namespace jumplab::test {
namespace {

TEST(Random, RepeatsForTheSameSeedOnly) {
  EXPECT_EQ(Random(7).fraction(), Random(7).fraction());
  EXPECT_NE(Random(7).fraction(), Random(8).fraction());
}

TEST(Random, CoversARangeEvenlyWithBothEnds) {
  Random random(1);
  std::array<int, 6> rolls{};
  for (int i = 0; i < 6000; ++i) ++rolls.at(static_cast<std::size_t>(random.between(0, 5)));
  for (const int count : rolls) EXPECT_NEAR(count, 1000, 100);
}

}  // namespace
}  // namespace jumplab::test
