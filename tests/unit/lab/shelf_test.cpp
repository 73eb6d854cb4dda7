#include "lab/shelf.h"

#include <gtest/gtest.h>

#include "support/fake_storage.h"
#include "support/messages.h"
#include "support/samples.h"
#include "tuning/presets.h"

namespace jumplab::test {
namespace {

TEST(Shelf, KeepsTuningsByNameForTheNextVisit) {
  FakeStorage storage;
  Shelf shelf(storage);
  const NamedTuning ice{"Ice", pinned().set(Param::Friction, 1)};
  for (const char* name : {"Moon", "Ice", "Gone"}) shelf.save({name, pinned()});
  shelf.save(ice);
  shelf.remove("Gone");
  EXPECT_EQ(Shelf(storage).tunings(), (std::vector<NamedTuning>{ice, {"Moon", pinned()}}));
}

TEST(Shelf, TwoTabsKeepEachOthersTunings) {
  FakeStorage storage;
  Shelf first(storage);
  Shelf second(storage);
  first.save({"One", pinned()});
  second.save({"Two", pinned()});
  first.refresh();
  EXPECT_EQ(first.tunings().size(), 2U);
}

TEST(Shelf, ReportsWhatItCannotReadAndLeavesItThere) {
  FakeStorage storage;
  storage.folders["tunings"] = {{"Broken", "{\"jump"}, {"Newer", R"({"jumplab": 2})"}};
  Shelf shelf(storage);
  shelf.save({"Fine", pinned()});
  EXPECT_EQ(shelf.tunings().size(), 1U);
  EXPECT_EQ(shelf.problems().size(), 2U);
  EXPECT_EQ(storage.folders["tunings"].size(), 3U);
}

TEST(Shelf, ARefusedSaveSaysWhyAndKeepsTheOldTuning) {
  FakeStorage storage;
  Shelf shelf(storage);
  shelf.save({"Mine", pinned()});
  storage.full = true;
  EXPECT_TRUE(refused([&] { shelf.save({"Mine", Tuning::all_off()}); }, "the disk is full"));
  EXPECT_EQ(shelf.origin_of("Mine"), pinned());
}

TEST(Shelf, NeverStoresANameThatItCouldNotReadBack) {
  FakeStorage storage;
  Shelf shelf(storage);
  for (const std::string& name : std::vector<std::string>{"", std::string(200, 'a'), "caf\xE9"}) {
    EXPECT_TRUE(refused([&] { shelf.save({name, pinned()}); }, "A name"));
  }
  shelf.save({" Mine ", pinned()});
  shelf.remove("Mine");
  EXPECT_TRUE(storage.folders["tunings"].empty());
}

TEST(Shelf, ResetGoesBackToTheSavedTuningThenThePresetThenTheDefault) {
  FakeStorage storage;
  Shelf shelf(storage);
  EXPECT_EQ(shelf.origin_of("Unheard of"), preset("default").tuning);
  EXPECT_EQ(shelf.origin_of("Textbook"), preset("textbook").tuning);
  shelf.save({"Textbook", pinned()});
  EXPECT_EQ(shelf.origin_of("Textbook"), pinned());
}

}  // namespace
}  // namespace jumplab::test
