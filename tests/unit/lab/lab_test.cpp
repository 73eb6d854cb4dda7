#include "lab/lab.h"

#include <gtest/gtest.h>

#include <utility>

#include "formats/envelope.h"
#include "formats/link.h"
#include "formats/tuning_json.h"
#include "lab/demo.h"
#include "support/messages.h"
#include "support/samples.h"

namespace jumplab::test {
namespace {

Lab live_lab() {
  Lab lab;
  lab.open(to_link({scene_of("P...C...\n########", {pinned(), pinned()})}), 0);
  return lab;
}

std::string replay_link() {
  const std::vector<Stretch> script = {{30, right}, {30, jump}};
  return to_link(Timeline(record_script(scene_of(long_floor(), {pinned()}), script)).with_checks());
}

void show_frames(Lab& lab, int first, int last) {
  for (int frame = first; frame <= last; ++frame) lab.frame(frame / 60.0, {});
}

double height_of(const Lab& lab, int lane) { return lab.named(lane).tuning[Param::JumpHeight]; }
Tuning of_height(double height) { return pinned().set(Param::JumpHeight, height); }

TEST(Demo, AClearsTheGapThanksToCoyoteTimeAndBFalls) {
  Timeline demo(demo_recording());
  demo.seek(demo.end());
  EXPECT_EQ(demo.session().lane(0).deaths(), 0);
  EXPECT_TRUE(demo.session().lane(0).state().grounded);
  EXPECT_GT(demo.session().lane(0).state().position.x, Fixed::whole(17));
  EXPECT_EQ(demo.session().lane(1).deaths(), 1);

  demo.rewrite(std::vector{set(0, Param::UseCoyote, 0)});
  EXPECT_EQ(demo.session().lane(0).deaths(), 1);
}

TEST(Demo, LoopsUntilAKeyTakesOverAndIsNotPartOfALink) {
  Lab lab;
  show_frames(lab, 0, static_cast<int>(lab.timeline().end() * 60 / micros_per_second) + 10);
  EXPECT_TRUE(lab.is_demo());
  EXPECT_LT(lab.timeline().now(), micros_per_second / 4);
  EXPECT_TRUE(lab.shared().actions.empty());

  lab.frame(100, {{{100, left}}});
  EXPECT_FALSE(lab.is_demo());
  EXPECT_EQ(lab.mode(), Mode::Live);
  EXPECT_EQ(lab.session().held(), left);
  EXPECT_FALSE(lab.can_undo());
}

TEST(Demo, LetsGoOfItsButtonsWhenACommandTakesOver) {
  Lab lab;
  show_frames(lab, 0, 60);
  ASSERT_EQ(lab.session().held(), right);
  lab.go_to(1);
  EXPECT_EQ(lab.session().held(), nothing);
  EXPECT_EQ(lab.station(), 1);
}

TEST(Undo, TakesBackAWholeDragAndRedoBringsItBack) {
  Lab lab = live_lab();
  for (const double height : {4, 5, 6}) lab.edit(0, of_height(height));
  lab.finish_edit();
  lab.load(1, {"Tall", of_height(9)});

  lab.undo();
  EXPECT_EQ(lab.named(1), (NamedTuning{"B", pinned()}));
  EXPECT_EQ(height_of(lab, 0), 6);
  lab.undo();
  EXPECT_EQ(height_of(lab, 0), 3.5);
  EXPECT_FALSE(lab.can_undo());
  lab.undo();
  lab.redo();
  lab.redo();
  EXPECT_EQ(height_of(lab, 0), 6);
  EXPECT_EQ(lab.named(1), (NamedTuning{"Tall", of_height(9)}));
  EXPECT_FALSE(lab.can_redo());
}

TEST(Undo, ANewEditEndsRedoButOneThatChangesNothingDoesNot) {
  Lab lab = live_lab();
  lab.edit(0, of_height(4));
  lab.undo();
  lab.edit(0, pinned());
  lab.load(0, lab.named(0));
  EXPECT_TRUE(lab.can_redo());
  lab.edit(0, of_height(5));
  EXPECT_FALSE(lab.can_redo());
}

TEST(Undo, BringsBackTheWorkThatOpeningALinkReplaced) {
  Lab lab = live_lab();
  lab.edit(1, of_height(7));
  lab.go_to(1);
  const Recording work = lab.shared();
  lab.open(replay_link(), 0);
  EXPECT_EQ(lab.session().lane_count(), 1);
  lab.undo();
  EXPECT_EQ(lab.shared(), work);
  EXPECT_EQ(lab.station(), 1);
  lab.redo();
  EXPECT_EQ(to_link(lab.shared()), replay_link());
}

TEST(Undo, BringsBackAReplayThatAStrayKeyTookOver) {
  Lab lab;
  lab.open(replay_link(), 0);
  show_frames(lab, 0, 10);
  lab.frame(0.2, {{{0.2, left}}});
  EXPECT_TRUE(lab.shared().actions.empty());
  lab.undo();
  EXPECT_EQ(lab.mode(), Mode::Replay);
  EXPECT_EQ(to_link(lab.shared()), replay_link());
}

TEST(Lab, BadInputIsExplainedAndLeavesTheWorkAlone) {
  Recording astray = parse_link(replay_link());
  astray.actions.front() = hold(left);
  const std::string link = replay_link();
  const std::vector<std::pair<std::string, const char*>> cases = {
      {link.substr(0, link.size() - 20), "cut off"},
      {std::string(link).insert(50, "x"), "damaged"},
      {seal("", link_version + 1), "newer"},
      {to_link(astray), "does not play as it was recorded"},
      {to_link({scene_of("###", {pinned()})}), "no spawn"},
      {R"({"max_speed": 5, "jump_height": 99})", "jump_height"},
      {"hello", "not a Jumplab link"},
      {"", "not a Jumplab link"},
  };
  Lab lab = live_lab();
  lab.edit(0, of_height(5));
  lab.undo();
  const Lab before = lab;
  for (const auto& bad : cases) {
    EXPECT_TRUE(refused([&] { lab.open(bad.first, 0); }, bad.second));
    EXPECT_EQ(lab.timeline().recording(), before.timeline().recording());
    EXPECT_EQ(lab.revision(), before.revision());
    EXPECT_TRUE(lab.can_redo() && !lab.can_undo());
  }
}

TEST(Lab, EveryChangeToWhatALinkHoldsIsAnnouncedAndReachesAFriend) {
  Lab lab = live_lab();
  auto check = [&, revision = lab.revision(), shared = lab.shared()]() mutable {
    EXPECT_GT(lab.revision(), std::exchange(revision, lab.revision()));
    EXPECT_NE(lab.shared(), std::exchange(shared, lab.shared()));
    Lab friends;
    friends.open(to_link(shared), 0);
    EXPECT_EQ(friends.shared(), shared);
  };
  lab.edit(1, of_height(5));
  check();
  lab.open(tuning_to_json({"From a file", of_height(2)}), 0);
  check();
  lab.lead(1);
  check();
  lab.set_auto_rejoin(false);
  check();
  lab.undo();
  check();
  lab.open(replay_link(), 0);
  check();
  lab.edit(0, of_height(8));
  check();
  EXPECT_EQ(lab.mode(), Mode::Replay);
}

TEST(Lab, AKeyHeldWhileALinkOpensIsStillHeld) {
  Lab lab = live_lab();
  lab.frame(0, {{{0, right}}});
  lab.open(to_link(lab.shared()), 0);
  EXPECT_EQ(lab.session().held(), right);
}

}  // namespace
}  // namespace jumplab::test
