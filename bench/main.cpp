// Takes Google Benchmark's flags, or --scenario to print the scenario as JSON instead.
#include <benchmark/benchmark.h>

#include <cstdio>
#include <string_view>

#include "scenario.h"

int main(int argc, char** argv) {
  if (argc == 2 && std::string_view(argv[1]) == "--scenario") {
    std::puts(jumplab::bench::scenario_json().c_str());
    return 0;
  }
  benchmark::Initialize(&argc, argv);
  if (benchmark::ReportUnrecognizedArguments(argc, argv)) return 2;
  benchmark::AddCustomContext("compiler", JUMPLAB_COMPILER);
  benchmark::RunSpecifiedBenchmarks();
  benchmark::Shutdown();
}
