#include "text/files.h"

#include <array>
#include <cerrno>
#include <cstring>
#include <fstream>

#include "text/text.h"

namespace jumplab {

std::string read_file(const std::filesystem::path& path) {
  constexpr std::size_t max_mb = 64;
  std::ifstream file(path, std::ios::binary);
  std::string content;
  std::array<char, 65536> chunk{};  // read in pieces, since a pipe cannot tell its size
  while (file.read(chunk.data(), chunk.size()) || file.gcount() > 0) {
    content.append(chunk.data(), static_cast<std::size_t>(file.gcount()));
    if (content.size() > max_mb * 1024 * 1024) throw InputError("error.file_size", {path.string(), max_mb});
  }
  if (!file.eof()) throw InputError("error.file_read", {path.string(), std::strerror(errno)});
  return content;
}

void write_file(const std::filesystem::path& path, std::string_view content) {
  const std::filesystem::path draft = path.string() + ".part";
  std::ofstream file(draft, std::ios::binary);
  file << content;
  file.close();
  std::error_code error(file ? 0 : errno, std::generic_category());
  if (!error) std::filesystem::rename(draft, path, error);
  if (error) throw InputError("error.file_write", {path.string(), error.message()});
}

std::string read_file_or_link(const std::string& argument) {
  std::error_code ignored;
  const bool like_a_link = argument.find('#') != std::string::npos || argument.find("://") != std::string::npos ||
                           (argument.starts_with('j') && std::isdigit(static_cast<unsigned char>(argument[1])) != 0);
  return like_a_link && !std::filesystem::exists(argument, ignored) ? argument : read_file(argument);
}

}  // namespace jumplab
