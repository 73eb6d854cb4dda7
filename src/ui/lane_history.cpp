#include "ui/lane_history.h"

#include <functional>

#include "ui/widgets.h"

namespace jumplab::ui {
namespace {

// Longer than time runs on after the last move, so that a resting player has time to read.
constexpr Micros recent = 4500 * micros_per_ms;

// In play, the last few seconds. Otherwise the whole path in question, so an edit is seen to bend it.
TimeSpan span_to_show(const Context& context) {
  const Transport& transport = context.lab().transport();
  if (transport.loop()) return *transport.loop();
  return transport.mode() == Mode::Paused ? context.window : TimeSpan{transport.now() - recent, transport.now()};
}

void mark_cross(LaneWorld& world, glm::vec2 center) {
  const float arm = 6 / world.camera().scale;
  for (const float slope : {-1.0F, 1.0F}) {
    world.mark_line(center - arm * glm::vec2(1, slope), center + arm * glm::vec2(1, slope), 3, colors().danger);
  }
}

// The notes nearest to now, and one only of a mistake that keeps happening.
std::vector<TimedNote> pick_notes(std::span<const TimedNote> all, Micros now, std::size_t most) {
  std::vector<TimedNote> nearest(all.begin(), all.end());
  std::ranges::sort(nearest, {}, [&](const TimedNote& entry) { return std::abs(entry.time - now); });
  std::vector<TimedNote> picked;
  for (const TimedNote& entry : nearest) {
    const auto same = [&](const TimedNote& other) {
      return other.note.remark == entry.note.remark && entry.note.ticks == 0;
    };
    if (picked.size() < most && std::ranges::none_of(picked, same)) picked.push_back(entry);
  }
  return picked;
}

Rect clear_of(Rect box, std::span<const Rect> taken, Rect view) {
  const auto collides = [&](const Rect& other) {
    return box.min.x < other.max.x && box.max.x > other.min.x && box.min.y < other.max.y && box.max.y > other.min.y;
  };
  // In a low view there is no room to give way by a little: the next free place is on the character.
  if (view.height() < 150 && std::ranges::any_of(taken, collides))
    box = {{box.min.x, view.min.y}, {box.max.x, view.min.y + box.height()}};
  const float direction = box.center().y > view.min.y + view.height() / 3 ? -1 : 1;
  while (std::ranges::any_of(taken, collides))
    box = {box.min + ImVec2(0, 6 * direction), box.max + ImVec2(0, 6 * direction)};
  return box;
}

}  // namespace

void draw_trails(Context& context, LaneWorld& world) {
  const TimeSpan span = span_to_show(context);
  Transport& transport = context.lab().transport();
  const Trace& trace = transport.trace(span);
  const engine::Camera& camera = world.camera();
  const bool fades = transport.mode() != Mode::Paused && !transport.loop();
  const float dot = std::clamp(camera.scale / 8, 2.5F, 4.5F);
  // A fall ends under the level, so its cross goes where the fall leaves the view.
  const float lowest_mark = std::clamp(camera.center.y - camera.half_extent().y, 0.0F, 2.0F) + 10 / camera.scale;

  for (const int lane : world.lanes()) {
    glm::vec2 previous(-1);
    for (const Sample& sample : trace.samples(lane, span)) {
      const glm::vec2 point(sample.x, sample.y);
      if (std::exchange(previous, point) == point || std::abs(point.x - camera.center.x) > camera.half_extent().x + 1)
        continue;
      const float age = static_cast<float>(transport.now() - sample.time) / recent;
      const float opacity = age < 0 ? 0.4F : 0.9F - (fades ? 0.75F * age : 0);
      world.mark_dot(point, dot, faded(colors().lane(lane), opacity));
      if (sample.is.has(Sample::Is::Dying)) mark_cross(world, {point.x, point.y < 0 ? lowest_mark : point.y});
    }
  }
}

void draw_call_outs(Context& context, const LaneWorld& world, Rect view, std::vector<Rect> taken) {
  const TimeSpan span = span_to_show(context);
  const Trace& trace = context.lab().transport().trace(span);
  const bool ghosts = world.lanes().size() > 1;
  std::vector<std::function<void()>> plates;  // drawn last, over all the pointer lines

  for (const int lane : world.lanes()) {
    const std::size_t most = ghosts || view.height() < 130 ? 1 : 3;
    for (int index = 0;
         const auto& [time, note] : pick_notes(trace.notes(lane, span), context.lab().transport().now(), most)) {
      const ImVec2 spot = to_imgui(world.camera().to_window(jumplab::to_glm(note.position)));
      if (spot.x < view.min.x - view.width() / 2 || spot.x > view.max.x + view.width() / 2) continue;

      const std::string words = (ghosts ? look_of(lane).letter + std::string(": ") : "") + note.words();
      const float width = std::min(text_width(words, Font::Small) + 1, view.width() - 16);
      const ImVec2 size(width + 16, paragraph_height(words, width) + 8);
      const auto inside = [](float wanted, float low, float high) {
        return std::round(std::max(low, std::min(wanted, high)));
      };
      const ImVec2 corner(inside(spot.x - size.x * 0.8F, view.min.x, view.max.x - size.x),
                          inside(spot.y + 12, view.min.y, view.max.y - size.y));
      const Rect box = taken.emplace_back(clear_of({corner, corner + size}, taken, view));

      const Color color = note.is_good_news() ? colors().success : colors().danger;
      canvas().AddLine(spot, {inside(spot.x, box.min.x + 6, box.max.x - 6), box.center().y}, color, 1.2F);
      canvas().AddCircleFilled(spot, 3.5F, color);
      place_label(lane_id(lane, "note." + std::to_string(index++)), box, words);
      plates.emplace_back([=] {
        fill(box, color, 6);
        draw_paragraph(box.inset(8, 0), words, colors().on_accent);
      });
    }
  }
  for (const auto& draw_plate : plates) draw_plate();
}

}  // namespace jumplab::ui
