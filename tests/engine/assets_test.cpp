#include <gtest/gtest.h>

#include "assets/aseprite.h"
#include "assets/atlas.h"
#include "core/random.h"
#include "support/messages.h"

namespace jumplab::engine {
namespace {

using test::refused;

Image filled(glm::ivec2 size, Color color) {
  return {size, std::vector<Color>(static_cast<std::size_t>(size.x) * static_cast<std::size_t>(size.y), color)};
}

void for_each_pixel(glm::ivec2 low, glm::ivec2 high, auto&& visit) {
  for (int y = low.y; y < high.y; ++y) {
    for (int x = low.x; x < high.x; ++x) visit(glm::ivec2(x, y));
  }
}

// Three frames in a row, each with a patch of random colours somewhere in it.
Drawing random_drawing(Random& random) {
  const glm::ivec2 size{random.between(1, 40), random.between(1, 40)};
  Drawing drawing{{"random"}, filled({3 * size.x, size.y}, 0)};
  drawing.sheet.frames.reserve(3);
  for (int i = 0; i < 3; ++i) {
    const glm::ivec2 corner(i * size.x, 0);
    const glm::ivec2 low{random.between(0, size.x - 1), random.between(0, size.y - 1)};
    const glm::ivec2 high{random.between(low.x + 1, size.x), random.between(low.y + 1, size.y)};
    for_each_pixel(low, high, [&](glm::ivec2 at) {
      drawing.image.at(corner + at) = 0xff000000U | static_cast<Color>(random.between(0, 0xffffff));
    });
    drawing.sheet.frames.push_back({corner, size, {random.between(-40, 0), random.between(-40, 0)}});
  }
  return drawing;
}

std::vector<Drawing> random_drawings() {
  Random random(1);
  std::vector<Drawing> drawings(40);
  for (Drawing& drawing : drawings) drawing = random_drawing(random);
  return drawings;
}

Color seen_from_pivot(const Image& image, const Frame& frame, glm::ivec2 point) {
  const glm::ivec2 at = point - frame.offset;
  return at.x >= 0 && at.y >= 0 && at.x < frame.size.x && at.y < frame.size.y ? image.at(frame.corner + at) : 0;
}

TEST(Atlas, EveryPixelSurvivesInItsPlaceAboutThePivot) {
  const std::vector<Drawing> drawings = random_drawings();
  const Atlas atlas = pack_atlas(drawings);
  const Image image = decode_png(encode_png(atlas.image));
  ASSERT_EQ(atlas.sheets.size(), drawings.size());
  for (std::size_t i = 0; i < drawings.size(); ++i) {
    for (std::size_t j = 0; j < 3; ++j) {
      const Frame& before = drawings[i].sheet.frames[j];
      for_each_pixel(before.offset, before.offset + before.size, [&](glm::ivec2 point) {
        ASSERT_EQ(seen_from_pivot(image, atlas.sheets[i].frames[j], point),
                  seen_from_pivot(drawings[i].image, before, point));
      });
    }
  }
}

TEST(Atlas, FramesAndTheirRepeatedEdgesNeverOverlap) {
  const Atlas atlas = pack_atlas(random_drawings());
  Image owners = filled(atlas.image.size, 0);
  constexpr int border = 4;
  for (const Sheet& sheet : atlas.sheets) {
    for (const Frame& frame : sheet.frames) {
      const glm::ivec2 low = frame.corner - border;
      const glm::ivec2 high = frame.corner + frame.size + border;
      ASSERT_TRUE(low.x >= 0 && low.y >= 0 && high.x <= owners.size.x && high.y <= owners.size.y);
      for_each_pixel(low, high, [&](glm::ivec2 at) { ++owners.at(at); });
      EXPECT_EQ(atlas.image.at(low), atlas.image.at(frame.corner));
    }
  }
  EXPECT_EQ(std::ranges::max(owners.pixels), 1U);
}

TEST(Atlas, TrimmingLeavesOneClearPixelAndKeepsThePivot) {
  Drawing drawing{{.name = "dot", .frames = {{{0, 0}, {20, 20}, {-10, -18}}}}, filled({20, 20}, 0)};
  drawing.image.at({6, 12}) = 0xff0000ff;
  const Frame frame = pack_atlas({&drawing, 1}).sheets[0].frames[0];
  EXPECT_EQ(frame.size, glm::ivec2(3, 3));
  EXPECT_EQ(frame.offset, glm::ivec2(-5, -7));
}

TEST(Atlas, FramesThatCannotFitAreRefused) {
  const Frame widest{{}, {Image::max_side, 1}};
  const Drawing drawing{{.name = "wide", .frames = {widest}}, filled(widest.size, 0xffffffff)};
  EXPECT_TRUE(refused([&] { pack_atlas({&drawing, 1}); }, "do not fit in an atlas of 4096"));

  const Frame tile{{}, {4, 4}};  // with its border, 341 fit along a side
  const Drawing many{{.name = "many", .frames = std::vector(342UL * 342, tile)}, filled(tile.size, 0xffffffff)};
  EXPECT_TRUE(refused([&] { pack_atlas({&many, 1}); }, "do not fit in an atlas of 4096"));
}

// Four frames of 8 by 8, which last 100, 200, 300 and 400 ms. As text, the hash's keys would sort otherwise.
std::string exported(bool as_hash, const std::string& tags = "") {
  std::string frames;
  for (int i = 0; i < 4; ++i) {
    if (i > 0) frames += ',';
    if (as_hash) frames += "\"hero " + std::to_string(8 + i) + ".aseprite\":";
    frames += R"({"frame": {"x": )" + std::to_string(8 * i) + R"(, "y": 0, "w": 8, "h": 8}, "duration": )" +
              std::to_string(100 * (i + 1)) + '}';
  }
  return R"({"frames": )" + (as_hash ? '{' + frames + '}' : '[' + frames + ']') +
         R"(, "meta": {"size": {"w": 32, "h": 8}, "frameTags": [)" + tags + "]}}";
}

Sheet imported(const std::string& json) { return read_aseprite(json, filled({32, 8}, 0xffffffff)).sheet; }

std::vector<int> frames_of(const Animation& animation) {
  std::vector<int> frames;
  frames.reserve(animation.steps.size());
  for (const Animation::Step& step : animation.steps) frames.push_back(step.frame);
  return frames;
}

TEST(Aseprite, AHashAndAnArrayGiveTheFramesInTheFilesOrder) {
  for (const bool as_hash : {true, false}) {
    EXPECT_TRUE(looks_like_aseprite(exported(as_hash)));
    const Sheet sheet = imported(exported(as_hash));
    ASSERT_EQ(sheet.animations.size(), 1U);
    ASSERT_EQ(frames_of(sheet.animations[0]), (std::vector{0, 1, 2, 3}));
    for (std::size_t i = 0; i < 4; ++i) {
      EXPECT_EQ(sheet.frames[i].corner, glm::ivec2(8 * i, 0));
      EXPECT_FLOAT_EQ(sheet.animations[0].steps[i].seconds, static_cast<float>(i + 1) / 10);
    }
  }
  EXPECT_FALSE(looks_like_aseprite(R"({"jumplab": 1, "jump_height": 4})"));
}

TEST(Aseprite, TagsPlayInEachOfTheFourDirections) {
  const auto played = [](const std::string& direction, const std::string& from = "0") {
    const std::string tag = R"({"name": "run", "to": 3, "from": )" + from + R"(, "direction": ")" + direction + "\"}";
    return frames_of(imported(exported(true, tag)).animations.at(0));
  };
  EXPECT_EQ(played("forward", "1"), (std::vector{1, 2, 3}));
  EXPECT_EQ(played("reverse"), (std::vector{3, 2, 1, 0}));
  EXPECT_EQ(played("pingpong"), (std::vector{0, 1, 2, 3, 2, 1}));
  EXPECT_EQ(played("pingpong_reverse"), (std::vector{3, 2, 1, 0, 1, 2}));
  EXPECT_EQ(played("pingpong", "3"), (std::vector{3}));
}

TEST(Aseprite, ATagThatPlaysOnceDoesNotLoop) {
  const Sheet sheet = imported(
      exported(false, R"({"name": "idle", "from": 0, "to": 1}, {"name": "jump", "from": 2, "to": 3, "repeat": "1"})"));
  ASSERT_EQ(sheet.find_animation("jump"), 1);
  EXPECT_TRUE(sheet.animations[0].loops);
  EXPECT_FALSE(sheet.animations[1].loops);
}

TEST(Aseprite, ATrimmedFrameKeepsItsPlaceOnTheCanvas) {
  const Sheet sheet = imported(R"({"frames": [{"frame": {"x": 9, "y": 1, "w": 5, "h": 6}, "trimmed": true,
      "spriteSourceSize": {"x": 3, "y": 10, "w": 5, "h": 6}, "sourceSize": {"w": 16, "h": 16}}]})");
  EXPECT_EQ(sheet.frames.at(0).corner, glm::ivec2(9, 1));
  EXPECT_EQ(sheet.frames.at(0).size, glm::ivec2(5, 6));
  EXPECT_EQ(sheet.frames.at(0).offset, glm::ivec2(3, 10));
}

TEST(Aseprite, ErrorsNameTheirField) {
  const auto spoilt = [](std::string_view good, std::string_view bad) {
    std::string json = exported(false, R"({"name": "run", "from": 1, "to": 3, "direction": "forward"})");
    return [json = json.replace(json.find(good), good.size(), bad)] { imported(json); };
  };
  EXPECT_TRUE(refused(spoilt(R"("x": 24)", R"("x": 25)"), "frames.3.frame"));
  EXPECT_TRUE(refused(spoilt(R"("w": 8, )", ""), "frames.0.frame.w"));
  EXPECT_TRUE(refused(spoilt("200", "0"), "frames.1.duration"));
  EXPECT_TRUE(refused(spoilt("300", R"(300, "rotated": true)"), "frames.2.rotated"));
  EXPECT_TRUE(refused(spoilt(R"("to": 3)", R"("to": 4)"), "meta.frameTags.0.to"));
  EXPECT_TRUE(refused(spoilt(R"("to": 3)", R"("to": 0)"), "meta.frameTags.0.to"));
  EXPECT_TRUE(refused(spoilt("forward", "sideways"), "meta.frameTags.0.direction"));
  EXPECT_TRUE(refused(spoilt(R"("w": 32)", R"("w": 64)"), "meta.size"));
  EXPECT_TRUE(refused(spoilt("]}}", "]}"), "not valid JSON"));
  EXPECT_TRUE(refused([] { imported(R"({"frames": []})"); }, "is missing"));
}

}  // namespace
}  // namespace jumplab::engine
