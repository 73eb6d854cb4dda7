// Which key or gamepad button does what in the playground.
#pragma once

#include <array>

#include "engine/controls.h"
#include "sim/input.h"

namespace jumplab {

// The first actions are the simulation's buttons, so their bits are a Buttons value as they stand.
constexpr unsigned action_of(Button button) { return static_cast<unsigned>(button); }
inline constexpr unsigned rejoin_action = button_names.size();
inline constexpr unsigned restart_action = rejoin_action + 1;
inline constexpr unsigned pause_action = restart_action + 1;
inline constexpr unsigned step_back_action = pause_action + 1;
inline constexpr unsigned step_forward_action = step_back_action + 1;
inline constexpr unsigned loop_action = step_forward_action + 1;
inline constexpr unsigned first_station_action = loop_action + 1;
inline constexpr unsigned station_keys = 9;

inline constexpr auto key_bindings = std::to_array<engine::KeyBinding>({
    {SDL_SCANCODE_LEFT, "ArrowLeft", action_of(Button::Left)},
    {SDL_SCANCODE_A, "KeyA", action_of(Button::Left)},
    {SDL_SCANCODE_RIGHT, "ArrowRight", action_of(Button::Right)},
    {SDL_SCANCODE_D, "KeyD", action_of(Button::Right)},
    {SDL_SCANCODE_DOWN, "ArrowDown", action_of(Button::Down)},
    {SDL_SCANCODE_S, "KeyS", action_of(Button::Down)},
    {SDL_SCANCODE_SPACE, "Space", action_of(Button::Jump)},
    {SDL_SCANCODE_UP, "ArrowUp", action_of(Button::Up)},
    {SDL_SCANCODE_W, "KeyW", action_of(Button::Up)},
    {SDL_SCANCODE_Z, "KeyZ", action_of(Button::Jump)},
    {SDL_SCANCODE_LSHIFT, "ShiftLeft", action_of(Button::Run)},
    {SDL_SCANCODE_RSHIFT, "ShiftRight", action_of(Button::Run)},
    {SDL_SCANCODE_X, "KeyX", action_of(Button::Dash)},
    {SDL_SCANCODE_K, "KeyK", action_of(Button::Dash)},
    {SDL_SCANCODE_F, "KeyF", rejoin_action},
    {SDL_SCANCODE_R, "KeyR", restart_action},
    {SDL_SCANCODE_P, "KeyP", pause_action},
    {SDL_SCANCODE_COMMA, "Comma", step_back_action},
    {SDL_SCANCODE_PERIOD, "Period", step_forward_action},
    {SDL_SCANCODE_L, "KeyL", loop_action},
    {SDL_SCANCODE_1, "Digit1", first_station_action},
    {SDL_SCANCODE_2, "Digit2", first_station_action + 1},
    {SDL_SCANCODE_3, "Digit3", first_station_action + 2},
    {SDL_SCANCODE_4, "Digit4", first_station_action + 3},
    {SDL_SCANCODE_5, "Digit5", first_station_action + 4},
    {SDL_SCANCODE_6, "Digit6", first_station_action + 5},
    {SDL_SCANCODE_7, "Digit7", first_station_action + 6},
    {SDL_SCANCODE_8, "Digit8", first_station_action + 7},
    {SDL_SCANCODE_9, "Digit9", first_station_action + 8},
});

inline constexpr auto pad_bindings = std::to_array<engine::PadBinding>({
    {SDL_CONTROLLER_BUTTON_DPAD_LEFT, action_of(Button::Left)},
    {SDL_CONTROLLER_BUTTON_DPAD_RIGHT, action_of(Button::Right)},
    {SDL_CONTROLLER_BUTTON_DPAD_DOWN, action_of(Button::Down)},
    {SDL_CONTROLLER_BUTTON_A, action_of(Button::Jump)},
    {SDL_CONTROLLER_BUTTON_B, action_of(Button::Dash)},
    {SDL_CONTROLLER_BUTTON_X, action_of(Button::Run)},
    {SDL_CONTROLLER_BUTTON_DPAD_UP, action_of(Button::Up)},
    {SDL_CONTROLLER_BUTTON_Y, rejoin_action},
    {SDL_CONTROLLER_BUTTON_BACK, restart_action},
    {SDL_CONTROLLER_BUTTON_START, pause_action},
    {SDL_CONTROLLER_BUTTON_LEFTSHOULDER, step_back_action},
    {SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, step_forward_action},
});

}  // namespace jumplab
