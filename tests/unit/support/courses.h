// Ways of playing the endless course by its own proofs.
#pragma once

#include <utility>

#include "lab/run.h"
#include "support/samples.h"

namespace jumplab::test {

// Inside a test, `Run` is the name of one of GoogleTest's functions.
using Attempt = jumplab::Run;

inline void play_script(Run& run, std::span<const Stretch> script) {
  for (const Stretch& stretch : script) {
    run.hold(stretch.held);
    for (int tick = 0; tick < stretch.ticks; ++tick) run.tick();
  }
}

// An ordinary lane that plays each piece of a course as it is made.
class Follower {
 public:
  Follower(const Tuning& tuning, std::uint32_t seed)
      : course_(tuning, seed), lane_(tuning, course_.strip().level(0, course_.strip().end(), Course::spawn())) {}

  Piece next() {
    Piece piece = course_.grow();
    const Strip& strip = course_.strip();
    lane_.shift(strip.first() - std::exchange(origin_, strip.first()));
    const Level level = strip.level(strip.first(), strip.end());
    for (const Stretch& stretch : piece.inputs) {
      lane_.hold(stretch.held);
      for (int tick = 0; tick < stretch.ticks; ++tick) lane_.tick(level);
    }
    course_.drop_before(strip.end());
    return piece;
  }

  ProvenJump next_jump() {
    while (true) {
      if (const Piece piece = next(); piece.jump) return *piece.jump;
    }
  }

  const Lane& lane() const { return lane_; }

  // From the start of the course.
  Vec2 feet() const { return lane_.state().position + Vec2{Fixed::whole(origin_), zero}; }

 private:
  Course course_;
  Lane lane_;
  int origin_ = 0;
};

// A run that has followed the proofs for that many pieces.
inline Run flawless_run(const Tuning& tuning, std::uint32_t seed, int pieces) {
  Run run({"Mine", tuning}, seed);
  Course course(tuning, seed);
  for (int piece = 0; piece < pieces; ++piece) play_script(run, course.grow().inputs);
  return run;
}

// Every jump adds speed that is never lost, until the jumps are too long for a level.
inline Tuning runaway_tuning() {
  using enum Param;
  Tuning tuning =
      pinned().set(UseJumpCut, 0).set(UseJumpBoost, 1).set(JumpBoost, 60).set(TickRate, 20).set(TimeToApex, 0.6);
  return tuning.set(UseOverspeed, 1)
      .set(OverspeedDecay, 0)
      .set(AirOverspeedDecay, 0)
      .set(JumpHeight, 8)
      .set(MaxFallSpeed, 3);
}

}  // namespace jumplab::test
