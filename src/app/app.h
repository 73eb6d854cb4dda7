// The program with a window, as the desktop and the page both run it: one call to a frame.
#pragma once

#include <functional>
#include <vector>

#include "engine/controls.h"
#include "ui/playground.h"

namespace jumplab {

class App {
 public:
  // What a platform adds to a frame.
  struct Extras {
    std::function<void(const SDL_Event&)> on_event;
    std::function<void(ui::Rect&)> show;  // draws around the playground, and may take space from it
  };

  // Throws std::runtime_error when there is no display, or no OpenGL ES 3.
  explicit App(ui::Host& host);

  // `now` is on the clock of seconds_now().
  void frame(double now, const Extras& extras);

  // Text from the system's clipboard goes to the field being typed in, or else is opened.
  void paste(const std::string& content);

  bool quit_requested() const { return quit_requested_; }
  int frames() const { return frames_; }
  ui::Playground& playground() { return playground_; }
  const ui::Playground& playground() const { return playground_; }
  engine::Window& window() { return window_; }
  engine::Controls& controls() { return controls_; }

  static double seconds_now();

 private:
  void read_input(double now, const Extras& extras);
  void read_controls(double time);
  void play(double now);
  void run_commands(double now);

  engine::Window window_;
  engine::SpriteBatch batch_;
  engine::Controls controls_;
  ui::Gui gui_;
  ui::Playground playground_;
  std::vector<ButtonChange> changes_;
  std::uint32_t held_ = 0;
  std::uint32_t pressed_ = 0;
  double last_frame_ = 0;
  double next_step_ = 0;
  int frames_ = 0;
  bool quit_requested_ = false;
};

}  // namespace jumplab
