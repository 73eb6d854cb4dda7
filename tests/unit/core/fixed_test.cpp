#include "core/fixed.h"

#include <gtest/gtest.h>

#include "core/random.h"

namespace jumplab::test {
namespace {

TEST(Fixed, RoundsTowardZeroSoThatLeftMirrorsRight) {
  Random random(1);
  for (int i = 0; i < 2000; ++i) {
    const Fixed a = Fixed::nearest(random.fraction() * 100);
    const Fixed b = Fixed::nearest(0.5 + random.fraction() * 100);
    ASSERT_EQ(-a * b, -(a * b));
    ASSERT_EQ(-a / b, -(a / b));
    ASSERT_NEAR((a * b).to_double(), a.to_double() * b.to_double(), 4e-9);
    ASSERT_NEAR((a / b).to_double(), a.to_double() / b.to_double(), 4e-9);
  }
}

TEST(Fixed, MultipliesExactlyAfterDaysOfRunning) {
  EXPECT_EQ(Fixed::whole(100'000'001) * Fixed::nearest(1.5), Fixed::whole(150'000'001) + one / 2);
}

TEST(Fixed, FloorsDownwardBelowZero) {
  EXPECT_EQ((-smallest).floor(), -1);
  EXPECT_EQ((-one).floor(), -1);
  EXPECT_EQ(Fixed::nearest(-0.25).fraction(), Fixed::nearest(0.75));
}

TEST(Fixed, ApproachesWithoutOvershooting) {
  EXPECT_EQ(approach(zero, one, one / 4), one / 4);
  EXPECT_EQ(approach(zero, -one, one / 4), -one / 4);
  EXPECT_EQ(approach(zero, one, one * 3), one);
  EXPECT_EQ(approach(one, zero, zero), one);
}

}  // namespace
}  // namespace jumplab::test
