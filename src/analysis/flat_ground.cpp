#include "analysis/flat_ground.h"

#include "sim/mechanics/run.h"

namespace jumplab {
namespace {

constexpr double patience_seconds = 120;

// Wider than the longest step to either side. The character is put back in the middle every tick.
const Level& treadmill() {
  constexpr int width = 81;
  static const Level level(width, 1, std::vector(width, Tile::Solid), {width / 2, 1});
  return level;
}

}  // namespace

FlatGround::FlatGround(const Rules& rules) : rules_(rules), state_(spawn(treadmill().spawn(), rules, treadmill())) {}

void FlatGround::tick(Buttons held) {
  latch_.hold(held);
  const Vec2 moved = step(state_, latch_.take(), rules_, treadmill()).path.total();
  travelled_ += moved;
  state_.position.x -= moved.x;
}

int FlatGround::reach_top_speed(Buttons extra) {
  // A start-up step can be faster than the top speed, and overspeed can keep that for ever.
  const Fixed top = top_speed(rules_, extra);
  const int settling_ticks = rules_.delay.input + rules_.start_up_ticks;
  int last_change = 0;
  for (int ticks = 1; ticks <= patience(); ++ticks) {
    const Fixed before = state_.velocity.x;
    tick(extra | Buttons{Button::Right});
    if (state_.velocity.x != before) last_change = ticks;
    if (ticks > settling_ticks && (state_.velocity.x == top || state_.velocity.x == before)) break;
  }
  return last_change;
}

Fixed FlatGround::speed() const { return sideways_motion(state_, rules_); }

int FlatGround::patience() const { return static_cast<int>(patience_seconds / rules_.tick_seconds.to_double()); }

Fixed top_speed(const Rules& rules, Buttons held) {
  return (rules.has_run_button && held.has(Button::Run) ? rules.run : rules.walk).on_ground.top_speed;
}

}  // namespace jumplab
