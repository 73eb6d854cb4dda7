#include "formats/input_script.h"

#include <algorithm>
#include <charconv>

#include "formats/recording.h"
#include "text/strings.h"
#include "text/text.h"

namespace jumplab {
namespace {

int parse_count(std::string_view word, int line) {
  int ticks = 0;
  const auto [stop, error] = std::from_chars(word.data(), word.data() + word.size(), ticks);
  if (error == std::errc::result_out_of_range) throw InputError("error.too_long", {max_recording_hours});
  if (error != std::errc{} || stop != word.data() + word.size() || ticks < 0)
    throw InputError("error.script_count", {line, quote(word)});
  return ticks;
}

Button parse_button(std::string_view word, int line) {
  const std::string name = lower_case(word);
  for (std::size_t i = 0; i < button_names.size(); ++i) {
    if (button_names[i] == name) return static_cast<Button>(i);
  }
  throw InputError("error.script_button", {line, quote(word), join(button_names)});
}

}  // namespace

std::vector<Stretch> parse_input_script(std::string_view text) {
  std::vector<Stretch> script;
  int line = 0;
  for (const std::string_view row : split_lines(plain_text(text))) {
    ++line;
    const std::vector<std::string_view> words = split_words(row.substr(0, row.find('#')));
    if (words.empty()) continue;
    Stretch stretch{parse_count(words.front(), line), {}};
    for (const std::string_view word : std::span(words).subspan(1)) stretch.held.add(parse_button(word, line));
    if (stretch.ticks > 0) script.push_back(stretch);
    if (script.size() > max_actions) throw InputError("error.too_many_actions", {max_actions});
  }
  return script;
}

std::string input_script_to_text(std::span<const Stretch> script) {
  std::string lines;
  for (const Stretch& stretch : script) {
    lines += std::to_string(stretch.ticks);
    for (std::size_t i = 0; i < button_names.size(); ++i) {
      if (stretch.held.has(static_cast<Button>(i))) lines.append(" ").append(button_names[i]);
    }
    lines += '\n';
  }
  return lines;
}

}  // namespace jumplab
