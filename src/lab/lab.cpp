#include "lab/lab.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "formats/link.h"
#include "formats/tuning_json.h"
#include "lab/demo.h"

namespace jumplab {
namespace {

// Once nothing has happened for this long, time waits for the player, and the recording stays short.
constexpr Micros idle_limit = 3 * micros_per_second;
static_assert(idle_limit > Session::goal_delay && idle_limit > Session::rejoin_delay);

constexpr std::size_t max_undo_steps = 200;

}  // namespace

Lab::Lab() : timeline_(demo_recording()) {}

void Lab::frame(double now, std::span<const ButtonChange> changes) {
  double reached = now - clock_.advance(now);
  for (const ButtonChange& change : changes) {
    const double moment = std::clamp(change.time, reached, now);
    play(moment - reached);
    reached = moment;
    const bool pressed = !change.held.without(held_).empty();
    held_ = change.held;
    if (mode_ == Mode::Live || pressed) act({.act = Act::Hold, .value = static_cast<double>(held_.bits)});
  }
  play(now - reached);
}

void Lab::play(double seconds) {
  const double micros = seconds * micros_per_second + spare_micros_;
  const Micros whole = std::max<Micros>(0, std::llround(micros));
  spare_micros_ = micros - static_cast<double>(whole);

  // The wait starts at the limit itself, not at the end of whichever frame happens to pass it.
  const Micros until_idle = std::max<Micros>(0, idle_limit - session().quiet_for());
  const Micros target = timeline_.now() + (mode_ == Mode::Live ? std::min(whole, until_idle) : whole);
  if (mode_ == Mode::Replay) return timeline_.seek(timeline_.now() < timeline_.end() ? target : 0);
  if (ceil_ms(target) < max_recording_ms) return timeline_.extend_to(target);
  remember(true);
  replace(Timeline({timeline_.scene()}), Mode::Live);
}

// Any action of the player's takes over from a replay.
void Lab::act(const Action& action) {
  const Micros before = timeline_.now();
  if (mode_ == Mode::Replay) {
    if (!demo_) remember(true);
    mode_ = Mode::Live;
    timeline_.record({.act = Act::Hold, .value = static_cast<double>(held_.bits)});
    if (!std::exchange(demo_, false)) ++revision_;
  }
  timeline_.record(action);
  spare_micros_ -= static_cast<double>(timeline_.now() - before);  // recording rounds up to a millisecond
  if (action.act == Act::Lead || action.act == Act::AutoRejoin) ++revision_;
}

void Lab::open(std::string_view content, int lane) {
  if (looks_like_json(content)) return load(lane, parse_tuning_json(content));
  Timeline opened(parse_link(content));
  const Mode mode = opened.end() > 0 ? Mode::Replay : Mode::Live;
  if (!demo_ || revision_ > 0) remember(true);
  replace(std::move(opened), mode);
}

void Lab::replace(Timeline timeline, Mode mode) {
  timeline_ = std::move(timeline);
  mode_ = mode;
  demo_ = false;
  ++revision_;
  if (mode != Mode::Live) return;
  timeline_.seek(timeline_.end());
  if (session().held() != held_) act({.act = Act::Hold, .value = static_cast<double>(held_.bits)});
}

void Lab::edit(int lane, const Tuning& tuning) {
  if (tuning == session().lane(lane).tuning()) return;
  if (!editing_) remember(false);
  editing_ = true;
  apply(lane, {named(lane).name, tuning});
}

void Lab::load(int lane, const NamedTuning& loaded) {
  if (loaded == named(lane)) return;
  remember(false);
  apply(lane, loaded);
}

void Lab::apply(int lane, const NamedTuning& named) {
  ++revision_;
  timeline_.rename(lane, named.name);
  if (mode_ != Mode::Live) return timeline_.retune(lane, named.tuning);
  for (const Parameter& entry : parameters()) {
    const double value = named.tuning[entry.id];
    if (value == session().lane(lane).tuning()[entry.id]) continue;
    act({.act = Act::Set, .lane = static_cast<std::uint8_t>(lane), .param = entry.id, .value = value});
  }
}

Lab::Memento Lab::memento(bool with_recording) const {
  return {timeline_.scene().lanes, with_recording ? std::optional(timeline_.recording()) : std::nullopt, mode_};
}

void Lab::remember(bool with_recording) {
  if (undo_.size() == max_undo_steps) undo_.erase(undo_.begin());
  undo_.push_back(memento(with_recording));
  redo_.clear();
  editing_ = false;
}

void Lab::travel(std::vector<Memento>& from, std::vector<Memento>& to) {
  if (from.empty()) return;
  Memento target = std::move(from.back());
  from.pop_back();
  to.push_back(memento(target.recording.has_value()));
  editing_ = false;
  if (target.recording) return replace(Timeline(std::move(*target.recording)), target.mode);
  for (int lane = 0; const NamedTuning& named : target.lanes) apply(lane++, named);
}

NamedTuning Lab::named(int lane) const {
  return {timeline_.recording().start.lanes[static_cast<std::size_t>(lane)].name, session().lane(lane).tuning()};
}

int Lab::station() const {
  const std::span<const Cell> stations = session().level().stations();
  const Cell checkpoint = session().lane(session().leader()).state().checkpoint;
  return static_cast<int>(std::ranges::find(stations, checkpoint) - stations.begin());
}

Recording Lab::shared() const {
  return mode_ == Mode::Replay && !demo_ ? timeline_.with_checks() : Recording{timeline_.scene()};
}

}  // namespace jumplab
