// What the player is doing during one tick.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "core/flags.h"

namespace jumplab {

// Replays store these numbers: add at the end, and never reorder.
enum class Button : std::uint8_t { Left, Right, Up, Down, Jump, Run, Dash };
using Buttons = Flags<Button, std::uint8_t>;

inline constexpr std::array<std::string_view, 7> button_names = {"left", "right", "up", "down", "jump", "run", "dash"};

// Aligned so that it is stored and loaded whole. Half a word written and a word read stalls a processor.
struct alignas(4) Input {
  Buttons held;     // includes a button that went down and up again since the last tick
  Buttons pressed;  // went down since the last tick

  // -1, 0 or 1. Left and right together cancel.
  constexpr int direction() const {
    return static_cast<int>(held.has(Button::Right)) - static_cast<int>(held.has(Button::Left));
  }

  // Likewise, with up as 1.
  constexpr int vertical() const {
    return static_cast<int>(held.has(Button::Up)) - static_cast<int>(held.has(Button::Down));
  }

  constexpr bool operator==(const Input&) const = default;
};

// The same buttons, held for some ticks. A list of these is a script.
struct Stretch {
  int ticks = 0;
  Buttons held;

  bool operator==(const Stretch&) const = default;
};

inline void append(std::vector<Stretch>& script, Stretch stretch) {
  if (script.empty() || script.back().held != stretch.held) return script.push_back(stretch);
  script.back().ticks += stretch.ticks;
}

// Sits between buttons, which change at any moment, and ticks, which come at fixed ones. It holds
// on to a press until a tick has seen it, so the shortest tap counts, and counts once.
class InputLatch {
 public:
  constexpr void hold(Buttons buttons) {
    pressed_ = pressed_ | buttons.without(held_);
    held_ = buttons;
  }

  constexpr Buttons held() const { return held_; }

  constexpr Input take() {
    const Input input{held_ | pressed_, pressed_};
    pressed_ = {};
    return input;
  }

 private:
  Buttons held_;
  Buttons pressed_;
};

}  // namespace jumplab
