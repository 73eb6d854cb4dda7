#include "ui/exports.h"

#include "lab/csv.h"
#include "ui/lane_title.h"
#include "ui/measured_table.h"
#include "ui/picture.h"
#include "ui/plots.h"
#include "ui/widgets.h"

namespace jumplab::ui {
namespace {

std::string comparison_png(Context& context) {
  constexpr float margin = 24;
  constexpr float row_height = 32;
  constexpr float plots_height = 450;
  const ImVec2 size(1000, 2 * margin + 3 * row_height + plots_height + measured_table_height());

  return draw_png(size, [&](Rect page) {
    page = page.inset(margin, margin);
    draw_text(page.take_top(row_height), text("export.title"), colors().text, Font::Bold);

    Rect plots = page.take_top(plots_height);
    const TimeAxis axis{plots.min.x + 44, plots.max.x, context.window};
    draw_ruler(plots.take_top(18), plots.max.y, axis);
    draw_plots(plots, axis, context.lab().transport().trace(axis.span), context.lane_count(), std::nullopt);

    page.take_top(row_height);
    const Columns columns(page, context.lane_count());
    const Rect names = page.take_top(row_height);
    for (int lane = 0; lane < context.lane_count(); ++lane) {
      Rect cell = columns.cell(names, lane);
      draw_badge(cell.take_left(20).center(), lane);
      draw_text(cell.inset(6, 0), lane_name(context, lane), colors().text, Font::Bold);
    }
    draw_measured_table(context, columns, page);
  });
}

}  // namespace

void export_buttons(Context& context) {
  Rect row = next_row(44).inset(Columns::margin - 3, 8);
  const float width = row.width() / 3;
  const auto offer = [&](const char* key, const char* file, auto&& content) {
    if (button(key, row.take_left(width).inset(3, 0), text(key)))
      context.attempt([&] { context.host->save_file(file, content()); });
  };
  const auto lanes = [&] { return context.lab().timeline().scene().lanes; };
  offer("export.table", "jumplab-measured.csv", [&] { return measurements_csv(lanes()); });
  offer("export.plots", "jumplab-ticks.csv",
        [&] { return trace_csv(context.lab().transport().trace(context.window), lanes(), context.window); });
  offer("export.picture", "jumplab-comparison.png", [&] { return comparison_png(context); });
}

}  // namespace jumplab::ui
