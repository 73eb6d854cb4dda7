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
  for (int ticks = 0;; ++ticks) {
    const Fixed before = state_.velocity.x;
    tick(extra | Buttons{Button::Right});
    if (state_.velocity.x == before && ticks >= input_delay()) return ticks;
  }
}

}  // namespace jumplab
