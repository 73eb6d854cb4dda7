// Named tunings that outlast the program. Each is stored on its own, so two tabs or windows never
// overwrite one another's.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "lab/storage.h"
#include "tuning/tuning.h"

namespace jumplab {

class Shelf {
 public:
  explicit Shelf(Storage& storage);

  // Picks up what other tabs have saved.
  void refresh();

  // Replaces a tuning of the same name. Throws InputError for a bad name, or if the storage refuses.
  void save(const NamedTuning& named);
  void remove(const std::string& name);

  // Sorted by name.
  const std::vector<NamedTuning>& tunings() const { return tunings_; }
  const NamedTuning* find(std::string_view name) const;

  // Why some stored tunings could not be read. They are left where they are.
  const std::vector<std::string>& problems() const { return problems_; }

  // What "reset" goes back to: the saved tuning or preset of that name, or else the default.
  const Tuning& origin_of(std::string_view name) const;

 private:
  Storage* storage_;
  std::vector<NamedTuning> tunings_;
  std::vector<std::string> problems_;
};

}  // namespace jumplab
