#include "ui/draw.h"

#include <cfloat>
#include <cmath>
#include <numbers>

namespace jumplab::ui {
namespace {

constexpr float stroke = 1.6F;

ImDrawList* redirected = nullptr;

void draw_line(ImVec2 center, std::initializer_list<ImVec2> points, Color color) {
  for (const ImVec2 point : points) canvas().PathLineTo(center + point);
  canvas().PathStroke(color, 0, stroke);
}

// An arrow that turns back on itself, toward the left for a `side` of -1.
void draw_hook(ImVec2 center, float side, Color color) {
  constexpr float quarter_turn = std::numbers::pi_v<float> / 2;
  canvas().PathLineTo(center + ImVec2(6 * side, -2.5F));
  canvas().PathArcTo(center + ImVec2(-2 * side, 1.5F), 4, -quarter_turn, -quarter_turn - 2 * quarter_turn * side);
  canvas().PathLineTo(center + ImVec2(2 * side, 5.5F));
  canvas().PathStroke(color, 0, stroke);
  draw_line(center, {{2.5F * side, -6}, {6 * side, -2.5F}, {2.5F * side, 1}}, color);
}

}  // namespace

void redirect_canvas(ImDrawList* list) { redirected = list; }

ImDrawList& canvas() {
  ImDrawList& list = redirected != nullptr ? *redirected : *ImGui::GetWindowDrawList();
  list._FringeScale = 1 / ImGui::GetIO().DisplayFramebufferScale.x;  // soft edges one real pixel wide
  return list;
}

float text_width(std::string_view text, Font which) {
  const ImFont& face = *font(which);
  return std::ceil(face.CalcTextSizeA(face.FontSize, FLT_MAX, 0, text.data(), text.data() + text.size()).x);
}

void draw_text(Rect box, std::string_view text, Color color, Font which, Align align) {
  if (text.empty()) return;
  const ImFont* face = font(which);
  const char* const start = &text.front();
  const char* end = start + text.size();
  const float spare = box.width() - text_width(text, which);
  const ImVec2 position(box.min.x + std::max(0.0F, spare) * static_cast<float>(align) / 2,
                        std::round(box.center().y - face->FontSize / 2));
  if (spare < 0) {
    constexpr std::string_view ellipsis = "…";
    const float room = box.width() - text_width(ellipsis, which);
    if (room <= 0) return;
    const float kept = face->CalcTextSizeA(face->FontSize, room, 0, start, end, &end).x;
    canvas().AddText(face, face->FontSize, position + ImVec2(kept, 0), color, ellipsis.data(),
                     ellipsis.data() + ellipsis.size());
  }
  canvas().AddText(face, face->FontSize, position, color, start, end);
}

float paragraph_height(std::string_view text, float width, Font which) {
  const ImFont& face = *font(which);
  return face.CalcTextSizeA(face.FontSize, FLT_MAX, width, text.data(), text.data() + text.size()).y;
}

void draw_paragraph(Rect box, std::string_view text, Color color, Font which) {
  const ImVec2 position(box.min.x, std::round(box.center().y - paragraph_height(text, box.width(), which) / 2));
  canvas().AddText(font(which), font(which)->FontSize, position, color, text.data(), text.data() + text.size(),
                   box.width());
}

void fill(Rect box, Color color, float rounding) { canvas().AddRectFilled(box.min, box.max, color, rounding); }

void draw_icon(ImVec2 center, Icon icon, Color color) {
  switch (icon) {
    case Icon::None: return;
    case Icon::ChevronDown: return draw_line(center, {{-4, -2}, {0, 2}, {4, -2}}, color);
    case Icon::ChevronRight: return draw_line(center, {{-2, -4}, {2, 0}, {-2, 4}}, color);
    case Icon::ChevronLeft: return draw_line(center, {{2, -4}, {-2, 0}, {2, 4}}, color);
    case Icon::Plus: fill(Rect::around(center, {stroke, 11}), color); [[fallthrough]];
    case Icon::Minus: return fill(Rect::around(center, {11, stroke}), color);
    case Icon::Play:
      return canvas().AddTriangleFilled(center + ImVec2(-4, -6), center + ImVec2(6, 0), center + ImVec2(-4, 6), color);
    case Icon::Pause:
      fill(Rect::around(center - ImVec2(3, 0), {3, 12}), color);
      return fill(Rect::around(center + ImVec2(3, 0), {3, 12}), color);
    case Icon::Rewind:
      fill(Rect::around(center - ImVec2(5, 0), {2, 10}), color);
      return canvas().AddTriangleFilled(center + ImVec2(5, 5), center + ImVec2(-4, 0), center + ImVec2(5, -5), color);
    case Icon::Undo: return draw_hook(center, -1, color);
    case Icon::Redo: return draw_hook(center, 1, color);
    case Icon::Close: draw_line(center, {{-4, -4}, {4, 4}}, color); return draw_line(center, {{-4, 4}, {4, -4}}, color);
  }
}

void draw_badge(ImVec2 center, int lane) {
  constexpr float size = 20;
  static_assert(ImDrawFlags_RoundCornersTopLeft == engine::TopLeft << 4U &&
                ImDrawFlags_RoundCornersBottomRight == engine::BottomRight << 4U);
  const LaneLook& look = look_of(lane);
  const Rect box = Rect::around(center, {size, size});
  canvas().AddRectFilled(box.min, box.max, colors().lane(lane), size * look.roundness, look.corners << 4U);
  draw_text(box, look.letter, colors().on_accent, Font::Bold, Align::Center);
}

void draw_tag(ImVec2 anchor, std::string_view text, Color color, Color plate) {
  const Rect box = Rect::around(anchor - ImVec2(0, 10), {text_width(text, Font::Small) + 14, 20});
  fill(box, plate, 6);
  draw_text(box, text, color, Font::Small, Align::Center);
}

}  // namespace jumplab::ui
