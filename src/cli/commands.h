// The headless program's commands. Each prints its result, or throws InputError.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace jumplab::cli {

struct Options {
  std::string input;  // the level, link or file that the command is about
  std::string tuning = "default";
  std::string lane = "A";
  std::vector<std::string> settings;
  std::string script;
  std::uint32_t seed = 1;
  int length = 500;
  bool trace = false;
  bool hold_run = false;
  bool json = false;
};

void run(const Options& options);
void replay(const Options& options);
void measure(const Options& options);
void generate(const Options& options);
void show_tuning(const Options& options);
void list_parameters();

}  // namespace jumplab::cli
