#include "formats/level_text.h"

#include <algorithm>
#include <cctype>
#include <optional>

#include "text/strings.h"
#include "text/text.h"

namespace jumplab {
namespace {

// In the order of enum Tile.
constexpr std::string_view symbols = R"(.#^oGC.~S-H/\1234=:E)";
constexpr auto npos = std::string_view::npos;

struct Rows {
  std::vector<std::string_view> text;
  std::size_t first_line = 1;
  std::size_t first_column = 1;
};

std::size_t indent_of(std::string_view row) { return row.find_first_not_of(" \t"); }

// A level drawn with dots has no use for spaces at the ends of its rows, so they are an editor's
// doing. Where dropping or keeping them could shift a row, we ask rather than guess.
void drop_stray_spaces(Rows& rows) {
  std::size_t indent = npos;
  for (const std::string_view row : rows.text) indent = std::min(indent, indent_of(row));
  rows.first_column += indent;

  std::size_t flush_width = 0;
  for (const std::string_view row : rows.text) {
    if (indent_of(row) == indent) flush_width = std::max(flush_width, trim(row).size());
  }
  for (std::size_t line = rows.first_line; std::string_view& row : rows.text) {
    if (indent_of(row) == npos) throw InputError("error.level_blank_row", {line});
    row = row.substr(indent, row.find_last_not_of(" \t") + 1 - indent);
    if (row.size() > flush_width) throw InputError("error.level_indented_row", {line});
    ++line;
  }
}

Rows rows_of(std::string_view text) {
  Rows rows{split_lines(text)};
  while (!rows.text.empty() && trim(rows.text.back()).empty()) rows.text.pop_back();
  const auto first = std::ranges::find_if(rows.text, [](std::string_view row) { return !trim(row).empty(); });
  rows.first_line += static_cast<std::size_t>(first - rows.text.begin());
  rows.text.erase(rows.text.begin(), first);
  if (rows.text.empty()) throw InputError("error.level_empty");
  if (text.find('.') != npos) drop_stray_spaces(rows);
  return rows;
}

std::optional<Tile> tile_for(char symbol) {
  if (symbol == ' ') return Tile::Empty;
  std::size_t index = symbols.find(symbol);
  if (index == npos && std::isalpha(static_cast<unsigned char>(symbol)) != 0) {
    index = symbols.find(static_cast<char>(symbol ^ ('a' ^ 'A')));  // the other letter case
  }
  if (index == npos) return std::nullopt;
  return static_cast<Tile>(index);
}

[[noreturn]] void reject_symbol(char symbol, std::size_t line, std::size_t column) {
  const bool printable = symbol > ' ' && symbol <= '~';
  const std::string shown =
      printable ? quote({&symbol, 1}) : text(symbol == '\t' ? "error.a_tab" : "error.a_character");
  throw InputError("error.level_symbol", {line, column, shown});
}

}  // namespace

Level parse_level(std::string_view text) {
  if (text.size() > std::size_t{4} * Level::max_cells) throw InputError("error.level_file_size");
  const Rows rows = rows_of(plain_text(text));
  const std::size_t height = rows.text.size();
  const std::size_t width = std::ranges::max(rows.text, {}, &std::string_view::size).size();
  if (std::max(width, height) > Level::max_side || width * height > Level::max_cells) {
    throw InputError("error.level_size", {width, height, Level::max_side, Level::max_cells});
  }

  std::vector<Tile> tiles(width * height);
  std::optional<Cell> spawn;
  for (std::size_t row = 0; row < height; ++row) {
    const std::size_t y = height - 1 - row;
    for (std::size_t x = 0; const char symbol : rows.text[row]) {
      if (symbol == 'P' || symbol == 'p') {
        if (spawn) throw InputError("error.level_two_spawns", {rows.first_line + row});
        spawn = Cell{static_cast<int>(x), static_cast<int>(y)};
      } else if (const std::optional<Tile> tile = tile_for(symbol)) {
        tiles[y * width + x] = *tile;
      } else {
        reject_symbol(symbol, rows.first_line + row, rows.first_column + x);
      }
      ++x;
    }
  }
  if (!spawn) throw InputError("error.level_no_spawn");
  return {static_cast<int>(width), static_cast<int>(height), std::move(tiles), *spawn};
}

std::string level_to_text(const Level& level) {
  std::string text;
  for (int y = level.height() - 1; y >= 0; --y) {
    for (int x = 0; x < level.width(); ++x) {
      text += Cell{x, y} == level.spawn() ? 'P' : symbols[static_cast<std::size_t>(level.at({x, y}))];
    }
    text += '\n';
  }
  return text;
}

}  // namespace jumplab
