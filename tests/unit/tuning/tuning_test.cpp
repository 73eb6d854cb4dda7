#include <gtest/gtest.h>

#include <cmath>
#include <set>

#include "support/messages.h"
#include "support/samples.h"
#include "tuning/rules.h"
#include "tuning/settings.h"

namespace jumplab::test {
namespace {

Tuning pinned_with(const std::vector<Setting>& settings) { return with_settings(pinned(), settings); }

TEST(Parameters, EachHasItsOwnKeyALabelAndHelp) {
  std::set<std::string_view> keys;
  for (const Parameter& entry : parameters()) {
    EXPECT_EQ(&parameter(entry.id), &entry);
    EXPECT_EQ(find_parameter(entry.key), &entry);
    EXPECT_FALSE(entry.label.empty() || entry.help.empty()) << entry.key;
    keys.insert(entry.key);
  }
  EXPECT_EQ(keys.size(), param_count);
}

TEST(Tuning, TakesBothEndsOfEachRangeAndNothingBeyond) {
  for (const Parameter& entry : parameters()) {
    Tuning tuning = pinned();
    EXPECT_EQ(tuning.set(entry.id, entry.range.min)[entry.id], entry.range.min);
    EXPECT_EQ(tuning.set(entry.id, entry.range.max)[entry.id], entry.range.max);
    for (const double bad : {entry.range.min - 1e-6, entry.range.max + 1e-6, std::nan(""), HUGE_VAL}) {
      EXPECT_TRUE(refused([&] { tuning.set(entry.id, bad); }, entry.key));
    }
    EXPECT_EQ(tuning[entry.id], entry.range.max);
  }
}

TEST(Tuning, HasNoHalfwayForASwitch) {
  EXPECT_TRUE(refused([] { pinned().set(Param::UseCoyote, 0.5); }, "not a whole number"));
}

TEST(Tuning, KeepsAValueWhileItsMechanicIsOff) {
  Tuning tuning = pinned().set(Param::CoyoteTime, 0.25).set(Param::UseCoyote, 0);
  EXPECT_EQ(derive(tuning).coyote_ticks, 0);
  EXPECT_EQ(derive(tuning.set(Param::UseCoyote, 1)).coyote_ticks, 15);
}

TEST(Tuning, RoundsTimesToTheNearestTick) {
  EXPECT_EQ(to_ticks(pinned(), 0.008), 0);
  EXPECT_EQ(to_ticks(pinned(), 0.009), 1);
  EXPECT_EQ(to_ticks(pinned(), 0.1), 6);
  EXPECT_EQ(to_ticks(pinned(), 0.175), 11);
}

TEST(Settings, ForgiveCaseAndSpaces) {
  EXPECT_EQ(pinned_with({{" Jump_Height ", " 4 "}, {"USE_COYOTE", "Off"}, {"integrator", "Semi-Implicit"}}),
            pinned().set(Param::JumpHeight, 4).set(Param::UseCoyote, 0).set(Param::Integrator, 1));
}

TEST(Settings, TurnAMechanicOnUnlessTheyAlsoSwitchItOff) {
  const std::vector<Setting> window = {{"coyote_time", "0.2"}};
  EXPECT_TRUE(with_settings(pinned().set(Param::UseCoyote, 0), window).is_on(Param::UseCoyote));
  EXPECT_FALSE(pinned_with({{"coyote_time", "0.2"}, {"use_coyote", "off"}}).is_on(Param::UseCoyote));
  EXPECT_FALSE(pinned_with({{"use_coyote", "off"}, {"coyote_time", "0.2"}}).is_on(Param::UseCoyote));
}

TEST(Settings, NameWhatIsWrong) {
  EXPECT_TRUE(refused([] { pinned_with({{"jump_hieght", "4"}}); }, "\"jump_hieght\""));
  EXPECT_TRUE(refused([] { pinned_with({{"jump_height", "3,5"}}); }, "\"3,5\" is not a number"));
  EXPECT_TRUE(refused([] { pinned_with({{"jump_height", "99"}}); }, "99 is outside the range 0.25 to 16"));
  EXPECT_TRUE(refused([] { pinned_with({{"use_coyote", "maybe"}}); }, "neither on nor off"));
  EXPECT_TRUE(refused([] { pinned_with({{"integrator", "verlet"}}); }, "exact, semi_implicit, explicit"));
  EXPECT_TRUE(refused([] { pinned_with({{"gravity", "50"}, {"jump_height", "4"}}); }, "not both"));
}

}  // namespace
}  // namespace jumplab::test
