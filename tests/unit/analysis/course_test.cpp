#include <gtest/gtest.h>

#include <cstdlib>
#include <set>

#include "analysis/course/excerpt.h"
#include "lab/timeline.h"
#include "support/courses.h"
#include "support/gaps.h"
#include "support/messages.h"
#include "support/player.h"
#include "tuning/presets.h"

namespace jumplab::test {
namespace {

// The wildest tunings take seconds each, so all 200 are tried only with JUMPLAB_ALL_COURSES set.
int course_tunings(int usually) { return std::getenv("JUMPLAB_ALL_COURSES") != nullptr ? 200 : usually; }

// Every slider anywhere, mistakes included.
Tuning course_tuning(std::uint32_t seed) {
  Random random(seed);
  return random_tuning(random).set(Param::UseJump, 1);
}

// Whatever it gives as the reason must be true.
bool is_refused_a_course(const Tuning& tuning, std::uint32_t seed) {
  const auto attempt = [&] { return Course(tuning, seed); };
  try {
    attempt();
    return false;
  } catch (const InputError& error) {
    const std::string_view reason = error.what();
    const GapSurvey survey(tuning);
    if (reason.find("never moves") != std::string_view::npos) {
      EXPECT_FALSE(survey.moves());
    } else if (reason.find("the limit is") != std::string_view::npos) {
      EXPECT_GT(survey.measured(), longest_jump);
    } else {
      EXPECT_EQ(survey.widest_fair(), 0) << reason;
    }
    return true;
  }
}

// As `jumplab-cli run` would play it.
void expect_proof_reaches_goal(const Tuning& tuning, const Excerpt& made) {
  Timeline timeline(record_script(scene_of(level_to_text(made.level), {tuning}), made.inputs));
  timeline.seek(timeline.end());
  EXPECT_EQ(timeline.session().lane(0).state().status, Status::Finished);
  EXPECT_EQ(timeline.session().lane(0).deaths(), 0);
}

bool lands_beyond(Player player, std::span<const Buttons> buttons, int column) {
  bool jumped = false;
  for (std::size_t tick = 0; tick < 10'000 && player.state.status == Status::Playing; ++tick) {
    jumped = player.tick(buttons[std::min(tick, buttons.size() - 1)]).has(Event::Jumped) || jumped;
    if (jumped && player.state.grounded) break;
  }
  return jumped && player.state.status != Status::Dead && player.body().max.x > Fixed::whole(column);
}

// Plays each jump's own buttons from every tick of its window.
void expect_windows_hold(const Tuning& tuning, const Excerpt& made) {
  std::vector<Buttons> buttons;
  for (const Stretch& stretch : made.inputs)
    buttons.insert(buttons.end(), static_cast<std::size_t>(stretch.ticks), stretch.held);
  Player player(tuning, level_to_text(made.level));
  std::size_t now = 0;
  for (std::size_t i = 0; i < made.jumps.size(); ++i) {
    const ProvenJump& proven = made.jumps[i];
    EXPECT_GE(proven.window, 3);
    const auto press = buttons.begin() + proven.press_tick;
    const auto next = i + 1 < made.jumps.size() ? buttons.begin() + made.jumps[i + 1].press_tick : buttons.end();
    while (std::cmp_less(now, proven.press_tick - (proven.window - 1) / 2)) player.tick(buttons[now++]);
    Player waiting = player;
    for (int late = 0; late < proven.window; ++late) {
      EXPECT_TRUE(lands_beyond(waiting, {press, next}, proven.x + proven.width))
          << name_of(proven.motif) << " at " << proven.x << ", tick " << late << " of " << proven.window;
      waiting.tick(press->without(jump));
    }
  }
}

// Follows the course into its hardest part, and returns the widest plain gap there. It stops at one that is enough.
int widest_late_gap(const Tuning& tuning, std::uint32_t seed, auto&& is_enough) {
  Follower follower(tuning, seed);
  int widest = 0;
  for (int jumps = 1, late_gaps = 0; jumps < 200 && late_gaps < 24; ++jumps) {
    const ProvenJump proven = follower.next_jump();
    EXPECT_GE(proven.window, 3);
    EXPECT_GT(follower.feet().x.to_double(), proven.x + proven.width - tuning[Param::BodyWidth]);
    if (proven.motif != Motif::Leap || (jumps <= 90 && proven.x <= 1500)) continue;
    widest = std::max(widest, proven.width);
    if (is_enough(widest, ++late_gaps)) break;
  }
  EXPECT_EQ(follower.lane().deaths(), 0);
  return widest;
}

TEST(Course, EveryPresetFinishesItByItsProofAndEveryWindowHolds) {
  for (std::uint32_t seed = 0; const auto& entry : presets()) {
    SCOPED_TRACE(entry.named.name);
    const Excerpt made = excerpt(entry.named.tuning, ++seed, 2500);
    EXPECT_EQ(made.level.width(), 2500);
    EXPECT_GT(made.jumps.size(), 40U);
    expect_proof_reaches_goal(entry.named.tuning, made);
    expect_windows_hold(entry.named.tuning, made);
  }
}

TEST(Course, RandomTuningsFinishItByItsProofOrAreRefusedWithReason) {
  const int count = course_tunings(48);
  int finished = 0;
  std::ptrdiff_t jumps = 0;
  for (std::uint32_t seed = 0; finished < count; ++seed) {
    SCOPED_TRACE(seed);
    ASSERT_TRUE(std::cmp_less(seed, count * 5 / 4));
    const Tuning tuning = course_tuning(seed);
    if (is_refused_a_course(tuning, seed)) continue;
    const Abilities can(tuning);
    const double stride = can.widest_gap + can.top_speed.to_double() * can.tick_rate;
    const Excerpt made = excerpt(tuning, seed, std::min(24 + static_cast<int>(6 * stride), Level::max_side));
    expect_proof_reaches_goal(tuning, made);
    expect_windows_hold(tuning, made);
    jumps += std::ssize(made.jumps);
    ++finished;
  }
  EXPECT_GT(jumps, 3 * count);
}

TEST(Course, LateGapsOfEveryPresetReachFourFifthsOfTheMeasuredWidest) {
  for (const auto& entry : presets()) {
    const double wanted = 0.8 * GapSurvey(entry.named.tuning).measured();
    for (const std::uint32_t seed : {1U, 2U, 3U}) {
      const int widest = widest_late_gap(entry.named.tuning, seed, [&](int width, int) { return width >= wanted; });
      EXPECT_GE(widest, wanted) << entry.named.name << ", seed " << seed;
    }
  }
}

// The measured figure needs the one best tick and a fraction of a tile. Where that puts four fifths
// of it out of reach, the yardstick is the widest gap of whole tiles that leaves three ticks.
TEST(Course, LateGapsOfRandomTuningsReachFourFifthsOfTheWidest) {
  const int count = course_tunings(16);
  int by_measure = 0;
  int by_survey = 0;
  for (std::uint32_t seed = 0; by_measure + by_survey < count; ++seed) {
    SCOPED_TRACE(seed);
    const Tuning tuning = course_tuning(seed);
    if (is_refused_a_course(tuning, seed)) continue;
    const GapSurvey survey(tuning);
    const double measured = survey.measured();
    std::optional<int> fair;  // slow to find, and seldom needed
    const auto is_enough = [&](int width, int late_gaps) {
      if (width >= 0.8 * measured) return true;
      if (late_gaps < 8) return false;
      if (!fair) fair = survey.widest_fair();
      return *fair < 0.8 * measured && width >= 0.8 * *fair;
    };
    const int widest = widest_late_gap(tuning, seed, is_enough);
    EXPECT_TRUE(is_enough(widest, 8)) << widest << " of " << measured << ", with three ticks " << fair.value_or(0);
    ++(widest >= 0.8 * measured ? by_measure : by_survey);
  }
  RecordProperty("reach_the_measured_yardstick", by_measure);
  EXPECT_GE(by_measure, count * 3 / 4);
}

TEST(Course, GetsHarderByShrinkingItsMargins) {
  Follower follower(pinned(), 5);
  std::vector<double> means(4);
  for (double& mean : means) {
    for (int i = 0; i < 28; ++i) mean += follower.next_jump().window / 28.0;
  }
  EXPECT_GT(means[0], 16);
  EXPECT_LT(means[1], means[0] - 2);
  EXPECT_LT(means[2], means[1] - 2);
  EXPECT_LT(means[3], 8);
}

TEST(Course, ComesInPhrasesThatTighten) {
  Follower follower(pinned(), 6);
  std::vector<std::vector<ProvenJump>> phrases;
  while (phrases.size() <= 12) {
    const Piece piece = follower.next();
    if (piece.jump) phrases.back().push_back(*piece.jump);
    if (!piece.jump && (phrases.empty() || !phrases.back().empty())) phrases.emplace_back();
  }
  phrases.pop_back();
  int tightened = 0;
  for (const std::vector<ProvenJump>& phrase : phrases) {
    EXPECT_TRUE(phrase.size() == 3 || phrase.size() == 4) << phrase.front().x;
    EXPECT_EQ(phrase.front().motif, phrase.back().motif) << phrase.front().x;
    EXPECT_TRUE(std::ranges::is_sorted(phrase, std::greater(), &ProvenJump::window)) << phrase.front().x;
    if (phrase.back().window < phrase.front().window) ++tightened;
  }
  EXPECT_GE(tightened, 10);  // a margin that had to be cut at the start may have no room left
}

TEST(Course, UsesEveryMotifThatTheTuningHasAndNoOther) {
  const auto motifs_of = [](const Tuning& tuning) {
    std::set<std::string_view> names;
    for (const std::uint32_t seed : {1U, 2U}) {
      for (const ProvenJump& proven : excerpt(tuning, seed, 2000).jumps) names.insert(name_of(proven.motif));
    }
    return names;
  };
  using Names = std::set<std::string_view>;
  EXPECT_EQ(motifs_of(pinned().set(Param::UseAirJumps, 1)), (Names{"leap", "stair", "drop", "hurdle", "hop", "chasm"}));
  EXPECT_EQ(motifs_of(pinned().set(Param::UseJumpCut, 0)), (Names{"leap", "stair", "drop", "hurdle"}));
}

TEST(Course, IsTheSameForOneSeedAndDiffersForAnother) {
  const auto text_of = [](std::uint32_t seed, int length) {
    return level_to_text(excerpt(pinned(), seed, length).level);
  };
  EXPECT_EQ(text_of(1, 300), text_of(1, 300));
  EXPECT_NE(text_of(1, 300), text_of(2, 300));
  EXPECT_EQ(text_of(1, 16).find('\n'), 16U);
}

TEST(Course, StartsWithASecondOfSafeRunningAndEveryGapTakesAJump) {
  for (const auto& entry : presets()) {
    const Excerpt made = excerpt(entry.named.tuning, 9, 400);
    Player player(entry.named.tuning, level_to_text(made.level));
    EXPECT_TRUE(player.state.grounded && !player.inside_solid()) << entry.named.name;
    for (int tick = 0; tick < player.tick_rate; ++tick) {
      player.tick(cruise(player.rules));
      ASSERT_TRUE(player.state.grounded && player.state.status == Status::Playing) << entry.named.name;
    }
    player.play_until(cruise(player.rules), Event::Died);
    EXPECT_LT(player.x(), made.jumps[0].x + made.jumps[0].width) << entry.named.name;
  }
}

TEST(Course, SaysWhyATuningCannotPlay) {
  using enum Param;
  const auto is_told = [](const Tuning& tuning, std::string_view words) {
    return refused([&] { return Course(tuning, 1); }, words);
  };
  EXPECT_TRUE(is_told(pinned().set(UseJump, 0), "cannot jump"));
  EXPECT_TRUE(is_told(pinned().set(MaxSpeed, 1).set(UseSpeedStep, 1).set(SpeedStep, 5), "never moves"));
  EXPECT_TRUE(is_told(pinned().set(MaxSpeed, 60).set(JumpHeight, 16).set(TimeToApex, 2).set(MaxFallSpeed, 1),
                      "the limit is 1000"));
  EXPECT_TRUE(is_told(pinned().set(MaxSpeed, 0.5).set(JumpHeight, 0.25).set(BodyWidth, 0.25), "leaves 3 ticks"));
}

}  // namespace
}  // namespace jumplab::test
