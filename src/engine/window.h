// A window with an OpenGL ES 3 context; in a browser, the page's canvas with WebGL2.
#pragma once

#include <SDL.h>

#include <glm/vec2.hpp>

#include "engine/camera.h"
#include "engine/components.h"

namespace jumplab::engine {

class Window {
 public:
  // Throws std::runtime_error, with SDL's reason, when there is no display or no such context.
  Window(const char* title, glm::ivec2 size);
  ~Window();
  Window(const Window&) = delete;
  Window& operator=(const Window&) = delete;

  glm::vec2 size() const;
  glm::vec2 size_in_pixels() const;

  // Fills the viewport, and confines drawing to it. Returns its size in pixels.
  glm::vec2 begin_viewport(Viewport viewport, Color background) const;

  void present() const { SDL_GL_SwapWindow(window_); }

  SDL_Window* handle() const { return window_; }
  SDL_GLContext context() const { return context_; }

 private:
  SDL_Window* window_ = nullptr;
  SDL_GLContext context_ = nullptr;
};

}  // namespace jumplab::engine
