#include "game/bindings.h"

#include <algorithm>

#include "text/strings.h"
#include "text/text.h"

namespace jumplab {
namespace {

using namespace engine;

struct Key {
  unsigned action;
  SDL_Scancode code;
  const char* web_code;
};

constexpr auto keys = std::to_array<Key>({
    {action_of(Button::Left), SDL_SCANCODE_LEFT, "ArrowLeft"},
    {action_of(Button::Left), SDL_SCANCODE_A, "KeyA"},
    {action_of(Button::Right), SDL_SCANCODE_RIGHT, "ArrowRight"},
    {action_of(Button::Right), SDL_SCANCODE_D, "KeyD"},
    {action_of(Button::Up), SDL_SCANCODE_UP, "ArrowUp"},
    {action_of(Button::Up), SDL_SCANCODE_W, "KeyW"},
    {action_of(Button::Down), SDL_SCANCODE_DOWN, "ArrowDown"},
    {action_of(Button::Down), SDL_SCANCODE_S, "KeyS"},
    {action_of(Button::Jump), SDL_SCANCODE_SPACE, "Space"},
    {action_of(Button::Jump), SDL_SCANCODE_Z, "KeyZ"},
    {action_of(Button::Run), SDL_SCANCODE_LSHIFT, "ShiftLeft"},
    {action_of(Button::Run), SDL_SCANCODE_RSHIFT, "ShiftRight"},
    {action_of(Button::Dash), SDL_SCANCODE_X, "KeyX"},
    {action_of(Button::Dash), SDL_SCANCODE_K, "KeyK"},
    {rejoin_action, SDL_SCANCODE_F, "KeyF"},
    {restart_action, SDL_SCANCODE_R, "KeyR"},
    {pause_action, SDL_SCANCODE_P, "KeyP"},
    {step_back_action, SDL_SCANCODE_COMMA, "Comma"},
    {step_forward_action, SDL_SCANCODE_PERIOD, "Period"},
    {loop_action, SDL_SCANCODE_L, "KeyL"},
    {mute_action, SDL_SCANCODE_M, "KeyM"},
    {debug_action, SDL_SCANCODE_I, "KeyI"},
    {menu_action, SDL_SCANCODE_ESCAPE, "Escape"},
    {confirm_action, SDL_SCANCODE_RETURN, "Enter"},
});

constexpr auto pad_buttons = std::to_array<std::pair<unsigned, SDL_GameControllerButton>>({
    {action_of(Button::Left), SDL_CONTROLLER_BUTTON_DPAD_LEFT},
    {action_of(Button::Right), SDL_CONTROLLER_BUTTON_DPAD_RIGHT},
    {action_of(Button::Up), SDL_CONTROLLER_BUTTON_DPAD_UP},
    {action_of(Button::Down), SDL_CONTROLLER_BUTTON_DPAD_DOWN},
    {action_of(Button::Jump), SDL_CONTROLLER_BUTTON_A},
    {action_of(Button::Run), SDL_CONTROLLER_BUTTON_X},
    {action_of(Button::Dash), SDL_CONTROLLER_BUTTON_B},
    {rejoin_action, SDL_CONTROLLER_BUTTON_Y},
    {restart_action, SDL_CONTROLLER_BUTTON_BACK},
    {pause_action, SDL_CONTROLLER_BUTTON_START},
    {step_back_action, SDL_CONTROLLER_BUTTON_LEFTSHOULDER},
    {step_forward_action, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER},
});

constexpr Source left_click{Device::Mouse, SDL_BUTTON_LEFT};
constexpr Source escape{Device::Keyboard, SDL_SCANCODE_ESCAPE};

std::string name_of(Source source) {
  if (source.device == Device::Mouse) return text("binding.mouse", {source.code});
  if (source == Source{Device::Keyboard, SDL_SCANCODE_COMMA}) return text("binding.comma");
  if (source == Source{Device::Keyboard, SDL_SCANCODE_PERIOD}) return text("binding.period");
  if (source.device == Device::Keyboard) return SDL_GetScancodeName(static_cast<SDL_Scancode>(source.code));
  const std::string names = text("binding.pad_buttons");  // in the order of SDL_GameControllerButton
  const std::vector<std::string_view> words = split_words(names);
  const auto index = static_cast<std::size_t>(source.code);
  return index < words.size() ? std::string(words[index]) : std::to_string(source.code);
}

}  // namespace

std::vector<Binding> default_bindings() {
  std::vector<Binding> bindings{{tap_action, left_click}};
  for (const Key& key : keys) bindings.push_back({key.action, {Device::Keyboard, key.code}, key.web_code});
  for (const auto& [action, button] : pad_buttons) bindings.push_back({action, {Device::Pad, button}});
  for (unsigned station = 0; station < station_keys; ++station) {
    bindings.push_back({first_station_action + station,
                        {Device::Keyboard, SDL_SCANCODE_1 + static_cast<int>(station)},
                        "Digit" + std::to_string(station + 1)});
  }
  return bindings;
}

void rebind(std::vector<Binding>& bindings, const Binding& binding) {
  if (binding.source == left_click || binding.source == escape) return;
  std::erase_if(bindings, [&](const Binding& old) {
    return old.source == binding.source || (old.action == binding.action && old.source.device == binding.source.device);
  });
  bindings.push_back(binding);
}

std::string describe(std::span<const Binding> bindings, unsigned action, bool on_pad) {
  std::string words;
  for (const Binding& binding : bindings) {
    if (binding.action == action && (binding.source.device == Device::Pad) == on_pad)
      words += (words.empty() ? "" : ", ") + name_of(binding.source);
  }
  return words;
}

}  // namespace jumplab
