#include "ui/timeline_dock.h"

#include <cmath>

#include "ui/plots.h"
#include "ui/timeline_bars.h"
#include "ui/widgets.h"

namespace jumplab::ui {
namespace {

constexpr std::array<Micros, 7> window_seconds = {1, 2, 5, 10, 20, 30, 60};
constexpr float overview_height = 26;
constexpr float ruler_height = 16;
constexpr float gutter = 44;
constexpr float least_plots_height = 160;

void shade_loop(const Transport& transport, Rect box, const TimeAxis& axis, float opacity) {
  if (!transport.loop()) return;
  const auto x_of = [&](Micros time) { return std::clamp(axis.x_of(time), axis.left, axis.right); };
  fill({{x_of(transport.loop()->from), box.min.y}, {x_of(transport.loop()->to), box.max.y}},
       faded(colors().accent, opacity));
}

void loop_handles(Transport& transport, Rect ruler, const TimeAxis& axis) {
  const std::optional<TimeSpan> loop = transport.loop();
  if (!loop) return;
  const Micros pointer_time = std::clamp(axis.time_at(ImGui::GetMousePos().x), axis.span.from, axis.span.to);
  const auto dragged = [&](const char* id, Micros time) {
    if (!axis.span.contains(time)) return false;
    const ImVec2 center(axis.x_of(time), ruler.center().y);
    const bool held = sense(id, Rect::around(center, {16, ruler.height() + 6})).held;
    fill(Rect::around(center, {7, ruler.height()}), colors().accent, 3);
    return held && ImGui::IsMouseDragging(ImGuiMouseButton_Left, 1);
  };
  if (dragged("loop.from", loop->from))
    transport.set_loop(TimeSpan{std::min(pointer_time, loop->to - Transport::shortest_loop), loop->to});
  if (dragged("loop.to", loop->to)) transport.set_loop(TimeSpan{loop->from, pointer_time});
}

}  // namespace

float TimelineDock::height(Detail detail, int lanes, float window_height) {
  if (detail == Detail::Overview) return overview_height;
  const float plots = detail == Detail::Plots ? std::round(std::clamp(window_height * 0.28F, 170.0F, 300.0F)) : 0;
  return overview_height + ruler_height + bars_height(lanes) + plots;
}

void TimelineDock::show(Context& context, Rect box, Detail detail) {
  begin_area("timeline", box, ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
  box = box.inset(8, 0);
  follow_playhead(context);
  show_overview(context, box.take_top(overview_height), detail != Detail::Overview);
  if (detail != Detail::Overview) show_details(context, box, detail == Detail::Plots);
  end_area();
}

// The window moves no more than it must, so that scrubbing does not shift what is being looked at.
void TimelineDock::follow_playhead(Context& context) const {
  const Transport& transport = context.lab().transport();
  const Micros end = transport.timeline().end();
  Micros length = window_seconds[zoom_] * micros_per_second;
  if (transport.mode() != Mode::Live) length = std::clamp(end, micros_per_second, length);

  Micros from = context.window.from;
  if (const auto& loop = transport.loop(); loop && loop->length() <= length)
    from = std::clamp(from, loop->to - length, loop->from);
  from = std::clamp(from, transport.now() - length, transport.now());
  from = std::clamp<Micros>(from, 0, std::max<Micros>(0, end - length));
  context.window = {from, from + length};
}

void TimelineDock::zoom(int steps) {
  zoom_ = static_cast<std::size_t>(std::clamp<int>(static_cast<int>(zoom_) - steps, 0, window_seconds.size() - 1));
}

void TimelineDock::show_overview(Context& context, Rect row, bool with_details) {
  Transport& transport = context.lab().transport();
  const Session& session = transport.timeline().session();
  const bool roomy = row.width() > 560;
  draw_text(row.take_left(58), format_time(session.now(), 2), colors().text, Font::Small);
  draw_text(row.take_left(roomy ? 74 : 0), text("timeline.tick", {session.lane(session.leader()).ticks()}),
            colors().muted, Font::Small);
  if (with_details) {
    if (button("zoom.in", row.take_right(24).inset(0, 2), "", zoom_ > 0 ? Emphasis::Quiet : Emphasis::Disabled,
               Icon::Plus))
      zoom(1);
    if (button("zoom.out", row.take_right(24).inset(0, 2), "",
               zoom_ + 1 < window_seconds.size() ? Emphasis::Quiet : Emphasis::Disabled, Icon::Minus))
      zoom(-1);
    row.take_right(8);
    if (roomy) draw_bar_legend(row);
  }

  row = row.inset(8, 0);
  const TimeAxis axis{row.min.x, row.max.x, {0, std::max(transport.timeline().end(), context.window.to)}};
  if (sense("overview", row).held) transport.scrub_to(axis.time_at(ImGui::GetMousePos().x));
  const Rect track = Rect::around(row.center(), {row.width(), 6});
  fill(track, colors().field, 3);
  fill({track.min, {axis.x_of(transport.timeline().end()), track.max.y}}, colors().line, 3);
  if (with_details && context.window.length() < axis.span.length()) {
    fill({{axis.x_of(context.window.from), track.min.y}, {axis.x_of(context.window.to), track.max.y}},
         faded(colors().muted, 0.5F), 3);
  }
  shade_loop(transport, track, axis, 0.7F);
  canvas().AddCircleFilled({axis.x_of(transport.now()), track.center().y}, 6,
                           transport.mode() == Mode::Live ? colors().danger : colors().text);
}

void TimelineDock::show_details(Context& context, Rect box, bool with_plots) {
  Transport& transport = context.lab().transport();
  const TimeAxis axis{box.min.x + gutter, box.max.x - 4, context.window};
  const Rect area{{axis.left, box.min.y}, {axis.right, box.max.y}};
  const Rect ruler = Rect(area).take_top(ruler_height);

  shade_loop(transport, area, axis, 0.09F);
  draw_ruler(ruler, area.max.y, axis);
  loop_handles(transport, ruler, axis);
  drag_in_details(context, area, axis);

  const Trace& trace = transport.trace(axis.span);
  box.take_top(ruler_height);
  const float bars = bars_height(context.lane_count());
  if (!with_plots || box.height() - bars >= least_plots_height)
    draw_bars(box.take_top(bars), axis, transport.timeline(), trace);
  if (with_plots) draw_plots(box, axis, trace, context.lane_count(), transport.now());
  const float x = std::clamp(axis.x_of(transport.now()), axis.left, axis.right);
  fill({{x - 0.75F, area.min.y}, {x + 0.75F, area.max.y}}, colors().text);
}

// A drag scrubs, and with Shift it draws out a loop. The wheel zooms.
void TimelineDock::drag_in_details(Context& context, Rect box, const TimeAxis& axis) {
  Transport& transport = context.lab().transport();
  const ImGuiIO& io = ImGui::GetIO();
  const Pointer pointer = sense("scrub", box);
  if (pointer.hovered && io.MouseWheel != 0) zoom(io.MouseWheel > 0 ? 1 : -1);
  if (!pointer.held) return loop_anchor_.reset();

  constexpr float overshoot = 8;  // past either end, the window scrolls by this much a frame
  const Micros time = axis.time_at(std::clamp(io.MousePos.x, axis.left - overshoot, axis.right + overshoot));
  if (pointer.pressed && io.KeyShift) loop_anchor_ = time;
  if (!loop_anchor_) return transport.scrub_to(time);
  transport.set_loop(TimeSpan{std::min(*loop_anchor_, time), std::max(*loop_anchor_, time)});
}

}  // namespace jumplab::ui
