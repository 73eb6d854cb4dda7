#include "lab/run.h"

#include <limits>
#include <utility>

#include "formats/recording.h"
#include "text/text.h"

namespace jumplab {
namespace {

constexpr int slide_every = 32;  // columns

// Three seconds of running, and always more than a wide window or the longest tick.
int sight_for(const Abilities& can) {
  return std::clamp(static_cast<int>(can.top_speed.to_double() * can.tick_rate * 3), 64, 200);
}

}  // namespace

Run::Run(const NamedTuning& named, std::uint32_t seed)
    : race_{named, seed},
      course_(named.tuning, seed),
      sight_(sight_for(course_.abilities())),
      level_(course_.strip().level(0, course_.strip().end(), Course::spawn())),
      lane_(named.tuning, level_) {
  race_.inputs.reserve(max_race_stretches);
  race_.inputs.emplace_back();
  stream();
}

// A course that cannot go on ends at a goal, never at a jump that is not proven.
void Run::grow_to(int x) {
  try {
    while (dead_end_.empty() && course_.strip().end() < x) course_.grow();
  } catch (const InputError& error) {
    dead_end_ = error.what();
    course_.finish(course_.strip().end() + course_.finish_length());
  }
}

void Run::stream() {
  const int x = origin_ + lane_.state().position.x.floor();
  const int end = origin_ + level_.width();
  if (x + sight_ <= end || (!dead_end_.empty() && end == course_.strip().end())) return;

  const int wanted = x + sight_ + slide_every;
  grow_to(wanted);
  const int origin = std::max(origin_, x - sight_);
  lane_.shift(origin - std::exchange(origin_, origin));
  course_.drop_before(origin);
  level_ = course_.strip().level(origin, std::min(wanted, course_.strip().end()));
}

// Left only brakes, because the course behind is gone.
Buttons Run::steer() const {
  const Buttons others = held_.without({Button::Left, Button::Right});
  if (!held_.has(Button::Left)) return others | cruise(lane_.rules());
  return lane_.state().velocity.x > zero ? others | Buttons{Button::Left} : others;
}

void Run::hold(Buttons buttons) {
  if (buttons == held_ || is_over()) return;
  held_ = buttons;
  lane_.hold(steer());
  recording_ = recording_ && race_.inputs.size() < max_race_stretches;
  if (recording_) race_.inputs.push_back({0, buttons});
}

void Run::tick() {
  if (is_over()) return;
  stream();
  lane_.hold(steer());
  const std::size_t coins = lane_.coins().size();
  const LaneTick tick = lane_.tick(level_);
  score_ += static_cast<int>(lane_.coins().size() - coins);
  if (tick.events.has_any({Event::Jumped, Event::Landed})) last_miss_.reset();
  if (tick.note && (tick.note->remark == Remark::TooLate || tick.note->remark == Remark::TooEarly))
    last_miss_ = tick.note;
  if (!recording_) return;
  ++race_.inputs.back().ticks;
  race_.hash = lane_.hash();
}

void Run::run_until(Micros time) {
  while (!is_over() && lane_.next_tick_time() <= time) tick();
}

bool Run::is_over() const {
  return lane_.state().status != Status::Playing || lane_.next_tick_time() > max_recording_ms * micros_per_ms;
}

void Ghost::run_until(Micros time) {
  while (!is_done()) {
    const Stretch& stretch = inputs_[next_];
    run_.hold(stretch.held);
    if (ticks_played_ == stretch.ticks) {
      ++next_;
      ticks_played_ = 0;
      continue;
    }
    if (run_.lane().next_tick_time() > time) return;
    run_.tick();
    ++ticks_played_;
  }
}

Run replay(const Race& race) {
  Ghost ghost(race);
  ghost.run_until(std::numeric_limits<Micros>::max());
  const Lane& lane = ghost.run().lane();
  if (lane.hash() != race.hash)
    throw InputError("error.replay_diverged", {format_number(to_seconds(lane.last_tick_time()), 1)});
  return ghost.run();
}

}  // namespace jumplab
