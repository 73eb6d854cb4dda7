#include <GLES3/gl3.h>
#include <gtest/gtest.h>

#include "engine/engine.h"
#include "engine/texture.h"
#include "support/messages.h"

namespace jumplab::engine {
namespace {

constexpr Color red = 0xff0000ff;
constexpr Color green = 0xff00ff00;
constexpr Color blue = 0xffff0000;
constexpr Color white = 0xffffffff;
constexpr Color black = 0xff000000;

// A square of two world units about its pivot, with a texture of its own and a colour for each quarter.
Sheet quarters(std::vector<Color> colors) {
  Image image{{16, 16}, std::vector<Color>(256)};
  for (unsigned i = 0; i < 256; ++i) image.pixels[i] = colors[i / 128 * 2 + i % 16 / 8];
  return {.name = "quarters",
          .scale = 8,
          .frames = {{{0, 0}, {16, 16}, {-8, -8}}},
          .texture = std::make_shared<const Texture>(std::move(image), Texture::Filter::PixelArt)};
}

// The view reaches four units each way from the origin.
struct Batch : testing::Test {
  Batch() { engine.begin_view(camera, black); }

  Color color_at(glm::vec2 point) const {
    const glm::ivec2 pixel = camera.to_window(point);
    Color color = 0;
    glReadPixels(pixel.x, 63 - pixel.y, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, &color);
    return color | black;
  }

  std::vector<Color> drawn_quarters(const Transform& transform, const Sprite& sprite) {
    engine.batch.add(transform, sprite);
    engine.batch.flush();
    return {color_at({-0.5, 0.5}), color_at({0.5, 0.5}), color_at({-0.5, -0.5}), color_at({0.5, -0.5})};
  }

  SpriteBatch::Counts flushed() {
    engine.batch.flush();
    return engine.batch.take_counts();
  }

  Engine engine{"Test", {64, 64}, {}};
  Camera camera{{{0, 0}, {64, 64}}, {0, 0}, 8};
  Sheet chequer = quarters({red, green, blue, white});
  Sheet plain = quarters({green, green, green, green});
};

TEST_F(Batch, ASpriteIsUprightUntilItIsFlippedOrTurned) {
  EXPECT_EQ(drawn_quarters({}, {&chequer}), (std::vector{red, green, blue, white}));
  EXPECT_EQ(drawn_quarters({.scale = {-1, 1}}, {&chequer}), (std::vector{green, red, white, blue}));
  EXPECT_EQ(drawn_quarters({.scale = {1, -1}}, {&chequer}), (std::vector{blue, white, red, green}));
  EXPECT_EQ(drawn_quarters({.rotation = 1.5708F}, {&chequer}), (std::vector{green, white, red, blue}));
  EXPECT_EQ(color_at({1.5, 0}), black);
}

TEST_F(Batch, AFlipIsAboutThePivot) {
  plain.frames[0].offset.x = 0;
  EXPECT_EQ(drawn_quarters({.scale = {-1, 1}}, {&plain}), (std::vector{green, black, green, black}));
}

TEST_F(Batch, ATintReplacesMiddleGreyAndLeavesBlackAndWhite) {
  const Sheet greys = quarters({no_tint, white, black, no_tint});
  EXPECT_EQ(drawn_quarters({}, {&greys, red}), (std::vector{red, white, black, red}));
}

TEST_F(Batch, HigherLayersCoverLowerOnesWhateverTheOrderOfAdding) {
  engine.batch.add({{2, 0}}, Shape{{2, 2}, blue, 9});
  engine.batch.add({{0, 0}, 0, {2, 2}}, Sprite{&plain, no_tint, 5});
  engine.batch.add({{0, 0}}, Shape{{6, 6}, red, 1});
  engine.batch.add({{-1, 1}}, Shape{{1, 1}, white, 5});
  engine.batch.flush();
  EXPECT_EQ(color_at({1.5, 0}), blue);
  EXPECT_EQ(color_at({0, 0}), green);
  EXPECT_EQ(color_at({-2.5, 0}), red);
  EXPECT_EQ(color_at({-1, 1}), white) << "within a layer, the later one is on top";
}

TEST_F(Batch, WhatIsOutOfViewIsCulledAndWhatPeepsInIsDrawn) {
  for (const glm::vec2 way : {glm::vec2(1, 0), glm::vec2(-1, 0), glm::vec2(0, 1), glm::vec2(0, -1)}) {
    engine.batch.add({way * 4.5F}, Sprite{&plain});
    engine.batch.add({way * 7.0F}, Sprite{&plain});
    engine.batch.add({way * 7.0F}, Shape{{1, 1}, red});
    const SpriteBatch::Counts counts = flushed();
    EXPECT_EQ(counts.drawn, 1);
    EXPECT_EQ(counts.culled, 2);
    EXPECT_EQ(color_at(way * 3.75F), green);
  }
  engine.batch.add({{0, 9}, 1.5708F}, Shape{{14, 1}, red});
  EXPECT_EQ(flushed().culled, 0);
  EXPECT_EQ(color_at({0, 3}), red) << "only its turn brings it into view";
}

TEST_F(Batch, TheAtlasShapesAndTextTakeOneCallAcrossAllLayers) {
  for (std::uint8_t layer = 0; layer < 16; ++layer) {
    engine.batch.add({}, Shape{{1, 1}, red, layer});
    engine.batch.add({}, Sprite{&engine.assets.sheet("hero"), red, layer});
    engine.batch.add({}, Sprite{&engine.assets.sheet("coin"), red, layer});
    engine.batch.add({}, Label{&engine.assets.sheet("lettering"), "A b", red, layer});
  }
  const SpriteBatch::Counts counts = flushed();
  EXPECT_EQ(counts.draw_calls, 1);
  EXPECT_EQ(counts.drawn, 16 * 5);
  EXPECT_EQ(flushed().draw_calls, 0);
}

TEST_F(Batch, EachChangeOfTextureTakesAnotherCall) {
  engine.batch.add({{-2, 0}}, Sprite{&chequer});
  engine.batch.add({{0, 0}}, Sprite{&plain});
  engine.batch.add({{0, 2}}, Sprite{&plain, no_tint, 1});
  engine.batch.add({{2, 0}}, Sprite{&chequer, no_tint, 2});
  EXPECT_EQ(flushed().draw_calls, 3);
  EXPECT_EQ(color_at({-2.5, 0.5}), red);
  EXPECT_EQ(color_at({-0.5, 0.5}), green);
  EXPECT_EQ(color_at({1.5, 0.5}), red);
}

TEST_F(Batch, ALabelStandsAtItsAnchor) {
  plain.characters = {"o"};
  const auto covered = [&](float anchor) {
    engine.begin_view(camera, black);
    engine.batch.add({}, Label{&plain, "o", no_tint, 0, anchor});
    engine.batch.flush();
    return std::vector{color_at({-1.5, 0}), color_at({-0.5, 0}), color_at({0.5, 0}), color_at({1.5, 0})};
  };
  EXPECT_EQ(covered(0), (std::vector{black, black, green, green}));
  EXPECT_EQ(covered(0.5F), (std::vector{black, green, green, black}));
  EXPECT_EQ(covered(1), (std::vector{green, green, black, black}));
}

TEST_F(Batch, AssetsAreServedByNameAndKeepTheirAddressWhenReplaced) {
  const Sheet* hero = &engine.assets.sheet("hero");
  EXPECT_EQ(engine.assets.sheets_for("player").size(), 2U) << "the body and its crest";
  chequer.name = "hero";
  engine.assets.add(chequer);
  EXPECT_EQ(drawn_quarters({}, {hero}), (std::vector{red, green, blue, white}));
  EXPECT_TRUE(test::refused([&] { engine.assets.sheet("dragon"); }, "dragon"));
  EXPECT_TRUE(test::refused([&] { engine.assets.sound("roar"); }, "roar"));
}

TEST_F(Batch, SoundStartsAtTheFirstGestureAndMuteStopsIt) {
  engine.controls.set_bindings({{0, {Device::Mouse, SDL_BUTTON_LEFT}}});
  engine.begin_frame(0);
  engine.play("coin");
  EXPECT_EQ(engine.speaker.sounds_played(), 0);

  // A quick tap, as on a touchpad: down and up again within one frame.
  for (const SDL_EventType type : {SDL_MOUSEBUTTONDOWN, SDL_MOUSEBUTTONUP}) {
    SDL_Event event{};
    event.type = type;
    event.button.button = SDL_BUTTON_LEFT;
    SDL_PushEvent(&event);
  }
  engine.begin_frame(1);
  engine.play("coin");
  EXPECT_EQ(engine.speaker.sounds_played(), 1);

  engine.speaker.set_volume(1, /*muted=*/true);
  engine.play("coin");
  EXPECT_EQ(engine.speaker.sounds_played(), 1);
}

TEST(Label, ItsWidthIsItsLettersAndTheSpacesBetweenThem) {
  const Sheet font{.name = "font",
                   .scale = 48,
                   .frames = {{{}, {12, 48}}, {{}, {36, 48}}, {{}, {24, 48}}},
                   .characters = {"Ii", "Ww", "Ää"}};
  const auto pixels = [&](const char* words) { return width_of({&font, words}) * 48; };
  EXPECT_FLOAT_EQ(pixels("I"), 12);
  EXPECT_FLOAT_EQ(pixels("iW"), 12 + 3 + 36);
  EXPECT_FLOAT_EQ(pixels("ä"), 24);
  EXPECT_FLOAT_EQ(pixels("i w"), 12 + 3 + 16 + 36);
  EXPECT_FLOAT_EQ(pixels("iöw"), pixels("i w")) << "a letter that the font lacks is one space";
}

}  // namespace
}  // namespace jumplab::engine
