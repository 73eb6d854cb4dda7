#include "ui/timeline_bars.h"

#include "text/text.h"

namespace jumplab::ui {
namespace {

constexpr float row_height = 13;

void draw_bar(Rect row, const TimeAxis& axis, TimeSpan span, Color color) {
  const float left = axis.x_of(std::max(span.from, axis.span.from));
  const float right = axis.x_of(std::min(span.to, axis.span.to));
  fill({{left, row.min.y}, {std::max(right, left + 1.5F), row.max.y}}, color);
}

// Calls `visit(span)` for each stretch on the axis during which the button was held.
void for_each_hold(const Timeline& timeline, const TimeAxis& axis, Button button, auto&& visit) {
  const Playhead& start = timeline.snapshot_before(axis.span.from);
  std::optional<Micros> since;
  if (start.session.held().has(button)) since = start.session.now();
  const auto finish = [&](Micros time) {
    if (since && time >= axis.span.from) visit(TimeSpan{*since, time});
    since.reset();
  };
  for (const Action& action : std::span(timeline.recording().actions).subspan(start.next_action)) {
    const Micros time = action.time_ms * micros_per_ms;
    if (time > axis.span.to) break;
    if (action.act != Act::Hold) continue;
    if (!Buttons::from_bits(static_cast<unsigned>(action.value)).has(button))
      finish(time);
    else if (!since)
      since = time;
  }
  finish(timeline.end());
}

void draw_holds(Rect row, const TimeAxis& axis, const Timeline& timeline, Button button, Icon icon) {
  for_each_hold(timeline, axis, button, [&](TimeSpan span) {
    draw_bar(row.inset(0, 1), axis, span, faded(colors().muted, button == Button::Jump ? 0.75F : 0.3F));
    const float left = axis.x_of(std::max(span.from, axis.span.from));
    if (axis.x_of(std::min(span.to, axis.span.to)) - left > 12)
      draw_icon({left + 6, row.center().y}, icon, colors().muted);
  });
}

// A tick's bar runs from the tick before it.
void draw_windows(Rect row, const TimeAxis& axis, std::span<const Sample> samples, Sample::Is what, Color color) {
  for (std::size_t i = 1; i < samples.size(); ++i) {
    const std::size_t first = i;
    while (i < samples.size() && samples[i].is.has(what)) ++i;
    if (i > first) draw_bar(row, axis, {samples[first - 1].time, samples[i - 1].time}, color);
  }
}

void draw_lane_row(Rect row, const TimeAxis& axis, const Trace& trace, int lane) {
  using enum Sample::Is;
  const std::span<const Sample> samples = trace.samples(lane, axis.span);
  draw_windows(Rect(row).take_bottom(3), axis, samples, Grounded, colors().lane(lane));
  draw_windows(row.inset(0, 1), axis, samples, InCoyoteTime, colors().success);
  draw_windows(row.inset(0, 1), axis, samples, Buffering, colors().coin);
  for (const Sample& sample : samples) {
    const ImVec2 place(axis.x_of(sample.time), row.center().y);
    if (sample.is.has(Jumping))
      canvas().AddTriangleFilled(place + ImVec2(0, -5), place + ImVec2(7, 5), place + ImVec2(0, 5),
                                 colors().lane(lane));
    if (sample.is.has(Dying)) draw_icon(place, Icon::Close, colors().danger);
  }
}

}  // namespace

float bars_height(int lanes) { return row_height * static_cast<float>(2 + lanes) + 4; }

void draw_bars(Rect box, const TimeAxis& axis, const Timeline& timeline, const Trace& trace) {
  const auto next = [&](std::string_view label, Color color) {
    Rect row = box.take_top(row_height);
    draw_text(row.take_left(axis.left - row.min.x).inset(4, 0), label, color, Font::Small, Align::Right);
    return row;
  };
  const Rect run = next(text("bars.run"), colors().muted);
  draw_holds(run, axis, timeline, Button::Left, Icon::ChevronLeft);
  draw_holds(run, axis, timeline, Button::Right, Icon::ChevronRight);
  draw_holds(next(text("bars.jump"), colors().muted), axis, timeline, Button::Jump, Icon::None);
  for (int lane = 0; lane < timeline.session().lane_count(); ++lane) {
    draw_lane_row(next(look_of(lane).letter, colors().lane(lane)), axis, trace, lane);
  }
}

void draw_bar_legend(Rect& row) {
  const auto entry = [&](const char* key, Color color, float height) {
    const std::string label = text(key);
    draw_text(row.take_right(text_width(label, Font::Small)), label, colors().muted, Font::Small);
    fill(Rect::around(row.take_right(22).center() + ImVec2(3, 0), {9, height}), color);
  };
  entry("bars.buffer", colors().coin, 9);
  entry("bars.coyote", colors().success, 9);
  entry("bars.ground", colors().muted, 3);
}

}  // namespace jumplab::ui
