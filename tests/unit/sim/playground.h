// What the tests of moves and terrain share: every button, every tile, and a player seen in a mirror.
#pragma once

#include <algorithm>
#include <initializer_list>
#include <string>
#include <utility>

#include "support/player.h"
#include "text/text.h"

namespace jumplab::test {

namespace key {
inline constexpr Buttons up{Button::Up};
inline constexpr Buttons down{Button::Down};
inline constexpr Buttons run{Button::Run};
inline constexpr Buttons dash{Button::Dash};
}  // namespace key

inline Tuning pinned_but(std::initializer_list<std::pair<Param, double>> values) {
  Tuning tuning = pinned();
  for (const auto& [id, value] : values) tuning.set(id, value);
  return tuning;
}

// The speed is in tiles per second.
inline void place(Player& player, double x, double y, double vx = 0, double vy = 0) {
  player.state = {.position = {Fixed::nearest(x), Fixed::nearest(y)},
                  .velocity = {Fixed::nearest(vx / player.tick_rate), Fixed::nearest(vy / player.tick_rate)},
                  .checkpoint = player.state.checkpoint,
                  .clock = player.state.clock};
  settle(player.state, player.rules, *player.level);
}

// High over a long floor, and at rest.
inline Player in_mid_air(const Tuning& tuning) {
  Player player(tuning);
  place(player, 200.5, 500);
  return player;
}

inline bool inside_terrain(const Player& player) {
  return is_blocked({*player.level, player.state.clock}, player.body());
}

inline Buttons reflected(Buttons held) {
  return held.without(left | right) | (held.has_any(left) ? right : nothing) | (held.has_any(right) ? left : nothing);
}

// Slopes turn round too.
inline std::string reflected(std::string_view level) {
  constexpr std::string_view slopes = R"(/12\43)";
  std::string result = mirrored(level);
  for (char& symbol : result) {
    if (const std::size_t found = slopes.find(symbol); found != std::string_view::npos)
      symbol = slopes[(found + 3) % 6];
  }
  return result;
}

// Runs the check as written, and then in the mirrored level. It is told which button leads onward.
inline void both_ways(const Tuning& tuning, std::string_view level, auto&& check) {
  check(Player(tuning, level), right);
  Player image(tuning, reflected(level));
  image.state.facing = -1;
  check(image, left);
}

// Each button changes on its own, so that some are tapped while others are held.
inline Buttons fidget(Random& random, Buttons held) {
  if (!random.chance(0.3)) return held;
  return Buttons::from_bits(held.bits ^ (1U << random.between(0, static_cast<int>(button_names.size()) - 1)));
}

// Every kind of tile: singly, and as ramps, ladders and platforms on tracks.
inline std::string jumbled_level(Random& random) {
  constexpr int row = 26;  // with its line end
  constexpr std::string_view rarely = "^^CCG";
  while (true) {
    std::string level = random_level(random, R"(######~~S--H/\1234=EEo)");
    const auto draw = [&](std::string_view symbols, int step) {
      int at = random.between(4, 13) * row + random.between(0, row - 2);
      for (const char symbol : symbols) {
        if (at < 0 || at >= 14 * row) return;
        char& cell = level[static_cast<std::size_t>(at)];
        if (cell == '\n' || cell == 'P') return;
        cell = symbol;
        at += step;
      }
    };
    for (const std::string_view across : {"==::::", ":::=", "=::", "12#34", "~~~~", "----"}) draw(across, 1);
    for (const std::string_view upward : {"=::::", ":::=", "HHHH", "####"}) draw(upward, -row);
    draw("///", 1 - row);
    draw(R"(\\\)", -1 - row);
    for (int i = 0; i < 2; ++i) draw(rarely.substr(static_cast<std::size_t>(random.between(0, 4)), 1), 0);
    try {
      parse_level(level);
      return level;
    } catch (const InputError&) {
      continue;  // a platform was given two tracks
    }
  }
}

}  // namespace jumplab::test
