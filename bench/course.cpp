#include "analysis/course/course.h"

#include <benchmark/benchmark.h>

namespace jumplab {
namespace {

// From the first, wide windows to the last, narrow ones.
void generate_2000_tiles(benchmark::State& timer) {
  std::uint32_t seed = 0;
  while (timer.KeepRunning()) {
    Course course(Tuning(), ++seed);
    while (course.strip().end() < 2000) {
      course.grow();
      course.drop_before(course.strip().end());
    }
  }
}
BENCHMARK(generate_2000_tiles);

}  // namespace
}  // namespace jumplab
