// Takes Google Benchmark's flags. Instead, --scenario prints the scenario as JSON, and --replays its
// minute and its hour as replay files.
#include <benchmark/benchmark.h>

#include <cstdio>
#include <string_view>

#include "scenario.h"

int main(int argc, char** argv) {
  if (argc == 2 && std::string_view(argv[1]) == "--scenario") {
    std::puts(jumplab::bench::scenario_json().c_str());
    return 0;
  }
  if (argc == 2 && std::string_view(argv[1]) == "--replays") {
    std::puts(jumplab::bench::replays_json().c_str());
    return 0;
  }
  benchmark::Initialize(&argc, argv);
  if (benchmark::ReportUnrecognizedArguments(argc, argv)) return 2;
  benchmark::AddCustomContext("compiler", JUMPLAB_COMPILER);
  benchmark::RunSpecifiedBenchmarks();
  benchmark::Shutdown();
}
