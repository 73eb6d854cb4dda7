#include <GLES3/gl3.h>
#include <gtest/gtest.h>

#include <deque>
#include <entt/entity/registry.hpp>
#include <iostream>
#ifdef __GLIBC__
#include <malloc.h>
#endif

#include "core/random.h"
#include "engine/key_event.h"
#include "engine/memory_storage.h"
#include "engine/systems.h"
#include "game/bindings.h"
#include "game/runner_game.h"

namespace jumplab {
namespace {

// A view of 20 by 10 tiles, on a character who is far from every edge of the level.
struct Shot {
  explicit Shot(Feel feel) : actor{.feet = {100, 50}, .ground = 50, .feel = feel} {
    camera.follow(actor, framing, 0);
    start = camera.view().center;
  }

  // Moves the character steadily, and returns how far the camera has come in all.
  glm::vec2 go(glm::vec2 distance, float seconds = 1, int frames = 16) {
    for (int i = 0; i < frames; ++i) {
      actor.feet += distance / static_cast<float>(frames);
      camera.follow(actor, framing, seconds / static_cast<float>(frames));
    }
    return camera.view().center - start;
  }

  Framing framing{{{0, 0}, {800, 400}}, 10};
  Actor actor;
  FollowCamera camera;
  glm::vec2 start{};
};

TEST(FollowCamera, ItStaysStillInsideTheDeadZoneAndIsPushedByItsEdge) {
  Shot shot({.dead_zone = 4});
  EXPECT_EQ(shot.go({2, 1}), glm::vec2(0, 0));
  EXPECT_EQ(shot.go({3, 2}), glm::vec2(3, 1));
  EXPECT_EQ(shot.go({-4, -4}), glm::vec2(3, 1));
  EXPECT_EQ(shot.go({-1, 0}), glm::vec2(2, 1));
}

TEST(FollowCamera, SmoothingIsTheSameAtEveryFrameRate) {
  for (const int rate : {4, 30, 60, 144, 240}) {
    Shot shot({.smoothing = 0.5F});
    const double lag = 8 * 0.5 * (1 - std::exp(-1 / 0.5));
    EXPECT_NEAR(shot.go({8, 0}, 1, rate).x, 8 - lag, 0.005) << rate << " Hz";
    EXPECT_NEAR(shot.go({0, 0}, 1, rate).x, 8 - lag * std::exp(-1 / 0.5), 0.005) << rate << " Hz";
  }
}

TEST(FollowCamera, LookAheadIsEarnedByRunningAndNotByTurning) {
  Shot shot({.look_ahead = 3});
  const auto lead = [&] { return shot.camera.view().center.x - shot.actor.feet.x; };
  shot.go({16, 0});
  EXPECT_FLOAT_EQ(lead(), 3);
  shot.actor.facing = -1;
  shot.go({0, 0});
  EXPECT_FLOAT_EQ(lead(), 3);
  shot.go({-16, 0});
  EXPECT_FLOAT_EQ(lead(), -3);
}

TEST(FollowCamera, IgnoringJumpsItRisesOnlyOnLanding) {
  EXPECT_EQ(Shot({}).go({0, 3}).y, 3);
  Shot shot({.ignores_jumps = true});
  EXPECT_EQ(shot.go({0, 3}).y, 0);
  shot.actor.ground = shot.actor.feet.y;
  EXPECT_EQ(shot.go({0, 0}).y, 3);
}

TEST(FollowCamera, TheCharacterIsAlwaysInView) {
  Random random(1);
  const auto any = [&](Param id) {
    return static_cast<float>(std::lerp(parameter(id).range.min, parameter(id).range.max, random.between(0, 2) / 2.0));
  };
  for (int trial = 0; trial < 200; ++trial) {
    Shot shot(
        {any(Param::CameraDeadZone), any(Param::CameraSmoothing), any(Param::CameraLookAhead), random.chance(0.5)});
    for (int frame = 0; frame < 100; ++frame) {
      const glm::vec2 feet = shot.actor.feet;
      const glm::vec2 next = glm::max(feet + glm::vec2{random.between(-6, 6), random.between(-3, 3)}, 1.0F);
      shot.actor.ground = random.chance(0.2) ? next.y : std::min(shot.actor.ground, next.y);
      shot.go(next - feet, 1.0F / 60, 1);
      const engine::Camera& view = shot.camera.view();
      const glm::vec2 off = glm::abs(next + glm::vec2(0, 0.5F) - view.center) + 0.5F - view.half_extent();
      ASSERT_LE(std::max(off.x, off.y), 1e-3) << "tiles outside, in frame " << frame << " of trial " << trial
                                              << " with a dead zone of " << shot.actor.feel.dead_zone;
    }
  }
}

// Presses the keys of a course's proof, each change halfway between two ticks.
class ProofTypist {
 public:
  explicit ProofTypist(const Race& race) : tuning_(race.named.tuning), course_(tuning_, race.seed) {}

  void type_until(double now, engine::Controls& controls) {
    while (next_time() <= now) {
      while (script_.empty()) {
        const Piece piece = course_.grow();
        script_.assign(piece.inputs.begin(), piece.inputs.end());
        course_.drop_before(course_.strip().end() - 400);
      }
      for (const auto& [button, key] : {std::pair{Button::Jump, SDL_SCANCODE_SPACE}, {Button::Dash, SDL_SCANCODE_X}})
        controls.handle(test::key_event(key, script_.front().held.has(button)), next_time(), {});
      ticks_ += script_.front().ticks;
      script_.pop_front();
    }
  }

 private:
  double next_time() const { return to_seconds(time_of_tick(tuning_, ticks_) + time_of_tick(tuning_, ticks_ + 1)) / 2; }

  Tuning tuning_;
  Course course_;
  std::deque<Stretch> script_;
  std::int64_t ticks_ = 0;
};

// Zero where the C library cannot tell.
std::size_t heap_bytes() {
#ifdef __GLIBC__
  const struct mallinfo2 heap = mallinfo2();
  return heap.uordblks + heap.hblkhd;
#else
  return 0;
#endif
}

struct LongRun : testing::Test {
  struct Peaks {
    std::size_t entities = 0;
    std::size_t bytes = 0;
  };

  // Frames are long and uneven, so that they fall anywhere between two ticks.
  Peaks play_minutes(int minutes) {
    Peaks peaks;
    for (const double end = now + 60 * minutes; now < end && game.runner().phase() == Runner::Phase::Playing;) {
      const double seconds = random.between(232, 256) / 1024.0;
      now += seconds;
      engine.controls.begin_frame(now);
      typist.type_until(now, engine.controls);
      game.frame(now, static_cast<float>(seconds), screen, false);
      worst_error = std::max(worst_error, drawing_error());
      peaks.entities = std::max(peaks.entities, engine::count_entities(game.world().entities()));
      if (++frames % 16 != 0) continue;
      glFinish();  // or the driver's queue would be weighed too
      peaks.bytes = std::max(peaks.bytes, heap_bytes());
    }
    return peaks;
  }

  // In tiles, from the feet that are drawn to the feet that are simulated.
  double drawing_error() const {
    const jumplab::Run& run = game.runner().run();
    const Vec2 simulated = run.lane().position_at(game.runner().now());
    for (const auto& [entity, actor] : game.world().entities().view<const Actor>().each()) {
      if (actor.ghost) continue;
      return std::hypot(
          static_cast<double>(actor.feet.x) + game.world().origin() - run.origin() - simulated.x.to_double(),
          actor.feet.y - simulated.y.to_double());
    }
    return HUGE_VAL;
  }

  engine::Viewport screen{{0, 0}, {32, 18}};
  engine::Engine engine{"Test", screen.size, default_bindings()};
  Studio studio{&engine};
  test::MemoryStorage storage;
  Race race{{"Default", Tuning{}}, 7};
  RunnerGame game{race, 0, studio, storage};
  ProofTypist typist{race};
  Random random{1};
  double now = 0;
  double worst_error = 0;
  int frames = 0;
};

TEST_F(LongRun, TwoSimulatedHoursKeepMemoryAndEntityCountFlatAndLoseNoPrecision) {
  game.frame(0, 0, screen, false);
  game.runner().start();
  play_minutes(5);  // the course reaches its hardest
  const Peaks early = play_minutes(20);
  play_minutes(75);
  const Peaks late = play_minutes(20);

  const jumplab::Run& run = game.runner().run();
  std::cout << run.distance() << " tiles and " << run.score() << " coins in " << frames << " frames. Peak entities "
            << early.entities << " then " << late.entities << "; heap bytes " << early.bytes << " then " << late.bytes
            << "; feet within " << worst_error << " tiles\n";
  ASSERT_EQ(game.runner().phase(), Runner::Phase::Playing) << "after " << now << " s " << run.dead_end();
  EXPECT_GE(now, 7200);
  EXPECT_NEAR(to_seconds(game.runner().now()), now, 1e-6);
  EXPECT_EQ(run.lane().ticks(), static_cast<std::int64_t>(now * run.lane().tick_rate()));
  EXPECT_GT(run.distance(), 1 << 15) << "nearer than this, a float would be precise enough anyway";
  EXPECT_GT(run.score(), 1000);
  EXPECT_LT(worst_error, 0.001);

  // No two stretches of a course are alike, so they may differ by a tenth in entities, and by 64 KiB.
  // Keeping one entity in a hundred, or one byte for each tick, would be far more.
  EXPECT_LE(late.entities, early.entities + early.entities / 10);
  EXPECT_LE(late.bytes, early.bytes + 65536);
}

}  // namespace
}  // namespace jumplab
