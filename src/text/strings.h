// Helpers for reading text as people type and save it.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace jumplab {

// Without white space at either end.
std::string_view trim(std::string_view text);

// Changes ASCII letters only.
std::string lower_case(std::string_view text);

// A file's contents without the byte-order mark. Throws InputError for UTF-16 and binary files.
std::string_view plain_text(std::string_view bytes);

// Splits at LF, CR LF or CR.
std::vector<std::string_view> split_lines(std::string_view text);

// Splits at white space.
std::vector<std::string_view> split_words(std::string_view text);

// One character of UTF-8 text, which is not empty.
std::string_view first_character(std::string_view text);

// Separated by commas.
std::string join(std::span<const std::string_view> words);

// A finite decimal number, with nothing else around it but white space.
std::optional<double> parse_number(std::string_view text);

// The start of `text`, in quotes, short and safe enough to show in a message.
std::string quote(std::string_view text);

}  // namespace jumplab
