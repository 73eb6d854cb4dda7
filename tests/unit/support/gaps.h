// A second opinion on which gaps are fair. It shares no code with the course's generator: it builds a
// gap, runs at it at top speed, and tries a full jump on every tick near the edge.
#pragma once

#include <vector>

#include "analysis/flat_ground.h"
#include "analysis/measure.h"
#include "sim/mechanics/coyote.h"
#include "sim/step.h"

namespace jumplab::test {

class GapSurvey {
 public:
  explicit GapSurvey(const Tuning& tuning) : rules_(derive(tuning)) {
    if (top_speed(rules_, {Button::Run}) > top_speed(rules_, {})) forward_.add(Button::Run);
    measured_ = measure(tuning, forward_.without({Button::Right})).widest_gap.value_or(0);
    Rules sound = rules_;
    sound.overlap_collision = false;
    FlatGround track(sound);
    track.reach_top_speed(forward_);
    for (int tick = 0; tick < rules_.delay.longest(); ++tick) track.tick(forward_);
    running_ = track.state();
    moves_ = track.speed() > zero;
  }

  bool moves() const { return moves_; }

  // The figure that `measure` gives.
  double measured() const { return measured_; }

  // The widest level gap of whole tiles that takes a jump and leaves three ticks for it, or 0.
  int widest_fair() const {
    int can = 0;
    int cannot = static_cast<int>(measured_) + 1;
    while (can + 1 < cannot) {
      const int width = (can + cannot) / 2;
      (leaves_three_ticks(width, /*if_needed=*/false) ? can : cannot) = width;
    }
    return can > 0 && leaves_three_ticks(can, /*if_needed=*/true) ? can : 0;
  }

 private:
  static constexpr int top = 5;

  struct Runner {
    State state;
    InputLatch latch;
  };

  Events tick(Runner& runner, Buttons held, const Level& level) const {
    runner.latch.hold(held);
    return step(runner.state, runner.latch.take(), rules_, level);
  }

  bool crosses(Runner runner, Buttons held, const Level& level, int far_side) const {
    const State& state = runner.state;
    for (int ticks = 0; ticks < 10'000 && state.status == Status::Playing; ++ticks) {
      const Events events = tick(runner, held, level);
      if (events.has_any({Event::AirJumped, Event::WallJumped})) return false;
      if (state.grounded && state.position.x + rules_.half_width > Fixed::whole(far_side)) return true;
      if (events.has(Event::Landed) || (events.has(Event::HitWall) && state.velocity.y <= zero)) return false;
    }
    return false;
  }

  // Where the ticks fall matters, so the run-up starts at four places within one tick's stride.
  bool leaves_three_ticks(int width, bool if_needed) const {
    const Fixed run_up = running_.velocity.x * (rules_.delay.longest() + 8);
    const int edge = run_up.floor() + 40;
    const int length = edge + width + static_cast<int>(measured_) + 80;
    std::vector tiles(static_cast<std::size_t>(length * top), Tile::Solid);
    for (auto row = tiles.begin(); row != tiles.end(); row += length) std::fill_n(row + edge, width, Tile::Empty);
    const Level level(length, top, std::move(tiles), {0, top});

    for (int quarter = 0; quarter < 4; ++quarter) {
      Runner runner{running_, {}};
      runner.state.position = {Fixed::whole(edge) - run_up - running_.velocity.x * quarter / 4, Fixed::whole(top)};
      if (if_needed && crosses(runner, forward_, level, edge + width)) continue;
      for (int in_a_row = 0; has_footing(runner.state, rules_); tick(runner, forward_, level)) {
        in_a_row = crosses(runner, forward_ | Buttons{Button::Jump}, level, edge + width) ? in_a_row + 1 : 0;
        if (in_a_row == 3) return true;
        const State& state = runner.state;
        if (state.position.x > Fixed::whole(edge + width) || state.velocity.x == zero) break;
        if (state.status != Status::Playing) break;
      }
    }
    return false;
  }

  Rules rules_;
  Buttons forward_{Button::Right};
  double measured_ = 0;
  bool moves_ = false;
  State running_;
};

}  // namespace jumplab::test
