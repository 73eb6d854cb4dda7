// Whole files, for the programs that have a disk.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace jumplab {

// Throws InputError, naming the file, if it cannot be read or is larger than 64 MB.
std::string read_file(const std::filesystem::path& path);

// Either the whole new content is there afterwards, or the old. Throws InputError, naming the file.
void write_file(const std::filesystem::path& path, std::string_view content);

// A command-line argument is a file's name or a link. This returns the file's content, or the link.
std::string read_file_or_link(const std::string& argument);

}  // namespace jumplab
