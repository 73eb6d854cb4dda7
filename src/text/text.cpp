#include "text/text.h"

#include <array>
#include <cassert>
#include <cmath>
#include <cstdio>
#include <unordered_map>

namespace jumplab {
namespace {

std::string_view pattern_of(std::string_view key) {
  static const auto patterns = [] {
    std::unordered_map<std::string_view, std::string_view> map;
    for (const Phrase& phrase : english()) map.emplace(phrase.key, phrase.pattern);
    return map;
  }();
  const auto found = patterns.find(key);
  assert(found != patterns.end() && "the key is missing from english.cpp");
  return found == patterns.end() ? key : found->second;
}

}  // namespace

std::string format_fixed(double value, int decimals) {
  std::array<char, 32> digits{};
  std::snprintf(digits.data(), digits.size(), std::abs(value) < 1e15 ? "%.*f" : "%.*g", decimals, value);
  const std::string_view number = digits.data();
  const bool negative_zero = number.starts_with('-') && number.find_first_not_of("-0.") == std::string_view::npos;
  return std::string(number.substr(negative_zero ? 1 : 0));
}

std::string format_number(double value, int decimals) {
  std::string number = format_fixed(value, decimals);
  if (number.find('.') != std::string::npos && number.find('e') == std::string::npos) {
    number.erase(number.find_last_not_of('0') + 1);
    if (number.ends_with('.')) number.pop_back();
  }
  return number;
}

std::string text(std::string_view key, std::initializer_list<TextArgument> arguments) {
  const std::string_view pattern = pattern_of(key);
  std::string result;
  for (std::size_t i = 0; i < pattern.size(); ++i) {
    if (pattern[i] != '{') {
      result += pattern[i];
      continue;
    }
    const auto index = static_cast<std::size_t>(pattern[i + 1] - '0');
    assert(index < arguments.size());
    result += std::data(arguments)[index].value;
    i += 2;
  }
  return result;
}

}  // namespace jumplab
