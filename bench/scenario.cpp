#include "scenario.h"

#include <nlohmann/json.hpp>

#include "core/random.h"
#include "formats/level_text.h"
#include "formats/link.h"
#include "formats/tuning_json.h"
#include "lab/timeline.h"
#include "tuning/presets.h"

namespace jumplab::bench {
namespace {

constexpr int width = 1000;
constexpr int height = 24;
constexpr int ticks = 36'000;
constexpr int ticks_each_way = 9'000;  // about what it takes to cross the level

// A floor, a row of blocks that are low enough to jump on or high enough to run under, and more overhead.
Level scatter_blocks(Random random) {
  std::vector<Tile> tiles(std::size_t{width} * height);
  const auto fill = [&](Cell corner, Cell size) {
    for (int y = corner.y; y < corner.y + size.y; ++y) {
      for (int x = corner.x; x < corner.x + size.x; ++x) tiles.at(static_cast<unsigned>(y * width + x)) = Tile::Solid;
    }
  };
  fill({0, 0}, {width, 1});
  for (int x = 8; x < width - 8; x += random.between(6, 12)) {
    const bool on_floor = random.chance(0.5);
    const Cell low{x, on_floor ? 1 : random.between(2, 4)};
    fill(low, {random.between(1, 4), on_floor ? random.between(1, 2) : 1});
    const Cell overhead{x + random.between(0, 3), random.between(6, height - 2)};
    fill(overhead, {random.between(1, 4), 1});
  }
  return {width, height, std::move(tiles), {2, 1}};
}

// There and back, with taps and full jumps, and now and then a stop or a step the other way.
std::vector<Input> run_and_jump(Random random) {
  std::vector<Input> inputs;
  InputLatch latch;
  const auto hold = [&](Buttons buttons, int duration) {
    latch.hold(buttons);
    for (int tick = 0; tick < duration; ++tick) inputs.push_back(latch.take());
  };
  while (inputs.size() < ticks) {
    const bool outward = inputs.size() / ticks_each_way % 2 == 0;
    const Button ahead = outward ? Button::Right : Button::Left;
    const Button back = outward ? Button::Left : Button::Right;
    hold({ahead, Button::Jump}, random.between(3, 24));
    hold({ahead}, random.between(20, 60));
    if (random.chance(0.1)) hold({}, random.between(5, 20));
    if (random.chance(0.1)) hold({back}, random.between(5, 20));
  }
  inputs.resize(ticks);
  return inputs;
}

}  // namespace

const Scenario& scenario() {
  static const Scenario made{preset("default").tuning, scatter_blocks(Random(1)), run_and_jump(Random(2))};
  return made;
}

std::string scenario_json() {
  const auto& [tuning, level, inputs] = scenario();
  nlohmann::json json;
  json["tuning"] = nlohmann::json::parse(tuning_to_json({"Benchmark", tuning}));
  json["level"] = level_to_text(level);
  for (const Input input : inputs) {
    json["inputs"].push_back({{"direction", input.direction()}, {"jump", input.held.has(Button::Jump)}});
  }
  return json.dump();
}

Recording four_lanes(int seconds) {
  const auto& [tuning, level, inputs] = scenario();
  std::vector<Stretch> script;
  for (int tick = 0; tick < seconds * tuning[Param::TickRate]; ++tick) {
    const Buttons held = inputs[static_cast<std::size_t>(tick % ticks)].held;
    if (script.empty() || script.back().held != held) script.push_back({0, held});
    ++script.back().ticks;
  }
  const NamedTuning tall{"Tall", Tuning(tuning).set(Param::JumpHeight, 5)};
  return record_script({.level = {.built_in = false, .content = level_to_text(level)},
                        .lanes = {preset("default"), preset("bare"), preset("textbook"), tall}},
                       script);
}

std::string replays_json() {
  const auto replay = [](int seconds) { return to_link(Timeline(four_lanes(seconds)).with_checks()); };
  return nlohmann::json{{"minute", replay(60)}, {"hour", replay(3600)}}.dump();
}

}  // namespace jumplab::bench
