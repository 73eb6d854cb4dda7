#include <gtest/gtest.h>

#include "support/player.h"

namespace jumplab::test {
namespace {

TEST(RandomPlay, NeverEndsATickInsideASolidOrHangingInTheAir) {
  Random random(1);
  int bumps = 0;
  for (int round = 0; round < 150; ++round) {
    const Tuning tuning =
        round % 3 == 0 ? pinned().set(Param::BodyWidth, 1) : without_mistakes(random_tuning(random, 0.5));
    Player player(tuning, random_level(random, "########^oC"));
    Buttons held;
    int ticks_hanging = 0;
    for (int tick = 0; tick < 600; ++tick) {
      if (random.chance(0.1)) held = random_buttons(random);
      const Events events = player.tick(held);
      ASSERT_FALSE(player.inside_solid()) << round << ' ' << tick;
      const bool hanging = !player.state.grounded && events.path.total().y == zero &&
                           !events.has_any({Event::Died, Event::Landed, Event::Jumped});
      ticks_hanging = hanging ? ticks_hanging + 1 : 0;
      ASSERT_LE(ticks_hanging, 2) << round << ' ' << tick;
      bumps += events.has_any({Event::HitWall, Event::HitCeiling}) ? 1 : 0;
    }
  }
  EXPECT_GT(bumps, 5000);
}

TEST(RandomPlay, InAMirroredLevelIsTheMirroredRunToTheBit) {
  Random random(2);
  for (int round = 0; round < 150; ++round) {
    // No larger than a tile, since a body that respawns in too small a space must pick a side.
    Tuning tuning = random_tuning(random);
    for (const Param id : {Param::BodyWidth, Param::BodyHeight}) tuning.set(id, std::min(tuning[id], 1.0));
    const std::string level = random_level(random, "######^oC");
    Player player(tuning, level);
    Player image(tuning, mirrored(level));
    Buttons held;
    for (int tick = 0; tick < 400; ++tick) {
      if (random.chance(0.1)) held = random_buttons(random);
      const Buttons swapped =
          held.without(left | right) | (held.has_any(left) ? right : nothing) | (held.has_any(right) ? left : nothing);
      ASSERT_EQ(player.tick(held).bits, image.tick(swapped).bits) << round << ' ' << tick;
      const State& seen = image.state;
      ASSERT_EQ(player.state.position, (Vec2{Fixed::whole(image.level->width()) - seen.position.x, seen.position.y}))
          << round << ' ' << tick;
      ASSERT_EQ(player.state.velocity, (Vec2{-seen.velocity.x, seen.velocity.y}));
    }
  }
}

TEST(Spawn, InAPaintedOverSpotFindsRoomHoweverDeepItIsBuried) {
  for (const int depth : {1, 3, 12}) {
    for (const double size : {0.25, 1.0, 3.0}) {
      const std::string rock = repeated(repeated("#", 25) + '\n', depth);
      Player player(pinned().set(Param::BodyWidth, size).set(Param::BodyHeight, size), 'P' + rock.substr(1) + rock);
      player.state = spawn({12, depth - 1}, player.rules, *player.level);
      EXPECT_FALSE(player.inside_solid());
      EXPECT_EQ(player.y(), 2 * depth);
      EXPECT_TRUE(player.tick(jump).has(Event::Jumped));
    }
  }
}

TEST(Spawn, InANookTooSmallForTheBodyWorksOnEveryLife) {
  Player player(pinned().set(Param::BodyWidth, 2).set(Param::BodyHeight, 2), "##.....\nP......\n####...");
  for (int life = 0; life < 3; ++life) {
    EXPECT_FALSE(player.inside_solid());
    player.play_until(right, Event::Died);
    player.tick();
    EXPECT_TRUE(player.state.grounded);
  }
}

TEST(InputLatch, ATapBetweenTwoTicksIsSeenByExactlyOne) {
  InputLatch latch;
  latch.hold(jump);
  latch.hold(nothing);
  const Input first = latch.take();
  EXPECT_EQ(first.pressed, jump);
  EXPECT_EQ(first.held, jump);
  const Input second = latch.take();
  EXPECT_TRUE(second.pressed.empty() && second.held.empty());
}

}  // namespace
}  // namespace jumplab::test
