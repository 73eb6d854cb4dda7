// Storage that lasts as long as a test.
#pragma once

#include <map>

#include "lab/storage.h"

namespace jumplab::test {

struct MemoryStorage : Storage {
  std::vector<std::string> read_all(const std::string& folder) override {
    std::vector<std::string> contents;
    contents.reserve(folders[folder].size());
    for (const auto& [key, content] : folders[folder]) contents.push_back(content);
    return contents;
  }
  void write(const std::string& folder, const std::string& key, const std::string& content) override {
    folders[folder][key] = content;
  }
  void remove(const std::string& folder, const std::string& key) override { folders[folder].erase(key); }

  std::map<std::string, std::map<std::string, std::string>> folders;
};

}  // namespace jumplab::test
