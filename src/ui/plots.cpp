#include "ui/plots.h"

#include <array>
#include <cmath>

#include "text/text.h"
#include "ui/widgets.h"

namespace jumplab::ui {
namespace {

struct Quantity {
  const char* title;  // a catalogue key
  const char* unit;
  float Sample::* field;
};

constexpr std::array<Quantity, 3> quantities = {{
    {"plot.height", "tiles", &Sample::y},
    {"plot.sideways", "tiles/s", &Sample::vx},
    {"plot.upward", "tiles/s", &Sample::vy},
}};

struct Plot {
  Rect area;
  const TimeAxis& axis;
  const Quantity& quantity;
  float low = 0;
  float high = 1;

  float y_of(float value) const { return area.max.y - area.height() * (value - low) / (high - low); }
  ImVec2 point_of(const Sample& sample) const { return {axis.x_of(sample.time), y_of(sample.*quantity.field)}; }
};

void fit_scale(Plot& plot, const Trace& trace, int lanes) {
  std::optional<std::pair<float, float>> range;
  for (int lane = 0; lane < lanes; ++lane) {
    for (const Sample& sample : trace.samples(lane, plot.axis.span)) {
      const float value = sample.*plot.quantity.field;
      range =
          range ? std::pair(std::min(range->first, value), std::max(range->second, value)) : std::pair(value, value);
    }
  }
  const auto [least, most] = range.value_or(std::pair(0.0F, 0.0F));

  // The scale ends on round numbers, which are labelled, but not so round that the curves shrink.
  const auto grain = static_cast<float>(round_step(std::max(most - least, 1.0F) / 12));
  plot.low = std::floor(least / grain + 0.01F) * grain;
  plot.high = std::max(std::ceil(most / grain - 0.01F) * grain, plot.low + 1);
}

void draw_scale(const Plot& plot) {
  constexpr float label_height = 12;
  const auto draw_level = [&](float value) {
    const float y = std::round(plot.y_of(value));
    fill({{plot.area.min.x, y}, {plot.area.max.x, y + 1}}, faded(colors().line, value == 0 ? 1 : 0.5F));
    const Rect label{{plot.area.min.x - 40, y - 7}, {plot.area.min.x - 4, y + 7}};
    draw_text(label, format_number(value, 2), colors().muted, Font::Small, Align::Right);
  };
  draw_level(plot.low);
  draw_level(plot.high);
  const auto step =
      static_cast<float>(round_step((plot.high - plot.low) * 2 * label_height / std::max(plot.area.height(), 1.0F)));
  for (auto level = static_cast<int>(plot.low / step); static_cast<float>(level) * step < plot.high; ++level) {
    const float y = plot.y_of(static_cast<float>(level) * step);
    if (y > plot.area.min.y + label_height && y < plot.area.max.y - label_height)
      draw_level(static_cast<float>(level) * step);
  }
}

// Where several ticks share a column of the screen, only the highest and lowest of them are drawn.
void draw_curve(const Plot& plot, std::span<const Sample> samples, Color color, float thickness) {
  constexpr float column_width = 1.5F;
  const auto column_of = [&](const Sample& sample) {
    return static_cast<int>(plot.axis.x_of(sample.time) / column_width);
  };
  while (!samples.empty()) {
    if (samples.front().is.has(Sample::Is::Moved)) canvas().PathStroke(color, 0, thickness);
    const int column = column_of(samples.front());
    std::size_t count = 1;
    while (count < samples.size() && column_of(samples[count]) == column && !samples[count].is.has(Sample::Is::Moved))
      ++count;
    const std::span<const Sample> sharing = samples.first(count);
    const auto [lowest, highest] = std::ranges::minmax_element(sharing, {}, plot.quantity.field);
    canvas().PathLineTo(plot.point_of(*std::min(lowest, highest)));
    if (lowest != highest) canvas().PathLineTo(plot.point_of(*std::max(lowest, highest)));
    samples = samples.subspan(count);
  }
  canvas().PathStroke(color, 0, thickness);
}

void draw_legend(const Plot& plot, Rect row, const Trace& trace, int lanes, std::optional<Micros> cursor) {
  const std::string title = text(plot.quantity.title) + ", " + plot.quantity.unit;
  draw_text(row.take_left(text_width(title, Font::Small) + 12), title, colors().text, Font::Small);
  const float width = std::min(62.0F, row.width() / static_cast<float>(lanes));
  for (int lane = 0; cursor && lane < lanes; ++lane) {
    const Rect box = row.take_left(width);
    const Sample* sample = trace.sample_at(lane, *cursor);
    if (sample == nullptr) continue;
    const std::string letter = look_of(lane).letter;
    const std::string value = format_fixed(sample->*plot.quantity.field, width < 58 ? 1 : 2);
    draw_text(box, std::string(letter).append(" ").append(value), colors().lane(lane), Font::Small);
    place_label(letter + '.' + plot.quantity.title, box, value);
    if (plot.axis.span.contains(sample->time))
      canvas().AddCircleFilled(plot.point_of(*sample), 3.5F, colors().lane(lane));
  }
}

}  // namespace

void draw_plots(Rect box, const TimeAxis& axis, const Trace& trace, int lanes, std::optional<Micros> cursor) {
  const float height = std::floor(box.height() / quantities.size());
  for (const Quantity& quantity : quantities) {
    Rect area = box.take_top(height);
    fill(Rect(area).take_top(1), colors().line);
    area.take_left(axis.left - area.min.x);
    const Rect heading = area.take_top(16).inset(4, 0);
    Plot plot{area.inset(0, 5), axis, quantity};
    fit_scale(plot, trace, lanes);
    draw_scale(plot);
    // Each line is thinner than the one under it, so lanes that agree can all still be seen.
    for (int lane = 0; lane < lanes; ++lane) {
      draw_curve(plot, trace.samples(lane, axis.span), colors().lane(lane),
                 1.5F + (lanes > 2 ? 1.3F : 2.5F) * static_cast<float>(lanes - 1 - lane));
    }
    draw_legend(plot, heading, trace, lanes, cursor);
  }
}

}  // namespace jumplab::ui
