#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <functional>

#include "support/games.h"

namespace jumplab::test {
namespace {

// Live, after six seconds of hopping to the right. Lane A's jump was lowered to 2 after three of them.
Desk after_hopping() {
  Desk desk({scene_of(long_floor(), {pinned(), pinned().set(Param::TickRate, 144).set(Param::MaxSpeed, 5)})});
  for (int hop = 0; hop < 6; ++hop) {
    if (hop == 3) desk.drag(0, Param::JumpHeight, {2});
    desk.press(right | jump);
    desk.wait(900);
    desk.press(right);
    desk.wait(100);
  }
  return desk;
}

// How high lane A got in each second, in hundredths of a tile.
std::vector<long> hops_of(Desk& desk) {
  std::vector<long> hops;
  for (Micros from = 0; from < desk.lab.timeline().end(); from += second) {
    const TimeSpan span{from, from + second};
    hops.push_back(
        std::lround(100 * (std::ranges::max(desk.transport().trace(span).samples(0, span), {}, &Sample::y).y - 1)));
  }
  return hops;
}

TEST(Retuning, WhileLiveAppliesFromNowOnAndSoDoesItsUndo) {
  Desk desk = after_hopping();
  const auto hop = [&] {
    desk.press(jump);
    desk.wait(900);
    desk.press(nothing);
    desk.wait(100);
  };
  desk.lab.undo();
  hop();
  desk.lab.redo();
  hop();
  EXPECT_EQ(hops_of(desk), (std::vector<long>{350, 350, 350, 200, 200, 200, 350, 200}));
}

TEST(Retuning, WhilePausedReplaysTheWholeRecordingAndOverrulesItsEdits) {
  Desk desk = after_hopping();
  desk.transport().scrub_to(1'500'000);
  desk.drag(0, Param::JumpHeight, {4, 5});
  EXPECT_EQ(desk.now(), 1'500'000);
  EXPECT_EQ(desk.lab.mode(), Mode::Paused);
  EXPECT_EQ(hops_of(desk), std::vector<long>(6, 500));
}

TEST(Retuning, WhilePausedEqualsAFreshRunUnderTheNewValue) {
  Random random(7);
  for (const Parameter& entry : parameters()) {
    Recording fresh = eventful_game(random.between(0, 1000), 11);
    std::erase_if(fresh.actions,
                  [&](const Action& action) { return action.act == Act::Set && action.param == entry.id; });
    Desk desk(fresh);
    const int lane = random.between(0, 3);
    const double value = random_value(random, entry);
    fresh.start.lanes[static_cast<std::size_t>(lane)].tuning.set(entry.id, value);

    desk.transport().scrub_to(random.between(0, 11'000'000));
    desk.drag(lane, entry.id, {entry.range.min, entry.range.max, value});
    EXPECT_EQ(desk.hash(), played_through(fresh, desk.now()).hash()) << entry.key;
    desk.wait(40);
    desk.transport().scrub_to(11 * second);
    EXPECT_EQ(desk.hash(), played_through(fresh, 11 * second).hash()) << entry.key;
  }
}

TEST(Retuning, WhileLoopingAppliesFromTheLoopsStartAndADragLeavesOneEdit) {
  Desk desk = after_hopping();
  const std::size_t actions = desk.recording().actions.size();
  desk.transport().set_loop(TimeSpan{4 * second, 5 * second});
  desk.wait(500);
  desk.drag(0, Param::JumpHeight, {3, 4, 5});
  EXPECT_EQ(desk.lab.mode(), Mode::Replay);
  EXPECT_EQ(desk.recording().actions.size(), actions + 1);
  EXPECT_EQ(hops_of(desk), (std::vector<long>{350, 350, 350, 200, 500, 500}));
}

TEST(Lanes, CarryTheirPastWhenDuplicatedSwappedOrRemoved) {
  Desk desk = after_hopping();
  const Hash a = desk.lab.session().lane(0).hash();
  const Hash b = desk.lab.session().lane(1).hash();
  const auto hashes = [&] {
    std::vector<Hash> all;
    for (const Lane& lane : desk.lab.session().lanes()) all.push_back(lane.hash());
    return all;
  };
  desk.lab.duplicate(0);
  EXPECT_EQ(hashes(), (std::vector{a, b, a}));
  desk.lab.swap(0, 1);
  EXPECT_EQ(hashes(), (std::vector{b, a, a}));
  EXPECT_EQ(desk.lab.session().leader(), 1);
  desk.lab.remove(0);
  EXPECT_EQ(hashes(), (std::vector{a, a}));
}

TEST(Lanes, NumberOneToFour) {
  Desk desk = after_hopping();
  for (int i = 0; i < 3; ++i) desk.lab.duplicate(0);
  EXPECT_EQ(desk.lab.session().lane_count(), 4);
  for (int i = 0; i < 4; ++i) desk.lab.remove(0);
  EXPECT_EQ(desk.lab.session().lane_count(), 1);
}

TEST(Undo, AndRedoOfAnyTwoChangesToThePastLoseNothing) {
  const std::vector<std::function<void(Desk&)>> changes = {
      [](Desk& desk) { desk.drag(0, Param::JumpHeight, {8, desk.lab.named(0).tuning[Param::JumpHeight] + 1}); },
      [](Desk& desk) {
        desk.transport().set_loop(TimeSpan{second, 5 * second});
        desk.drag(0, Param::JumpHeight, {desk.lab.named(0).tuning[Param::JumpHeight] + 0.5});
      },
      [](Desk& desk) { desk.lab.duplicate(0); },
      [](Desk& desk) { desk.lab.swap(0, 1); },
      [](Desk& desk) { desk.lab.remove(1); },
      [](Desk& desk) {  // taking over
        desk.press(left);
        desk.wait(700);
        desk.press(nothing);
        desk.transport().scrub_to(4 * second);
      },
  };
  for (std::size_t pair = 0; pair < changes.size() * changes.size(); ++pair) {
    SCOPED_TRACE(testing::Message() << "change " << pair / changes.size() << ", then " << pair % changes.size());
    Desk desk = after_hopping();
    desk.transport().scrub_to(4 * second);
    desk.lab.duplicate(1);
    std::vector history = {desk.recording()};
    for (const std::size_t change : {pair / changes.size(), pair % changes.size()}) {
      changes[change](desk);
      if (desk.recording() != history.back()) history.push_back(desk.recording());  // a fifth lane is refused
    }
    ASSERT_GE(history.size(), 2U);
    const auto is_at = [&](std::size_t index) {
      return desk.recording() == history[index] && desk.hash() == played_through(history[index], 4 * second).hash();
    };
    for (std::size_t index = history.size() - 1; index-- > 0;) {
      desk.lab.undo();
      EXPECT_TRUE(is_at(index)) << "undo to " << index;
    }
    for (std::size_t index = 1; index < history.size(); ++index) {
      desk.lab.redo();
      EXPECT_TRUE(is_at(index)) << "redo to " << index;
    }
  }
}

TEST(Undo, OfAnEditToThePastKeepsWhatWasPlayedSince) {
  Desk desk = after_hopping();
  desk.transport().pause();
  desk.drag(0, Param::MaxSpeed, {4});
  desk.press(left);
  desk.wait(1000);
  desk.lab.undo();
  EXPECT_EQ(desk.lab.named(0).tuning[Param::MaxSpeed], 9);
  EXPECT_EQ(desk.now(), 7 * second);
}

TEST(Undo, OfAnEditToThePastKeepsTheTicksSteppedSince) {
  Desk desk = after_hopping();
  desk.transport().pause();
  desk.drag(0, Param::MaxSpeed, {4});
  for (int i = 0; i < 6; ++i) desk.transport().step(1);
  desk.lab.undo();
  EXPECT_EQ(desk.lab.named(0).tuning[Param::MaxSpeed], 9);
  EXPECT_EQ(desk.now(), 6'100'000);
}

TEST(Undo, OfRemovingTheLeaderDuringLivePlayBringsBackItsPast) {
  Desk desk = after_hopping();
  const Hash before = desk.hash();
  desk.lab.remove(0);
  desk.wait(500);
  const Hash after = desk.hash();
  desk.lab.undo();
  EXPECT_EQ(desk.hash(), before);
  EXPECT_EQ(desk.lab.mode(), Mode::Live);
  desk.lab.redo();
  EXPECT_EQ(desk.hash(), after);
}

}  // namespace
}  // namespace jumplab::test
