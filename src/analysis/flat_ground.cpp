#include "analysis/flat_ground.h"

namespace jumplab {
namespace {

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
  const Fixed top = top_speed(rules_, extra);
  int ticks = 0;
  for (; state_.velocity.x != top; ++ticks) tick(extra | Buttons{Button::Right});
  return ticks;
}

Fixed top_speed(const Rules& rules, Buttons held) {
  return (rules.has_run_button && held.has(Button::Run) ? rules.run : rules.walk).on_ground.top_speed;
}

}  // namespace jumplab
