// A lane: one character under one tuning, ticking at that tuning's own rate.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "lab/feedback.h"
#include "sim/stages.h"
#include "sim/step.h"

namespace jumplab {

// Simulated time since the start of a recording.
using Micros = std::int64_t;
inline constexpr Micros micros_per_ms = 1000;
inline constexpr Micros micros_per_second = 1'000'000;

constexpr double to_seconds(Micros time) { return static_cast<double>(time) / micros_per_second; }
constexpr int ceil_ms(Micros time) { return static_cast<int>((time + micros_per_ms - 1) / micros_per_ms); }

// When tick number `tick` falls due. Counting from zero each time lets no rounding build up.
Micros time_of_tick(const Tuning& tuning, std::int64_t tick);

// What there is to tell about a lane's tick.
struct LaneTick {
  Events events;
  std::optional<Note> note;
  bool follows_a_move;  // a respawn or a rejoin put the character where this tick began
};

// A tick that there is something to show or to hear of. A coin counts only when it is taken.
struct Cue {
  Micros time = 0;
  Flags<Event> events;
  float fall_speed = 0;  // before the tick, in tiles per second
};

class Lane {
 public:
  Lane(const Tuning& tuning, const Level& level);

  LaneTick tick(const Level& level);

  void hold(Buttons buttons) { latch_.hold(buttons); }
  void set(Param id, double value, Micros now, const Level& level);
  void go_to(Cell station, const Level& level);
  void forget_death() { died_since_rejoin_ = false; }

  // The level has lost that many columns from its left, and the coins in them are forgotten.
  void shift(int columns);

  // Takes over the leader's place, motion and coins, and keeps its own tuning.
  void rejoin(const Lane& leader, const Level& level);

  const Tuning& tuning() const { return tuning_; }
  const Rules& rules() const { return rules_; }
  const State& state() const { return state_; }
  double tick_rate() const { return tick_rate_; }  // by the clock on the wall
  Micros last_tick_time() const { return last_tick_time_; }
  Micros next_tick_time() const { return next_tick_time_; }
  std::int64_t ticks() const { return ticks_; }
  Hash hash() const { return hash_; }
  const Tally& tally() const { return feedback_.tally(); }
  int deaths() const { return deaths_; }
  bool died_since_rejoin() const { return died_since_rejoin_; }
  bool moved() const { return previous_position_ != state_.position; }
  bool at_rest() const;

  // The last state in which the character stood on the ground.
  const State& last_standing() const { return last_standing_; }

  Input last_input() const { return last_input_; }

  // Newest first.
  std::span<const Cue> cues() const { return cues_; }

  // Plays the latest tick again, watching.
  StageSpeeds last_stages(const Level& level) const { return speeds_by_stage(before_, last_input_, rules_, level); }

  // Sorted.
  const std::vector<Cell>& coins() const { return coins_; }

  // Where to draw the feet: part of the way from the previous tick to the latest, so that motion is
  // even on any display. The price is a picture up to one tick old.
  Vec2 position_at(Micros now) const;

  // The level's time in that same picture, to draw what moves by.
  Fixed clock_at(Micros now) const;

  // The time of the picture that the lane's display shows: `now`, unless the display is simulated.
  Micros frame_time(Micros now) const;

 private:
  double ticks_to_go(Micros time) const { return to_seconds(next_tick_time_ - time) * tick_rate_; }
  Vec2 interpolate(Micros time) const;
  void adopt_tuning(Micros now, const Level& level);
  void placed();
  bool take_coins(const Events& events, const Level& level);
  void remember_cue(Flags<Event> events);

  Tuning tuning_;
  Rules rules_;
  State state_;
  State before_;  // the latest tick
  Input last_input_;
  State last_standing_;
  Vec2 previous_position_;
  Vec2 frame_position_;  // for a simulated display whose frame is older than the latest tick
  InputLatch latch_;
  Feedback feedback_;
  std::vector<Cell> coins_;
  std::array<Cue, 4> cues_{};
  std::int64_t next_tick_ = 1;
  double tick_rate_ = 0;
  Micros last_tick_time_ = 0;
  Micros next_tick_time_ = 0;
  std::int64_t ticks_ = 0;
  Hash hash_;
  int deaths_ = 0;
  bool died_since_rejoin_ = false;
  bool just_placed_ = false;
};

}  // namespace jumplab
