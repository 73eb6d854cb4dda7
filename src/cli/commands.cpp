#include "cli/commands.h"

#include <cstdio>
#include <iostream>

#include "analysis/course/excerpt.h"
#include "formats/built_in_levels.h"
#include "formats/level_text.h"
#include "formats/link.h"
#include "formats/tuning_json.h"
#include "lab/report.h"
#include "lab/timeline.h"
#include "text/files.h"
#include "text/strings.h"
#include "text/text.h"
#include "tuning/presets.h"
#include "tuning/settings.h"

namespace jumplab::cli {
namespace {

// Parses a file or link, and says which file it was when that fails.
auto parse(const std::string& argument, const std::string& content, auto&& parser) {
  try {
    return parser(content);
  } catch (const InputError& error) {
    if (content == argument) throw;
    throw InputError("error.in_file", {argument, error.what()});
  }
}

auto parse_file(const std::string& path, auto&& parser) { return parse(path, read_file(path), parser); }

auto parse_file_or_link(const std::string& argument, auto&& parser) {
  return parse(argument, read_file_or_link(argument), parser);
}

NamedTuning lane_of(const Recording& recording, const std::string& letter) {
  const std::vector<NamedTuning>& lanes = recording.start.lanes;
  const auto index = static_cast<std::size_t>(lower_case(letter)[0] - 'a');
  if (letter.size() != 1 || index >= lanes.size())
    throw InputError("error.no_such_lane", {quote(letter), lanes.size()});
  return lanes[index];
}

NamedTuning load_tuning(const Options& options) {
  const std::string& source = options.tuning;
  const bool just_a_word = source.find_first_of("./\\#") == std::string::npos;
  std::error_code ignored;
  NamedTuning named = find_preset(source) != nullptr || (just_a_word && !std::filesystem::exists(source, ignored))
                          ? preset(source)
                          : parse_file_or_link(source, [&](std::string_view content) {
                              if (looks_like_json(content) || source.ends_with(".json"))
                                return parse_tuning_json(content);
                              const std::optional<Race> race = parse_race(content);
                              return race ? race->named : lane_of(parse_link(content), options.lane);
                            });

  std::vector<Setting> settings;
  settings.reserve(options.settings.size());
  for (const std::string& pair : options.settings) settings.push_back(split_setting(pair));
  named.tuning = with_settings(named.tuning, settings);
  return named;
}

// Stored in its plain form, so that a link does not depend on how forgiving the parser is.
LevelSource load_level_source(const std::string& argument) {
  if (const BuiltInLevel* level = find_built_in_level(argument)) return level->source();
  return {.built_in = false, .content = level_to_text(parse_file(argument, parse_level))};
}

void print_result(const Json& result) {
  for (const auto& [key, value] : result.items()) {
    std::printf("%-8s %s\n", key.c_str(), (value.is_string() ? value.get<std::string>() : value.dump()).c_str());
  }
}

void print_trace_row(const Lane& lane) {
  const Json motion = report_motion(lane);
  std::printf("%6lld", static_cast<long long>(lane.ticks()));
  for (const char* key : {"x", "y", "vx", "vy"}) std::printf(" %10.4f", motion[key].get<double>());
  std::puts(lane.state().grounded ? "  yes" : "  no");
}

}  // namespace

void run(const Options& options) {
  Scene scene{.level = load_level_source(options.input), .lanes = {load_tuning(options)}};
  const Recording script = record_script(std::move(scene), parse_file(options.script, parse_input_script));

  // The trace is printed as it is made, so that its length costs no memory.
  if (options.trace && options.json) std::cout << R"({"trace":[)";
  if (options.trace && !options.json) std::printf("%6s %10s %10s %10s %10s  grounded\n", "tick", "x", "y", "vx", "vy");

  Timeline timeline(script);
  const auto lane = [&]() -> const Lane& { return timeline.session().lane(0); };
  while (lane().state().status == Status::Playing && lane().next_tick_time() <= timeline.end()) {
    timeline.seek(lane().next_tick_time());
    if (options.trace && options.json) std::cout << (lane().ticks() > 1 ? "," : "") << report_motion(lane());
    if (options.trace && !options.json) print_trace_row(lane());
  }
  timeline.cut();

  Json result = report_result(timeline.session());
  result["link"] = to_link(timeline.with_checks());
  if (!options.json) return print_result(result);
  std::cout << (options.trace ? "]," + result.dump().substr(1) : result.dump()) << '\n';
}

void replay(const Options& options) {
  const Json result = parse_file_or_link(options.input, [](std::string_view link) {
    if (const std::optional<Race> race = parse_race(link)) return report_result(jumplab::replay(*race));
    Timeline timeline(parse_link(link));
    timeline.seek(timeline.end());
    return report_result(timeline.session());
  });
  if (!options.json) return print_result(result);
  std::cout << result << '\n';
}

void measure(const Options& options) {
  const Measurements measured =
      jumplab::measure(load_tuning(options).tuning, options.hold_run ? Buttons{Button::Run} : Buttons{});
  if (options.json) {
    std::cout << report_measurements(measured) << '\n';
    return;
  }
  for (const Figure& figure : figures()) {
    std::printf("%-24s %8s %s\n", figure.label().c_str(), figure.format(measured).c_str(),
                std::string(figure.unit).c_str());
  }
}

void generate(const Options& options) {
  const NamedTuning named = load_tuning(options);
  const Excerpt made = excerpt(named.tuning, options.seed, options.length);
  if (!options.json) {
    std::cout << level_to_text(made.level);
    return;
  }
  Json jumps = Json::array();
  for (const ProvenJump& jump : made.jumps) {
    jumps.push_back({{"kind", name_of(jump.motif)},
                     {"x", jump.x},
                     {"width", jump.width},
                     {"rise", jump.rise},
                     {"window", jump.window},
                     {"tick", jump.press_tick}});
  }
  std::cout << Json{{"level", level_to_text(made.level)},
                    {"inputs", input_script_to_text(made.inputs)},
                    {"jumps", jumps},
                    {"link", site_address() + '#' + to_fragment(Race{named, options.seed})}}
            << '\n';
}

void show_tuning(const Options& options) { std::cout << tuning_to_json(load_tuning(options)); }

void list_parameters() {
  std::optional<Group> group;
  for (const Parameter& entry : parameters()) {
    if (entry.group != group) {
      std::cout << (group ? "\n## " : "## ") << text(key_of(entry.group))
                << "\n\n| Key | Range | Default | Meaning |\n|---|---|---|---|\n";
      group = entry.group;
    }
    std::string range = format_number(entry.range.min) + " to " + format_number(entry.range.max) + ' ' +
                        std::string(symbol_of(entry.unit));
    if (entry.unit == Unit::Switch) range = "on, off";
    if (entry.unit == Unit::Choice) range = join(entry.choices);
    std::cout << "| `" << entry.key << "` | " << range << " | " << format_value(entry, entry.default_value) << " | "
              << entry.label << ". " << entry.help << " |\n";
  }
}

}  // namespace jumplab::cli
