// jumplab-cli: the simulation without a window. Bad input exits with status 2.
#include <CLI/CLI.hpp>
#include <iostream>

#include "cli/commands.h"
#include "text/text.h"

namespace {

namespace cli = jumplab::cli;

constexpr int bad_input = 2;

void add_tuning_options(CLI::App& command, cli::Options& options) {
  command.add_option("--tuning", options.tuning, "A preset's name, a JSON file or a link")->capture_default_str();
  command.add_option("--lane", options.lane, "Which lane of a link to take")->capture_default_str();
  command.add_option("--set", options.settings, "Change a parameter; may repeat")
      ->type_name("KEY=VALUE")
      ->allow_extra_args(false);
}

// The parser would read 010 as octal, and nothing at all as zero.
std::string as_decimal(std::string number) {
  const std::size_t sign = number.starts_with('-') ? 1 : 0;
  if (number.size() == sign || number.find_first_not_of("0123456789", sign) != std::string::npos)
    throw CLI::ValidationError('"' + number + "\" is not a whole number");
  while (number.size() > sign + 1 && number[sign] == '0') number.erase(sign, 1);
  return number;
}

int run_program(int argc, char** argv) {
  CLI::App app("Runs, replays and measures platformer tunings.", "jumplab-cli");
  app.require_subcommand(0, 1);
  app.fallthrough();
  cli::Options options;
  const auto add_command = [&](const char* name, const char* summary, void (*action)(const cli::Options&)) {
    CLI::App* command = app.add_subcommand(name, summary)->callback([&options, action] { action(options); });
    command->add_flag("--json", options.json, "Print JSON");
    return command;
  };
  app.add_flag("--json", options.json, "Print JSON");

  CLI::App* run = add_command("run", "Play an input script in a level", cli::run);
  run->add_option("level", options.input, "A level text file, or stations-1, moves-1 or terrain-1")->required();
  run->add_option("--inputs", options.script, "An input script file")->required();
  run->add_flag("--trace", options.trace, "Print the position and speed after every tick");
  add_tuning_options(*run, options);

  CLI::App* replay = add_command("replay", "Play a recording and check its hashes", cli::replay);
  replay->add_option("link", options.input, "A link, or a file that holds one")->required();

  CLI::App* measure = add_command("measure", "Measure a tuning on flat ground", cli::measure);
  measure->add_flag("--run", options.hold_run, "Hold the run button throughout");
  add_tuning_options(*measure, options);

  CLI::App* generate =
      add_command("generate", "Print the start of the endless runner's course as a level", cli::generate);
  generate->add_option("--seed", options.seed, "Which course, from 0 to 4294967295")
      ->transform(as_decimal)
      ->capture_default_str();
  generate->add_option("--length", options.length, "The level's width, in tiles")
      ->transform(as_decimal)
      ->capture_default_str();
  add_tuning_options(*generate, options);

  add_tuning_options(*add_command("tuning", "Print a tuning as a JSON file", cli::show_tuning), options);
  app.add_subcommand("parameters", "List every parameter, as a Markdown table")->callback(cli::list_parameters);

  try {
    app.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? 0 : bad_input;
  }
  if (!app.get_subcommands().empty()) return 0;
  std::cerr << app.help();
  return bad_input;
}

}  // namespace

int main(int argc, char** argv) {
  try {
    return run_program(argc, argv);
  } catch (const std::exception& error) {
    std::cerr << "error: " << error.what() << '\n';
    return dynamic_cast<const jumplab::InputError*>(&error) != nullptr ? bad_input : 1;
  }
}
