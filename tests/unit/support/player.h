// One character in a level, played a tick at a time. Copy it to try two things from one moment.
#pragma once

#include <algorithm>
#include <memory>
#include <stdexcept>

#include "collision/grid.h"
#include "formats/level_text.h"
#include "sim/step.h"
#include "support/samples.h"

namespace jumplab::test {

struct Player {
  explicit Player(const Tuning& tuning, std::string_view level_text = long_floor())
      : level(std::make_shared<const Level>(parse_level(level_text))),
        rules(derive(tuning)),
        state(spawn(level->spawn(), rules, *level)),
        tick_rate(tuning[Param::TickRate]) {}

  Events tick(Buttons held = nothing) {
    latch.hold(held);
    return step(state, latch.take(), rules, *level);
  }

  // Returns how many of the ticks had the event.
  int play(int ticks, Buttons held = nothing, Event counted = Event::Jumped) {
    int count = 0;
    for (int i = 0; i < ticks; ++i) count += tick(held).has(counted) ? 1 : 0;
    return count;
  }

  // These return the number of ticks that it took.
  int play_until(Buttons held, auto&& done) {
    for (int ticks = 1; ticks < 100'000; ++ticks) {
      if (done(tick(held))) return ticks;
    }
    throw std::runtime_error("it never happened");
  }
  int play_until(Buttons held, Event event) {
    return play_until(held, [&](const Events& events) { return events.has(event); });
  }
  int walk_off(Buttons held = right) {
    return play_until(held, [&](const Events&) { return !state.grounded; });
  }

  // Plays until the landing, and returns how far above the present spot the feet got.
  double peak(Buttons held) {
    const double start = y();
    double top = start;
    play_until(held, [&](const Events& events) {
      top = std::max(top, y());
      return events.has(Event::Landed);
    });
    return top - start;
  }

  // In tiles and seconds.
  double x() const { return state.position.x.to_double(); }
  double y() const { return state.position.y.to_double(); }
  double vx() const { return state.velocity.x.to_double() * tick_rate; }
  double vy() const { return state.velocity.y.to_double() * tick_rate; }

  Aabb body() const { return body_at(state.position, rules); }
  bool inside_solid() const { return overlaps_solid(*level, body()); }

  std::shared_ptr<const Level> level;
  Rules rules;
  State state;
  InputLatch latch;
  double tick_rate;
};

// Wider than the fixed-point format's rounding, and far narrower than anything a player could see.
inline constexpr double hair = 1e-4;

}  // namespace jumplab::test
