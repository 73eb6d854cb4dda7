#include "engine/systems.h"

#include <gtest/gtest.h>

#include <entt/entity/registry.hpp>
#include <numbers>

#include "assets/pack.h"
#include "engine/mixer.h"

namespace jumplab::engine {
namespace {

// Times are whole eighths of a second, which floats hold exactly.
struct Systems : testing::Test {
  entt::entity spawn() {
    const entt::entity entity = world.create();
    world.emplace<Transform>(entity);
    world.emplace<Sprite>(entity, &sheet);
    world.emplace<Animator>(entity);
    return entity;
  }

  std::vector<int> frames_after(std::initializer_list<float> waits) {
    std::vector<int> frames;
    frames.reserve(waits.size());
    for (const float seconds : waits) {
      animate(world, seconds);
      frames.push_back(world.get<Sprite>(hero).frame);
    }
    return frames;
  }

  Sheet sheet{.name = "hero",
              .animations = {{"loop", {{4, 0.125F}, {7, 0.375F}, {5, 0.25F}}},
                             {"once", {{1, 0.25F}, {2, 0.25F}}, /*loops=*/false}}};
  entt::registry world;
  entt::entity hero = spawn();
};

TEST_F(Systems, EachFrameLastsItsOwnDurationAndTheLoopStartsAgain) {
  constexpr float eighth = 0.125F;
  EXPECT_EQ(frames_after({0, eighth, eighth, eighth, eighth, eighth, eighth, eighth}),
            (std::vector{4, 7, 7, 7, 5, 5, 4, 7}));
}

TEST_F(Systems, ALongFrameSkipsStepsAndLosesNoTime) {
  EXPECT_EQ(frames_after({0.75F * 10 + 0.625F, 0.125F}), (std::vector{5, 4}));
}

TEST_F(Systems, SpeedScalesTheDurations) {
  world.get<Animator>(hero).speed = 2;
  EXPECT_EQ(frames_after({0.125F, 0.125F, 0.125F}), (std::vector{7, 5, 4}));
}

TEST_F(Systems, AOneShotStaysOnItsLastFrameAndRestartsOnlyAfterAnother) {
  auto& animator = world.get<Animator>(hero);
  play(animator, sheet.find_animation("once"));
  EXPECT_EQ(frames_after({0.125F, 0.125F, 0.25F, 9}), (std::vector{1, 2, 2, 2}));
  play(animator, 1);
  EXPECT_EQ(frames_after({0}), (std::vector{2}));
  play(animator, 0);
  play(animator, 1);
  EXPECT_EQ(frames_after({0}), (std::vector{1}));
}

TEST_F(Systems, AnAnimationThatIsShortenedOrMissingDoesNoHarm) {
  EXPECT_EQ(frames_after({0.5F}), (std::vector{5}));
  sheet.animations[0].steps.pop_back();
  EXPECT_EQ(frames_after({0}), (std::vector{4}));
  play(world.get<Animator>(hero), sheet.find_animation("no such"));
  EXPECT_EQ(frames_after({0.125F}), (std::vector{4}));
}

TEST_F(Systems, AParticleFallsGrowsFadesAndDies) {
  const entt::entity puff = spawn();
  world.emplace<Velocity>(puff, Velocity{{2, 0}, 4});
  world.emplace<Particle>(puff, Particle{1, 1, std::numbers::ln2_v<float> * 2});
  move(world, 0.5F);
  age_particles(world, 0.5F);
  EXPECT_EQ(world.get<Transform>(puff).position, glm::vec2(1, -1));
  EXPECT_FLOAT_EQ(world.get<Transform>(puff).scale.x, 2);
  EXPECT_EQ(world.get<Sprite>(puff).tint, 0x7f808080U);
  EXPECT_FALSE(world.all_of<Dead>(puff));

  age_particles(world, 0.5F);
  EXPECT_EQ(world.get<Sprite>(puff).tint >> 24U, 0U);
  EXPECT_TRUE(world.all_of<Dead>(puff));
}

TEST_F(Systems, AnAttachmentFollowsItsParentsPlaceTurnAndFlip) {
  const entt::entity hat = spawn();
  world.emplace<Attached>(hat, Attached{hero, {1, 2}});
  world.get<Transform>(hero) = {{10, 20}, std::numbers::pi_v<float> / 2, {-1, 3}};
  follow_parents(world);
  const Transform& worn = world.get<Transform>(hat);
  EXPECT_NEAR(worn.position.x, 4, 1e-5);
  EXPECT_NEAR(worn.position.y, 19, 1e-5);
  EXPECT_EQ(worn.rotation, world.get<Transform>(hero).rotation);
  EXPECT_EQ(worn.scale, glm::vec2(-1, 3));
}

TEST_F(Systems, OnlyTheDeadAreRemoved) {
  for (int i = 0; i < 100; ++i) {
    const entt::entity entity = spawn();
    if (i % 4 != 0) world.emplace<Dead>(entity);
  }
  EXPECT_EQ(count_entities(world), 101U);
  remove_dead(world);
  EXPECT_EQ(count_entities(world), 26U);
  EXPECT_EQ(world.storage<Sprite>().size(), 26U);
  EXPECT_TRUE(world.storage<Dead>().empty());
  EXPECT_TRUE(world.valid(hero));
}

// Levels here are in 64ths of full scale.
using Levels = std::vector<float>;

Sound sound_of(const Levels& levels, float volume = 1) {
  std::vector<std::int16_t> samples;
  samples.reserve(levels.size());
  for (const float level : levels) samples.push_back(static_cast<std::int16_t>(level * 512));
  return {std::make_shared<const std::vector<std::int16_t>>(std::move(samples)), 0, levels.size(), volume};
}

Levels heard(Mixer& mixer, std::size_t count, int rate = sound_rate, float gain = 1) {
  Levels output(count, 99);
  mixer.mix(output, rate, gain);
  for (float& level : output) level *= 64;
  return output;
}

TEST(Mixer, SoundsAddUpAndGoOnFromBufferToBuffer) {
  Mixer mixer;
  EXPECT_EQ(heard(mixer, 2), (Levels{0, 0}));
  mixer.play(sound_of({1, 2, 3, 4, 0}));
  EXPECT_EQ(heard(mixer, 2), (Levels{1, 2}));
  mixer.play(sound_of({10, -20, 30, 0}));
  EXPECT_EQ(heard(mixer, 5), (Levels{13, -16, 30, 0, 0}));
}

TEST(Mixer, ALoudSumIsClamped) {
  Mixer mixer;
  for (int i = 0; i < 2; ++i) mixer.play(sound_of({40, -40, 10, 0}));
  EXPECT_EQ(heard(mixer, 3), (Levels{64, -64, 20}));
}

TEST(Mixer, PitchAndTheOutputRateSetThePace) {
  const Sound ramp = sound_of({0, 2, 4, 6, 8, 10, 12, 14});
  Mixer higher;
  higher.play(ramp, 2);
  EXPECT_EQ(heard(higher, 5), (Levels{0, 4, 8, 12, 0}));
  Mixer finer;
  finer.play(ramp);
  EXPECT_EQ(heard(finer, 5, 2 * sound_rate), (Levels{0, 1, 2, 3, 4}));
}

TEST(Mixer, GainAndVolumeMultiplyAndASilencedSoundStillPasses) {
  Mixer mixer;
  mixer.play(sound_of({8, 16, 24, 0}, 0.5F));
  EXPECT_EQ(heard(mixer, 1, sound_rate, 0.25F), (Levels{1}));
  EXPECT_EQ(heard(mixer, 1, sound_rate, 0), (Levels{0}));
  EXPECT_EQ(heard(mixer, 1), (Levels{12}));
}

TEST(Mixer, ASoundKeepsToItsOwnPartOfTheSamples) {
  Mixer mixer;
  mixer.play({sound_of({9, 9, 1, 2, 0, 9, 9}).samples, 2, 3});
  mixer.play({nullptr, 0, 100});  // not loaded yet
  EXPECT_EQ(heard(mixer, 5), (Levels{1, 2, 0, 0, 0}));
}

TEST(Mixer, TheOldestOfTwelveVoicesGivesWay) {
  Mixer mixer;
  mixer.play(sound_of(Levels(9, 30)));
  for (int i = 0; i < 11; ++i) mixer.play(sound_of(Levels(9, 1)));
  EXPECT_EQ(heard(mixer, 1), (Levels{41}));
  mixer.play(sound_of(Levels(9, 2)));
  EXPECT_EQ(heard(mixer, 1), (Levels{13}));
}

TEST(Mixer, NothingIsCutOffWhileAVoiceIsFree) {
  Mixer mixer;
  mixer.play(sound_of(Levels(99, 30)));
  for (int i = 0; i < 20; ++i) {
    mixer.play(sound_of({1, 0}));
    ASSERT_EQ(heard(mixer, 2), (Levels{31, 30})) << "short sound " << i;
  }
}

}  // namespace
}  // namespace jumplab::engine
