#include "lab/lab.h"

#include <algorithm>
#include <numeric>
#include <utility>

#include "formats/link.h"
#include "formats/tuning_json.h"
#include "lab/demo.h"

namespace jumplab {
namespace {

constexpr std::size_t max_undo_steps = 200;

// A longer recording would make the address unwieldy, and slow to rewrite.
constexpr std::size_t max_actions_in_address = 5000;

Action holding(Buttons buttons) { return {.act = Act::Hold, .value = static_cast<double>(buttons.bits)}; }

}  // namespace

Lab::Lab() : transport_(Timeline(demo_recording())), origin_(Origin::Demo) {}

Lab::Lab(Recording recording) : transport_(Timeline(std::move(recording))), origin_(Origin::Link) {}

void Lab::frame(double now, std::span<const ButtonChange> changes) {
  const auto hold = [&](Buttons held) {
    // Run alone moves nothing, and its key, Shift, is also for fine drags and for drawing a loop.
    const bool pressed = !held.without(held_ | Buttons{Button::Run}).empty();
    held_ = held;
    if (mode() == Mode::Live || pressed) hold_buttons();
  };
  clock_.play(now, changes, [&](double seconds) { play(seconds); }, hold);

  // Scrubbing past a recorded edit changes the tunings, too.
  if (!std::ranges::equal(session().lanes(), tunings_at_revision_, {}, &Lane::tuning)) {
    if (!tunings_at_revision_.empty()) ++revision_;
    tunings_at_revision_.clear();
    for (const Lane& lane : session().lanes()) tunings_at_revision_.push_back(lane.tuning());
  }
}

void Lab::play(double seconds) {
  transport_.play(seconds);
  if (mode() == Mode::Live && transport_.is_full()) clear_recording();
}

void Lab::hold_buttons() { act(holding(held_)); }

// Any action of the player's takes over from a pause or a replay.
void Lab::act(const Action& action) {
  const bool takes_over = mode() != Mode::Live;
  if (takes_over && origin_ != Origin::Demo && !transport_.at_end()) remember(whole_memento());
  if (std::exchange(origin_, Origin::Played) == Origin::Link) ++revision_;
  take_ = ++takes_;
  transport_.record(action);
  if (session().held() != held_) transport_.record(holding(held_));
}

void Lab::toggle_pause() {
  if (mode() != Mode::Paused) return transport_.pause();
  transport_.resume();
  if (mode() == Mode::Live) hold_buttons();
}

void Lab::open(std::string_view content, int lane) {
  if (looks_like_json(content)) return load(lane, parse_tuning_json(content));
  Timeline opened(parse_link(content));
  if (!is_demo() || revision_ > 0) remember(whole_memento());
  start_over(std::move(opened), Origin::Link);
}

void Lab::change_level(const LevelSource& level) {
  Scene scene = timeline().scene();
  scene.level = level;
  Timeline fresh({std::move(scene)});
  remember(whole_memento());
  start_over(std::move(fresh), Origin::Played);
}

void Lab::clear_recording() {
  const int here = station();
  change_level(level_source());
  if (here > 0) go_to(here);
}

void Lab::start_over(Timeline timeline, Origin origin) {
  transport_ = Transport(std::move(timeline));
  origin_ = origin;
  take_ = ++takes_;
  ++revision_;
  if (mode() == Mode::Live && session().held() != held_) hold_buttons();
}

void Lab::edit(int lane, const Tuning& tuning) {
  if (tuning == session().lane(lane).tuning()) return;
  if (!editing_) remember(tunings_memento());
  editing_ = true;
  apply(lane, {named(lane).name, tuning});
}

void Lab::load(int lane, const NamedTuning& loaded) {
  if (loaded == named(lane)) return;
  remember(tunings_memento());
  apply(lane, loaded);
}

void Lab::apply(int lane, const NamedTuning& named) {
  transport_.rename(lane, named.name);
  std::vector<Action> settings;
  for (const Parameter& entry : parameters()) {
    const double value = named.tuning[entry.id];
    if (value == session().lane(lane).tuning()[entry.id]) continue;
    settings.push_back({.act = Act::Set, .lane = static_cast<std::uint8_t>(lane), .param = entry.id, .value = value});
  }
  change(std::move(settings));
}

void Lab::change(std::vector<Action> settings) {
  ++revision_;
  if (mode() != Mode::Live) return transport_.rewrite(std::move(settings));
  for (const Action& setting : settings) act(setting);
}

std::vector<int> Lab::lane_order() const {
  std::vector<int> order(session().lanes().size());
  std::iota(order.begin(), order.end(), 0);
  return order;
}

void Lab::duplicate(int lane) {
  std::vector<int> order = lane_order();
  order.push_back(lane);
  if (order.size() <= max_lanes) rearrange(order);
}

void Lab::remove(int lane) {
  std::vector<int> order = lane_order();
  std::erase(order, lane);
  if (order.empty()) return;
  // Without its leader the same input ends up somewhere else, so the player is brought back.
  const bool loses_place = lane == session().leader() && mode() == Mode::Live;
  const int here = station();
  rearrange(order);
  if (loses_place) go_to(here);
}

void Lab::swap(int first, int second) {
  std::vector<int> order = lane_order();
  std::swap(order[static_cast<std::size_t>(first)], order[static_cast<std::size_t>(second)]);
  rearrange(order);
}

void Lab::rearrange(const std::vector<int>& sources) {
  remember(whole_memento());
  transport_.rearrange(sources);
  ++revision_;
}

Lab::Memento Lab::whole_memento() const {
  return {timeline().scene().lanes,
          timeline().recording(),
          take_,
          /*only_during_take=*/false,
          transport_.now(),
          transport_.loop(),
          mode(),
          origin_};
}

Lab::Memento Lab::tunings_memento() const {
  if (mode() == Mode::Live) return {timeline().scene().lanes};
  Memento memento = whole_memento();
  memento.only_during_take = true;
  return memento;
}

void Lab::remember(Memento memento) {
  if (undo_.size() == max_undo_steps) undo_.erase(undo_.begin());
  undo_.push_back(std::move(memento));
  redo_.clear();
  editing_ = false;
}

void Lab::travel(std::vector<Memento>& from, std::vector<Memento>& to) {
  if (from.empty()) return;
  Memento target = std::move(from.back());
  from.pop_back();
  to.push_back(target.recording && !target.only_during_take ? whole_memento() : tunings_memento());
  editing_ = false;
  restore(std::move(target));
}

void Lab::restore(Memento memento) {
  if (!memento.recording || (memento.only_during_take && memento.take != take_)) {
    for (int lane = 0; const NamedTuning& named : memento.lanes) apply(lane++, named);
    return;
  }
  // Undoing an edit leaves the playhead alone. Undoing anything larger goes back to where it was.
  const bool in_place = memento.only_during_take;
  const Micros time = in_place ? transport_.now() : memento.time;
  const std::optional<TimeSpan> loop = in_place ? transport_.loop() : memento.loop;
  const Mode wanted = in_place ? mode() : memento.mode;
  if (in_place) memento.recording->duration_ms = timeline().recording().duration_ms;  // stepping may have added to it

  transport_.replace(Timeline(std::move(*memento.recording)), time, loop, wanted);
  origin_ = memento.origin;
  take_ = memento.take;
  ++revision_;
  if (mode() == Mode::Live) hold_buttons();
}

NamedTuning Lab::named(int lane) const {
  return {timeline().recording().start.lanes[static_cast<std::size_t>(lane)].name, session().lane(lane).tuning()};
}

int Lab::station() const {
  const std::span<const Cell> stations = session().level().stations();
  const Cell checkpoint = session().lane(session().leader()).state().checkpoint;
  return static_cast<int>(std::ranges::find(stations, checkpoint) - stations.begin());
}

Recording Lab::shared() const {
  const bool with_recording = origin_ == Origin::Link && mode() != Mode::Live &&
                              timeline().recording().actions.size() <= max_actions_in_address;
  return with_recording ? timeline().with_checks() : Recording{timeline().scene()};
}

}  // namespace jumplab
