#include "lab/runner.h"

#include <gtest/gtest.h>

#include "support/courses.h"
#include "support/fake_storage.h"
#include "support/messages.h"

namespace jumplab::test {
namespace {

Race empty_race() { return {{"Mine", pinned()}, 1}; }

// A runner, and the display that gives it 50 frames a second.
struct RunnerTab {
  explicit RunnerTab(Storage& storage, const Race& race = empty_race()) : runner(race, storage) {}

  void wait(double seconds) {
    for (const double end = now + seconds; now < end - 0.01;) {
      runner.play(now += 0.02, {});
      runner.check_for_loss();
    }
  }

  // Plays a fresh attempt well for that many pieces, and returns the score.
  int score_over(int pieces) {
    runner.retry();
    Course course(pinned(), 1);
    for (int piece = 0; piece < pieces; ++piece) play_script(runner.run(), course.grow().inputs);
    runner.keep_score();
    return runner.run().score();
  }

  Runner runner;
  double now = 0;
};

TEST(Runner, WaitsPlaysPausesAndEnds) {
  FakeStorage storage;
  RunnerTab tab(storage);
  Runner& runner = tab.runner;
  runner.pause();
  runner.resume();
  tab.wait(1);
  EXPECT_EQ(runner.phase(), Runner::Phase::Ready);
  EXPECT_EQ(runner.run().lane().ticks(), 0);

  runner.start();
  tab.wait(0.5);
  runner.pause();
  runner.start();
  tab.wait(5);
  EXPECT_EQ(runner.phase(), Runner::Phase::Paused);
  EXPECT_EQ(runner.run().lane().ticks(), 30);

  runner.resume();
  tab.wait(0.5);
  EXPECT_EQ(runner.run().lane().ticks(), 60);
  tab.wait(10);
  runner.resume();
  EXPECT_EQ(runner.phase(), Runner::Phase::Over);

  runner.retry();
  EXPECT_EQ(runner.phase(), Runner::Phase::Playing);
  EXPECT_EQ(runner.attempt(), 1);
  EXPECT_EQ(runner.run().lane().ticks(), 0);
}

TEST(Runner, ATapInsideOneFrameJumpsAndIsInTheLink) {
  FakeStorage storage;
  RunnerTab tab(storage);
  tab.runner.start();
  tab.wait(0.2);
  const std::vector<ButtonChange> tap = {{tab.now + 0.001, jump}, {tab.now + 0.002, nothing}};
  tab.runner.play(tab.now += 0.04, tap);
  EXPECT_FALSE(tab.runner.run().lane().state().grounded);
  EXPECT_EQ(replay(tab.runner.shared()).lane().state(), tab.runner.run().lane().state());
}

TEST(Runner, RacesThePlayersOwnBestAttempt) {
  FakeStorage storage;
  RunnerTab tab(storage);
  const int best = tab.score_over(8);
  EXPECT_FALSE(tab.runner.ghost());
  EXPECT_LT(tab.score_over(3), best);
  tab.runner.retry();
  const Runner::Rival rival = tab.runner.rival().value_or(Runner::Rival{});
  EXPECT_EQ(rival.score, best);
  EXPECT_FALSE(rival.is_friend);
  EXPECT_TRUE(tab.runner.ghost());
}

TEST(Runner, RacesAFriendsGhostInStepAndKeepsItWhenBeaten) {
  FakeStorage storage;
  const Attempt friends = flawless_run(pinned(), 1, 5);
  RunnerTab tab(storage, friends.race());
  EXPECT_EQ(tab.runner.shared(), friends.race());
  EXPECT_EQ(tab.runner.best(), 0);
  tab.runner.start();
  tab.wait(1);
  const std::optional<Ghost>& ghost = tab.runner.ghost();
  EXPECT_EQ(ghost ? ghost->run().lane().ticks() : 0, tab.runner.run().lane().ticks());
  EXPECT_EQ(tab.runner.shared(), tab.runner.run().race());

  EXPECT_GT(tab.score_over(12), friends.score());
  tab.runner.retry();
  const Runner::Rival rival = tab.runner.rival().value_or(Runner::Rival{});
  EXPECT_TRUE(rival.is_friend);
  EXPECT_EQ(rival.race, friends.race());
  EXPECT_EQ(rival.distance, friends.distance());
}

TEST(Runner, RefusesARaceThatCannotBePlayed) {
  FakeStorage storage;
  Race race = flawless_run(pinned(), 1, 5).race();
  ++race.hash.value;
  EXPECT_TRUE(refused([&] { return Runner(race, storage); }, "does not play as it was recorded"));
  race.named.tuning.set(Param::UseJump, 0);
  EXPECT_TRUE(refused([&] { return Runner(race, storage); }, "cannot jump"));
}

TEST(BestScore, IsKeptForTheNextVisitAndOnlyRises) {
  FakeStorage storage;
  RunnerTab tab(storage);
  const int best = tab.score_over(8);
  EXPECT_TRUE(tab.runner.is_new_best());
  EXPECT_EQ(tab.score_over(8), best);
  EXPECT_FALSE(tab.runner.is_new_best());
  tab.score_over(3);
  EXPECT_EQ(RunnerTab(storage).runner.best(), best);
  EXPECT_EQ(storage.folders["scores"]["best"], R"({"jumplab":1,"best":)" + std::to_string(best) + '}');
}

TEST(BestScore, LastsTheVisitWhereStorageIsFullOrDenied) {
  for (const bool denied : {false, true}) {
    FakeStorage storage;
    (denied ? storage.denied : storage.full) = true;
    RunnerTab tab(storage);
    const int best = tab.score_over(8);
    tab.score_over(3);
    EXPECT_EQ(tab.runner.best(), best);
    EXPECT_FALSE(tab.runner.best_is_stored());

    storage.denied = storage.full = false;
    const int better = tab.score_over(12);
    EXPECT_TRUE(tab.runner.best_is_stored());
    EXPECT_EQ(RunnerTab(storage).runner.best(), better);
  }
}

TEST(BestScore, ThatIsCorruptCountsAsNoneAndIsReplaced) {
  for (const char* content : {"", "{\"best", "[7]", "7", R"({"best":"7"})", R"({"best":-7})", R"({"best":7.5})",
                              R"({"best":4294967303})", R"({"best":1e999})", "\xFF\xFE"}) {
    FakeStorage storage;
    storage.folders["scores"]["best"] = content;
    RunnerTab tab(storage);
    EXPECT_EQ(tab.runner.best(), 0) << content;
    const int score = tab.score_over(3);
    EXPECT_EQ(RunnerTab(storage).runner.best(), score) << content;
  }
}

TEST(BestScore, OfAnotherTabIsNotOverwrittenByAWorseOne) {
  FakeStorage storage;
  RunnerTab first(storage);
  RunnerTab second(storage);
  const int best = first.score_over(12);
  second.score_over(3);
  EXPECT_EQ(second.runner.best(), best);
  EXPECT_FALSE(second.runner.is_new_best());
  EXPECT_EQ(RunnerTab(storage).runner.best(), best);
}

}  // namespace
}  // namespace jumplab::test
