// What every part of the interface works on.
#pragma once

#include <string>

#include "analysis/measure.h"
#include "game/studio.h"
#include "lab/blind_test.h"
#include "lab/experiments.h"
#include "lab/lab.h"
#include "lab/shelf.h"
#include "text/text.h"
#include "ui/host.h"

namespace jumplab::ui {

// How the lanes are shown. None of it changes the simulation.
struct ViewOptions {
  bool ghosts = false;  // all lanes in one view
  bool trails = true;
  bool arcs = true;
  bool notes = true;
  std::optional<bool> plots;  // until it is chosen, the window's height decides
};

struct Context {
  Host* host;
  const Studio* studio;
  Shelf shelf{*host};

  // An experiment or a blind test runs in a lab of its own, so the user's lanes wait untouched.
  Lab own{};
  std::optional<Lab> borrowed{};
  const Experiment* experiment = nullptr;
  std::optional<BlindTest> blind{};

  ViewOptions view{};
  TimeSpan window{};    // the part of the timeline that the bars and plots show
  int chosen_lane = 0;  // where an opened or pasted tuning goes: the last one edited
  std::array<std::optional<std::pair<Tuning, Measurements>>, max_lanes> last_measured{};

  Lab& lab() { return borrowed ? *borrowed : own; }
  const Lab& lab() const { return borrowed ? *borrowed : own; }
  int lane_count() const { return lab().session().lane_count(); }
  const Tuning& tuning(int lane) const { return lab().session().lane(lane).tuning(); }

  // While this is true, nothing may show which tuning is playing.
  bool is_blind() const { return blind && !blind->finished(); }

  void return_to_own_lanes() {
    borrowed.reset();
    experiment = nullptr;
    if (is_blind()) blind.reset();
  }

  const Measurements& measured(int lane) {
    auto& last = last_measured[static_cast<std::size_t>(lane)];
    if (!last || last->first != tuning(lane)) last.emplace(tuning(lane), measure(tuning(lane)));
    return last->second;
  }

  void edit(int lane, const Tuning& edited) {
    chosen_lane = lane;
    lab().edit(lane, edited);
  }

  // Copies a link that is short enough to survive mail, chat and learning platforms. A longer one is saved as a file.
  void share(const std::string& link, const std::string& file_name, const std::string& done) const {
    constexpr std::size_t longest_link = 2000;
    if (link.size() <= longest_link) return host->copy(link, done);
    if (attempt([&] { host->save_file(file_name, link + '\n'); }))
      host->notify(text("notice.recording_too_long", {link.size(), longest_link}), Tone::Info);
  }

  // Tells the user why, if their input is refused. Returns true if it was not.
  bool attempt(auto&& action) const {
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
