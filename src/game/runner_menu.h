// The runner's pause and game-over menus: a title, a few words and some choices, over a dimmed game.
// Keys, a gamepad, the mouse and a finger all work them through the same actions.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "game/studio.h"

namespace jumplab {

enum class Choice : std::uint8_t { Resume, Retry, NewCourse, Share, Quit };

// Its catalogue key.
const char* key_of(Choice choice);

class RunnerMenu {
 public:
  struct Item {
    Choice choice;
    engine::Viewport box{};
  };

  // It waits before it shows, so that the end of a run is seen, and a last desperate jump makes no choice.
  RunnerMenu(std::string title, std::string subtitle, const std::vector<Choice>& choices, float wait_seconds);

  std::optional<Choice> update(engine::Engine& engine, engine::Viewport screen, float seconds);

  // Adds it to a picture made with Camera::flat(screen).
  void draw(const Studio& studio, engine::Viewport screen) const;

  bool is_shown() const { return wait_seconds_ <= 0; }
  const std::vector<Item>& items() const { return items_; }
  Choice selected() const { return items_[selected_].choice; }

  // Room for a sentence in the interface's own type.
  engine::Viewport fine_print() const { return fine_print_; }

 private:
  void lay_out(engine::Viewport screen);

  std::string title_;
  std::string subtitle_;
  std::vector<Item> items_;
  std::size_t selected_ = 0;
  std::size_t columns_ = 1;
  std::optional<std::size_t> pressed_;
  std::optional<glm::vec2> last_pointer_;
  engine::Viewport panel_;
  engine::Viewport fine_print_;
  float wait_seconds_;
};

// One line of the game's lettering, `size` window units high, shrunk if it is wider than `room`.
struct Lettering {
  std::string words;
  glm::vec2 position;  // in the window
  float size;
  Color color;
  float anchor = 0.5F;
  float room = 1e6F;
};

void draw_lettering(const Studio& studio, engine::Viewport screen, const Lettering& line, std::uint8_t layer);

}  // namespace jumplab
