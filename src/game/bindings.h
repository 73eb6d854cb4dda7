// The game's actions, and the keys and buttons that they start out with.
#pragma once

#include <span>
#include <vector>

#include "engine/controls.h"
#include "sim/input.h"

namespace jumplab {

// The first actions are the simulation's buttons, so their bits are a Buttons value as they stand.
constexpr unsigned action_of(Button button) { return static_cast<unsigned>(button); }
constexpr Buttons buttons_among(std::uint32_t actions) {
  return Buttons::from_bits(actions & ((1U << button_names.size()) - 1));
}

inline constexpr unsigned rejoin_action = button_names.size();
inline constexpr unsigned restart_action = rejoin_action + 1;
inline constexpr unsigned pause_action = restart_action + 1;
inline constexpr unsigned step_back_action = pause_action + 1;
inline constexpr unsigned step_forward_action = step_back_action + 1;
inline constexpr unsigned loop_action = step_forward_action + 1;
inline constexpr unsigned mute_action = loop_action + 1;
inline constexpr unsigned debug_action = mute_action + 1;

// The actions so far can be rebound. Stored bindings use these names, and the catalogue has "action.NAME".
inline constexpr std::array<const char*, debug_action + 1> action_names = {
    "left",    "right", "up",        "down",         "jump", "run",  "dash", "rejoin",
    "restart", "pause", "step_back", "step_forward", "loop", "mute", "debug"};

inline constexpr unsigned menu_action = debug_action + 1;
inline constexpr unsigned confirm_action = menu_action + 1;
inline constexpr unsigned tap_action = confirm_action + 1;
inline constexpr unsigned first_station_action = tap_action + 1;
inline constexpr unsigned station_keys = 9;

std::vector<engine::Binding> default_bindings();

// Gives the action that key or button, in place of its others on the same device. Whatever action had
// it before loses it. Escape and the left mouse button cannot be taken, and change nothing.
void rebind(std::vector<engine::Binding>& bindings, const engine::Binding& binding);

// The action's keys and mouse buttons, or else its gamepad buttons, in words.
std::string describe(std::span<const engine::Binding> bindings, unsigned action, bool on_pad);

}  // namespace jumplab
