#include "lab/timeline.h"

#include <algorithm>
#include <utility>

#include "text/text.h"

namespace jumplab {
namespace {

constexpr Micros snapshot_interval = 5 * micros_per_second;
constexpr int check_interval_ms = 30'000;

}  // namespace

Timeline::Timeline(Recording recording)
    : recording_(std::move(recording)), session_(recording_.start), snapshots_{{session_, 0}} {
  for (const Check& check : std::exchange(recording_.checks, {})) {
    seek(check.time_ms * micros_per_ms);
    if (session_.hash() != check.hash) throw InputError("error.replay_diverged", {check.time_ms / 1000.0});
  }
  seek(end());
  seek(0);
}

void Timeline::seek(Micros time) {
  time = std::clamp<Micros>(time, 0, end());
  const Snapshot& nearest =
      snapshots_[std::min(static_cast<std::size_t>(time / snapshot_interval), snapshots_.size() - 1)];
  if (time < now() || nearest.session.now() > now()) {
    session_ = nearest.session;
    next_action_ = nearest.next_action;
  }
  play_to(time);
}

void Timeline::play_to(Micros time) {
  const std::vector<Action>& actions = recording_.actions;
  while (true) {
    const Micros next_snapshot = static_cast<Micros>(snapshots_.size()) * snapshot_interval;
    const Micros next_action = next_action_ < actions.size() ? actions[next_action_].time_ms * micros_per_ms : time + 1;
    session_.run_until(std::min({time, next_snapshot, next_action}));
    if (now() == next_snapshot) {
      snapshots_.push_back({session_, next_action_});
    } else if (now() == next_action) {
      session_.apply(actions[next_action_++]);
    } else {
      return;
    }
  }
}

void Timeline::extend_to(Micros time) {
  recording_.duration_ms = std::clamp(ceil_ms(time), recording_.duration_ms, max_recording_ms);
  seek(time);
}

void Timeline::cut() {
  recording_.actions.resize(next_action_);
  while (snapshots_.back().session.now() > now()) snapshots_.pop_back();
  recording_.duration_ms = ceil_ms(now());
  play_to(end());
}

void Timeline::record(Action action) {
  cut();
  action.time_ms = recording_.duration_ms;
  session_.apply(action);  // first, so that an impossible action is never stored
  recording_.actions.push_back(action);
  ++next_action_;
}

void Timeline::retune(int lane, const Tuning& tuning) {
  for (const Parameter& entry : parameters()) {
    if (tuning[entry.id] == session_.lane(lane).tuning()[entry.id]) continue;
    recording_.start.lanes[static_cast<std::size_t>(lane)].tuning.set(entry.id, tuning[entry.id]);
    std::erase_if(recording_.actions, [&](const Action& action) {
      return action.act == Act::Set && action.lane == lane && action.param == entry.id;
    });
  }
  const Micros time = now();
  session_ = Session(recording_.start, session_.shared_level());
  next_action_ = 0;
  snapshots_ = {{session_, 0}};
  play_to(time);
}

void Timeline::rename(int lane, std::string name) {
  recording_.start.lanes[static_cast<std::size_t>(lane)].name = std::move(name);
}

Scene Timeline::scene() const {
  Scene scene = recording_.start;
  for (std::size_t i = 0; i < scene.lanes.size(); ++i) scene.lanes[i].tuning = session_.lanes()[i].tuning();
  scene.leader = session_.leader();
  scene.auto_rejoin = session_.auto_rejoin();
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
  const double max_ticks = tuning[Param::TickRate] * max_recording_ms / 1000;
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
