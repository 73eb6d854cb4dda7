#include "lab/transport.h"

#include <algorithm>
#include <cmath>

namespace jumplab {
namespace {

// Once nothing has happened for this long, time waits for the player. The recording stays short,
// and the last jump stays on the plots.
constexpr Micros idle_limit = 3 * micros_per_second;
static_assert(idle_limit > Session::goal_delay && idle_limit > Session::rejoin_delay);

Micros whole_ms(Micros time) { return time / micros_per_ms * micros_per_ms; }

}  // namespace

Transport::Transport(Timeline timeline)
    : timeline_(std::move(timeline)),
      mode_(timeline_.end() > 0 ? Mode::Replay : Mode::Live),
      repeats_(mode_ == Mode::Replay) {}

void Transport::replace(Timeline timeline, Micros time, std::optional<TimeSpan> loop, Mode mode) {
  timeline_ = std::move(timeline);
  timeline_.seek(time);
  trace_.clear();
  mode_ = mode;
  repeats_ = repeats_ && mode != Mode::Live;
  set_loop(loop);
}

void Transport::play(double seconds) {
  timeline_.prepare_snapshots();
  if (mode_ == Mode::Paused) return;
  const double micros = seconds * speed_ * micros_per_second + spare_micros_;
  const Micros elapsed = std::max<Micros>(0, std::llround(micros));
  spare_micros_ = micros - static_cast<double>(elapsed);
  if (mode_ == Mode::Replay) return replay(elapsed);

  // The wait starts at the limit itself, not at the end of whichever frame happens to pass it.
  const Micros until_idle = std::max<Micros>(0, idle_limit - timeline_.session().quiet_for());
  timeline_.extend_to(now() + std::min(elapsed, until_idle));
}

void Transport::replay(Micros elapsed) {
  const TimeSpan span = loop_.value_or(TimeSpan{0, timeline_.end()});
  if (now() >= span.from && now() < span.to) return timeline_.seek(std::min(now() + elapsed, span.to));
  if (loop_ || repeats_) return timeline_.seek(span.from);
  mode_ = Mode::Paused;
}

void Transport::pause() { mode_ = Mode::Paused; }

void Transport::resume() {
  mode_ = at_end() && !loop_ && !repeats_ ? Mode::Live : Mode::Replay;
  if (mode_ == Mode::Live) timeline_.seek(timeline_.end());  // or the last millisecond's actions would be cut
}

void Transport::scrub_to(Micros time) {
  pause();
  timeline_.seek(time);
}

void Transport::step(int direction) {
  const auto leader = [&]() -> const Lane& { return timeline_.session().lane(timeline_.session().leader()); };
  pause();
  if (direction > 0) return timeline_.extend_to(leader().next_tick_time());
  timeline_.seek(leader().last_tick_time() - 1);
  timeline_.seek(leader().last_tick_time());
}

void Transport::set_loop(std::optional<TimeSpan> span) {
  loop_.reset();
  if (!span || timeline_.end() < shortest_loop) return;
  const Micros from = whole_ms(std::clamp<Micros>(span->from, 0, timeline_.end() - shortest_loop));
  loop_ = {from, std::clamp(span->to, from + shortest_loop, std::min(timeline_.end(), from + longest_loop))};
  if (mode_ == Mode::Live) mode_ = Mode::Replay;
}

void Transport::toggle_loop() {
  if (loop_) return set_loop(std::nullopt);
  constexpr Micros usual_length = 3 * micros_per_second;
  const Micros stillness = std::max<Micros>(0, timeline_.session().quiet_for() - micros_per_second / 2);
  const Micros to = std::max(now() - stillness, usual_length);
  set_loop(TimeSpan{to - usual_length, to});
}

void Transport::record(const Action& action) {
  if (mode_ != Mode::Live) trace_.clear();
  mode_ = Mode::Live;
  loop_.reset();
  repeats_ = false;
  const Micros before = now();
  timeline_.record(action);
  spare_micros_ -= static_cast<double>(now() - before);  // recording rounds up to a millisecond
}

void Transport::rewrite(std::vector<Action> settings) {
  for (Action& setting : settings)
    setting.time_ms = loop_ ? static_cast<int>(std::min(loop_->from, now()) / micros_per_ms) : 0;
  timeline_.rewrite(settings);
  trace_.clear();
}

void Transport::rearrange(std::span<const int> sources) {
  timeline_.rearrange(sources);
  trace_.clear();
}

const Trace& Transport::trace(TimeSpan span) {
  // While live, the trace must not run ahead of the next action.
  trace_.cover(timeline_, {span.from, mode_ == Mode::Live ? std::min(span.to, now()) : span.to});
  return trace_;
}

bool Transport::is_full() const {
  return timeline_.recording().duration_ms >= max_recording_ms || timeline_.recording().actions.size() >= max_actions;
}

}  // namespace jumplab
