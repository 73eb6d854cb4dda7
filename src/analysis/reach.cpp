#include "analysis/reach.h"

#include <algorithm>
#include <vector>

#include "sim/mechanics/coyote.h"
#include "sim/step.h"

namespace jumplab {
namespace {

constexpr int track_width = 81;  // wider than the longest step to either side

// On its last tick with ground underfoot.
State running_at(Vec2 feet, Fixed speed) {
  State state{.position = feet, .velocity = {speed, zero}, .grounded = true, .ticks_since_standing = long_ago};
  renew_coyote(state);
  return state;
}

Input leap(Buttons extra, int tick, int press_tick) {
  if (tick < press_tick) return {extra | Buttons{Button::Right}, {}};
  return {extra | Buttons{Button::Right, Button::Jump}, tick == press_tick ? Buttons{Button::Jump} : Buttons{}};
}

// A character in open air that never ends. It is put back in the middle every tick.
class Sky {
 public:
  Sky(const Rules& rules, Fixed speed) : rules_(rules), state_(running_at(start, speed)) {}

  // Returns the tick's motion.
  Vec2 tick(Input input) {
    static const Level air(track_width, 1, std::vector(track_width, Tile::Empty), {});
    const Vec2 moved = step(state_, input, rules_, air).path.total();
    travelled_ += moved;
    state_.position.x = start.x;
    return moved;
  }

  Vec2 travelled() const { return travelled_; }
  Vec2 velocity() const { return state_.velocity; }

 private:
  static constexpr Vec2 start{Fixed::whole(track_width / 2), Fixed::whole(1'000'000)};

  const Rules& rules_;
  State state_;
  Vec2 travelled_;
};

// How far the body gets before its feet sink below the take-off for the last time.
Fixed flight_length(const Rules& rules, Fixed speed, Buttons extra, int ticks_late) {
  Sky sky(rules, speed);
  Fixed longest;
  for (int tick = 0; tick <= ticks_late || sky.velocity().y > zero || sky.travelled().y >= zero; ++tick) {
    const Vec2 from = sky.travelled();
    const Vec2 velocity = sky.velocity();
    const Vec2 moved = sky.tick(leap(extra, tick, ticks_late));
    // A fall that has stopped changing is a straight line, and under a low cap a very long one.
    const bool steady = tick > ticks_late && sky.velocity() == velocity && moved.y < zero;
    if (from.y < zero || (!steady && sky.travelled().y >= zero)) continue;
    longest = from.x + Fixed::nearest(moved.x.to_double() * from.y.to_double() / -moved.y.to_double());
    if (steady) break;
  }
  return longest;
}

// A jump from standing steers only once it is in the air, or it would be a jump from a run-up.
Input climb(Fixed speed, Buttons extra, int tick) {
  const Input input = leap(extra, tick, 0);
  return {speed == zero && tick == 0 ? input.held.without({Button::Right}) : input.held, input.pressed};
}

// Where the feet are after each tick, from the take-off to the top.
std::vector<Vec2> rise_of(const Rules& rules, Fixed speed, Buttons extra) {
  Sky sky(rules, speed);
  std::vector<Vec2> points{Vec2{}};
  for (int tick = 0; sky.tick(climb(speed, extra, tick)).y > zero; ++tick) points.push_back(sky.travelled());
  return points;
}

bool gets_onto_ledge(const Rules& rules, Fixed speed, Buttons extra, int height, Fixed distance) {
  const int wall = (distance + rules.half_width * 2).floor() + 2;
  const int width = wall + track_width;
  std::vector tiles(static_cast<std::size_t>(width * (height + 1)), Tile::Solid);
  for (auto row = tiles.begin() + width; row != tiles.end(); row += width) std::fill_n(row, wall, Tile::Empty);
  const Level level(width, height + 1, std::move(tiles), {0, 1});

  State state = running_at({Fixed::whole(wall) - rules.half_width - distance, one}, speed);
  const Fixed within_reach = Fixed::whole(height + 1) - rules.step_up;
  for (int tick = 0; tick == 0 || state.velocity.y > zero || (!state.grounded && state.position.y >= within_reach);
       ++tick) {
    step(state, climb(speed, extra, tick), rules, level);
    if (state.position.x + rules.half_width > Fixed::whole(wall)) return true;
  }
  return false;
}

// The best take-off brings the toe to the wall just as the feet are high enough.
int highest_from(const Rules& rules, Fixed speed, Buttons extra) {
  const std::vector<Vec2> rise = rise_of(rules, speed, extra);
  const auto climbs = [&](int height) {
    const auto level_with_top =
        std::ranges::lower_bound(rise.begin(), rise.end() - 1, Fixed::whole(height), {}, &Vec2::y);
    return gets_onto_ledge(rules, speed, extra, height, level_with_top->x);
  };
  int can = 0;
  int cannot = (rise.back().y + rules.step_up).floor() + 1;
  for (int height = cannot - 1; height > can; height = (can + cannot) / 2) (climbs(height) ? can : cannot) = height;
  return can;
}

}  // namespace

double widest_gap(Rules rules, Fixed run_up, Buttons extra) {
  rules.delay = {};  // the best possible timing allows for it
  rules.air_jumps = 0;
  Fixed longest;
  for (int late = 0; late <= rules.coyote_ticks; ++late) {
    longest = std::max(longest, flight_length(rules, run_up, extra, late));
  }
  return (longest + rules.half_width * 2).to_double();  // the heel leaves one edge, and the toe meets the other
}

int highest_ledge(Rules rules, Fixed run_up, Buttons extra) {
  rules.wall = {};  // this is about one jump
  rules.delay = {};
  return std::max(highest_from(rules, run_up, extra), highest_from(rules, zero, extra));
}

}  // namespace jumplab
