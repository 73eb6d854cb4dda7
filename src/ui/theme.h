// The interface's fonts and colours, and its connection to ImGui.
#pragma once

#include <imgui.h>

#include <cstdint>
#include <string_view>

#include "engine/window.h"
#include "game/palette.h"

namespace jumplab::ui {

enum class Font : std::uint8_t { Regular, Bold, Small };

// ImGui has one context, and so there is one theme.
const Palette& colors();
ImFont* font(Font which);
void set_dark(bool dark);
bool is_dark();

// The TrueType file of Font::Regular or Font::Bold.
std::string_view font_file(Font which);

class Gui {
 public:
  explicit Gui(const engine::Window& window);
  ~Gui();
  Gui(const Gui&) = delete;
  Gui& operator=(const Gui&) = delete;

  static void handle(const SDL_Event& event);
  void begin_frame();
  static void draw();

 private:
  const engine::Window* window_;
  float font_density_ = 0;
};

}  // namespace jumplab::ui
