#include "ui/toolbar.h"

#include "formats/built_in_levels.h"
#include "ui/widgets.h"

namespace jumplab::ui {
namespace {

constexpr float row_height = 42;
constexpr float hint_height = 34;

bool hint_has_own_row(float width) { return width < 760; }

void station_menu(Lab& lab, Rect box) {
  const auto name = [&](int station) {
    return text("station.sign", {station + 1, station_name(lab.level_source(), station)});
  };
  const bool clicked = button("stations", box, name(lab.station()), Emphasis::Normal, Icon::ChevronDown);
  if (!begin_menu("stations.menu", box, clicked, 200)) return;
  ImGuiListClipper clipper;
  clipper.Begin(static_cast<int>(lab.session().level().stations().size()), menu_row_height);
  while (clipper.Step()) {
    for (int station = clipper.DisplayStart; station < clipper.DisplayEnd; ++station) {
      const std::string id = "station." + std::to_string(station + 1);
      if (menu_item(id, next_row(menu_row_height), name(station), {}, station == lab.station())) lab.go_to(station);
    }
  }
  end_menu();
}

void hint(const Lab& lab, Rect box) {
  if (lab.falling_behind()) return draw_paragraph(box, text("hint.slow"), colors().danger);
  if (lab.mode() == Mode::Live) return draw_paragraph(box, text("hint.keys"), colors().muted);
  draw_paragraph(box, text(lab.is_demo() ? "hint.demo" : "hint.replay"), colors().accent);
}

}  // namespace

float toolbar_height(float width) { return row_height + (hint_has_own_row(width) ? hint_height : 0); }

void toolbar(Context& context, Rect box) {
  Lab& lab = context.lab;
  begin_area("toolbar", box, ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
  const bool two_rows = hint_has_own_row(box.width());
  box = box.inset(8, 0);
  Rect row = box.take_top(row_height).inset(0, 7);
  const auto next = [&](float width) {
    const Rect place = row.take_left(width);
    row.take_left(6);
    return place;
  };

  const std::string restart = text("toolbar.restart");
  const std::string rejoin = text("toolbar.rejoin");
  const std::string automatic = text("toolbar.auto_rejoin");
  const float auto_width = toggle_width + text_width(automatic) + 6;
  station_menu(lab,
               next(std::min(150.0F, row.width() - button_width(restart) - button_width(rejoin) - auto_width - 18)));
  if (button("restart", next(button_width(restart)), restart)) lab.go_to(lab.station());
  if (context.lane_count() > 1) {
    const bool on = lab.session().auto_rejoin();
    if (button("rejoin", next(button_width(rejoin)), rejoin)) lab.rejoin();
    if (toggle("auto_rejoin", next(auto_width), on, colors().accent, automatic)) lab.set_auto_rejoin(!on);
  }
  hint(lab, two_rows ? box.take_top(hint_height - 6) : row.inset(6, 0));
  end_area();
}

}  // namespace jumplab::ui
