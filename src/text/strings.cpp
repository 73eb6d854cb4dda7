#include "text/strings.h"

#include <algorithm>
#include <cmath>
#include <cstdlib>

#include "text/text.h"

namespace jumplab {
namespace {

constexpr std::string_view white_space = " \t\r\n";
constexpr auto npos = std::string_view::npos;

bool continues_a_character(char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U; }

}  // namespace

std::string_view trim(std::string_view text) {
  const std::size_t first = text.find_first_not_of(white_space);
  if (first == npos) return {};
  return text.substr(first, text.find_last_not_of(white_space) + 1 - first);
}

std::string lower_case(std::string_view text) {
  std::string result(text);
  for (char& letter : result) {
    if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
  }
  return result;
}

std::string_view plain_text(std::string_view bytes) {
  if (bytes.find('\0') != npos) throw InputError("error.not_text");
  constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
  if (bytes.starts_with(byte_order_mark)) bytes.remove_prefix(byte_order_mark.size());
  return bytes;
}

std::vector<std::string_view> split_lines(std::string_view text) {
  std::vector<std::string_view> lines;
  while (!text.empty()) {
    const std::size_t end = text.find_first_of("\r\n");
    lines.push_back(text.substr(0, end));
    if (end == npos) break;
    text.remove_prefix(end + (text.substr(end, 2) == "\r\n" ? 2 : 1));
  }
  return lines;
}

std::vector<std::string_view> split_words(std::string_view text) {
  std::vector<std::string_view> words;
  for (text = trim(text); !text.empty(); text = trim(text.substr(words.back().size()))) {
    words.push_back(text.substr(0, text.find_first_of(white_space)));
  }
  return words;
}

std::string_view first_character(std::string_view text) {
  return {text.begin(), std::find_if_not(text.begin() + 1, text.end(), continues_a_character)};
}

std::string join(std::span<const std::string_view> words) {
  std::string list;
  for (const std::string_view word : words) list.append(list.empty() ? "" : ", ").append(word);
  return list;
}

std::optional<double> parse_number(std::string_view text) {
  const std::string digits(trim(text));
  if (digits.empty() || digits.find_first_not_of("0123456789.+-eE") != npos) return std::nullopt;
  char* end = nullptr;  // NOLINT(misc-const-correctness): strtod takes no pointer to const
  const double value = std::strtod(digits.c_str(), &end);
  if (*end != '\0' || !std::isfinite(value)) return std::nullopt;
  return value;
}

std::string quote(std::string_view text) {
  std::size_t length = std::min<std::size_t>(text.size(), 60);
  while (length > 0 && length < text.size() && continues_a_character(text[length])) --length;
  std::string shown(text.substr(0, length));
  std::ranges::replace_if(shown, [](unsigned char byte) { return byte < ' '; }, '?');
  return '"' + shown + (length < text.size() ? "...\"" : "\"");
}

}  // namespace jumplab
