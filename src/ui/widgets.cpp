#include "ui/widgets.h"

#include <imgui_internal.h>
#include <misc/cpp/imgui_stdlib.h>

#include <cmath>

#include "text/text.h"

namespace jumplab::ui {
namespace {

constexpr float rounding = 6;

// There is one pointer and one caret, so one of each is enough for all widgets.
struct {
  std::vector<PlacedWidget> placed;
  double drag_position = 0;
  bool drag_moved = false;
  std::string typing_id;
  std::string typed;
  bool typing_starts = false;
} ui;

void place(const std::string& id, Rect box) {
  const ImRect clip(canvas().GetClipRectMin(), canvas().GetClipRectMax());
  ui.placed.push_back({id, box, clip.Contains(box.center())});
}

// Puts an ImGui item in the box, and leaves the flow of rows as it was.
bool item_at(const std::string& id, Rect box, auto&& item) {
  place(id, box);
  ImGuiWindowTempData& flow = ImGui::GetCurrentWindow()->DC;
  const ImVec2 cursor = std::exchange(flow.CursorPos, box.min);
  const bool result = item();
  flow.CursorPos = cursor;
  return result;
}

bool input_text(const std::string& id, Rect box, std::string& content, const char* hint, ImGuiInputTextFlags flags) {
  return item_at(id, box, [&] {
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding,
                        {box.height() < 24 ? 4.0F : 8.0F, (box.height() - ImGui::GetFontSize()) / 2});
    ImGui::SetNextItemWidth(box.width());
    const bool entered =
        ImGui::InputTextWithHint(("##" + id).c_str(), hint, &content, flags | ImGuiInputTextFlags_EnterReturnsTrue);
    ImGui::PopStyleVar();
    if (ImGui::IsItemActive()) canvas().AddRect(box.min, box.max, colors().accent, rounding - 1, 0, 1.5F);
    return entered;
  });
}

double position_of(double value, const Range& range) {
  return std::pow(std::clamp((value - range.min) / (range.max - range.min), 0.0, 1.0), 1 / range.curve);
}

}  // namespace

std::span<const PlacedWidget> placed_widgets() { return ui.placed; }
void forget_widgets() { ui.placed.clear(); }

void place_label(const std::string& id, Rect box, std::string_view text) {
  place(id, box);
  ui.placed.back().text = text;
}

void begin_area(const char* id, Rect box, ImGuiWindowFlags flags, const char* listed_as) {
  ImGui::SetNextWindowPos(box.min);
  ImGui::SetNextWindowSize(box.size());
  ImGui::Begin(id, nullptr,
               flags | ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove |
                   ImGuiWindowFlags_NoNav | ImGuiWindowFlags_NoFocusOnAppearing |
                   ImGuiWindowFlags_NoBringToFrontOnFocus);
  place(listed_as != nullptr ? listed_as : id, box);
}

void end_area() { ImGui::End(); }

Rect next_row(float height) {
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  const ImVec2 size(ImGui::GetContentRegionAvail().x, height);
  ImGui::Dummy(size);
  return {corner, corner + size};
}

void paragraph_row(std::string_view text, Color color) {
  constexpr float margin = 12;
  const float height = paragraph_height(text, ImGui::GetContentRegionAvail().x - 2 * margin);
  draw_paragraph(next_row(height + 12).inset(margin, 0), text, color);
}

Pointer sense(const std::string& id, Rect box) {
  const bool clicked = item_at(id, box, [&] { return ImGui::InvisibleButton(id.c_str(), ImMax(box.size(), {1, 1})); });
  if (ImGui::IsItemHovered()) ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
  return {ImGui::IsItemHovered(), ImGui::IsItemActivated(), ImGui::IsItemActive(), clicked};
}

void cancel_press() {
  if (!ImGui::GetIO().WantTextInput) ImGui::ClearActiveID();
}

float button_width(std::string_view label, Icon icon) {
  return text_width(label) + (icon == Icon::None ? 20.0F : 36.0F);
}

bool button(const std::string& id, Rect box, std::string_view label, Emphasis emphasis, Icon icon) {
  const Palette& c = colors();
  const bool enabled = emphasis != Emphasis::Disabled;
  const Pointer pointer = sense(id, box);
  if (emphasis == Emphasis::Normal) fill(box, c.field, rounding);
  if (emphasis == Emphasis::Strong) fill(box, c.accent, rounding);
  if (enabled && pointer.hovered) fill(box, faded(c.text, pointer.held ? 0.16F : 0.08F), rounding);

  const Color ink = emphasis == Emphasis::Strong ? c.on_accent : faded(c.text, enabled ? 1 : 0.3F);
  if (icon != Icon::None)
    draw_icon(label.empty() ? box.center() : box.take_right(16).center() - ImVec2(6, 0), icon, ink);
  draw_text(box.inset(4, 0), label, ink, Font::Regular, Align::Center);
  return enabled && pointer.clicked;
}

bool toggle(const std::string& id, Rect box, bool on, Color color, std::string_view label) {
  const Pointer pointer = sense(id, box);
  const Rect track = Rect::around(box.take_left(toggle_width).center() - ImVec2(2, 0), {26, 14});
  fill(track, on ? color : faded(colors().muted, pointer.hovered ? 0.7F : 0.5F), 7);
  canvas().AddCircleFilled(track.center() + ImVec2(on ? 6 : -6, 0), 5, colors().panel);
  box.take_left(2);
  draw_text(box, label, colors().text);
  return pointer.clicked;
}

void toggle_row(const char* key, Rect box, bool& on) {
  if (toggle(key, box, on, colors().accent, text(key))) on = !on;
}

std::optional<int> segments(const std::string& id, Rect box, std::span<const std::string> labels, int chosen) {
  fill(box, colors().field, rounding);
  float words = 0;
  for (const std::string& label : labels) words += text_width(label, Font::Small);
  const float padding = (box.width() - words) / static_cast<float>(labels.size());

  std::optional<int> clicked;
  for (int index = 0; const std::string& label : labels) {
    const Rect part = box.take_left(text_width(label, Font::Small) + padding);
    const Pointer pointer = sense(id + '.' + std::to_string(index), part);
    if (pointer.clicked) clicked = index;
    if (index == chosen) fill(part.inset(2, 2), colors().panel, rounding - 2);
    draw_text(part, label, index == chosen || pointer.hovered ? colors().text : colors().muted, Font::Small,
              Align::Center);
    ++index;
  }
  return clicked;
}

std::optional<double> slider(const std::string& id, Rect box, double value, const Range& range, Color color) {
  constexpr float knob_radius = 5;
  const Pointer pointer = sense(id, box);
  const ImGuiIO& io = ImGui::GetIO();
  const Rect track = Rect::around(box.center(), {box.width() - 2 * knob_radius, 4});
  const auto x_of = [&](double number) {
    return track.min.x + static_cast<float>(position_of(number, range)) * track.width();
  };

  // Taking hold of the knob leaves the value alone until it moves; anywhere else it jumps there.
  if (pointer.pressed) {
    ui.drag_moved = std::abs(io.MousePos.x - x_of(value)) > knob_radius + 2;
    ui.drag_position = ui.drag_moved ? (io.MousePos.x - track.min.x) / track.width() : position_of(value, range);
  } else if ((pointer.held || pointer.clicked) && io.MouseDelta.x != 0) {
    ui.drag_moved = true;
    ui.drag_position += io.MouseDelta.x / track.width() * (io.KeyShift ? 0.15F : 1);
  }
  std::optional<double> dragged;
  if ((pointer.held || pointer.clicked) && ui.drag_moved) {
    dragged =
        range.snap(range.min + std::pow(std::clamp(ui.drag_position, 0.0, 1.0), range.curve) * (range.max - range.min));
  }

  const ImVec2 knob(x_of(dragged.value_or(value)), track.center().y);
  fill(track, colors().line, 2);
  fill({track.min, {knob.x, track.max.y}}, color, 2);
  if (pointer.hovered || pointer.held) canvas().AddCircleFilled(knob, knob_radius + 3, faded(color, 0.25F));
  canvas().AddCircleFilled(knob, knob_radius, color);
  return dragged;
}

bool text_field(const std::string& id, Rect box, std::string& content, const std::string& hint) {
  return input_text(id, box, content, hint.c_str(), 0);
}

std::optional<std::string> typed_value(const std::string& id, Rect box, std::string_view shown, std::string_view aside,
                                       const std::string& exact, Color color) {
  if (ui.typing_id != id) {
    const Pointer pointer = sense(id, box);
    if (pointer.hovered) {
      fill(box, colors().field, 4);
      ImGui::SetMouseCursor(ImGuiMouseCursor_TextInput);
    }
    box.take_left(3);
    draw_text(box.take_left(text_width(shown) + 6), shown, color);
    draw_text(box, aside, colors().muted, Font::Small);
    if (pointer.clicked) {
      ui.typing_id = id;
      ui.typed = exact;
      ui.typing_starts = true;
    }
    return std::nullopt;
  }

  if (ui.typing_starts && ImGui::GetActiveID() == 0) ImGui::ActivateItemByID(ImGui::GetID(("##" + id).c_str()));
  if (ui.typing_starts) ImGui::GetCurrentContext()->NavNextActivateFlags = ImGuiActivateFlags_PreferInput;
  input_text(id, box, ui.typed, "", ImGuiInputTextFlags_AutoSelectAll);
  if (ImGui::IsItemActive() && ImGui::IsKeyPressed(ImGuiKey_Tab)) ImGui::ClearActiveID();
  if (ImGui::IsItemActive()) ui.typing_starts = false;
  if (ImGui::IsItemActive() || ui.typing_starts) return std::nullopt;
  ui.typing_id.clear();
  return ui.typed == exact ? std::nullopt : std::optional(ui.typed);  // Escape has put `exact` back
}

bool begin_menu(const std::string& id, Rect button, bool open_now, float width) {
  if (open_now) ImGui::OpenPopup(id.c_str());
  if (!ImGui::IsPopupOpen(id.c_str())) return false;

  constexpr float margin = 6;
  const ImVec2 screen = ImGui::GetIO().DisplaySize;
  width = std::min(width, screen.x - 2 * margin);
  const bool upward = button.center().y > screen.y / 2;
  const float room = (upward ? button.min.y : screen.y - button.max.y) - 2 * margin;
  const ImVec2 corner(std::clamp(button.min.x, margin, screen.x - margin - width),
                      upward ? button.min.y - 4 : button.max.y + 4);
  ImGui::SetNextWindowPos(corner, ImGuiCond_Always, {0, upward ? 1.0F : 0.0F});
  ImGui::SetNextWindowSizeConstraints({width, 0}, {width, room});
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {margin, margin});
  const bool open = ImGui::BeginPopup(id.c_str(), ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoNav);
  ImGui::PopStyleVar();
  if (open) place("menu", {ImGui::GetWindowPos(), ImGui::GetWindowPos() + ImGui::GetWindowSize()});
  if (open && ImGui::IsKeyPressed(ImGuiKey_Escape)) ImGui::CloseCurrentPopup();
  return open;
}

void end_menu() { ImGui::EndPopup(); }

bool is_menu_open() { return ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup); }

bool menu_item(const std::string& id, Rect row, std::string_view label, std::string_view note, bool chosen) {
  const Pointer pointer = sense(id, row);
  if (pointer.hovered) fill(row, colors().field, rounding);
  row = row.inset(8, 0);
  const Font face = chosen ? Font::Bold : Font::Regular;
  draw_text(row.take_left(text_width(label, face) + 10), label, chosen ? colors().accent : colors().text, face);
  draw_text(row, note, colors().muted, Font::Small, Align::Right);
  if (pointer.clicked) ImGui::CloseCurrentPopup();
  return pointer.clicked;
}

bool menu_command(const char* key) { return menu_item(key, next_row(menu_row_height), text(key)); }

void menu_heading(std::string_view label) { draw_text(next_row(24).inset(8, 0), label, colors().muted, Font::Small); }

}  // namespace jumplab::ui
