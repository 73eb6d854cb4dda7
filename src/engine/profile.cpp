#include "engine/profile.h"

#include <utility>

namespace jumplab::engine {

void Profile::add(std::string_view name, double seconds) {
  const auto found = std::ranges::find(entries_, name, &Entry::name);
  (found == entries_.end() ? entries_.emplace_back(Entry{name}) : *found).sum += seconds;
}

void Profile::end_frame(double seconds) {
  ++frames_;
  elapsed_ += seconds;
  if (elapsed_ < 0.5) return;
  frames_per_second_ = frames_ / std::exchange(elapsed_, 0);
  for (Entry& entry : entries_) entry.seconds = std::exchange(entry.sum, 0) / frames_;
  frames_ = 0;
}

}  // namespace jumplab::engine
