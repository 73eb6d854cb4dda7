// Jumplab's own controls, on ImGui's input handling. Each is given its rectangle and an id. Ids never
// depend on interface text, and browser tests find controls by them.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "tuning/parameters.h"
#include "ui/draw.h"

namespace jumplab::ui {

struct PlacedWidget {
  std::string id;
  Rect box;
  bool visible;      // false when it is scrolled out of sight
  std::string text;  // of a label
};

// The controls of the latest frame.
std::span<const PlacedWidget> placed_widgets();
void forget_widgets();

// Adds something that is only read to that list.
void place_label(const std::string& id, Rect box, std::string_view text);

// A fixed area of the window. Contents that ask for rows may scroll.
void begin_area(const char* id, Rect box, ImGuiWindowFlags flags = 0, const char* listed_as = nullptr);
void end_area();

// The next strip of a scrolling area or a menu.
Rect next_row(float height);
void paragraph_row(std::string_view text, Color color);

struct Pointer {
  bool hovered, pressed, held, clicked;
};

// The rectangle takes the mouse, and nothing is drawn.
Pointer sense(const std::string& id, Rect box);

// Ends the press on whatever is held, without a click.
void cancel_press();

enum class Emphasis : std::uint8_t { Quiet, Normal, Strong, Disabled };

bool button(const std::string& id, Rect box, std::string_view label, Emphasis emphasis = Emphasis::Normal,
            Icon icon = Icon::None);
float button_width(std::string_view label, Icon icon = Icon::None);

// An on/off switch at the left of the box. Returns true when it is clicked.
bool toggle(const std::string& id, Rect box, bool on, Color color, std::string_view label = {});
// A labelled switch that flips `on`. Its id is its catalogue key.
void toggle_row(const char* key, Rect box, bool& on);
inline constexpr float toggle_width = 30;

// A row of options. Returns the one that was clicked.
std::optional<int> segments(const std::string& id, Rect box, std::span<const std::string> labels, int chosen);

// Returns the value under the pointer while it is dragged. Shift makes the drag finer.
std::optional<double> slider(const std::string& id, Rect box, double value, const Range& range, Color color);

// Returns true on Enter.
bool text_field(const std::string& id, Rect box, std::string& content, const std::string& hint);

// Shows a value, and turns into a text field when clicked. Returns what was typed, when done.
std::optional<std::string> typed_value(const std::string& id, Rect box, std::string_view shown, std::string_view aside,
                                       const std::string& exact, Color color);

// A menu hangs under its button. When this returns true, add rows and then call end_menu.
bool begin_menu(const std::string& id, Rect button, bool open_now, float width);
void end_menu();
bool is_menu_open();
bool menu_item(const std::string& id, Rect row, std::string_view label, std::string_view note = {},
               bool chosen = false);
bool menu_command(const char* key);  // a row whose id is its catalogue key
void menu_heading(std::string_view label);
inline constexpr float menu_row_height = 28;

}  // namespace jumplab::ui
