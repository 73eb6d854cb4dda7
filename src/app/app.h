// The program with a window, as the desktop and the page both run it: one call to a frame.
#pragma once

#include <functional>
#include <vector>

#include "game/own_character.h"
#include "ui/playground.h"
#include "ui/runner_screen.h"
#include "ui/settings.h"

namespace jumplab {

enum class Screen : std::uint8_t { Playground, Runner };

class App {
 public:
  // What a platform adds to a frame.
  struct Extras {
    std::function<void(const SDL_Event&)> on_event;
    std::function<void(ui::Rect&)> show;  // draws around the screen, and may take space from it
  };

  // Throws std::runtime_error when there is no display, or no OpenGL ES 3.
  explicit App(ui::Host& host);

  // `now` is on the clock of engine::seconds_now().
  void frame(double now, const Extras& extras);

  // A link, a replay, a tuning or half of a character. The user is told how it went. Returns false if it was refused.
  bool open(std::string_view content, bool announce);

  // Text from the system's clipboard goes to the field being typed in, or else is opened.
  void paste(const std::string& content);

  void go_to(Screen screen);
  void pause_runner() { runner_.pause(); }
  void share();

  // What a reload should bring back, as a link's fragment, and a number that changes whenever that may have.
  std::string fragment() const;
  int revision() const { return playground_.context().own.revision() + moves_; }

  Screen screen() const { return screen_; }
  int frames() const { return frames_; }
  std::size_t count_entities() const;
  engine::Engine& engine() { return engine_; }
  const Studio& studio() const { return studio_; }
  ui::Playground& playground() { return playground_; }
  const ui::Playground& playground() const { return playground_; }
  const ui::RunnerScreen& runner() const { return runner_; }
  ui::Settings& settings() { return settings_; }

 private:
  void play(double now);
  void run_commands(double now);
  void show_debug(ui::Rect box);

  engine::Engine engine_;
  Studio studio_{&engine_};
  ui::Gui gui_;
  ui::Settings settings_;
  ui::Playground playground_;
  ui::RunnerScreen runner_;
  CharacterDrop character_drop_;
  Screen screen_ = Screen::Playground;
  std::vector<ButtonChange> changes_;
  Buttons held_;
  double next_step_ = 0;
  int frames_ = 0;
  int moves_ = 0;
};

}  // namespace jumplab
