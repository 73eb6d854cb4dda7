#include <gtest/gtest.h>

#include "support/player.h"

namespace jumplab::test {
namespace {

// In tiles per second, going by the distance that each tick really covers.
double fastest_fall(const Tuning& tuning) {
  Player player(tuning, "P\n" + repeated(".\n", 400) + "#");
  double fastest = 0;
  player.play_until(nothing, [&](const Events& events) {
    fastest = std::max({fastest, -player.vy(), -events.path.total().y.to_double() * player.tick_rate});
    return player.state.grounded;
  });
  return fastest;
}

TEST(FallCap, ALongFallReachesItAndNeverPassesIt) {
  for (const double cap : {1, 24, 200}) {
    for (const int integrator : {0, 1, 2}) {
      EXPECT_NEAR(fastest_fall(pinned().set(Param::MaxFallSpeed, cap).set(Param::Integrator, integrator)), cap, hair);
    }
  }
}

TEST(FallCap, SwitchedOffAFallKeepsGettingFaster) { EXPECT_GT(fastest_fall(pinned().set(Param::UseFallCap, 0)), 250); }

}  // namespace
}  // namespace jumplab::test
