// What SDL reports of a key.
#pragma once

#include <SDL.h>

namespace jumplab::test {

inline SDL_Event key_event(SDL_Scancode code, bool down) {
  SDL_Event event{};
  event.type = down ? SDL_KEYDOWN : SDL_KEYUP;
  event.key.keysym.scancode = code;
  return event;
}

}  // namespace jumplab::test
