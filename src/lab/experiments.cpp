#include "lab/experiments.h"

#include <array>

#include "formats/level_text.h"
#include "lab/timeline.h"
#include "text/strings.h"
#include "text/text.h"
#include "tuning/settings.h"

namespace jumplab {
namespace {

// A step down, and then a long drop onto a floor one tile thick.
constexpr std::string_view drop = R"(
  ..P..................................
  #####................................
  #####................................
  #####................................
  ###########..........................
  ###########..........................
  ###########..........................
  ###########..........................
  ###########..........................
  ###########..........................
  ###########..........................
  ###########..........................
  ###########..........................
  ###########..........................
  ###########..........................
  ###########..........................
  #####################################
  ###########..........................
  ###########..........................
  ###########..........................
  #####################################
)";

// A ledge that needs nearly all of a 3.15-tile jump.
constexpr std::string_view ledge = R"(
  ..............................................
  ..............................................
  ...............###############################
  ...............###############################
  ..P............###############################
  ##############################################
  ##############################################
)";

constexpr std::string_view flat = R"(
  ..P...............................................
  ##################################################
  ##################################################
)";

NamedTuning lane_from(std::string_view description) {
  const std::vector<std::string_view> words = split_words(description);
  std::vector<Setting> settings;
  for (const std::string_view pair : std::span(words).subspan(1)) settings.push_back(split_setting(pair));
  const std::string_view name = words.front().substr(0, words.front().size() - 1);
  return {text("lane_name." + std::string(name)), with_settings(Tuning(), settings)};
}

}  // namespace

std::span<const Experiment> experiments() {
  static const std::array all = {
      Experiment{
          "collision",
          drop,
          "10\n9 right\n16\n14 right\n50",
          {"swept: tick_rate=20 use_fall_cap=off", "overlap: tick_rate=20 use_fall_cap=off overlap_collision=on"}},
      Experiment{"buffer", flat, "30\n200 jump\n50", {"on_press:", "while_held: refill_buffer=on"}},
      Experiment{"slow_display",
                 ledge,
                 "30\n64 right\n45 right jump\n30 right\n90",
                 {"fixed_step: jump_height=3.15 integrator=semi_implicit display_rate=20",
                  "step_per_frame: jump_height=3.15 integrator=semi_implicit display_rate=20 game_loop=step_per_frame",
                  "variable_dt: jump_height=3.15 integrator=semi_implicit display_rate=20 game_loop=variable_dt"},
                 true},
      Experiment{"fast_display",
                 flat,
                 "30\n20 right\n38 right jump\n90",
                 {"fixed_step: integrator=semi_implicit display_rate=144",
                  "step_per_frame: integrator=semi_implicit display_rate=144 game_loop=step_per_frame",
                  "variable_dt: integrator=semi_implicit display_rate=144 game_loop=variable_dt"},
                 true},
      Experiment{"integrator",
                 flat,
                 "10\n8 right\n15 right jump\n35",
                 {"corrected: tick_rate=20 integrator=semi_implicit",
                  "explicit: tick_rate=20 integrator=explicit textbook_jump=on",
                  "semi_implicit: tick_rate=20 integrator=semi_implicit textbook_jump=on", "exact: tick_rate=20"},
                 true},
      Experiment{"delay",
                 flat,
                 "30\n20 right\n40 right jump\n12\n30 left\n8 left jump\n80",
                 {"no_delay:", "delayed: input_delay=8"}},
  };
  return all;
}

std::string Experiment::title() const { return text("experiment." + std::string(key)); }
std::string Experiment::explanation() const { return text("explanation." + std::string(key)); }

Recording Experiment::recording() const {
  Scene scene{.level = {.built_in = false, .content = level_to_text(parse_level(level))}, .auto_rejoin = false};
  for (const std::string_view lane : lanes) scene.lanes.push_back(lane_from(lane));
  return record_script(std::move(scene), parse_input_script(script));
}

std::vector<std::string> mistakes_in(const Tuning& tuning) {
  std::vector<std::string> mistakes;
  for (const Parameter& entry : parameters()) {
    if (entry.group != Group::Mistakes || !tuning.is_on(entry.id)) continue;
    const bool is_choice = entry.unit == Unit::Choice;
    mistakes.push_back(
        lower_case(is_choice ? text("choice." + format_value(entry, tuning[entry.id])) : std::string(entry.label)));
  }
  // One tick is no mistake: it is what a game that moves before it reads the pad has.
  if (const double delay = tuning[Param::InputDelay]; delay > 1)
    mistakes.push_back(text("mistake.delay", {text("ticks.many", {delay})}));
  return mistakes;
}

}  // namespace jumplab
