// What every part of the interface works on.
#pragma once

#include <string>

#include "analysis/measure.h"
#include "game/palette.h"
#include "lab/lab.h"
#include "lab/shelf.h"
#include "text/text.h"
#include "ui/host.h"

namespace jumplab::ui {

struct Context {
  Lab lab;
  Host* host;
  Shelf shelf{*host};
  int chosen_lane = 0;  // where an opened or pasted tuning goes: the last one edited
  std::array<std::optional<std::pair<Tuning, Measurements>>, max_lanes> last_measured{};

  int lane_count() const { return lab.session().lane_count(); }
  const Tuning& tuning(int lane) const { return lab.session().lane(lane).tuning(); }

  const Measurements& measured(int lane) {
    auto& last = last_measured[static_cast<std::size_t>(lane)];
    if (!last || last->first != tuning(lane)) last.emplace(tuning(lane), measure(tuning(lane)));
    return last->second;
  }

  void edit(int lane, const Tuning& edited) {
    chosen_lane = lane;
    lab.edit(lane, edited);
  }

  // Tells the user why, if their input is refused. Returns true if it was not.
  bool attempt(auto&& action) {
    try {
      action();
      return true;
    } catch (const InputError& error) {
      host->notify(error.what(), Tone::Error);
      return false;
    }
  }
};

// Such as "B.coyote_time".
inline std::string lane_id(int lane, std::string_view name) { return look_of(lane).letter + ('.' + std::string(name)); }

}  // namespace jumplab::ui
