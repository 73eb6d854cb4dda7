#include "formats/level_text.h"

#include <gtest/gtest.h>

#include "support/messages.h"
#include "support/samples.h"

namespace jumplab::test {
namespace {

testing::AssertionResult level_refused(std::string_view text, std::string_view words) {
  return refused([&] { parse_level(text); }, words);
}

TEST(LevelText, CountsRowsUpFromTheBottom) {
  const Level level = parse_level("o...G\n.P^C.\n#####");
  EXPECT_EQ(level.width(), 5);
  EXPECT_EQ(level.height(), 3);
  EXPECT_EQ(level.spawn(), (Cell{1, 1}));
  EXPECT_EQ(level.at({0, 0}), Tile::Solid);
  EXPECT_EQ(level.at({0, 2}), Tile::Coin);
  EXPECT_EQ(level.at({2, 1}), Tile::Spikes);
  EXPECT_EQ(level.at({3, 1}), Tile::Checkpoint);
  EXPECT_EQ(level.at({4, 2}), Tile::Goal);
}

TEST(LevelText, IsWrittenBackAsItWasRead) {
  Random random(1);
  for (int i = 0; i < 30; ++i) {
    const std::string text = random_level(random, "#^oGC");
    ASSERT_EQ(level_to_text(parse_level(text)), text);
  }
}

TEST(LevelText, IsReadAsPeopleSaveIt) {
  for (const char* text : {"\xEF\xBB\xBF.o..\r\n.P.G\r\n####\r\n", ".o..\r.P.G\r####", "\n\n.o..\n.P.G\n####\n\n \n",
                           ".O..\n.p.g\n####", ".o..  \n.P.G\t\n#### ", "  .o..\n  .P.G\n  ####",
                           "\t.o..\n\t.P.G\n\t####", ".o\n.P.G\n####", " o\n P G\n####", " o..\n.P G\n####"}) {
    EXPECT_EQ(level_to_text(parse_level(text)), ".o..\n.P.G\n####\n") << text;
  }
}

TEST(LevelText, DrawnWithSpacesMayHaveEmptyRowsAndColumns) {
  EXPECT_EQ(level_to_text(parse_level(" P \n\n##")), ".P.\n...\n##.\n");
}

TEST(LevelText, ThatCouldMeanTwoThingsIsNotGuessedAt) {
  EXPECT_TRUE(level_refused("\n.P.\n\n###", "Line 3 is blank"));
  EXPECT_TRUE(level_refused("...\n .P.\n###", "Line 2 is indented"));
}

TEST(LevelText, ThatIsWrongSaysWhere) {
  EXPECT_TRUE(level_refused(" \n\n", "empty"));
  EXPECT_TRUE(level_refused("...\n###", "no spawn"));
  EXPECT_TRUE(level_refused("P..\n..P", "Line 2: a second spawn"));
  EXPECT_TRUE(level_refused("\n  P..\n  #x#", "Line 3, column 4: \"x\""));
  EXPECT_TRUE(level_refused("P\t.\n###", "column 2: a tab"));
  EXPECT_TRUE(level_refused("P█\n##", "Line 1, column 2"));
  EXPECT_TRUE(level_refused(std::string_view("P\0\n\0#\0", 6), "UTF-16"));
}

TEST(LevelText, HasASizeLimit) {
  EXPECT_EQ(parse_level('P' + repeated(".", 4095)).width(), 4096);
  EXPECT_TRUE(level_refused('P' + repeated(".", 4096), "4097 by 1"));
  EXPECT_TRUE(level_refused('P' + repeated(".", 4095) + repeated("\n.", 1024), "4096 by 1025"));
}

TEST(LevelText, HasASymbolForEachKindOfTerrain) {
  using enum Tile;
  const Level level = parse_level(R"(P~S-H/\1234=:E)");
  for (int x = 1; const Tile tile : {Ice, Spring, OneWay, Ladder, SlopeUp, SlopeDown, GentleUpLow, GentleUpHigh,
                                     GentleDownHigh, GentleDownLow, Platform, Track, Enemy}) {
    EXPECT_EQ(level.at({x++, 0}), tile);
  }
  EXPECT_EQ(level_to_text(parse_level("pshe")), "PSHE\n");
}

TEST(LevelText, WithTerrainIsWrittenBackAsItWasRead) {
  Random random(2);
  for (int i = 0; i < 60; ++i) {
    // Platforms and tracks scattered together would soon make one with two ways to go.
    const std::string text = random_level(random, i % 2 == 0 ? R"(#C~S-H/\1234=E)" : R"(#C~S-H/\1234:E)");
    ASSERT_EQ(level_to_text(parse_level(text)), text);
  }
  const std::string lifts = "..:.....\nP.=.::==\n########\n";
  EXPECT_EQ(level_to_text(parse_level(lifts)), lifts);
}

TEST(LevelText, WithBadTerrainSaysWhatAndWhere) {
  EXPECT_TRUE(level_refused("P.5\n###", "column 3: \"5\" is not a tile"));
  EXPECT_TRUE(level_refused("P.0\n###", "column 3: \"0\" is not a tile"));
  EXPECT_TRUE(level_refused("P....\n.:==:", "platform at column 3 of row 2 has tracks going more than one way"));
  EXPECT_TRUE(level_refused("P.:..\n..==:", "platform at column 3 of row 2 has tracks going more than one way"));
  EXPECT_EQ(parse_level('P' + repeated("E", 2000)).width(), 2001);
  EXPECT_TRUE(level_refused('P' + repeated("E", 2001), "limit of 2000 platforms and enemies"));
}

}  // namespace
}  // namespace jumplab::test
