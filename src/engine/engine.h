// Everything that a game needs from the machine, in one place. docs/engine.md builds a game on it.
#pragma once

#include <functional>

#include "engine/assets.h"
#include "engine/controls.h"
#include "engine/profile.h"
#include "engine/speaker.h"
#include "engine/sprite_batch.h"
#include "engine/window.h"

namespace jumplab::engine {

class Engine {
 public:
  // Opens a window, and loads the assets that the build packed. Throws std::runtime_error when there
  // is no display, or no OpenGL ES 3.
  Engine(const char* title, glm::ivec2 size, std::vector<Binding> bindings);

  // Reads the input. `now` is on the clock of seconds_now(). Each event is shown to `interface` first,
  // if there is one. Returns the seconds since the last frame, or a quarter after a longer gap.
  float begin_frame(double now, const std::function<Claims(const SDL_Event&)>& interface = {});

  // Clears the camera's viewport, and starts a picture in the batch.
  void begin_view(const Camera& camera, Color background);

  void end_frame();

  void play(std::string_view sound, float pitch = 1) { speaker.play(assets.sound(sound), pitch); }

  bool quit_requested() const { return quit_requested_; }
  const SpriteBatch::Counts& last_counts() const { return last_counts_; }

  Window window;
  SpriteBatch batch;
  Controls controls;
  Assets assets;
  Speaker speaker;
  Profile profile;

 private:
  SpriteBatch::Counts last_counts_;
  double last_frame_ = 0;
  bool quit_requested_ = false;
};

}  // namespace jumplab::engine
