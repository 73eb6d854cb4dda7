// The cost of one `step`. phaser/tick.mjs plays the same scenario with Phaser's Arcade physics.
#include <benchmark/benchmark.h>

#include "scenario.h"
#include "sim/step.h"
#include "tuning/presets.h"

namespace jumplab::bench {
namespace {

// Plays the scenario once, and calls `after_tick(state, events)` as it goes. Kept out of line because a
// browser optimises WebAssembly between calls to a function, never in the middle of one.
[[gnu::noinline]] void play(const Rules& rules, auto&& after_tick) {
  const auto& [tuning, level, inputs] = scenario();
  State state = spawn(level.spawn(), rules, level);
  for (const Input input : inputs) after_tick(state, step(state, input, rules, level));
}

// A body that is stuck against a wall is cheap to simulate. These figures show that this one is not.
void describe_play(benchmark::State& run, const Rules& rules) {
  double airborne_ticks = 0;
  Fixed distance;
  play(rules, [&](const State& state, const Events& events) {
    if (!state.grounded) ++airborne_ticks;
    distance += abs(events.path.total().x);
  });
  run.counters["airborne"] = airborne_ticks / static_cast<double>(scenario().inputs.size());
  run.counters["distance"] = distance.to_double();
}

void time_ticks(benchmark::State& run, const Tuning& tuning) {
  const Rules rules = derive(tuning);
  while (run.KeepRunningBatch(std::ssize(scenario().inputs))) {
    play(rules, [](State& state, Events events) {
      benchmark::DoNotOptimize(&state);
      benchmark::DoNotOptimize(&events);
    });
  }
  describe_play(run, rules);
}

void tick(benchmark::State& run) { time_ticks(run, scenario().tuning); }
BENCHMARK(tick);

// Against `tick`, this shows what the mechanics cost when they are on.
void tick_every_mechanic(benchmark::State& run) {
  Tuning tuning = preset("acrobat").tuning;
  for (const Parameter& entry : parameters()) {
    if (entry.unit == Unit::Switch && entry.group != Group::Mistakes) tuning.set(entry.id, 1);
  }
  time_ticks(run, tuning);
}
BENCHMARK(tick_every_mechanic);

}  // namespace
}  // namespace jumplab::bench
