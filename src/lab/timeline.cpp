#include "lab/timeline.h"

#include <algorithm>
#include <utility>

#include "text/text.h"
#include "tuning/game_loop.h"

namespace jumplab {
namespace {

constexpr Micros snapshot_interval = 5 * micros_per_second;
constexpr int check_interval_ms = 30'000;

bool overrules(const Action& later, const Action& setting) {
  return later.act == setting.act &&
         (setting.act != Act::Set || (later.lane == setting.lane && later.param == setting.param));
}

void apply_to_scene(Scene& scene, const Action& setting) {
  if (setting.act == Act::Set) scene.lanes[setting.lane].tuning.set(setting.param, setting.value);
  if (setting.act == Act::Lead) scene.leader = setting.lane;
  if (setting.act == Act::AutoRejoin) scene.auto_rejoin = setting.value != 0;
}

}  // namespace

void Playhead::play_to(std::span<const Action> actions, Micros time, TickObserver* observer) {
  for (; next_action < actions.size() && actions[next_action].time_ms * micros_per_ms <= time; ++next_action) {
    session.run_until(actions[next_action].time_ms * micros_per_ms, observer);
    session.apply(actions[next_action]);
  }
  session.run_until(time, observer);
}

Timeline::Timeline(Recording recording)
    : recording_(std::move(recording)), playhead_{Session(recording_.start)}, snapshots_{playhead_} {
  for (const Check& check : std::exchange(recording_.checks, {})) {
    seek(check.time_ms * micros_per_ms);
    if (session().hash() != check.hash) throw InputError("error.replay_diverged", {check.time_ms / 1000.0});
  }
  seek(end());
  seek(0);
}

const Playhead& Timeline::snapshot_before(Micros time) const {
  return snapshots_[static_cast<std::size_t>(
      std::clamp<Micros>(time / snapshot_interval, 0, std::ssize(snapshots_) - 1))];
}

void Timeline::seek(Micros time) {
  time = std::clamp<Micros>(time, 0, end());
  const Playhead& nearest = snapshot_before(time);
  if (time < now() || nearest.session.now() > now()) playhead_ = nearest;
  play_to(playhead_, time);
}

// Takes the snapshots that are due on the way.
void Timeline::play_to(Playhead& playhead, Micros time) {
  for (Micros due = std::ssize(snapshots_) * snapshot_interval; due <= time; due += snapshot_interval) {
    playhead.play_to(recording_.actions, due);
    snapshots_.push_back(playhead);
  }
  playhead.play_to(recording_.actions, time);
}

void Timeline::prepare_snapshots() {
  constexpr Micros at_a_time = 6 * snapshot_interval;
  if (snapshots_.back().session.now() + snapshot_interval > end()) return;
  Playhead scout = snapshots_.back();
  play_to(scout, std::min(end(), scout.session.now() + at_a_time));
}

void Timeline::extend_to(Micros time) {
  recording_.duration_ms = std::clamp(ceil_ms(time), recording_.duration_ms, max_recording_ms);
  seek(time);
}

void Timeline::cut() {
  recording_.actions.resize(playhead_.next_action);
  while (snapshots_.back().session.now() > now()) snapshots_.pop_back();
  recording_.duration_ms = ceil_ms(now());
  play_to(playhead_, end());
}

void Timeline::record(Action action) {
  cut();
  action.time_ms = recording_.duration_ms;
  playhead_.session.apply(action);  // first, so that an impossible action is never stored
  recording_.actions.push_back(action);
  ++playhead_.next_action;
}

void Timeline::rewrite(std::span<const Action> settings) {
  std::vector<Action>& actions = recording_.actions;
  Micros earliest = now();
  for (const Action& setting : settings) {
    earliest = std::min(earliest, setting.time_ms * micros_per_ms);
    std::erase_if(
        actions, [&](const Action& action) { return action.time_ms >= setting.time_ms && overrules(action, setting); });
    if (setting.time_ms == 0) {
      apply_to_scene(recording_.start, setting);
    } else {
      actions.insert(std::ranges::upper_bound(actions, setting.time_ms, {}, &Action::time_ms), setting);
    }
  }
  replay_from(earliest);
}

void Timeline::rearrange(std::span<const int> sources) {
  const auto new_leader = [&](int old) {
    const auto found = std::ranges::find(sources, old);
    return static_cast<std::uint8_t>(found == sources.end() ? 0 : found - sources.begin());
  };
  const Recording old = recording_;
  recording_.start.leader = new_leader(old.start.leader);
  recording_.start.lanes.clear();
  for (const int source : sources) recording_.start.lanes.push_back(old.start.lanes[static_cast<std::size_t>(source)]);

  recording_.actions.clear();
  for (Action action : old.actions) {
    const int owner = action.lane;
    if (action.act == Act::Lead) action.lane = new_leader(owner);
    if (action.act != Act::Set) recording_.actions.push_back(action);
    for (action.lane = 0; action.act == Act::Set && action.lane < sources.size(); ++action.lane) {
      if (sources[action.lane] == owner) recording_.actions.push_back(action);
    }
  }
  replay_from(0);
}

// Finds the present again, after a change to what happened at `time` or later.
void Timeline::replay_from(Micros time) {
  const Micros present = now();
  while (!snapshots_.empty() && snapshots_.back().session.now() >= time) snapshots_.pop_back();
  if (snapshots_.empty()) snapshots_.push_back({Session(recording_.start, session().shared_level())});
  playhead_ = snapshots_.back();
  play_to(playhead_, present);
}

void Timeline::rename(int lane, std::string name) {
  recording_.start.lanes[static_cast<std::size_t>(lane)].name = std::move(name);
}

Scene Timeline::scene() const {
  Scene scene = recording_.start;
  for (std::size_t i = 0; i < scene.lanes.size(); ++i) scene.lanes[i].tuning = session().lanes()[i].tuning();
  scene.leader = session().leader();
  scene.auto_rejoin = session().auto_rejoin();
  return scene;
}

Recording Timeline::with_checks() const {
  Recording recording = recording_;
  Timeline player = *this;
  for (int time_ms = 0; time_ms < recording.duration_ms;) {
    time_ms = std::min(time_ms + check_interval_ms, recording.duration_ms);
    player.seek(time_ms * micros_per_ms);
    recording.checks.push_back({time_ms, player.session().hash()});
  }
  return recording;
}

Recording record_script(Scene scene, std::span<const Stretch> script) {
  const Tuning tuning = scene.lanes[static_cast<std::size_t>(scene.leader)].tuning;
  const double max_ticks = steps_per_second(tuning) * max_recording_ms / 1000;
  Recording recording{std::move(scene)};
  std::int64_t ticks = 0;
  for (const Stretch& stretch : script) {
    recording.actions.push_back({.time_ms = recording.duration_ms, .value = static_cast<double>(stretch.held.bits)});
    ticks += stretch.ticks;
    if (static_cast<double>(ticks) > max_ticks) throw InputError("error.too_long", {max_recording_hours});
    recording.duration_ms = ceil_ms(time_of_tick(tuning, ticks));
  }
  return recording;
}

}  // namespace jumplab
