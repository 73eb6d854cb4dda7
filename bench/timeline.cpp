// What the timeline costs without its interface. timeline.mjs measures the same in the page.
#include <benchmark/benchmark.h>

#include "core/random.h"
#include "lab/lab.h"
#include "scenario.h"

namespace jumplab::bench {
namespace {

// One frame of a slider drag, paused at the end of a minute that is all on the plots.
void retune_minute(benchmark::State& run) {
  Lab lab(four_lanes(60));
  const TimeSpan all{0, lab.timeline().end()};
  lab.transport().scrub_to(all.to);
  Tuning tuning = lab.named(0).tuning;
  while (run.KeepRunning()) {
    lab.edit(0, tuning.set(Param::JumpHeight, tuning[Param::JumpHeight] == 4 ? 3 : 4));
    benchmark::DoNotOptimize(lab.transport().trace(all).samples(0, all).size());
  }
}
BENCHMARK(retune_minute);

void seek_in_hour(benchmark::State& run) {
  static Timeline timeline(four_lanes(3600));
  Random random(3);
  while (run.KeepRunning()) {
    timeline.seek(random.between(0, timeline.recording().duration_ms) * micros_per_ms);
    benchmark::DoNotOptimize(&timeline);
  }
}
BENCHMARK(seek_in_hour);

}  // namespace
}  // namespace jumplab::bench
