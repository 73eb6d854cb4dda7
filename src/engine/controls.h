// Turns keys and gamepads into a game's own numbered actions. Keys are bound by where they are on
// the keyboard, not by what is printed on them, so WASD is in the same place on every layout.
#pragma once

#include <SDL.h>

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace jumplab::engine {

struct KeyBinding {
  SDL_Scancode key;
  std::string_view web_code;  // a browser's name for the same key
  unsigned action;
};

// The left stick counts as the d-pad.
struct PadBinding {
  SDL_GameControllerButton button;
  unsigned action;
};

class Controls {
 public:
  Controls(std::span<const KeyBinding> keys, std::span<const PadBinding> pad);

  // Releases always count. Key presses do not while `typing`, nor with Ctrl, Alt or Cmd.
  void handle(const SDL_Event& event, bool typing);

  void release_all();

  // A bit for each action that any of its keys or buttons holds down.
  std::uint32_t held() const;

  bool binds(std::string_view web_code) const;

 private:
  struct Pad {
    SDL_JoystickID id;
    SDL_GameController* handle;
    std::uint32_t buttons = 0;
    std::uint32_t stick = 0;  // as d-pad buttons
  };

  void handle_key(const SDL_KeyboardEvent& event, bool typing);
  void handle_pad(const SDL_Event& event);

  std::span<const KeyBinding> key_bindings_;
  std::span<const PadBinding> pad_bindings_;
  std::vector<SDL_Scancode> keys_down_;
  std::vector<Pad> pads_;
};

}  // namespace jumplab::engine
