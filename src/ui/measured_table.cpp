#include "ui/measured_table.h"

#include "text/strings.h"
#include "ui/widgets.h"

namespace jumplab::ui {
namespace {

// Counts of ticks stand beside their seconds, not on rows of their own.
bool has_own_row(const Figure& figure) { return figure.unit != "ticks"; }

// What follows a value: how far it is from lane A's, or else its ticks or unit.
void draw_aside(Context& context, const Figure& figure, int lane, Rect cell) {
  const std::optional<double> value = context.measured(lane).*figure.field;
  const std::optional<double> first = context.measured(0).*figure.field;
  if (!value) return;
  const auto as_shown = [&](double exact) { return parse_number(format_fixed(exact, figure.decimals)).value_or(0); };
  const double difference = as_shown(*value) - as_shown(first.value_or(*value));
  if (difference != 0) {
    const std::string amount = format_fixed(std::abs(difference), figure.decimals);
    return draw_text(cell, (difference > 0 ? "+" : "–") + amount, colors().lane(lane), Font::Small);
  }
  const double ticks = *value * context.lab().session().lane(lane).tick_rate();
  const std::string with_ticks = text("figure.with_ticks", {format_number(ticks, 0)});
  const bool fits = figure.unit == "s" && text_width(with_ticks, Font::Small) <= cell.width();
  draw_text(cell, fits ? with_ticks : figure.unit, colors().muted, Font::Small);
}

}  // namespace

float measured_table_height() {
  return figure_row_height * static_cast<float>(std::ranges::count_if(figures(), has_own_row));
}

void draw_measured_table(Context& context, const Columns& columns, Rect box) {
  for (const Figure& figure : figures()) {
    if (!has_own_row(figure)) continue;
    const Rect row = box.take_top(figure_row_height);
    const auto differs = [&](int lane) {
      return figure.format(context.measured(lane)) != figure.format(context.measured(0));
    };
    bool any_differs = false;
    for (int lane = 1; lane < context.lane_count(); ++lane) any_differs |= differs(lane);
    if (any_differs) fill(row, colors().differs);

    draw_text(columns.label(row), figure.label(), colors().text, Font::Small);
    for (int lane = 0; lane < context.lane_count(); ++lane) {
      const std::string value = figure.format(context.measured(lane));
      Rect cell = columns.cell(row, lane);
      place_label(lane_id(lane, figure.key), cell, value);
      draw_text(cell.take_left(text_width(value) + 5), value, colors().text);
      draw_aside(context, figure, lane, cell);
    }
  }
}

void show_tally(const Context& context, const Columns& columns) {
  for (const auto& [key, count] : {std::pair{"tally.coyote", &Tally::coyote_saves},
                                   {"tally.buffer", &Tally::buffer_saves},
                                   {"tally.lost", &Tally::lost}}) {
    const Rect row = next_row(figure_row_height);
    draw_text(columns.label(row), text(key), colors().text, Font::Small);
    for (int lane = 0; lane < context.lane_count(); ++lane) {
      const std::string value = std::to_string(context.lab().session().lane(lane).tally().*count);
      place_label(lane_id(lane, key), columns.cell(row, lane), value);
      draw_text(columns.cell(row, lane), value, colors().text);
    }
  }
  next_row(6);
}

}  // namespace jumplab::ui
