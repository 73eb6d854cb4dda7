#include <gtest/gtest.h>

#include <set>

#include "support/messages.h"
#include "text/strings.h"

namespace jumplab::test {
namespace {

TEST(Catalogue, HasEachKeyOnce) {
  std::set<std::string_view> keys;
  for (const Phrase& phrase : english()) EXPECT_TRUE(keys.insert(phrase.key).second) << phrase.key;
}

TEST(Numbers, ShowWithoutNoise) {
  EXPECT_EQ(format_number(3.5), "3.5");
  EXPECT_EQ(format_number(200), "200");
  EXPECT_EQ(format_number(0.1 + 0.2), "0.3");
  EXPECT_EQ(format_fixed(-0.001, 2), "0.00");
}

TEST(Numbers, AreReadWholeOrNotAtAll) {
  EXPECT_EQ(parse_number(" +3.5 "), 3.5);
  EXPECT_EQ(parse_number(".5"), 0.5);
  EXPECT_EQ(parse_number("1e2"), 100);
  for (const char* bad : {"", "3,5", "3.5s", "1 000", "nan", "inf", "0x10", "1e999", "1.2.3", "-"}) {
    EXPECT_FALSE(parse_number(bad)) << bad;
  }
}

TEST(Quotes, AreShortAndNeverSplitALetter) {
  EXPECT_EQ(quote("a\nb"), "\"a?b\"");
  EXPECT_EQ(quote(std::string(59, 'a') + "ä"), '"' + std::string(59, 'a') + "...\"");
}

}  // namespace
}  // namespace jumplab::test
