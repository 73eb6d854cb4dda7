// What outlasts the program: a browser's local storage, or files in the user's data folder.
#pragma once

#include <string>
#include <vector>

namespace jumplab {

// Reading never fails: what cannot be read is not there. Writing throws InputError when it is refused.
class Storage {
 public:
  virtual ~Storage() = default;
  virtual std::vector<std::string> read_all(const std::string& folder) = 0;
  virtual void write(const std::string& folder, const std::string& key, const std::string& content) = 0;
  virtual void remove(const std::string& folder, const std::string& key) = 0;
};

}  // namespace jumplab
