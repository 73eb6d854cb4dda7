// Rectangles to lay things out with, and the marks that widgets are made of.
#pragma once

#include <algorithm>
#include <cstdint>
#include <glm/vec2.hpp>
#include <string_view>
#include <utility>

#include "ui/theme.h"

namespace jumplab::ui {

// Layout is done by cutting: each take_ call removes a strip from one side, and returns the strip.
struct Rect {
  ImVec2 min, max;

  static Rect around(ImVec2 center, ImVec2 size) { return {center - size / 2, center + size / 2}; }

  float width() const { return max.x - min.x; }
  float height() const { return max.y - min.y; }
  ImVec2 size() const { return max - min; }
  ImVec2 center() const { return (min + max) / 2; }
  Rect inset(float x, float y) const { return {min + ImVec2(x, y), max - ImVec2(x, y)}; }

  Rect take_left(float size) {
    const float from = std::exchange(min.x, std::min(max.x, min.x + size));
    return {{from, min.y}, {min.x, max.y}};
  }
  Rect take_right(float size) {
    const float to = std::exchange(max.x, std::max(min.x, max.x - size));
    return {{max.x, min.y}, {to, max.y}};
  }
  Rect take_top(float size) {
    const float from = std::exchange(min.y, std::min(max.y, min.y + size));
    return {{min.x, from}, {max.x, min.y}};
  }
  Rect take_bottom(float size) {
    const float to = std::exchange(max.y, std::max(min.y, max.y - size));
    return {{min.x, max.y}, {max.x, to}};
  }
};

inline ImVec2 to_imgui(glm::vec2 point) { return {point.x, point.y}; }
inline glm::vec2 to_glm(ImVec2 point) { return {point.x, point.y}; }

enum class Align : std::uint8_t { Left, Center, Right };
enum class Icon : std::uint8_t {
  None,
  ChevronDown,
  ChevronLeft,
  ChevronRight,
  Undo,
  Redo,
  Close,
  Plus,
  Minus,
  Play,
  Pause,
  Rewind
};

// The current area's, unless it has been redirected. Null sends it back.
ImDrawList& canvas();
void redirect_canvas(ImDrawList* list);

float text_width(std::string_view text, Font which = Font::Regular);

// One line, centred from top to bottom. What does not fit ends in an ellipsis.
void draw_text(Rect box, std::string_view text, Color color, Font which = Font::Regular, Align align = Align::Left);

float paragraph_height(std::string_view text, float width, Font which = Font::Small);
void draw_paragraph(Rect box, std::string_view text, Color color, Font which = Font::Small);

void fill(Rect box, Color color, float rounding = 0);
void draw_icon(ImVec2 center, Icon icon, Color color);

// A lane's letter, in its shape and colour.
void draw_badge(ImVec2 center, int lane);

// A short remark on a rounded plate. `anchor` is the middle of its bottom edge.
void draw_tag(ImVec2 anchor, std::string_view text, Color color, Color plate);

}  // namespace jumplab::ui
