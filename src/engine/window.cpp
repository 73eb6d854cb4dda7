#include "engine/window.h"

#include <GLES3/gl3.h>

#include <stdexcept>

namespace jumplab::engine {
namespace {

void require(bool succeeded) {
  if (!succeeded) throw std::runtime_error(SDL_GetError());
}

float channel(Color color, unsigned index) { return static_cast<float>(color >> (8 * index) & 0xffU) / 255; }

}  // namespace

Window::Window(const char* title, glm::ivec2 size) {
  SDL_SetHint(SDL_HINT_OPENGL_ES_DRIVER, "1");
  require(SDL_Init(SDL_INIT_VIDEO) == 0);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_ES);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 0);
  SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
  window_ = SDL_CreateWindow(title, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.x, size.y,
                             SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
  require(window_ != nullptr);
  context_ = SDL_GL_CreateContext(window_);
  require(context_ != nullptr);
}

Window::~Window() {
  SDL_GL_DeleteContext(context_);
  SDL_DestroyWindow(window_);
  SDL_Quit();
}

glm::vec2 Window::size() const {
  glm::ivec2 size;
  SDL_GetWindowSize(window_, &size.x, &size.y);
  return size;
}

glm::vec2 Window::size_in_pixels() const {
  glm::ivec2 size;
  SDL_GL_GetDrawableSize(window_, &size.x, &size.y);
  return size;
}

glm::vec2 Window::begin_viewport(Viewport viewport, Color background) const {
  const glm::vec2 pixels = size_in_pixels();
  const glm::vec2 ratio = pixels / size();
  const glm::ivec2 top_left = glm::round(viewport.corner * ratio);
  const glm::ivec2 bottom_right = glm::round((viewport.corner + viewport.size) * ratio);
  const glm::ivec2 extent = glm::max(bottom_right - top_left, 0);
  const int bottom = static_cast<int>(pixels.y) - bottom_right.y;  // OpenGL counts from the bottom

  glViewport(top_left.x, bottom, extent.x, extent.y);
  glEnable(GL_SCISSOR_TEST);
  glScissor(top_left.x, bottom, extent.x, extent.y);
  glClearColor(channel(background, 0), channel(background, 1), channel(background, 2), 1);
  glClear(GL_COLOR_BUFFER_BIT);
  return extent;
}

}  // namespace jumplab::engine
