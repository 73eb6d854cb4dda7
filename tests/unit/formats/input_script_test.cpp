#include "formats/input_script.h"

#include <gtest/gtest.h>

#include "support/messages.h"
#include "support/samples.h"

namespace jumplab::test {
namespace {

TEST(InputScript, IsReadAsPeopleSaveIt) {
  const std::vector<Stretch> expected = {{30, right}, {12, right | jump}, {40, nothing}};
  for (const char* text :
       {"30 right\n12 right jump\n40\n", "\uFEFF30 right\r\n12 right jump\r\n40", "30 right\r12 right jump\r40",
        "\n  30\tRIGHT \n\n12  Jump Right\n \n40 \n\n", "# run-up\n030 right\n0 left\n12 right jump jump # go\n40"}) {
    EXPECT_EQ(parse_input_script(text), expected) << text;
  }
}

TEST(InputScript, KnowsEveryButton) {
  EXPECT_EQ(parse_input_script("1 left right up down jump run dash"),
            (std::vector<Stretch>{{1, Buttons::from_bits(127)}}));
}

TEST(InputScript, ThatIsWrongNamesTheLineAndTheWord) {
  for (const char* count : {"right", "-3", "1.5", "1,000", "30right"}) {
    EXPECT_TRUE(refused([&] { parse_input_script("1\n\n" + std::string(count)); },
                        "Line 3: a line starts with a whole number of ticks, not \"" + std::string(count)));
  }
  EXPECT_TRUE(refused([] { parse_input_script("1\r\n2 rihgt"); }, "Line 2: \"rihgt\" is not a button"));
  EXPECT_TRUE(refused([] { parse_input_script("1 000 right"); }, "\"000\" is not a button"));
  EXPECT_TRUE(refused([] { parse_input_script("99999999999"); }, "limit of 6 hours"));
}

}  // namespace
}  // namespace jumplab::test
