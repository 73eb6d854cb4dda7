#include "lab/feedback.h"

#include <gtest/gtest.h>

#include "formats/level_text.h"
#include "lab/lane.h"
#include "support/samples.h"
#include "text/text.h"

namespace jumplab::test {
namespace {

// A lane, and all that it has been told.
struct Coached {
  Coached(const Tuning& tuning, const std::string& level_text) : level(parse_level(level_text)), lane(tuning, level) {}

  void play(int ticks, Buttons held) {
    lane.hold(held);
    for (int i = 0; i < ticks; ++i) {
      const LaneTick tick = lane.tick(level);
      presses += tick.events.input.pressed.has(Button::Jump) ? 1 : 0;
      jumps += tick.events.has(Event::Jumped) ? 1 : 0;
      if (tick.note) notes.push_back(*tick.note);
    }
  }
  std::string told() const {
    std::string words;
    for (const Note& note : notes) words += (words.empty() ? "" : " | ") + note.words();
    return words;
  }

  Level level;
  Lane lane;
  std::vector<Note> notes;
  int presses = 0;
  int jumps = 0;
};

std::string well_of(int depth) { return "P\n" + repeated(".\n", depth) + "#\n"; }

// Presses on that tick after running off a cliff.
Coached pressing_late(const Tuning& tuning, int ticks) {
  Coached player(tuning, "P.........\n##........\n" + repeated("..........\n", 60));
  while (player.lane.state().grounded) player.play(1, right);
  player.play(ticks - 1, right);
  player.play(static_cast<int>(tuning[Param::TickRate]), jump);
  return player;
}

// Presses that many ticks before the first that could jump.
Coached pressing_early(const Tuning& tuning, int ticks) {
  Coached player(tuning, well_of(30));
  Coached scout = player;
  while (!scout.lane.state().grounded) scout.play(1, nothing);
  player.play(static_cast<int>(scout.lane.ticks()) - ticks, nothing);
  player.play(ticks + 2, jump);
  return player;
}

TEST(Feedback, SaysHowLateAPressWasAndWhatWouldHaveCaughtIt) {
  EXPECT_EQ(pressing_late(pinned(), 1).told(), "Coyote time saved this jump (1 tick late)");
  EXPECT_EQ(pressing_late(pinned(), 6).told(), "Coyote time saved this jump (6 ticks late)");
  EXPECT_EQ(pressing_late(pinned(), 7).told(), "1 tick too late: 0.12 s of coyote time would have caught it");
  EXPECT_EQ(pressing_late(pinned(), 21).told(), "15 ticks too late: 0.35 s of coyote time would have caught it");
  EXPECT_EQ(pressing_late(pinned(), 22).told(), "");
  EXPECT_EQ(pressing_late(pinned().set(Param::UseCoyote, 0), 3).told(),
            "3 ticks too late: 0.05 s of coyote time would have caught it");
}

TEST(Feedback, SaysHowEarlyAPressWasAndWhatWouldHaveCaughtIt) {
  EXPECT_EQ(pressing_early(pinned(), 0).told(), "");
  EXPECT_EQ(pressing_early(pinned(), 1).told(), "Buffered 1 tick early");
  EXPECT_EQ(pressing_early(pinned(), 6).told(), "Buffered 6 ticks early");
  EXPECT_EQ(pressing_early(pinned(), 7).told(), "1 tick too early: 0.12 s of jump buffer would have caught it");
  EXPECT_EQ(pressing_early(pinned(), 21).told(), "15 ticks too early: 0.35 s of jump buffer would have caught it");
  EXPECT_EQ(pressing_early(pinned(), 22).told(), "");
}

TEST(Feedback, SuggestsSecondsThatReallyCatchThePressAtAnyTickRate) {
  Random random(8);
  for (int round = 0; round < 200; ++round) {
    const bool late = round % 2 == 0;
    const Param window = late ? Param::CoyoteTime : Param::JumpBuffer;
    const auto pressing = late ? pressing_late : pressing_early;
    Tuning tuning = pinned().set(Param::TickRate, random.between(20, 240)).set(window, random.between(0, 20) / 100.0);
    const int missed_by = random.between(1, to_ticks(tuning, 0.25));
    const int ticks = to_ticks(tuning, tuning[window]) + missed_by;

    const Coached missed = pressing(tuning, ticks);
    ASSERT_EQ(missed.jumps, 0) << round;
    ASSERT_EQ(missed.notes.size(), 1U) << round;
    EXPECT_EQ(missed.notes[0].ticks, missed_by) << round;
    EXPECT_EQ(pressing(tuning.set(window, missed.notes[0].amount), ticks).jumps, 1) << round;
  }
}

TEST(Feedback, NamesTheClassicMistakes) {
  Coached bouncing(pinned().set(Param::RefillBuffer, 1), well_of(0));
  bouncing.play(60, jump);
  EXPECT_EQ(bouncing.told(), "Jumped again without a press");

  const Tuning overlap = pinned().set(Param::OverlapCollision, 1).set(Param::TickRate, 20);
  Coached sinking(Tuning(overlap).set(Param::MaxFallSpeed, 9), "P\n.\n.\n.\n#\n#\n");
  while (sinking.lane.state().position.y >= Fixed::whole(2)) sinking.play(1, nothing);
  const double depth = 2 - sinking.lane.state().position.y.to_double();
  EXPECT_EQ(sinking.told(), "Sank " + format_number(depth, 2) + " tiles in, and was pushed out");
}

TEST(Feedback, SaysHowFarCornerCorrectionSlippedAJump) {
  const auto told = [](int use) {
    const Tuning tuning = pinned().set(Param::BodyWidth, 1.3).set(Param::UseCornerCorrection, use);
    Coached player(tuning, "#....\n.....\n.P...\n#####");
    player.play(60, jump);
    return player.told();
  };
  EXPECT_EQ(told(1), "Corner correction slipped this jump 0.15 tiles aside");
  EXPECT_EQ(told(0), "");
}

TEST(Feedback, SaysHowFarStepUpLiftedTheFeet) {
  const auto told = [](int use) {
    Coached player(pinned().set(Param::JumpHeight, 1.8).set(Param::UseStepUp, use), ".###\nP###\n####");
    player.play(60, right | jump);
    return player.told();
  };
  EXPECT_EQ(told(1), "Step-up lifted the feet 0.21 tiles");  // it has just begun to fall
  EXPECT_EQ(told(0), "");
}

TEST(Feedback, NamesAnApexHangOncePerJumpButNotAHeavyApex) {
  const auto told = [](double gravity) {
    Coached player(pinned().set(Param::UseApexHang, 1).set(Param::ApexGravity, gravity), well_of(0));
    player.play(90, jump);
    return player.told();
  };
  EXPECT_EQ(told(0.5), "Apex hang: gravity × 0.5");
  EXPECT_EQ(told(2), "");
}

TEST(Feedback, SaysThatAPlatformCrushedWhateverTheCollision) {
  for (const int overlap : {0, 1}) {
    Coached player(pinned().set(Param::OverlapCollision, overlap), "#===#\n#:..#\n#:P.#\n#####");
    for (int tick = 0; tick < 600 && player.lane.deaths() == 0; ++tick) player.play(1, nothing);
    EXPECT_EQ(player.told(), "Crushed by a platform") << overlap;
  }
}

TEST(Feedback, DoesNotCreditCoyoteTimeWithAirWallOrLadderJumps) {
  const auto expect_plain_jump = [](Coached player, Buttons before, const char* kind) {
    player.play(10, before);
    ASSERT_FALSE(player.lane.state().grounded) << kind;
    player.play(1, jump);
    EXPECT_EQ(player.jumps, 1) << kind;
    EXPECT_EQ(player.told(), "") << kind;
    EXPECT_EQ(player.lane.tally().saved() + player.lane.tally().lost, 0) << kind;
  };
  expect_plain_jump({pinned().set(Param::UseAirJumps, 1), well_of(30)}, nothing, "air");
  expect_plain_jump({pinned().set(Param::UseWallJump, 1), well_of(30)}, right, "wall");
  expect_plain_jump({pinned(), "H\nH\nH\nH\nP\n" + repeated("H\n", 9) + "#"}, {Button::Down}, "ladder");
}

TEST(Feedback, CreditsCoyoteTimeWhenItSparesAnAirJump) {
  const Tuning tuning = pinned().set(Param::UseAirJumps, 1);
  EXPECT_EQ(pressing_late(tuning, 6).told(), "Coyote time saved this jump (6 ticks late)");
  const Coached later = pressing_late(tuning, 7);
  EXPECT_EQ(later.jumps, 1);
  EXPECT_EQ(later.told(), "");
}

TEST(Tally, CountsEachPressUnderWhatBecameOfIt) {
  const auto counts = [](const Coached& player) {
    const Tally& tally = player.lane.tally();
    return std::vector{tally.coyote_saves, tally.buffer_saves, tally.lost};
  };
  EXPECT_EQ(counts(pressing_early(pinned(), 0)), (std::vector{0, 0, 0}));
  EXPECT_EQ(counts(pressing_late(pinned(), 6)), (std::vector{1, 0, 0}));
  EXPECT_EQ(counts(pressing_early(pinned(), 6)), (std::vector{0, 1, 0}));
  EXPECT_EQ(counts(pressing_late(pinned(), 7)), (std::vector{0, 0, 1}));
  EXPECT_EQ(counts(pressing_early(pinned(), 40)), (std::vector{0, 0, 1}));
}

TEST(Tally, EveryPressIsAJumpOrIsLostThroughDeathsAndRestarts) {
  using enum Param;
  for (int seed = 0; seed < 100; ++seed) {
    Random random(seed);
    Tuning tuning = pinned().set(TickRate, random.between(20, 240)).set(InputDelay, random.between(0, 12));
    tuning.set(CoyoteTime, random.between(0, 30) / 100.0).set(JumpBuffer, random.between(0, 30) / 100.0);
    Coached player(tuning, random_level(random, "#####^"));
    for (int change = 0; change < 200; ++change) {
      player.play(random.between(1, 20), random_buttons(random));
      if (seed % 2 == 1 && random.chance(0.05)) player.lane.go_to(player.level.spawn(), player.level);
    }
    player.play(1000, nothing);
    ASSERT_GT(player.presses, 20);
    EXPECT_EQ(player.presses, player.jumps + player.lane.tally().lost) << seed;
  }
}

}  // namespace
}  // namespace jumplab::test
