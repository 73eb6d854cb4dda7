#include "formats/tuning_json.h"

#include <gtest/gtest.h>

#include "support/messages.h"
#include "support/samples.h"
#include "tuning/presets.h"

namespace jumplab::test {
namespace {

testing::AssertionResult json_refused(std::string_view json, std::string_view words) {
  return refused([&] { parse_tuning_json(json); }, words);
}

TEST(TuningFile, GivesBackExactlyWhatWasSaved) {
  Random random(1);
  for (int i = 0; i < 200; ++i) {
    const NamedTuning named{"Jää \"2\" \\", random_tuning(random).set(Param::JumpCut, random.fraction())};
    ASSERT_EQ(parse_tuning_json(tuning_to_json(named)), named);
  }
}

TEST(TuningFile, IsReadableWithOneValueToALine) {
  const std::string json = tuning_to_json({"Mine", pinned()});
  for (const char* line : {R"("name": "Mine",)", R"("max_speed": 9,)", R"("time_to_apex": 0.35,)",
                           R"("use_coyote": true,)", R"("integrator": "exact",)"}) {
    EXPECT_NE(json.find("\n  " + std::string(line) + '\n'), std::string::npos) << line;
  }
}

TEST(TuningFile, WrittenByHandChangesOnlyWhatItLists) {
  EXPECT_EQ(parse_tuning_json(R"({"jump_height": 5})").tuning, Tuning().set(Param::JumpHeight, 5));
  EXPECT_EQ(parse_tuning_json(R"({"jump_height": 5, "preset": "textbook"})").tuning,
            Tuning(preset("textbook").tuning).set(Param::JumpHeight, 5));
}

TEST(TuningFile, SavedBeforeAMechanicExistedHasItOff) {
  EXPECT_EQ(parse_tuning_json(R"({"jumplab": 1, "jump_height": 5})").tuning,
            Tuning::all_off().set(Param::JumpHeight, 5));
}

TEST(TuningFile, IsReadAsPeopleSaveIt) {
  for (const char* json : {"\xEF\xBB\xBF{\r\n\t\"jump_height\": 5\r\n}\r\n", R"({" Jump_Height ": "5"})",
                           "// mine\n{\"jump_height\": 0.5e1 /* tall */}"}) {
    EXPECT_TRUE(looks_like_json(json)) << json;
    EXPECT_EQ(parse_tuning_json(json).tuning[Param::JumpHeight], 5) << json;
  }
}

TEST(TuningFile, WithoutANameIsCalledCustom) {
  for (const char* json : {"{}", R"({"name": null})"}) EXPECT_EQ(parse_tuning_json(json).name, "Custom") << json;
}

TEST(TuningFile, ThatIsWrongSaysWhere) {
  EXPECT_TRUE(json_refused("{\n\"jump_height\": 5,\n}", "line 3"));
  EXPECT_TRUE(json_refused("", "not valid JSON"));
  EXPECT_TRUE(json_refused("{} {}", "not valid JSON"));
  EXPECT_TRUE(json_refused("[1]", "one JSON object"));
  EXPECT_TRUE(json_refused(R"({"jump": {"height": 5}})", "\"jump\" must be a single value"));
  EXPECT_TRUE(json_refused(R"({"jump_height": 5, "JUMP_HEIGHT": 6})", "given twice"));
  EXPECT_TRUE(json_refused(R"({"jump_height": null})", "jump_height: \"null\" is not a number"));
  EXPECT_TRUE(json_refused(R"({"jump_height": -1})", "jump_height: -1 is outside"));
  EXPECT_TRUE(json_refused(R"({"jump_height": 1e300})", "jump_height: 1e+300 is outside"));
  EXPECT_TRUE(json_refused(R"({"height": 5})", "no parameter called \"height\""));
  EXPECT_TRUE(json_refused(R"({"jumplab": 2, "wall_jump": true})", "newer Jumplab"));
  EXPECT_TRUE(json_refused(std::string_view("\xFF\xFE{\0}\0", 6), "UTF-16"));
  EXPECT_TRUE(json_refused(std::string(70'000, ' ') + "{}", "too large"));
}

TEST(TuningName, IsOneShortLineOfText) {
  const std::string longest(max_name_bytes, 'a');
  EXPECT_EQ(checked_name(' ' + longest + ' '), longest);
  for (const std::string& bad : std::vector<std::string>{longest + 'a', "  ", "a\nb", "caf\xE9"}) {
    EXPECT_TRUE(refused([&] { checked_name(bad); }, "A name"));
  }
}

}  // namespace
}  // namespace jumplab::test
