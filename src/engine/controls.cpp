#include "engine/controls.h"

#include <algorithm>

namespace jumplab::engine {
namespace {

constexpr int stick_threshold = SDL_JOYSTICK_AXIS_MAX * 2 / 5;

void set_bit(std::uint32_t& bits, int index, bool on) {
  const std::uint32_t bit = 1U << static_cast<unsigned>(index);
  bits = on ? bits | bit : bits & ~bit;
}

}  // namespace

Controls::Controls(std::span<const KeyBinding> keys, std::span<const PadBinding> pad)
    : key_bindings_(keys), pad_bindings_(pad) {
  SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);  // if this is refused, the keyboard still works
}

void Controls::handle(const SDL_Event& event, bool typing) {
  switch (event.type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP: return handle_key(event.key, typing);
    case SDL_WINDOWEVENT:
      // The releases will go to some other window.
      if (event.window.event == SDL_WINDOWEVENT_FOCUS_LOST || event.window.event == SDL_WINDOWEVENT_HIDDEN)
        release_all();
      return;
    case SDL_CONTROLLERDEVICEADDED:
      pads_.push_back(
          {SDL_JoystickGetDeviceInstanceID(event.cdevice.which), SDL_GameControllerOpen(event.cdevice.which)});
      return;
    case SDL_CONTROLLERDEVICEREMOVED:
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
    case SDL_CONTROLLERAXISMOTION: return handle_pad(event);
    default: return;
  }
}

void Controls::handle_key(const SDL_KeyboardEvent& event, bool typing) {
  const bool shortcut = (event.keysym.mod & (KMOD_CTRL | KMOD_ALT | KMOD_GUI)) != 0;
  if (event.type == SDL_KEYUP) {
    std::erase(keys_down_, event.keysym.scancode);
  } else if (!typing && !shortcut && std::ranges::count(keys_down_, event.keysym.scancode) == 0) {
    keys_down_.push_back(event.keysym.scancode);
  }
}

void Controls::handle_pad(const SDL_Event& event) {
  const auto pad = std::ranges::find(pads_, event.cdevice.which, &Pad::id);  // all pad events start alike
  if (pad == pads_.end()) return;
  if (event.type == SDL_CONTROLLERDEVICEREMOVED) {
    SDL_GameControllerClose(pad->handle);
    pads_.erase(pad);
  } else if (event.type != SDL_CONTROLLERAXISMOTION) {
    set_bit(pad->buttons, event.cbutton.button, event.type == SDL_CONTROLLERBUTTONDOWN);
  } else if (event.caxis.axis == SDL_CONTROLLER_AXIS_LEFTX) {
    set_bit(pad->stick, SDL_CONTROLLER_BUTTON_DPAD_LEFT, event.caxis.value < -stick_threshold);
    set_bit(pad->stick, SDL_CONTROLLER_BUTTON_DPAD_RIGHT, event.caxis.value > stick_threshold);
  } else if (event.caxis.axis == SDL_CONTROLLER_AXIS_LEFTY) {
    set_bit(pad->stick, SDL_CONTROLLER_BUTTON_DPAD_UP, event.caxis.value < -stick_threshold);
    set_bit(pad->stick, SDL_CONTROLLER_BUTTON_DPAD_DOWN, event.caxis.value > stick_threshold);
  }
}

void Controls::release_all() {
  keys_down_.clear();
  for (Pad& pad : pads_) pad.buttons = pad.stick = 0;
}

std::uint32_t Controls::held() const {
  std::uint32_t actions = 0;
  for (const KeyBinding& binding : key_bindings_) {
    if (std::ranges::count(keys_down_, binding.key) > 0) actions |= 1U << binding.action;
  }
  for (const Pad& pad : pads_) {
    for (const PadBinding& binding : pad_bindings_) {
      if (((pad.buttons | pad.stick) >> static_cast<unsigned>(binding.button) & 1U) != 0)
        actions |= 1U << binding.action;
    }
  }
  return actions;
}

bool Controls::binds(std::string_view web_code) const {
  return std::ranges::count(key_bindings_, web_code, &KeyBinding::web_code) > 0;
}

}  // namespace jumplab::engine
