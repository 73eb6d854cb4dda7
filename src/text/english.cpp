// The catalogue. Parameter labels and help stand in the parameter table, beside their ranges.
#include <array>

#include "text/text.h"

namespace jumplab {

std::span<const Phrase> english() {
  // clang-format off
  static constexpr auto phrases = std::to_array<Phrase>({
    {"group.run", "Run"},
    {"group.jump", "Jump"},
    {"group.assists", "Assists"},
    {"group.air", "In the air"},
    {"group.body", "Body"},
    {"group.engine", "Engine"},

    {"preset.default", "Quick, weighty and forgiving"},
    {"preset.bare", "Default without its assists"},
    {"preset.textbook", "A slow, floaty first controller"},
    {"tuning.unnamed", "Custom"},

    {"station.coyote", "Coyote time"},
    {"station.run", "Start and stop"},
    {"station.jump", "Jump height"},
    {"station.jump_cut", "Short hops"},
    {"station.buffer", "Jump buffer"},
    {"station.air_control", "Air control"},
    {"station.fall_cap", "Fall speed"},
    {"station.start", "Start"},
    {"station.numbered", "Checkpoint {0}"},

    {"figure.full_jump_height", "Full jump"},
    {"figure.tap_jump_height", "Tap jump"},
    {"figure.full_jump_airtime", "Airtime"},
    {"figure.run_jump_height", "Running jump height"},
    {"figure.run_jump_distance", "Running jump distance"},
    {"figure.top_speed", "Top speed"},
    {"figure.frames_to_top", "Time to top speed"},
    {"figure.stop_distance", "Stopping distance"},
    {"figure.none", "endless"},

    {"error.in_file", "{0}: {1}"},
    {"error.file_read", "Cannot read {0}: {1}."},
    {"error.file_write", "Cannot write {0}: {1}."},
    {"error.file_size", "{0} is larger than the limit of {1} MB."},
    {"error.not_text", "This is not UTF-8 text. If it was saved as UTF-16 or \"Unicode\", save it again as UTF-8."},

    {"error.out_of_range", "{0}: {1} is outside the range {2} to {3}."},
    {"error.not_whole", "{0}: {1} is not a whole number."},
    {"error.not_a_number", "{0}: {1} is not a number. Write it like 3.5, with a point and no unit."},
    {"error.not_a_switch", "{0}: {1} is neither on nor off."},
    {"error.not_a_choice", "{0}: {1} is not one of {2}."},
    {"error.unknown_parameter", "There is no parameter called {0}."},
    {"error.unknown_preset", "There is no preset or file called {0}. The presets are {1}."},
    {"error.setting_form", "--set takes key=value, not {0}."},
    {"error.jump_given_twice", "Give the jump as jump_height and time_to_apex, or as launch_speed and gravity, not both."},
    {"error.launch_not_positive", "launch_speed and gravity must be above zero."},
    {"error.launch_out_of_range", "A launch speed of {0} with a gravity of {1} is out of range. {2}"},

    {"error.json_syntax", "This is not valid JSON: {0}"},
    {"error.json_not_object", "A tuning file holds one JSON object of keys and values."},
    {"error.json_nested", "{0} must be a single value, not a list or an object."},
    {"error.json_twice", "{0} is given twice."},
    {"error.tuning_file_size", "This is too large to be a tuning file: the limit is {0} KB."},
    {"error.file_too_new", "This file is from a newer Jumplab: its format is {0}, and this version reads {1}."},
    {"error.name_length", "A name needs 1 to {0} letters (fewer in some scripts)."},
    {"error.name_text", "A name must be one line of UTF-8 text."},

    {"error.not_a_link", "This is not a Jumplab link, replay or tuning. A link ends in #j1. and a long code."},
    {"error.link_cut_off", "This link is cut off: its end is missing. Copy all of it and try again."},
    {"error.link_damaged", "This link is damaged: it does not match its checksum. Ask for it again."},
    {"error.link_malformed", "This link is damaged: its contents make no sense. Ask for it again."},
    {"error.link_too_new", "This link is from a newer Jumplab: its format is {0}, and this version reads {1}. Reload or update."},
    {"error.link_newer_content", "This link is from a newer Jumplab: it uses features that this version lacks. Reload or update."},
    {"error.link_too_large", "This link holds more than the limit of {0} MB."},
    {"error.unknown_level", "This link is from a newer Jumplab: this version has no level called {0}. Reload or update."},
    {"error.no_such_lane", "There is no lane {0}: this link has {1}, lettered from A."},
    {"error.replay_diverged", "This replay does not play as it was recorded: its hash at {0} s differs."},
    {"error.too_long", "This is longer than the limit of {0} hours of play."},
    {"error.too_many_actions", "This has more than the limit of {0} changes of input."},

    {"error.script_count", "Line {0}: a line starts with a whole number of ticks, not {1}."},
    {"error.script_button", "Line {0}: {1} is not a button. The buttons are {2}."},

    {"error.level_empty", "The level is empty."},
    {"error.level_file_size", "This is too large to be a level: the limit is 16 MB."},
    {"error.level_size", "The level is {0} by {1} tiles. The limits are {2} a side and {3} in all."},
    {"error.level_no_spawn", "The level has no spawn. Mark it with P."},
    {"error.level_two_spawns", "Line {0}: a second spawn. A level has one P."},
    {"error.level_blank_row", "Line {0} is blank. Fill it with dots if it is an empty row, or delete it."},
    {"error.level_indented_row", "Line {0} is indented, which would shift its tiles. Delete the spaces, or make them dots."},
    {"error.level_symbol", "Line {0}, column {1}: {2} is not a tile. The tiles are . # P G C ^ and o."},
    {"error.a_tab", "a tab"},
    {"error.a_character", "the character there"},
  });
  // clang-format on
  return phrases;
}

}  // namespace jumplab
