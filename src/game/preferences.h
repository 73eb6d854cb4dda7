// The user's sound, motion and key settings, kept from one visit to the next.
#pragma once

#include <optional>
#include <vector>

#include "engine/controls.h"
#include "lab/storage.h"

namespace jumplab {

struct Preferences {
  float volume = 0.7F;
  bool muted = false;
  std::optional<bool> reduced_motion{};       // until it is chosen, the system decides
  std::vector<engine::Binding> rebindings{};  // changes to the default bindings, in the order made

  std::vector<engine::Binding> bindings() const;
  void add_rebinding(const engine::Binding& binding);

  bool operator==(const Preferences&) const = default;
};

// The defaults, where nothing sound is stored.
Preferences load_preferences(Storage& storage);

// Throws InputError if the storage refuses.
void save_preferences(const Preferences& preferences, Storage& storage);

}  // namespace jumplab
