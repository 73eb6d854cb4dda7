#include "lab/lane.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "sim/mechanics/input_delay.h"
#include "sim/touch.h"
#include "tuning/game_loop.h"

namespace jumplab {
namespace {

constexpr std::int64_t micros_per_megasecond = micros_per_second * 1'000'000;

// Times of ticks and frames, in whole numbers: a rate has six decimals at most.
class Metronome {
 public:
  explicit Metronome(double per_second)
      : per_megasecond_(static_cast<std::int64_t>(std::nearbyint(per_second * 1e6))) {}

  Micros time_of(std::int64_t beat) const {
    return (beat * micros_per_megasecond + per_megasecond_ - 1) / per_megasecond_;
  }
  std::int64_t beats_by(Micros time) const { return time * per_megasecond_ / micros_per_megasecond; }

 private:
  std::int64_t per_megasecond_;
};

// A state counts in ticks, so the same motion is other numbers at another tick rate.
void convert_tick_rate(State& state, double from, double to) {
  if (from == to) return;
  for (Vec2* speed : {&state.velocity, &state.floor_velocity}) {
    *speed = *speed * Fixed::nearest(from / to);
    *speed = {within_speed_limit(speed->x), within_speed_limit(speed->y)};
  }
  for (int* ticks :
       {&state.ticks_since_ground, &state.ticks_since_press, &state.ticks_since_jump, &state.ticks_since_standing,
        &state.ticks_since_dash, &state.ticks_since_wall_jump, &state.spent.grip_ticks}) {
    if (*ticks < long_ago) *ticks = std::min(long_ago, static_cast<int>(std::ceil(*ticks * to / from)));
  }
}

}  // namespace

Micros time_of_tick(const Tuning& tuning, std::int64_t tick) {
  return Metronome(steps_per_second(tuning)).time_of(tick);
}

Lane::Lane(const Tuning& tuning, const Level& level) : tuning_(tuning) {
  adopt_tuning(0, level);
  go_to(level.spawn(), level);
}

LaneTick Lane::tick(const Level& level) {
  if (tuning_.is_on(Param::UseDisplay)) frame_position_ = position_at(next_tick_time_);
  before_ = state_;
  last_input_ = latch_.take();
  const Events events = step(state_, last_input_, rules_, level);
  previous_position_ =
      state_.position - events.path.total() - events.carried;  // after a respawn, that is the checkpoint
  if (state_.grounded && state_.status == Status::Playing) last_standing_ = state_;

  const bool took_coin = events.has(Event::TouchedCoin) && take_coins(events, level);
  remember_cue(events.without(took_coin ? Flags<Event>{} : Flags<Event>{Event::TouchedCoin}));
  if (events.has(Event::Died)) {
    ++deaths_;
    died_since_rejoin_ = true;
  }

  add_to_hash(hash_, state_);
  ++ticks_;
  last_tick_time_ = std::exchange(next_tick_time_, Metronome(tick_rate_).time_of(++next_tick_));
  return {events, feedback_.watch({before_, state_, events, rules_, tuning_, level}),
          std::exchange(just_placed_, false) || events.has(Event::Respawned)};
}

// Returns true if any of them was still there.
bool Lane::take_coins(const Events& events, const Level& level) {
  const std::size_t before = coins_.size();
  for (const Cell coin : coins_touched(state_, events, rules_, level)) {
    const auto place = std::ranges::lower_bound(coins_, coin);
    if (place == coins_.end() || *place != coin) coins_.insert(place, coin);
  }
  return coins_.size() > before;
}

void Lane::remember_cue(Flags<Event> events) {
  using enum Event;
  if (!events.has_any({Jumped, Dashed, Sprang, Stomped, Landed, TouchedCoin, Died, Respawned, Finished})) return;
  push_front(cues_, {next_tick_time_, events, static_cast<float>(-before_.velocity.y.to_double() * tick_rate_)});
}

void Lane::shift(int columns) {
  for (Vec2* point :
       {&state_.position, &before_.position, &last_standing_.position, &previous_position_, &frame_position_})
    point->x -= Fixed::whole(columns);
  for (Cell& coin : coins_) coin.x -= columns;
  std::erase_if(coins_, [](Cell coin) { return coin.x < 0; });
}

void Lane::set(Param id, double value, Micros now, const Level& level) {
  const double old_rate = steps_per_game_second(tuning_);
  tuning_.set(id, value);
  convert_tick_rate(state_, old_rate, steps_per_game_second(tuning_));
  adopt_tuning(now, level);
  if (id == Param::InputDelay || id == Param::JumpDelay || id == Param::ReleaseDelay)
    refill_input_queue(state_, latch_.held());
  if (id != Param::BodyWidth && id != Param::BodyHeight && id != Param::OverlapCollision) return;
  settle(state_, rules_, level);
  settle(last_standing_, rules_, level);
  previous_position_ = state_.position;
}

void Lane::go_to(Cell station, const Level& level) {
  last_standing_ = spawn(station, rules_, level);
  last_standing_.clock = state_.clock;
  replace_state(state_, last_standing_);
  if (station == level.spawn()) coins_.clear();
  placed();
}

void Lane::rejoin(const Lane& leader, const Level& level) {
  replace_state(state_, leader.state_);
  last_standing_ = leader.last_standing_;
  coins_ = leader.coins_;
  convert_tick_rate(state_, steps_per_game_second(leader.tuning_), steps_per_game_second(tuning_));
  settle(state_, rules_, level);
  settle(last_standing_, rules_, level);
  placed();
}

bool Lane::at_rest() const {
  return state_.status == Status::Finished || ((state_.grounded || state_.move == Move::OnLadder) && !moved());
}

Micros Lane::frame_time(Micros now) const {
  if (!tuning_.is_on(Param::UseDisplay)) return now;
  const Metronome frames(frames_per_second(tuning_));
  return frames.time_of(frames.beats_by(now));
}

Vec2 Lane::position_at(Micros now) const {
  const Micros shown = frame_time(now);
  return shown < last_tick_time_ ? frame_position_ : interpolate(shown);
}

Fixed Lane::clock_at(Micros now) const {
  if (state_.status == Status::Finished) return state_.clock;
  return std::max(zero, state_.clock - rules_.tick_seconds * Fixed::nearest(ticks_to_go(frame_time(now))));
}

Vec2 Lane::interpolate(Micros time) const {
  const Fixed progress = Fixed::nearest(std::clamp(1 - ticks_to_go(time), 0.0, 1.0));
  return previous_position_ + (state_.position - previous_position_) * progress;
}

void Lane::adopt_tuning(Micros now, const Level& level) {
  rules_ = derive(tuning_);
  rules_.half_width =
      std::min(rules_.half_width, Fixed::whole(level.width()) / 2);  // a body must fit between the walls
  tick_rate_ = steps_per_second(tuning_);
  next_tick_ = Metronome(tick_rate_).beats_by(now) + 1;
  next_tick_time_ = Metronome(tick_rate_).time_of(next_tick_);
}

void Lane::placed() {
  before_ = state_;
  previous_position_ = frame_position_ = state_.position;
  died_since_rejoin_ = false;
  just_placed_ = true;
  feedback_.forget_press();
}

}  // namespace jumplab
