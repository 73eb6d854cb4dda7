// Interface text, looked up by key in the catalogue (english.cpp), and the error that carries it.
#pragma once

#include <span>
#include <stdexcept>
#include <string>
#include <string_view>

namespace jumplab {

struct Phrase {
  std::string_view key;
  std::string_view pattern;  // {0}, {1} and so on mark where arguments go
};

std::span<const Phrase> english();

// At most `decimals` decimals, and no trailing zeros.
std::string format_number(double value, int decimals = 6);

// Exactly `decimals` decimals.
std::string format_fixed(double value, int decimals);

// A word or number to put in a phrase.
struct TextArgument {
  std::string value;

  TextArgument(std::string_view word) : value(word) {}
  TextArgument(const char* word) : value(word) {}
  TextArgument(std::string word) : value(std::move(word)) {}
  TextArgument(std::integral auto number) : value(std::to_string(number)) {}
  TextArgument(double number) : value(format_number(number)) {}
};

std::string text(std::string_view key, std::initializer_list<TextArgument> arguments = {});

// Something a user gave us cannot be used. The message names the cause.
struct InputError : std::runtime_error {
  explicit InputError(std::string_view key, std::initializer_list<TextArgument> arguments = {})
      : std::runtime_error(text(key, arguments)) {}
};

// Takes the JSON library's message: "[json.exception.parse_error.101] parse error at line..."
inline InputError json_syntax_error(std::string_view message) {
  return InputError("error.json_syntax", {message.substr(message.find("] ") + 2, 200)});
}

}  // namespace jumplab
