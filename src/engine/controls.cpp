#include "engine/controls.h"

#include <algorithm>
#include <utility>

namespace jumplab::engine {
namespace {

constexpr int stick_threshold = SDL_JOYSTICK_AXIS_MAX * 2 / 5;

}  // namespace

Controls::Controls(std::vector<Binding> bindings) : bindings_(std::move(bindings)) {
  SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);  // if this is refused, the keyboard still works
}

void Controls::begin_frame(double now) {
  events_.clear();
  pressed_ = 0;
  lost_focus_ = false;
  update_actions(now);  // release_all and set_bindings come between frames
}

void Controls::handle(const SDL_Event& event, double time, Claims claims) {
  switch (event.type) {
    case SDL_KEYDOWN:
      // With Ctrl, Alt or Cmd it is a shortcut.
      if ((!claims.keyboard || catching_) && (event.key.keysym.mod & (KMOD_CTRL | KMOD_ALT | KMOD_GUI)) == 0)
        set({{Device::Keyboard, event.key.keysym.scancode}}, true);
      break;
    case SDL_KEYUP: set({{Device::Keyboard, event.key.keysym.scancode}}, false); break;
    case SDL_MOUSEMOTION: pointer_ = {event.motion.x, event.motion.y}; break;
    case SDL_MOUSEBUTTONDOWN:
      pointer_ = {event.button.x, event.button.y};
      if (!claims.mouse || catching_) set({{Device::Mouse, event.button.button}}, true);
      break;
    case SDL_MOUSEBUTTONUP: set({{Device::Mouse, event.button.button}}, false); break;
    case SDL_CONTROLLERDEVICEADDED:
      pads_.push_back(
          {SDL_JoystickGetDeviceInstanceID(event.cdevice.which), SDL_GameControllerOpen(event.cdevice.which)});
      break;
    case SDL_CONTROLLERDEVICEREMOVED: unplug(event.cdevice.which); break;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
      set({{Device::Pad, event.cbutton.button}, event.cbutton.which}, event.type == SDL_CONTROLLERBUTTONDOWN);
      break;
    case SDL_CONTROLLERAXISMOTION: handle_stick(event.caxis); break;
    case SDL_WINDOWEVENT:
      if (event.window.event != SDL_WINDOWEVENT_FOCUS_LOST && event.window.event != SDL_WINDOWEVENT_HIDDEN) return;
      lost_focus_ = true;
      release_all();  // the releases will go to some other window
      break;
    default: return;
  }
  update_actions(time);
}

void Controls::set(Press press, bool down) {
  const bool was_down = std::ranges::count(down_, press) > 0 || press == still_caught_;
  if (!down && press == still_caught_) still_caught_.reset();
  if (!down) std::erase(down_, press);
  if (!down || was_down) return;
  if (!std::exchange(catching_, false)) return down_.push_back(press);
  still_caught_ = press;
  caught_ = {0, press.source, press.source.device == Device::Keyboard ? offered_web_code_ : ""};
}

void Controls::handle_stick(const SDL_ControllerAxisEvent& event) {
  if (event.axis != SDL_CONTROLLER_AXIS_LEFTX && event.axis != SDL_CONTROLLER_AXIS_LEFTY) return;
  const bool sideways = event.axis == SDL_CONTROLLER_AXIS_LEFTX;
  const auto lean = [&](SDL_GameControllerButton button, bool down) {
    set({{Device::Pad, button}, event.which, true}, down);
  };
  lean(sideways ? SDL_CONTROLLER_BUTTON_DPAD_LEFT : SDL_CONTROLLER_BUTTON_DPAD_UP, event.value < -stick_threshold);
  lean(sideways ? SDL_CONTROLLER_BUTTON_DPAD_RIGHT : SDL_CONTROLLER_BUTTON_DPAD_DOWN, event.value > stick_threshold);
}

void Controls::unplug(SDL_JoystickID id) {
  const auto pad = std::ranges::find(pads_, id, &Pad::id);
  if (pad == pads_.end()) return;
  SDL_GameControllerClose(pad->handle);
  pads_.erase(pad);
  std::erase_if(down_, [&](const Press& press) { return press.pad == id; });
}

void Controls::release_all() {
  down_.clear();
  still_caught_.reset();
}

void Controls::update_actions(double time) {
  std::uint32_t held = 0;
  for (const Binding& binding : bindings_) {
    if (std::ranges::count(down_, binding.source, &Press::source) > 0) held |= 1U << binding.action;
  }
  if (held == held_) return;
  pressed_ |= held & ~std::exchange(held_, held);
  events_.push_back({time, held});
}

std::optional<Binding> Controls::take_caught() { return std::exchange(caught_, std::nullopt); }

bool Controls::wants_key(std::string_view web_code, std::uint32_t idle) {
  if (catching_) offered_web_code_ = web_code;
  return catching_ || std::ranges::any_of(bindings_, [&](const Binding& binding) {
           return binding.web_code == web_code && (idle >> binding.action & 1U) == 0;
         });
}

}  // namespace jumplab::engine
