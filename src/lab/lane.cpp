#include "lab/lane.h"

#include <algorithm>
#include <cmath>

#include "sim/touch.h"

namespace jumplab {
namespace {

constexpr std::int64_t micros_per_megasecond = micros_per_second * 1'000'000;

std::int64_t ticks_per_megasecond(const Tuning& tuning) {
  return static_cast<std::int64_t>(tuning[Param::TickRate] * 1e6 +
                                   0.5);  // NOLINT(bugprone-incorrect-roundings): positive
}

// A state counts in ticks, so the same motion is other numbers at another tick rate.
void convert_tick_rate(State& state, double from, double to) {
  if (from == to) return;
  state.velocity = state.velocity * Fixed::nearest(from / to);
  state.velocity.y = std::clamp(state.velocity.y, -speed_limit, speed_limit);
  for (int* ticks : {&state.ticks_since_ground, &state.ticks_since_press}) {
    if (*ticks < long_ago) *ticks = std::min(long_ago, static_cast<int>(std::ceil(*ticks * to / from)));
  }
}

}  // namespace

Micros time_of_tick(const Tuning& tuning, std::int64_t tick) {
  const std::int64_t rate = ticks_per_megasecond(tuning);
  return (tick * micros_per_megasecond + rate - 1) / rate;
}

Lane::Lane(const Tuning& tuning, const Level& level) : tuning_(tuning) {
  adopt_tuning(0, level);
  go_to(level.spawn(), level);
}

Events Lane::tick(const Level& level) {
  const Events events = step(state_, latch_.take(), rules_, level);
  previous_position_ = state_.position - events.path.total();  // after a respawn, that is the checkpoint
  if (state_.grounded && state_.status == Status::Playing) last_standing_ = state_;

  if (events.has(Event::TouchedCoin)) {
    for (const Cell coin : coins_touched(state_, events, rules_, level)) {
      const auto place = std::ranges::lower_bound(coins_, coin);
      if (place == coins_.end() || *place != coin) coins_.insert(place, coin);
    }
  }
  if (events.has(Event::Died)) {
    ++deaths_;
    died_since_rejoin_ = true;
  }

  add_to_hash(hash_, state_);
  ++ticks_;
  next_tick_time_ = time_of_tick(tuning_, ++next_tick_);
  return events;
}

void Lane::set(Param id, double value, Micros now, const Level& level) {
  const double old_rate = tuning_[Param::TickRate];
  tuning_.set(id, value);
  convert_tick_rate(state_, old_rate, tuning_[Param::TickRate]);
  adopt_tuning(now, level);
  if (id != Param::BodyWidth && id != Param::BodyHeight) return;
  settle(state_, rules_, level);
  settle(last_standing_, rules_, level);
  previous_position_ = state_.position;
}

void Lane::go_to(Cell station, const Level& level) {
  state_ = last_standing_ = spawn(station, rules_, level);
  if (station == level.spawn()) coins_.clear();
  placed();
}

void Lane::rejoin(const Lane& leader, const Level& level) {
  state_ = leader.state_;
  last_standing_ = leader.last_standing_;
  coins_ = leader.coins_;
  convert_tick_rate(state_, leader.tuning_[Param::TickRate], tuning_[Param::TickRate]);
  settle(state_, rules_, level);
  settle(last_standing_, rules_, level);
  placed();
}

bool Lane::at_rest() const { return state_.status == Status::Finished || (state_.grounded && !moved()); }

Vec2 Lane::position_at(Micros now) const {
  const double ticks_to_go = static_cast<double>(next_tick_time_ - now) * tuning_[Param::TickRate] / micros_per_second;
  const Fixed progress = Fixed::nearest(std::clamp(1 - ticks_to_go, 0.0, 1.0));
  return previous_position_ + (state_.position - previous_position_) * progress;
}

void Lane::adopt_tuning(Micros now, const Level& level) {
  rules_ = derive(tuning_);
  rules_.half_width =
      std::min(rules_.half_width, Fixed::whole(level.width()) / 2);  // a body must fit between the walls
  next_tick_ = now * ticks_per_megasecond(tuning_) / micros_per_megasecond + 1;
  next_tick_time_ = time_of_tick(tuning_, next_tick_);
}

void Lane::placed() {
  previous_position_ = state_.position;
  died_since_rejoin_ = false;
}

}  // namespace jumplab
