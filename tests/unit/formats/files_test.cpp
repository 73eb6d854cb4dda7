#include "text/files.h"

#include <gtest/gtest.h>

#include <random>

#include "support/messages.h"

namespace jumplab::test {
namespace {

class Files : public testing::Test {
 protected:
  void SetUp() override { ASSERT_TRUE(std::filesystem::create_directory(folder)); }
  void TearDown() override { std::filesystem::remove_all(folder); }

  std::filesystem::path folder =
      std::filesystem::path(testing::TempDir()) / ("jumplab-" + std::to_string(std::random_device()()));
};

TEST_F(Files, AreReplacedWholeAndLeaveNothingBehind) {
  write_file(folder / "a.json", std::string(100'000, 'x'));
  write_file(folder / "a.json", "new\r\n");
  EXPECT_EQ(read_file(folder / "a.json"), "new\r\n");
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder), {}), 1);
}

TEST_F(Files, ThatCannotBeUsedAreNamed) {
  EXPECT_TRUE(refused([&] { read_file(folder / "missing.txt"); }, "missing.txt: No such file"));
  EXPECT_TRUE(refused([&] { read_file(folder); }, "Is a directory"));
  EXPECT_TRUE(refused([&] { write_file(folder / "missing" / "a.json", ""); }, "a.json: No such file"));
}

TEST_F(Files, WinOverLinksWhenTheNameCouldBeEither) {
  const std::string name = (folder / "take#2").string();
  EXPECT_EQ(read_file_or_link(name), name);
  write_file(name, "content");
  EXPECT_EQ(read_file_or_link(name), "content");
}

}  // namespace
}  // namespace jumplab::test
