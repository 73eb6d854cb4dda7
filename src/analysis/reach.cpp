#include "analysis/reach.h"

#include <cmath>

#include "analysis/flat_ground.h"
#include "sim/mechanics/coyote.h"
#include "sim/step.h"

namespace jumplab {
namespace {

constexpr int track_width = 81;  // wider than the longest step to either side

// At top speed, on its last tick with ground underfoot.
State running_at(Vec2 feet, Fixed speed) {
  State state{.position = feet, .velocity = {speed, zero}, .grounded = true, .ticks_since_standing = long_ago};
  renew_coyote(state);
  return state;
}

Input leap(Buttons extra, int tick, int press_tick) {
  if (tick < press_tick) return {extra | Buttons{Button::Right}, {}};
  return {extra | Buttons{Button::Right, Button::Jump}, tick == press_tick ? Buttons{Button::Jump} : Buttons{}};
}

// How far the body gets before its feet sink below the take-off for the last time.
Fixed flight_length(const Rules& rules, Buttons extra, int ticks_late) {
  static const Level sky(track_width, 1, std::vector(track_width, Tile::Empty), {});
  const Vec2 start{Fixed::whole(track_width / 2), Fixed::whole(1'000'000)};
  State state = running_at(start, top_speed(rules, extra));
  Fixed travelled;
  Fixed longest;
  for (int tick = 0; tick <= ticks_late || state.velocity.y > zero || state.position.y >= start.y; ++tick) {
    const Fixed height = state.position.y - start.y;
    const Vec2 moved = step(state, leap(extra, tick, ticks_late), rules, sky).path.total();
    if (height >= zero && height + moved.y < zero) longest = travelled + moved.x * (height / -moved.y);
    travelled += moved.x;
    state.position.x = start.x;
  }
  return longest;
}

bool gets_onto_ledge(const Rules& rules, Buttons extra, int height, int rise_ticks) {
  // Take off from one tick's run before the wall, from two, and so on, until the apex falls short.
  const Fixed speed = top_speed(rules, extra);
  const int wall = (speed * rise_ticks + rules.half_width * 2).floor() + 2;
  const int width = wall + track_width;
  std::vector tiles(static_cast<std::size_t>(width * (height + 1)), Tile::Solid);
  for (auto row = tiles.begin() + width; row != tiles.end(); row += width) std::fill_n(row, wall, Tile::Empty);
  const Level level(width, height + 1, std::move(tiles), {0, 1});

  for (int ticks_away = rise_ticks; ticks_away >= 0; --ticks_away) {
    State state = running_at({Fixed::whole(wall) - rules.half_width - speed * ticks_away, one}, speed);
    for (int tick = 0; tick == 0 || state.velocity.y > zero ||
                       (!state.grounded && state.position.y >= Fixed::whole(height + 1) - rules.step_up);
         ++tick) {
      step(state, leap(extra, tick, 0), rules, level);
      if (state.position.x + rules.half_width > Fixed::whole(wall)) return true;
    }
  }
  return false;
}

}  // namespace

double widest_gap(Rules rules, Buttons extra) {
  rules.delay = {};  // the best possible timing allows for it
  rules.air_jumps = 0;
  Fixed longest;
  for (int late = 0; late <= rules.coyote_ticks; ++late) longest = std::max(longest, flight_length(rules, extra, late));
  return (longest + rules.half_width * 2).to_double();  // the heel leaves one edge, and the toe meets the other
}

int highest_ledge(Rules rules, double jump_height, int rise_ticks, Buttons extra) {
  rules.wall = {};  // this is about one jump
  rules.delay = {};
  auto height = static_cast<int>(std::floor(jump_height + std::min(rules.step_up.to_double(), 1.0)));
  while (height > 0 && !gets_onto_ledge(rules, extra, height, rise_ticks + 2)) --height;
  return height;
}

}  // namespace jumplab
