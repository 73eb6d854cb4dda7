// Storage in memory, which can be made to fail as a browser's does.
#pragma once

#include <map>

#include "lab/storage.h"
#include "text/text.h"

namespace jumplab::test {

struct FakeStorage : Storage {
  std::vector<std::string> read_all(const std::string& folder) override {
    std::vector<std::string> contents;
    if (denied) return contents;
    for (const auto& entry : folders[folder]) contents.insert(contents.begin(), entry.second);
    return contents;
  }
  void write(const std::string& folder, const std::string& key, const std::string& content) override {
    if (full || denied) throw InputError("error.file_write", {key, full ? "the disk is full" : "access is denied"});
    folders[folder][key] = content;
  }
  void remove(const std::string& folder, const std::string& key) override { folders[folder].erase(key); }

  std::map<std::string, std::map<std::string, std::string>> folders;
  bool full = false;
  bool denied = false;
};

}  // namespace jumplab::test
