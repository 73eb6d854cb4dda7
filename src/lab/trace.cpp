#include "lab/trace.h"

#include <algorithm>

namespace jumplab {
namespace {

// Kept before the span, so that scrubbing back a little needs no new simulation.
constexpr Micros slack = 20 * micros_per_second;

template <typename Entry>
std::span<const Entry> within(const std::vector<Entry>& entries, TimeSpan span) {
  const auto first = std::ranges::lower_bound(entries, span.from, {}, &Entry::time);
  return {first, std::ranges::upper_bound(first, entries.end(), span.to, {}, &Entry::time)};
}

}  // namespace

void Trace::cover(const Timeline& timeline, TimeSpan span) {
  span.from = std::max<Micros>(span.from, 0);
  if (!playhead_ || span.from < known_from_ || span.from > playhead_->session.now() + slack) {
    clear();
    playhead_ = timeline.snapshot_before(span.from - 1);
    const Micros start = playhead_->session.now();
    known_from_ = start == 0 ? 0 : start + 1;  // a snapshot comes after the ticks of its own moment
  }
  playhead_->play_to(timeline.recording().actions, std::min(span.to, timeline.end()), this);

  if (span.from - known_from_ < 2 * slack) return;
  known_from_ = span.from - slack;
  for (Track& track : tracks_) {
    std::erase_if(track.samples, [&](const Sample& sample) { return sample.time < known_from_; });
    std::erase_if(track.notes, [&](const TimedNote& note) { return note.time < known_from_; });
  }
}

void Trace::clear() {
  playhead_.reset();
  for (Track& track : tracks_) {
    track.samples.clear();
    track.notes.clear();
  }
}

void Trace::on_tick(int index, const Lane& lane, const LaneTick& tick) {
  using enum Sample::Is;
  const State& state = lane.state();
  const Rules& rules = lane.rules();
  const auto tiles = [](Fixed value, double per = 1) { return static_cast<float>(value.to_double() * per); };
  Sample sample{lane.last_tick_time(),
                tiles(state.position.x),
                tiles(state.position.y),
                tiles(state.velocity.x, lane.tick_rate()),
                tiles(state.velocity.y, lane.tick_rate()),
                {}};
  if (state.grounded) sample.is.add(Grounded);
  if (state.ticks_since_ground > 0 && state.ticks_since_ground <= rules.coyote_ticks) sample.is.add(InCoyoteTime);
  if (rules.buffer_ticks > 0 && state.ticks_since_press <= rules.buffer_ticks) sample.is.add(Buffering);
  if (tick.events.has(Event::Jumped)) sample.is.add(Jumping);
  if (tick.events.has(Event::Died)) sample.is.add(Dying);
  if (tick.follows_a_move) sample.is.add(Moved);

  Track& track = tracks_[static_cast<std::size_t>(index)];
  track.samples.push_back(sample);
  if (tick.note) track.notes.push_back({sample.time, *tick.note});
}

std::span<const Sample> Trace::samples(int lane, TimeSpan span) const {
  return within(tracks_[static_cast<std::size_t>(lane)].samples, span);
}

std::span<const TimedNote> Trace::notes(int lane, TimeSpan span) const {
  return within(tracks_[static_cast<std::size_t>(lane)].notes, span);
}

const Sample* Trace::sample_at(int lane, Micros time) const {
  const std::span<const Sample> so_far = samples(lane, {0, time});
  return so_far.empty() ? nullptr : &so_far.back();
}

}  // namespace jumplab
