#include "tuning/settings.h"

#include <algorithm>
#include <bitset>

#include "text/strings.h"
#include "text/text.h"
#include "tuning/launch.h"

namespace jumplab {
namespace {

double parse_switch(const Parameter& entry, std::string_view word) {
  if (word == "on" || word == "true" || word == "yes" || word == "1") return 1;
  if (word == "off" || word == "false" || word == "no" || word == "0") return 0;
  throw InputError("error.not_a_switch", {entry.key, quote(word)});
}

double parse_choice(const Parameter& entry, std::string word) {
  std::ranges::replace(word, '-', '_');
  const auto found = std::ranges::find(entry.choices, word);
  if (found != entry.choices.end()) return static_cast<double>(found - entry.choices.begin());
  throw InputError("error.not_a_choice", {entry.key, quote(word), join(entry.choices)});
}

}  // namespace

Setting split_setting(std::string_view pair) {
  const std::size_t equals = pair.find('=');
  if (equals == std::string_view::npos) throw InputError("error.setting_form", {quote(pair)});
  return {std::string(pair.substr(0, equals)), std::string(pair.substr(equals + 1))};
}

double parse_number_for(std::string_view key, std::string_view value) {
  if (const std::optional<double> number = parse_number(value)) return *number;
  throw InputError("error.not_a_number", {key, quote(trim(value))});
}

double parse_value(const Parameter& entry, std::string_view value) {
  if (entry.unit == Unit::Switch) return parse_switch(entry, lower_case(trim(value)));
  if (entry.unit == Unit::Choice) return parse_choice(entry, lower_case(trim(value)));
  return parse_number_for(entry.key, value);
}

std::string format_value(const Parameter& entry, double value) {
  if (entry.unit == Unit::Switch) return value != 0 ? "on" : "off";
  if (entry.unit == Unit::Choice) return std::string(entry.choices[static_cast<std::size_t>(value)]);
  return format_number(value);
}

Tuning with_settings(Tuning tuning, std::span<const Setting> settings) {
  std::bitset<param_count> given;
  const auto was_given = [&](Param id) { return given[static_cast<std::size_t>(id)]; };
  std::optional<double> launch_speed;
  std::optional<double> gravity;

  for (const Setting& setting : settings) {
    const std::string key = lower_case(trim(setting.key));
    if (const Parameter* entry = find_parameter(key)) {
      tuning.set(entry->id, parse_value(*entry, setting.value));
      given.set(static_cast<std::size_t>(entry->id));
      if (entry->switched_by && !was_given(*entry->switched_by)) tuning.set(*entry->switched_by, 1);
    } else if (key == "launch_speed") {
      launch_speed = parse_number_for(key, setting.value);
    } else if (key == "gravity") {
      gravity = parse_number_for(key, setting.value);
    } else {
      throw InputError("error.unknown_parameter", {quote(setting.key)});
    }
  }

  if (launch_speed || gravity) {
    if (was_given(Param::JumpHeight) || was_given(Param::TimeToApex)) throw InputError("error.jump_given_twice");
    const Launch before = launch_of(tuning);
    set_launch(tuning, {launch_speed.value_or(before.speed), gravity.value_or(before.gravity)});
  }
  return tuning;
}

}  // namespace jumplab
